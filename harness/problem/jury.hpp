// A problem's jury: it generates, validates, answers and checks. Its own failures are thrown as
// JuryFault, and must never be blamed on a contestant.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>

#include "harness/problem/problem.hpp"

namespace maze::harness {

struct JuryFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Safe to share between threads. Each program is built when it is first needed.
class Jury {
 public:
  Jury(Builder& builder, JurySources sources) : builder_(builder), sources_(std::move(sources)) {}

  [[nodiscard]] const JurySources& sources() const { return sources_; }
  [[nodiscard]] bool can_validate() const { return !sources_.validators.empty(); }
  [[nodiscard]] bool can_answer() const { return !sources_.references.empty(); }

  /// Builds what rounds need, so that a broken program stops a run at its start.
  void prepare(Runner& runner) const;

  /// Throws InputError if the generator exits with 2, by which it refuses its arguments.
  Content generate(Runner& runner, const Arguments& arguments) const;

  /// Why the test's input is not valid, if it is not.
  std::optional<std::string> validate(Runner& runner, const Test& test) const;

  Content answer(Runner& runner, const Test& test, Statistics* statistics = nullptr) const;

  /// AC, WA or PE.
  Judgement check(Runner& runner, const Test& test, const Content& output) const;

  /// Throws JuryFault if the checker rejects the test's own answer: one of the two is broken.
  /// Returns whether it accepted that answer outright.
  bool require_accepted_answer(Runner& runner, const Test& test) const;

  /// Whether the checker also accepts an output that has nothing to do with the test.
  bool accepts_nonsense(Runner& runner, const Test& test) const;

  /// The answer that the references and the checker agree on. Throws InputError if the input is not
  /// valid.
  Content verified_answer(Runner& runner, const Test& test) const;

 private:
  const Program& program(Runner& runner, const fs::path& source) const;
  Content output_of(Runner& runner, const fs::path& source, const Arguments& arguments,
                    const Content& input) const;

  Builder& builder_;
  JurySources sources_;
  mutable std::mutex mutex_;
  mutable std::map<fs::path, Program> programs_;
};

}  // namespace maze::harness
