// The result of a stress run, for people and for CI.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "harness/stress/investigation.hpp"

namespace maze::harness {

struct StressResult {
  std::string solution;
  Campaign campaign = {};
  std::optional<Judgement> build_failure = std::nullopt;
  std::optional<Finding> finding = std::nullopt;
  std::optional<fs::path> evidence = std::nullopt;
  std::string replay_command = {};
  bool interrupted = false;
  Seconds elapsed{};

  [[nodiscard]] Judgement judgement() const {
    return build_failure.value_or(finding ? finding->minimal.judgement : Judgement{});
  }
};

/// "WA (wrong answer): my.cpp", the reason, and the program's last words.
std::string format_judgement(const Judgement& judgement, const std::string& solution);

/// That, with where the failure came from and a drawing of it.
std::string format_finding(const Finding& finding, const Lineup& lineup);

/// `schedule` is null for a replay.
std::string format_summary(const StressResult& result, const Schedule* schedule);

std::string format_json(const StressResult& result, const Schedule* schedule);

}  // namespace maze::harness
