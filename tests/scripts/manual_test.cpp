// Runs the manual's ```console blocks, and holds what they show against what the programs print.
#include <sstream>

#include "common/lines.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

struct ManualSample {
  std::string commands;
  std::vector<std::string> shown_lines;
};

std::vector<ManualSample> samples_in(const std::string& page) {
  std::vector<ManualSample> samples;
  std::istringstream lines(page);
  bool is_inside = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      is_inside = line == "```console";
      if (is_inside) samples.emplace_back();
    } else if (is_inside && line.starts_with("$ ")) {
      samples.back().commands += line.substr(2) + '\n';
    } else if (is_inside && line != "...") {
      samples.back().shown_lines.push_back(line);
    }
  }
  return samples;
}

/// In what is shown, … stands for any text.
bool shows_line(std::string_view shown, std::string_view line) {
  const std::string_view gap = "…";
  const std::size_t end = shown.find(gap);
  if (end == std::string_view::npos) return shown == line;
  if (!line.starts_with(shown.substr(0, end))) return false;
  for (std::size_t from = end; from <= line.size(); ++from) {
    if (shows_line(shown.substr(end + gap.size()), line.substr(from))) return true;
  }
  return false;
}

/// A checkout whose scripts start the programs under test. The shrinker gets all the time that it
/// needs, so that a slow machine prints the same.
struct Reader : Workspace {
  Reader() {
    write("stress.sh",
          "#!/bin/sh\nMAZE_STRESS_COMMAND=$0 exec maze-stress \"$@\" --shrink-time 600\n");
    write("scripts/make-tests.sh", "#!/bin/sh\nexec maze-testset \"$@\"\n");
    write("scripts/judge.sh", "#!/bin/sh\nexec maze-judge \"$@\"\n");
    for (const char* folder : {"problem", "docs"}) fs::create_symlink(source_file(folder), folder);
  }

  /// A block may leave out lines, but keeps their order.
  void follow(const char* page) {
    const std::vector<ManualSample> samples = samples_in(read_file(source_file(page)));
    BOOST_TEST(!samples.empty());
    for (const auto& [commands, shown_lines] : samples) {
      const std::string printed = shell("exec 2>&1\n" + commands).out;
      std::istringstream lines(printed);
      for (const std::string& shown : shown_lines) {
        std::string line;
        while (std::getline(lines, line) && !shows_line(shown, line)) continue;
        BOOST_TEST_REQUIRE(!lines.fail(), page << " shows \"" << shown << "\", but:\n" << printed);
      }
    }
  }
};

BOOST_FIXTURE_TEST_SUITE(manual, Reader)

BOOST_AUTO_TEST_CASE(the_first_page) {
  follow("README.md");
}

BOOST_AUTO_TEST_CASE(the_problems_page) {
  follow("docs/problem.md");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(slow_manual, Reader)

BOOST_AUTO_TEST_CASE(the_contestants_page) {
  follow("docs/debugging.md");
}

BOOST_AUTO_TEST_CASE(the_teachers_page) {
  follow("docs/teaching.md");
}

BOOST_AUTO_TEST_CASE(the_setters_page) {
  follow("docs/setting.md");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
