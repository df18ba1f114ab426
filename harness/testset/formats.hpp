// The layouts that judges import.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/testset/package.hpp"
#include "harness/testset/test_set.hpp"

namespace maze::harness {

struct TestPaths {
  std::string input;
  std::string answer;
};

/// What a format may draw on, besides the kit's own files.
struct PackageSources {
  Workbench& bench;
  const std::vector<MadeTest>& tests;
  std::vector<TestPaths> paths;  // By test.
  fs::path solutions;
  bool exact_memory;  // The user chose the memory limit.
};

struct Format {
  std::string_view name;
  TestPaths (*place_test)(std::size_t index, const MadeTest& test);
  void (*add_other_files)(Package& package, const PackageSources& sources);
};

/// Throws UsageError for an unknown name.
const Format& find_format(std::string_view name);

/// The single-file source of the "checker" or "validator" for a protocol. Throws UsageError.
std::string standalone_source(std::string_view program, std::string_view protocol);

}  // namespace maze::harness
