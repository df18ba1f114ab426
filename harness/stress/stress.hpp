// A whole stress run: build, play rounds or replay, shrink, report.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "harness/command.hpp"
#include "harness/evaluate/rounds.hpp"

namespace maze::harness {

/// Part `index` of `count`, from 1. It takes every count-th round of the whole run.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

struct Schedule {
  /// For a round of the whole run, from 1. They depend on nothing else, such as jobs or shards.
  std::function<Arguments(std::uint64_t round)> generator_arguments;
  std::optional<std::uint64_t> rounds;  // Nothing if only the duration ends the run.
  std::optional<Seconds> duration;
  Shard shard;
  std::optional<std::uint64_t> seed;  // A run has either this or the next.
  std::optional<int> exhaustive_size;

  /// This shard's rounds.
  [[nodiscard]] RoundSource source() const {
    RoundSource own{.round_at = {}, .duration = duration};
    if (rounds) own.count = (*rounds + shard.count - shard.index) / shard.count;
    own.round_at = [this](std::uint64_t position) {
      Round round{.number = shard.index + position * shard.count, .test = {}};
      round.test.generator_arguments = generator_arguments(round.number);
      return round;
    };
    return own;
  }
};

struct StressOptions {
  CommonOptions common;
  fs::path solution;
  Arguments flags = {};
  bool sanitize = false;
  bool sandbox = false;
  std::optional<Schedule> schedule = std::nullopt;  // A run has either this or the next.
  std::optional<fs::path> replay = std::nullopt;
  std::optional<fs::path> out = std::nullopt;
  std::optional<fs::path> json = std::nullopt;
  Seconds shrink_time{};
  Arguments replay_words = {};  // The command, then every option that bears on the verdict.
};

/// Returns the exit status.
int run_stress(const StressOptions& options, Problem problem);

}  // namespace maze::harness
