// A problem as plain data, whether it came from a package or from loose files.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/build/builder.hpp"
#include "harness/build/language.hpp"
#include "harness/problem/content.hpp"
#include "harness/problem/extras.hpp"
#include "harness/problem/jury_sources.hpp"
#include "harness/problem/test.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {

/// What a known solution is expected to do.
using Verdicts = std::set<Verdict>;

/// Every verdict that a run can get, apart from AC.
const Verdicts& any_failure();
const Verdicts& any_verdict();

/// As the ICPC format matches a path, or a folder above it: with * and {a,b}.
bool glob_matches(std::string glob, const std::string& path);

struct Requirement {
  Verdicts permitted = any_verdict();
  Verdicts required = any_verdict();    // Some test must give one of these.
  bool is_about_first_failure = false;  // Only that, or else AC, has to be permitted.
  std::string tests = {};               // A glob for the tests or groups; empty for all.
  std::optional<std::pair<double, double>> score = std::nullopt;  // The least and the most.
  std::string message = {};        // The checker must say it on some test.
  bool bounds_time_limit = false;  // A derived limit must leave room above these runs.

  [[nodiscard]] bool covers(const std::string& path) const {
    return tests.empty() || glob_matches(tests, path);
  }
};

struct Expectation {
  std::vector<Requirement> requirements = {};      // All must hold.
  std::optional<Verdict> filed_as = std::nullopt;  // The verdict that its folder is named for.
  bool is_partial = false;                         // It must earn a score, but not full marks.
  Arguments spared_groups = {};                    // It is not to be run on these.

  /// Whether it is meant to be a right solution.
  [[nodiscard]] bool is_accepted() const;
};

/// By name. One that has a path may be a link that leads anywhere.
using NamedContents = std::map<std::string, Content>;

struct Documents {
  // Named as in an ICPC package: problem.en.tex, and what lies beside it.
  NamedContents statement = {};
  NamedContents attachments = {};
  std::map<std::string, std::string> titles = {};  // By language code.
  Arguments other_parts = {};                      // Which no export carries.
};

/// A file, or those at any depth in a folder, without the hidden ones.
NamedContents contents_of(const fs::path& place);

struct KnownSolution {
  fs::path path;
  std::string name;  // Relative to the folder of all solutions.
  Expectation expectation;
  std::string skipped_because = {};  // Empty if it is to be run.
  bool ships = true;                 // In an export that carries solutions.
};

/// What an export says about the problem.
struct Credits {
  std::string short_name;
  std::string title;
  std::string source = {};
  std::string authors = {};
  std::string license = {};
  std::string rights_owner = {};
};

/// How to get a time limit from the slowest accepted run.
struct TimeRule {
  double multiplier = 2;
  Seconds resolution{1};
};

/// How far a solution's slowest run should stay from the time limit, as factors. With 1, none is
/// asked for.
struct TimeMargins {
  double below = 1;          // For an accepted solution.
  double above = 1;          // For one that is filed as too slow.
  bool are_binding = false;  // The package states them, in a format whose judges enforce them.
};

/// For runs that write and grade nothing. Earlier releases used it for all.
inline constexpr std::uint64_t public_seed = 1;

/// Editing one line of a plan changes one test, and no test's seed gives away the set's.
std::uint64_t seed_of_test(std::uint64_t set_seed, const std::string& name);

struct Problem {
  Credits credits;
  Limits limits;
  std::optional<Limits> stated_limits = std::nullopt;  // Its package's, before any option.
  bool has_native_limits = true;  // They were chosen for C++, and do not suit a runtime.
  bool exact_output = false;      // A long answer does not raise the limit on output.
  bool exact_time = false;        // Slow languages get no more time than the limit.
  std::optional<TimeRule> time_rule = std::nullopt;  // Set while the time limit is still unknown.
  TimeMargins margins = {};
  NamedFiles files = {};  // Of the solutions and the references.
  JurySources jury = {};
  TestArguments arguments = {};  // For tests that bring none of their own.
  TestSet stored = {};
  TestSet plan = {};                                 // Its generator arguments have no seeds yet.
  std::optional<std::uint64_t> seed = std::nullopt;  // That its package states.
  std::optional<std::uint64_t> written_seed = std::nullopt;  // Of the tests in its package.
  std::vector<JuryTest> jury_tests = {};
  std::vector<fs::path> answer_validators = {};  // They only serve the jury's tests.
  Documents documents = {};
  std::vector<KnownSolution> solutions = {};
  std::optional<fs::path> own_solution = std::nullopt;   // What a stress run tests by default.
  fs::path folder = {};                                  // Its package, if it has one.
  std::shared_ptr<const TemporaryFolder> unpacked = {};  // Holds `folder`, if that was an archive.
  std::vector<fs::path> secrets = {};                    // What would give the answers away.
  std::string extras_name = {};
  std::shared_ptr<const Extras> extras = std::make_shared<Extras>();
  Notes notes = {};  // What is not run, or was assumed.
  /// What the kit has assumed, by the verdict that a wrong assumption would cause.
  std::map<Verdict, Doubt> assumptions = {};
  std::string choice = {};  // A line on why this problem is judged, unless the user named it.

  /// Set if its package lacks its secret tests, with how to make them.
  std::string missing_data = {};
  bool is_default = false;  // It is the kit's own problem, which a manifest need not name.
  bool is_assumed = false;  // It is only a guess that this problem was meant.
  /// The user's changes to the flags that each test brings. If there are none, those are dropped.
  std::optional<Arguments> comparison_changes = std::nullopt;

  /// The assumption that may be behind a solution's verdict, if there is one.
  [[nodiscard]] Notes doubts_of(Verdict verdict) const {
    if (verdict == Verdict::jury_error || !assumptions.contains(verdict)) return {};
    const Doubt& assumed = assumptions.at(verdict);
    return {doubt(assumed.kind, assumed.cause, assumed.remedy)};
  }

  /// The message of a jury's fault, with the assumption that may be behind it.
  [[nodiscard]] std::string with_assumption(const std::string& fault) const {
    const auto assumed = assumptions.find(Verdict::jury_error);
    return assumed != assumptions.end() ? fault + "; " + assumed->second.text() : fault;
  }

  [[nodiscard]] BuildOptions build_options(const Sandbox* sandbox = nullptr) const {
    return {.limits = limits,
            .exact_time = exact_time,
            .sandbox = sandbox,
            .rules = jury.rules,
            .files = files};
  }

  /// A test of a plan, with its seed. Throws InputError for a file that cannot be cleaned.
  [[nodiscard]] Test seeded(Test planned, std::uint64_t set_seed) const;
  [[nodiscard]] TestSet seeded(TestSet planned, std::uint64_t set_seed) const;

  [[nodiscard]] TestSet with_own_comparison(TestSet set) const;

  /// Throws InputError if its own tests are only the samples of a package that should have more.
  void require_judge_data() const;

  /// The stored tests, or else the plan's, named 1, 2, ... as in a plain set. Their seed is the
  /// `chosen` one, or else the package's, or else the public one.
  [[nodiscard]] TestSet own_tests(std::optional<std::uint64_t> chosen = std::nullopt) const;
};

}  // namespace maze::harness
