// Finds compilers and interpreters, once each.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <utility>

#include "common/errors.hpp"
#include "harness/build/language.hpp"
#include "harness/run/runner.hpp"

namespace maze::harness {

struct MissingTool : UsageError {
  using UsageError::UsageError;
};

/// With a sandbox, only a tool that it shows will do. Throws MissingTool.
fs::path locate_tool(const Language& language, const std::string& name, const Sandbox* sandbox);

struct Tool {
  std::string path;
  std::string identity;  // Changes whenever the tool does.
};

/// Safe to share between threads.
class Toolchain {
 public:
  /// Throws MissingTool.
  const Tool& find(Runner& runner, const Language& language, const std::string& name,
                   const Sandbox* sandbox);

 private:
  std::mutex mutex_;
  std::map<std::pair<std::string, const Sandbox*>, Tool> found_;
};

}  // namespace maze::harness
