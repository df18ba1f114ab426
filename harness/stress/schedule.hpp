// Which rounds a run has, and what the generator is told in each.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/command_line.hpp"
#include "harness/run/limits.hpp"

namespace maze::harness {

/// Part `index` of `count`, from 1. It takes every count-th round of the whole run.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

class Schedule {
 public:
  /// Reads ROUNDS and the options that shape the rounds. Throws UsageError.
  explicit Schedule(const CommandLine& command);

  /// Nothing for an exhaustive run, which involves no chance.
  [[nodiscard]] std::optional<std::uint64_t> seed() const;
  [[nodiscard]] std::optional<int> exhaustive_size() const { return exhaustive_size_; }
  [[nodiscard]] Shard shard() const { return shard_; }
  [[nodiscard]] std::optional<Seconds> duration() const { return duration_; }

  /// How many rounds this shard has. Nothing if only the duration ends the run.
  [[nodiscard]] std::optional<std::uint64_t> round_count() const;

  /// The number in the whole run, from 1, of this shard's round at `position`, from 0.
  [[nodiscard]] std::uint64_t round_at(std::uint64_t position) const;

  /// They depend on the seed and the round alone, not on jobs or shards.
  [[nodiscard]] std::vector<std::string> generator_arguments(std::uint64_t round) const;

 private:
  std::uint64_t seed_ = 0;
  std::optional<std::uint64_t> whole_run_;
  std::optional<Seconds> duration_;
  Shard shard_;
  bool own_generator_;
  std::vector<std::string> passed_on_;
  std::optional<int> exhaustive_size_;
  std::uint64_t batch_ = 0;  // Mazes in a round of an exhaustive run.
};

}  // namespace maze::harness
