// The programs that convert statements. Each is installed only when a statement needs it.
#pragma once

#include "harness/build/language.hpp"
#include "harness/run/runner.hpp"

namespace maze::harness {

/// Names a file for the Debian packages that are missing. The kit's script then installs them, and
/// runs the command again.
inline constexpr const char* missing_packages_variable = "MAZE_MISSING_PACKAGES";

/// Returns whether that script is there to install the package.
bool wish_for(const std::string& package);

/// Whether the script will now install a package and start again.
bool has_wished();

struct StatementTool {
  const char* program;
  const char* package;

  /// Throws MissingTool, or InputError if it fails.
  Execution run(Runner& runner, const Arguments& arguments, const std::string& input = "",
                const Arguments& environment = {}) const;
};

/// Each of its first pages as a PNG file.
std::vector<std::string> pages_of_pdf(Runner& runner, const std::string& pdf, int most_pages);

/// Prints a sealed page. Doubts name any script that no font has.
std::string page_as_pdf(Runner& runner, const std::string& page, Notes& notes);

}  // namespace maze::harness
