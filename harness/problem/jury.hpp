// A problem's jury: it generates, validates, answers and checks. Its own failures are thrown as
// JuryFault, and must never be blamed on a contestant.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>

#include "harness/build/diagnosis.hpp"
#include "harness/input/generate/retries.hpp"
#include "harness/problem/problem.hpp"
#include "harness/problem/reference_budget.hpp"

namespace maze::harness {

struct JuryFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A reference has failed on one input, which may be illegal.
struct Unanswered : JuryFault {
  using JuryFault::JuryFault;
};

/// What the other accepted solutions say about an input on which a solution has failed.
struct SecondOpinion {
  std::vector<fs::path> confirming = {};  // They agree with the first reference.
  std::string dispute = {};               // Set if one does not.
  bool accepts_output = false;            // The solution's output is right by one's answer.
};

/// Throws JuryFault.
[[noreturn]] void blame(const Program& jury_program, const Judgement& fault);

/// For programs whose status is their reply. Throws JuryFault unless it is one of `replies`.
int reply_of(const Program& program, const Execution& execution,
             std::initializer_list<int> replies);

/// Throws JuryFault unless the run succeeded.
Content printed_by(const Program& program, const Execution& execution);

/// What it printed to stderr, or else to stdout.
std::string message_of(const Execution& execution);

inline constexpr int kattis_yes = 42;
inline constexpr int kattis_no = 43;

/// It decides how a program is built and where it runs. Validators count among the judges.
enum class Role { generator, reference, judge };

enum class Rules { any_input, judge_data };

/// Safe to share between threads. Each program is built when it is first needed.
class Jury {
 public:
  /// `problem` must outlive it.
  Jury(Builder& builder, const Problem& problem) : builder_(builder), problem_(problem) {}

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const JurySources& sources() const { return problem_.jury; }
  [[nodiscard]] const Extras& extras() const { return *problem_.extras; }
  [[nodiscard]] const Languages& languages() const { return builder_.languages(); }
  [[nodiscard]] bool can_validate() const {
    return !sources().inputs.validators.empty() || sources().inputs.description;
  }

  /// Narrowed to the group's bounds. Null if the problem has none.
  input::SharedSurvey description_of(const Group& group) const;
  [[nodiscard]] bool has_reference() const { return !sources().answers.references.empty(); }

  /// Whether solutions can be tried on new inputs. A package's interactor may need an answer file,
  /// and only a reference can show that it does without.
  [[nodiscard]] bool can_answer() const {
    const auto interactor = sources().interactor();
    return has_reference() || !sources().answers.are_needed ||
           (interactor && interactor->protocol == Protocol::testlib);
  }

  /// Throws JuryFault if it does not compile, and on every later call without compiling again.
  const Program& program(Runner& runner, const fs::path& source, Role role = Role::judge) const;
  /// The first, which answers new inputs.
  const Program& reference(Runner& runner) const;

  /// These let a broken program stop a run at its start.
  void build_checkers(Runner& runner) const;
  void build_for_rounds(Runner& runner) const;

  /// A program's own files, and those beside it that it includes, imports or names.
  FileTree files_of(Runner& runner, const fs::path& source, Role role = Role::judge) const;

  /// Gives the test the input of its recipe. Throws InputError if the generator exits with 2, by
  /// which it refuses its arguments. The description goes on until the validators accept an input,
  /// and the recipe then says how that came about. Past the `deadline` the test is left without
  /// one. Returns the input's coverage, if drawing it has shown that.
  std::optional<input::Coverage> make_input(
      Runner& runner, Test& test, Rules rules = Rules::any_input,
      std::optional<Clock::time_point> deadline = std::nullopt) const;

  /// Of all that make_input() has drawn so far.
  [[nodiscard]] input::Refusals refusals() const;

  /// Why the test's input is not valid, if it is not.
  std::optional<std::string> validate(Runner& runner, const Test& test,
                                      Rules rules = Rules::any_input) const;

  /// Likewise, by one validator. One that outruns the `patience` counts as refusing the input.
  std::optional<std::string> ask_validator(Runner& runner, const JuryProgram& source,
                                           const Test& test, Rules rules,
                                           std::optional<Seconds> patience = std::nullopt) const;

