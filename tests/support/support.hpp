// What tests share: mazes from text, and running the real programs in a folder of their own.
#pragma once

#include <boost/test/unit_test.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/run/workers.hpp"
#include "maze/maze.hpp"

// Each evaluates its first argument once, since that often runs a program.
#define CHECK_CONTAINS(text, part)                                                       \
  [](std::string_view whole_, std::string_view part_) {                                  \
    BOOST_TEST(maze::contains(whole_, part_), "no \"" << part_ << "\" in:\n" << whole_); \
  }(text, part)

#define CHECK_STATUS(outcome, expected)                                                      \
  [](const Outcome& got_, int status_) {                                                     \
    BOOST_TEST(got_.status == status_, "status " << got_.status << " instead of " << status_ \
                                                 << ":\n"                                    \
                                                 << got_.out << got_.err);                   \
  }(outcome, expected)

namespace maze::test {

namespace fs = std::filesystem;

inline constexpr std::string_view sample_input = "2\n2\nS.\n#T\n4\nS#..\n.#T.\n.##.\n....\n";
inline constexpr std::string_view sample_answer = "RD\nDDDRRRUUL\n";

/// From rows separated by slashes, such as "S./#T".
Maze maze_of(std::string_view rows);

std::vector<Maze> mazes_in(std::string_view input);
std::vector<Maze> generate(std::string_view shape, int size, int count, std::uint64_t seed = 1);

/// A clean text in each of the ways that people save it, with a name for each way.
std::vector<std::pair<std::string, std::string>> saved_forms(std::string_view clean);

fs::path source_file(std::string_view relative_path);
fs::path program(std::string_view name);
fs::path supervisor();

/// Whether any process has `marker` in its command line.
bool is_running(std::string_view marker);

struct Outcome {
  int status = 0;  // 128 + the signal, if one ended it.
  std::string out;
  std::string err;
};

/// A fixture: a fresh current folder, whose name has a blank and an apostrophe in it, and a fresh
/// home, so that a test meets neither the user's cache and state nor another test's results.
class Workspace {
 public:
  Workspace();
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;
  ~Workspace();

  /// Writes a file, executable if it starts with #!, and returns its name.
  static std::string write(const std::string& name, std::string_view text);

  /// The first word is one of our programs, or one on the PATH.
  Outcome run(std::vector<std::string> words, std::string_view input = "");

  /// Runs a bash script, with our programs on its PATH.
  Outcome shell(const std::string& script);

  /// What programs have left in the folder that they were given for temporary files.
  [[nodiscard]] bool has_temporary_files() const { return !fs::is_empty(temporary_.path()); }

  harness::Workers workers{supervisor(), 2};
  harness::Runner& runner = workers.runner();

 private:
  fs::path previous_ = fs::current_path();
  harness::TemporaryFolder folder_;
  harness::TemporaryFolder temporary_;
  harness::TemporaryFolder home_;
};

}  // namespace maze::test
