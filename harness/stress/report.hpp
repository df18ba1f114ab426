// The result of a stress run, for people and for CI.
#pragma once

#include <exception>
#include <optional>
#include <string>

#include "harness/evaluate/diagnosis.hpp"
#include "harness/shrink/counterexample.hpp"
#include "harness/stress/schedule.hpp"

namespace maze::harness {

struct StressResult {
  std::string solution;
  std::string generator;
  std::optional<Schedule> schedule;  // A run has either this or the next.
  std::optional<fs::path> replayed;
  Limits limits;

  std::optional<Judgement> build_failure;
  RoundsPlayed played;
  std::string statistics_text;
  Arguments notes;
  Arguments warnings;
  bool interrupted = false;
  Seconds elapsed{};

  std::optional<std::pair<Diagnosis, Round>> hidden_bug;  // Found by the checking build, after AC.

  std::optional<Counterexample> example;
  std::optional<Diagnosis> diagnosis;
  std::string compiler_warnings;
  std::string explanation;
  std::optional<fs::path> folder;  // Where the failure is saved.
  std::exception_ptr save_error;
  std::string replay_command;

  [[nodiscard]] Judgement judgement() const {
    return build_failure.value_or(example ? example->minimal.result.judgement : Judgement{});
  }
};

/// The result's example, drawn or quoted, and where it came from.
std::string format_counterexample(const StressResult& result, const ProblemExtras& extras);

/// Several results are those of replays. They are listed, with the first failure in full.
std::string format_report(const std::vector<StressResult>& results);
std::string format_json(const std::vector<StressResult>& results);

}  // namespace maze::harness