  /// For a dialogue it is what the interactor writes for the checker, and otherwise empty. It is
  /// empty too if the checker judges alone.
  Content answer(Runner& runner, const Test& test, Statistics* statistics = nullptr) const;
  /// Likewise, but none if answers are not checked, or if a described input is too much for the
  /// reference.
  Content answer_if_able(Runner& runner, const Test& test, const input::Coverage& coverage,
                         Statistics* statistics = nullptr) const;

  /// Of the description's bounds by one input. Empty if there is no description.
  [[nodiscard]] input::Coverage coverage_of(const Content& input) const;
  [[nodiscard]] const ReferenceBudget& reference_budget() const { return reference_budget_; }

  Content output_of(Runner& runner, const fs::path& reference, const Test& test) const;

  /// Throws JuryFault if a build with checks finds a bug in the first reference on this test,
  /// unless another that has none confirms the test's answer.
  void require_defined_answer(Runner& runner, const Test& test) const;

  /// The `solution` has no say if it is a reference itself. Its `output` may be missing.
  SecondOpinion second_opinion(Runner& runner, const Test& test, const fs::path& solution,
                               const Content& output) const;

  /// A defined answer that the first two references and the checker agree on.
  Content verified_answer(Runner& runner, const Test& test) const;

  /// AC, WA or PE, for a problem without a dialogue.
  Judgement check(Runner& runner, const Test& test, const Content& output) const;

  /// What the problem's scoring script prints.
  std::string run_scoring_script(Runner& runner, const Arguments& flags,
                                 const std::string& input) const;

  /// Throws JuryFault if the checker rejects the test's own answer: one of the two is broken.
  /// Returns whether it accepted that answer outright.
  bool require_accepted_answer(Runner& runner, const Test& test) const;

  /// For a test with an empty answer. Throws JuryFault if the reference writes a file instead.
  void require_no_answer_file(Runner& runner, const Test& test) const;

  /// Until a judge has given one reply that its protocol has, the protocol itself may be the fault.
  void note_proper_reply() const { has_proper_reply_ = true; }
  [[nodiscard]] bool has_proper_reply() const { return has_proper_reply_; }

  /// Gives the checker an output that has nothing to do with the tests. If it accepts that on the
  /// last of them, there is a doubt; if on every one that is tried, it throws JuryFault. There is a
  /// doubt too if one test's answer passes on the others.
  Notes doubt_checker(Runner& runner, std::size_t count,
                      const std::function<Test(std::size_t)>& test_at) const;
  Notes doubt_checker(Runner& runner, const std::vector<Test>& tests) const {
    return doubt_checker(runner, tests.size(), [&tests](std::size_t i) { return tests[i]; });
  }

 private:
  std::optional<input::Coverage> draw(Runner& runner, Test& test, Rules rules,
                                      std::optional<Clock::time_point> deadline) const;
  std::optional<std::string> ask_validators(Runner& runner, const Test& test, Rules rules,
                                            std::optional<Seconds> patience = std::nullopt) const;
  Content answer_of_dialogue(Runner& runner, const Test& test) const;
  [[nodiscard]] BuildOptions build_options(Role role) const;
  bool compiles(Runner& runner, const fs::path& reference) const;
  std::optional<Diagnosis> find_bug(Runner& runner, const fs::path& reference,
                                    const Test& test) const;

  Builder& builder_;
  const Problem& problem_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<fs::path, Role>, Program> programs_;
  mutable std::map<std::pair<fs::path, Role>, std::string> build_faults_;
  mutable std::mutex checking_mutex_;
  mutable std::map<fs::path, std::optional<Program>> checking_builds_;
  mutable std::mutex descriptions_mutex_;
  mutable std::map<std::string, input::SharedSurvey> narrowed_;
  mutable input::Refusals refusals_;  // Under the same mutex.
  mutable ReferenceBudget reference_budget_;
  mutable std::atomic<bool> has_proper_reply_ = false;
};

}  // namespace maze::harness
