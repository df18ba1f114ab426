#include "harness/judge/test_suite.hpp"

#include <algorithm>
#include <utility>

#include "checker/check.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/kit.hpp"
#include "harness/run/sha256.hpp"
#include "maze/maze_reader.hpp"

namespace maze::harness {
namespace {

/// Pads numbers with zeros, which makes plain string order natural.
std::string sort_key(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t width = 255;  // No file name is longer.
  std::string key;
  while (!name.empty()) {
    const std::size_t run = std::min({name.find_first_not_of(digits), name.size(), width});
    if (run > 0) key.append(width - run, '0');
    key += name.substr(0, std::max<std::size_t>(run, 1));
    name.remove_prefix(std::max<std::size_t>(run, 1));
  }
  return key;
}

Test load_test(const fs::path& folder, const std::string& name) {
  Test test{name, "", ""};
  try {
    const std::vector<Maze> mazes = read_mazes(ByteSource::open(folder / (name + ".in")));
    test.input = format_input(mazes);
    for (const Maze& maze : mazes) test.answer += checker::correct_answer(maze) + '\n';
  } catch (const InputError& error) {
    throw JuryFault(concat("jury fault: bad test input: ", error.what()));
  }

  fs::path answer_file = folder / (name + ".ans");
  if (!fs::exists(answer_file)) answer_file.replace_extension(".out");
  if (!fs::exists(answer_file)) {
    print_error(
        printable(concat("Note: test ", name, " has no answer file; judging by the maze.")) + '\n');
    return test;
  }
  const checker::Result result = checker::check(ByteSource::in_memory(name, test.input),
                                                ByteSource::open(answer_file), std::nullopt);
  if (result.verdict != checker::Verdict::accepted) {
    throw JuryFault(
        concat("jury fault: the answer ", answer_file.string(), " is wrong: ", result.reason));
  }
  return test;
}

}  // namespace

bool natural_less(std::string_view a, std::string_view b) {
  return std::pair(sort_key(a), a) < std::pair(sort_key(b), b);
}

std::vector<Test> load_tests(const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UsageError(concat(folder.string(), " is not a folder"));
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    fs::path name = entry.path().lexically_relative(folder);
    // A dot marks what an editor or an archiver left there.
    if (name.extension() != ".in" || name.filename().string().starts_with('.')) continue;
    names.push_back(name.replace_extension());
  }
  if (names.empty()) throw UsageError(concat(folder.string(), " holds no test (X.in)"));
  std::sort(names.begin(), names.end(), natural_less);

  std::vector<Test> tests;
  tests.reserve(names.size());
  for (const std::string& name : names) tests.push_back(load_test(folder, name));
  return tests;
}

fs::path default_tests_folder(Workbench& bench) {
  std::string key;
  for (const fs::path& source : {kit::program("maze-generator"), kit::problem_folder() / "plan.txt",
                                 kit::problem_folder() / "sample.in"}) {
    key += sha256(read_file(source));
  }
  fs::path folder = bench.cache() / ("tests-" + sha256(key).substr(0, 16));
  if (fs::exists(folder)) return folder;

  print_error("Making the default test set; this happens only once.\n");
  const TemporaryFolder work(bench.cache());
  const Program maker = bench.build_jury(kit::program("maze-testset"), Seconds(600));
  run_jury_program(bench.runner(), maker, {work.path() / "tests"}, bench.runner().no_input());
  // If another judge got there first, its set is the same as ours.
  publish_folder(work.path() / "tests", folder);
  return folder;
}

}  // namespace maze::harness
