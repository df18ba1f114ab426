// The result of a stress run, for people and for CI.
#pragma once

#include <optional>
#include <string>

#include "harness/shrink/counterexample.hpp"
#include "harness/stress/stress.hpp"

namespace maze::harness {

struct StressResult {
  std::string solution;
  RoundsPlayed played = {};
  std::optional<Judgement> build_failure = std::nullopt;
  std::optional<Counterexample> example = std::nullopt;
  std::optional<fs::path> folder = std::nullopt;  // Where the failure is saved.
  std::string replay_command = {};
  bool interrupted = false;
  Seconds elapsed{};

  [[nodiscard]] Judgement judgement() const {
    return build_failure.value_or(example ? example->minimal.result.judgement : Judgement{});
  }
};

/// "WA (wrong answer): my.cpp", the reason, and the program's last words.
std::string format_judgement(const Judgement& judgement, const std::string& solution);

/// That, with an explanation and where the failure came from.
std::string format_counterexample(const Counterexample& example, const Contest& contest);

/// `schedule` is null for a replay.
std::string format_summary(const StressResult& result, const Schedule* schedule,
                           const ProblemExtras& extras);

std::string format_json(const StressResult& result, const Schedule* schedule);

}  // namespace maze::harness
