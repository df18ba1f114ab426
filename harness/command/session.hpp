// What one run of any command has: an engine, and the notes and doubts that it has gathered.
#pragma once

#include "common/output_guard.hpp"
#include "harness/command/problem_choice.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

/// The kit's languages, extended by the file `more`.
Languages load_languages(const std::optional<fs::path>& more);

struct Session {
  explicit Session(CommonOptions common);

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  /// A run that ends in an error has no report, and its doubts may explain the error.
  ~Session();

  /// A doubt joins `doubts`, and any other note is told at once. None is taken twice.
  void tell(const Notes& more);

  /// decide_problem(), with its notes told. The options then hold those that its package keeps.
  Problem open_problem(const ProblemRequest& request);

  /// A guard that knows `inputs` and the files that the options about the problem name, and has
  /// claimed the `reports` that were asked for, each by its option.
  [[nodiscard]] OutputGuard guard_outputs(
      std::vector<fs::path> inputs,
      const std::map<std::string, std::optional<fs::path>>& reports) const;

  /// A sandbox that hides the problem's secrets, the cache, the home folder and `secrets`. If it
  /// cannot work here, throws with the reason and the `way_out`.
  Sandbox open_sandbox(const Problem& problem, std::vector<fs::path> secrets,
                       std::string_view way_out);

  /// The chosen tests of `set`, ready to judge solutions. Throws JuryFault if one is faulty.
  TestSet load_sound_tests(const Jury& jury, const TestSet& set);

  CommonOptions options;
  Engine engine;
  Notes notes;
  Doubts doubts;

 private:
  bool is_problem_named_ = options.has("problem");
};

}  // namespace maze::harness
