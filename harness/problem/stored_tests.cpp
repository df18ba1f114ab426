#include "harness/problem/stored_tests.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

Test load_test(Runner& runner, const Problem& problem, const Jury& jury, const fs::path& folder,
               const std::string& name) {
  const fs::path input_file = folder / (name + ".in");
  Test test{name, {}};
  try {
    test.input = Content(problem.extras->clean_input(input_file, read_file(input_file)));
  } catch (const InputError& error) {
    throw JuryFault(concat("jury fault: bad test input: ", error.what()));
  }
  test.answer = Content(jury.answer(runner, test.input).text());

  fs::path answer_file = folder / (name + ".ans");
  if (!fs::exists(answer_file)) answer_file.replace_extension(".out");
  if (!fs::exists(answer_file)) {
    print_error(concat("Note: test ", printable(name), " has no answer file; using the jury's.\n"));
  } else if (const Judgement judgement = jury.check(runner, test, Content::of_file(answer_file));
             !judgement.accepted()) {
    throw JuryFault(
        concat("jury fault: the answer ", answer_file.string(), " is wrong: ", judgement.reason));
  }
  return test;
}

}  // namespace

std::vector<Test> load_tests(Workers& workers, const Problem& problem, const Jury& jury,
                             const fs::path& folder) {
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

  std::vector<Test> tests(names.size());
  workers.for_each(names.size(), [&](std::uint64_t index, Runner& runner) {
    tests[index] = load_test(runner, problem, jury, folder, names[index]);
    return true;
  });
  return tests;
}

}  // namespace maze::harness
