// The manifest says how each test was made and what every file of a set must hold.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "harness/testset/formats.hpp"

namespace maze::harness {

/// It holds JSON, but has no extension: `oj test` refuses a folder with any but .in and .out.
inline constexpr const char* manifest_name = "manifest";

/// Adds the manifest of everything that `package` holds.
void add_manifest(FileTree& package, const Format& format, std::uint64_t seed,
                  const ExportSources& sources);

struct Manifest {
  struct Entry {
    std::string name;
    TestPaths paths;
  };
  std::vector<Entry> tests;
  std::map<std::string, std::string> digests;  // Of every file but the manifest, by path.
};

/// Throws InputError if the text is not a manifest of ours, or is from a later release.
Manifest parse_manifest(const std::string& text);

}  // namespace maze::harness
