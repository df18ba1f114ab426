// The plan of a test set, one line for each test, as "name | generator arguments | purpose"; and
// making those tests, each verified before anything else may use it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "harness/build/engine.hpp"
#include "harness/problem/jury.hpp"

namespace maze::harness {

struct PlannedTest {
  std::string name;
  std::vector<std::string> arguments;
  std::string purpose;
  std::optional<std::filesystem::path> file = std::nullopt;  // If the arguments are "@FILE".
  std::string origin = {};                                   // "plan.txt: line 3", for messages.
};

/// A test's FILE is looked for beside the plan, then in `fallback_folder`. Throws InputError.
std::vector<PlannedTest> read_plan(const std::filesystem::path& plan,
                                   const std::filesystem::path& fallback_folder);

/// Puts the seed in the place of {seed}, or else last.
Arguments with_seed(Arguments arguments, std::uint64_t seed, bool is_our_generator);

/// A test's seed depends on `seed` and its name, so editing one line of a plan changes one test.
/// Throws InputError, naming the plan's line, or JuryFault.
std::vector<Test> make_tests(Workers& workers, const Problem& problem, const Jury& jury,
                             const std::vector<PlannedTest>& plan, std::uint64_t seed);

/// The tests of the problem's own plan, named 1, 2, ..., through the cache.
std::vector<Test> default_tests(Engine& engine, const Problem& problem);

}  // namespace maze::harness
