// The layouts that judges import.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/file_tree.hpp"
#include "harness/build/engine.hpp"
#include "harness/problem/jury.hpp"
#include "harness/problem/manifest.hpp"

namespace maze::harness {

/// What a format may draw on, besides the kit's own files.
struct ExportSources {
  Engine& engine;
  const Problem& problem;
  const std::vector<Group>& groups;
  const std::vector<Test>& tests;
  std::vector<TestPaths> paths;  // By test.
};

struct Format {
  std::string_view name;
  TestPaths (*place_test)(std::size_t index, const Test& test);
  void (*add_other_files)(FileTree& package, const ExportSources& sources);
  bool carries_limits = true;
};

/// Throws UsageError for an unknown name.
const Format& find_format(std::string_view name);

/// The single-file source of the "checker" or "validator" for a protocol. Throws UsageError.
std::string standalone_source(std::string_view program, std::string_view protocol);

}  // namespace maze::harness
