// A whole run of maze-testset: make, read or verify a set, audit it, write it.
#pragma once

#include <exception>

#include "harness/build/builder.hpp"
#include "harness/command/command.hpp"
#include "harness/command/options.hpp"
#include "harness/problem/jury.hpp"
#include "harness/run/workers.hpp"
#include "harness/search/survivor.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {

/// An export may leave out a test that two groups share.
struct WrittenSet {
  std::size_t tests = 0;
  std::uint64_t bytes = 0;
};

struct TestsetResult {
  Audit audit;  // It has the tests even if no solution was run.
  std::vector<Strengthening> strengthenings;
  std::shared_ptr<const Extras> extras;
  std::uint64_t seed = public_seed;  // That the tests were made with.
  std::string verified_by;           // Empty if nothing could recheck the tests.
  std::optional<WrittenSet> written;
  std::optional<std::size_t> written_back;  // The tests that were put into the package.
  std::exception_ptr write_error;
  std::string choice;  // The problem's.
  fs::path package;
  Notes notes;
  Doubts doubts;
};

TestsetResult run_testset(const CommonOptions& options);

std::string format_report(const CommonOptions& options, const TestsetResult& result);

/// Prints that, and writes any JSON. Returns the exit status, or throws if the set could not be
/// written.
int report_testset(const CommonOptions& options, const TestsetResult& result);

// The parts of run_testset().

/// What the package needs in order to keep these options: their file, and a copy of each program
/// that lies outside it. Empty if it keeps just these already.
FileTree files_to_keep_options(const Options& options, Runner& runner, const Jury& jury,
                               Notes& notes);

/// Runs those solutions whose verdict may depend on the limits, and clears `ships` for each that
/// does not fit with room to spare. Returns a note for each of these.
Notes choose_shipped_solutions(Engine& engine, const Jury& jury, const TestSet& set,
                               std::vector<KnownSolution>& solutions);

/// True if the package demands scores, if the checker gives one for the output of a known solution,
/// or if it might for another. Adds a note where it could have given some, and seems not to.
bool checker_gives_scores(Engine& engine, const Jury& jury, const TestSet& set, Notes& notes);

/// Draws the inputs of those tests. One that the reference is too slow for is made smaller, with a
/// doubt, and one that repeats an earlier test of its group is drawn again, or else dropped.
Notes settle_chosen_tests(Workers& workers, const Jury& jury, Seconds patience, TestSet& set);

/// Where most of a group's chosen tests have one answer, a search looks for other answers, and the
/// inputs that it finds replace up to a third of those tests. `set` has been loaded.
void balance_answers(Engine& engine, const Jury& jury, std::uint64_t seed, TestSet& set);

}  // namespace maze::harness
