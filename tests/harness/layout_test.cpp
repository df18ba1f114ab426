// The order of the folders that docs/architecture.md gives.
#include "common/file_tree.hpp"
#include "common/lines.hpp"
#include "common/pattern.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

/// Each may include those before it. The three commands share the last place.
const std::vector<std::string> layers = {
    "checktestdata", "run",     "build",        "input/language", "input/generate", "input/shrink",
    "input/guess",   "problem", "formats/read", "formats/write",  "evaluate",       "search",
    "maze",          "command", "stress",       "judge",          "testset"};
constexpr std::ptrdiff_t first_command = 14;

std::ptrdiff_t layer_of(const std::string& path) {
  return std::ranges::find_if(
             layers, [&path](const std::string& layer) { return path.starts_with(layer + '/'); }) -
         layers.begin();
}

/// `file` is a path from harness/, and `header` one from the root.
bool may_include(const std::string& file, const std::string& header) {
  const bool may_know_mazes = file.starts_with("maze/") || file.ends_with("/main.cpp");
  if (header.starts_with("common/")) return true;
  if (!header.starts_with("harness/") || header.starts_with("harness/maze/")) return may_know_mazes;
  const std::ptrdiff_t own = layer_of(file);
  const std::ptrdiff_t other = layer_of(header.substr(header.find('/') + 1));
  return other == own || other < std::min(own, first_command);
}

BOOST_AUTO_TEST_SUITE(folder_order)

BOOST_AUTO_TEST_CASE(the_rule_can_be_broken) {
  BOOST_TEST(may_include("search/a.cpp", "harness/input/shrink/b.hpp"));
  BOOST_TEST(!may_include("input/generate/a.cpp", "harness/input/shrink/b.hpp"));
  BOOST_TEST(!may_include("testset/a.cpp", "harness/stress/b.hpp"));
  BOOST_TEST(!may_include("command/a.cpp", "harness/maze/b.hpp"));
  BOOST_TEST(!may_include("search/a.cpp", "maze/maze.hpp"));
}

BOOST_AUTO_TEST_CASE(each_folder_includes_only_those_before_it) {
  const Pattern directive("^#include \"(.+)\"");
  int includes = 0;
  for (const fs::path& file : visible_files(source_file("harness"), false)) {
    if (!file.string().ends_with("pp")) continue;
    BOOST_TEST(layer_of(file) < std::ssize(layers), file << " lies in no known folder");
    const std::string text = read_file(source_file("harness") / file);
    for (const std::string_view line : split(text, "\n")) {
      const auto header = directive.find_in(std::string(line));
      includes += header ? 1 : 0;
      if (header) BOOST_TEST(may_include(file, *header), file << " includes " << *header);
    }
  }
  BOOST_TEST(includes > 500);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
