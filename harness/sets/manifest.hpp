// The manifest says how each test of a set was made, and what every file must hold.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "harness/problem/problem.hpp"

namespace maze::harness {

/// It holds JSON, but has no extension: `oj test` refuses a folder with any but .in and .out.
inline constexpr const char* manifest_name = "manifest";

struct TestPaths {
  std::string input;
  std::string answer;
};

/// The manifest of some files, among which the tests lie at `paths`.
std::string format_manifest(const FileTree& files_of_set, const TestSet& set,
                            const std::vector<TestPaths>& paths, std::string_view format,
                            std::uint64_t seed);

struct Manifest {
  struct Entry {
    std::string name;
    TestPaths paths;
    std::string group;
  };
  std::vector<Group> groups;
  std::vector<Entry> tests;
  std::map<std::string, std::string> digests;  // Of every file but the manifest, by path.
};

/// Throws InputError if the text is not a manifest of ours, or is from a later release.
Manifest parse_manifest(const std::string& text);

}  // namespace maze::harness
