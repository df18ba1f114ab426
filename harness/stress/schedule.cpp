#include "harness/stress/schedule.hpp"

#include <random>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "generator/exhaustive.hpp"
#include "generator/generator.hpp"
#include "generator/request.hpp"

namespace maze::harness {
namespace {

constexpr std::uint64_t default_rounds = 1000;
constexpr std::uint64_t most_rounds = 1'000'000'000'000;

Shard parse_shard(const std::string& text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos) throw UsageError("--shard takes I/K, such as 2/8");
  const std::uint64_t count =
      parse_number("K in --shard I/K", text.substr(slash + 1), 1, most_rounds);
  return {parse_number("I in --shard I/K", text.substr(0, slash), 1, count), count};
}

}  // namespace

Schedule::Schedule(const CommandLine& command) : own_generator_(command.has("generator")) {
  command.forbid_with("generator", {"cases", "size", "shape", "density", "exhaustive"});
  command.forbid_with("exhaustive", {"size", "shape", "density"});
  if (const auto seconds = command.real("duration", 0.01, 1e8)) duration_ = Seconds(*seconds);
  if (const auto shard = command.text("shard")) shard_ = parse_shard(*shard);
  const auto cases = command.number("cases", 1, max_cases);

  if (const auto size = command.number("exhaustive", 2, generator::max_exhaustive_size)) {
    if (!command.operands().empty()) throw UsageError("--exhaustive takes no ROUNDS");
    exhaustive_size_ = static_cast<int>(*size);
    batch_ = cases.value_or(max_judge_cases);
    whole_run_ = (generator::count_mazes_up_to(*exhaustive_size_) + batch_ - 1) / batch_;
    return;
  }

  seed_ = command.has("seed") ? *command.number("seed") : std::random_device()();
  if (!command.operands().empty()) {
    whole_run_ = parse_number("ROUNDS", command.operands().front(), 1, most_rounds);
  } else if (!duration_) {
    whole_run_ = default_rounds;
  }
  // A mistake in these is the user's, and must not surface later as the generator's failure.
  static_cast<void>(generator::Generator(generator::read_request(command)));
  for (const char* name : {"cases", "size", "shape", "density"}) {
    if (const auto value = command.text(name)) {
      passed_on_.insert(passed_on_.end(), {concat("--", name), *value});
    }
  }
}

std::optional<std::uint64_t> Schedule::seed() const {
  if (exhaustive_size_) return std::nullopt;
  return seed_;
}

std::optional<std::uint64_t> Schedule::round_count() const {
  if (!whole_run_) return std::nullopt;
  return (*whole_run_ + shard_.count - shard_.index) / shard_.count;
}

std::uint64_t Schedule::round_at(std::uint64_t position) const {
  return shard_.index + position * shard_.count;
}

std::vector<std::string> Schedule::generator_arguments(std::uint64_t round) const {
  if (exhaustive_size_) {
    return {"--exhaustive", concat(*exhaustive_size_),
            "--from",       concat((round - 1) * batch_),
            "--cases",      concat(batch_)};
  }
  const std::uint64_t round_seed = generator::scramble(seed_) + round;
  // Users' generators commonly read their seed into an int.
  if (own_generator_) return {concat(round_seed % (std::uint64_t{1} << 31))};
  std::vector<std::string> arguments{"--seed", concat(round_seed)};
  arguments.insert(arguments.end(), passed_on_.begin(), passed_on_.end());
  return arguments;
}

}  // namespace maze::harness
