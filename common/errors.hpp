// The failures that are the user's to fix. Any other exception is the toolkit's own failure.
#pragma once

#include <stdexcept>

namespace maze {

/// A command line that cannot be carried out.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A file whose contents break the format.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A file that cannot be opened or read.
struct FileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline bool is_users_to_fix(const std::exception& error) {
  return dynamic_cast<const UsageError*>(&error) != nullptr ||
         dynamic_cast<const InputError*>(&error) != nullptr ||
         dynamic_cast<const FileError*>(&error) != nullptr;
}

}  // namespace maze
