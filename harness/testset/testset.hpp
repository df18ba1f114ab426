// A whole run of maze-testset: make, read or verify a set, audit it, write it.
#pragma once

#include <exception>

#include "harness/command/command.hpp"
#include "harness/search/strengthen.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {

struct TestsetOptions {
  CommonOptions common;
  std::optional<fs::path> out;
  std::optional<fs::path> verify;
  std::optional<fs::path> tests;
  std::optional<fs::path> plan;
  std::optional<fs::path> solutions;
  std::optional<fs::path> statement;
  std::optional<fs::path> json;
  std::optional<fs::path> preview;
  std::optional<std::string> name;  // Of a problem that has no package.
  std::string format = "plain";
  std::optional<std::uint64_t> seed;  // By default the package's, or else the public one.
  bool force = false;
  bool audit = false;
  bool strengthen = false;
  bool write_back = false;
  bool mutants = false;
  std::size_t most_mutants = 150;
  std::optional<Seconds> search_time = std::nullopt;  // For inputs that break the survivors.
};

/// An export may leave out a test that two groups share.
struct WrittenSet {
  std::size_t tests = 0;
  std::uint64_t bytes = 0;
};

struct TestsetResult {
  Audit audit;  // It has the tests even if no solution was run.
  std::vector<Strengthening> strengthenings;
  std::shared_ptr<const Extras> extras;
  std::uint64_t seed = 1;   // That the tests were made with.
  std::string verified_by;  // Empty if nothing could recheck the tests.
  std::optional<WrittenSet> written;
  std::optional<std::size_t> written_back;  // The tests that were put into the package.
  std::exception_ptr write_error;
  std::string choice;  // The problem's.
  fs::path package;
  Notes notes;
  Doubts doubts;
};

TestsetResult run_testset(const TestsetOptions& options);

std::string format_report(const TestsetOptions& options, const TestsetResult& result);

}  // namespace maze::harness
