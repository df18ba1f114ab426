#include "harness/run/temporary_folder.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "common/files.hpp"

namespace maze::harness {

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string name = fs::absolute(parent) / ".maze-XXXXXX";
  if (::mkdtemp(name.data()) == nullptr) {
    throw_errno("cannot create a folder in " + parent.string());
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

bool publish_folder(const fs::path& draft, const fs::path& destination) {
  if (std::rename(draft.c_str(), destination.c_str()) == 0) return true;
  if (errno == ENOTEMPTY || errno == EEXIST) return false;
  throw_errno("cannot create " + destination.string());
}

}  // namespace maze::harness
