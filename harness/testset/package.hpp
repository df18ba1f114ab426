// A test set in some judge's layout, held in memory until all of it is known to be good.
#pragma once

#include <map>
#include <string>

namespace maze::harness {

struct PackageFile {
  std::string contents;
  bool executable = false;
};

/// By relative path, with / between its parts.
using Package = std::map<std::string, PackageFile>;

}  // namespace maze::harness
