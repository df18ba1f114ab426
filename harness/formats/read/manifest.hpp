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

struct Manifest {
  TestSet set;                   // Its tests have no contents.
  std::vector<TestPaths> paths;  // By test.
  std::string format = {};
  std::uint64_t seed = 0;
  std::string problem = {};                         // Its title. Empty for the default problem.
  std::map<std::string, std::string> digests = {};  // Of every file but the manifest, by path.
  bool overrides_package_seed = false;              // The user typed another than the package has.
  std::string sources_digest = {};  // Of all that written-back tests were made from.

  /// Whether a stranger can rebuild some of its secret tests.
  [[nodiscard]] bool has_public_seed() const;
};

/// The `remedy` is the options that make the tests again.
Note doubt_public_seed(std::string_view remedy);

std::string format_manifest(Manifest manifest);

/// Tests that were stored without arguments get the `usual` ones. Throws InputError if the text is
/// not a manifest of ours, or is from a later release.
Manifest parse_manifest(const std::string& text, const TestArguments& usual = {});

}  // namespace maze::harness
