#include "harness/problem/stored_tests.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze::harness {
namespace {

/// Only a file that needed cleaning has to stay in memory.
Content cleaned(const fs::path& file, const std::function<std::string(const std::string&)>& clean) {
  const std::string saved = read_file(file);
  std::string text = clean(saved);
  return text == saved ? Content::of_file(file) : Content(std::move(text));
}

}  // namespace

std::vector<TestFiles> find_tests(const Problem& problem, const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UsageError(concat(folder.string(), " is not a folder"));
  std::vector<TestFiles> tests;
  for (const fs::path& file : visible_files(folder, true)) {
    if (file.extension() != ".in") continue;
    TestFiles test{fs::path(file).replace_extension(), folder / file, std::nullopt,
                   problem.arguments};
    for (const char* extension : {".out", ".ans"}) {
      if (const fs::path answer = folder / (test.name + extension); fs::exists(answer))
        test.answer = answer;
    }
    tests.push_back(std::move(test));
  }
  if (tests.empty()) throw UsageError(concat(shown_path(folder), " holds no test (X.in)"));
  std::sort(tests.begin(), tests.end(),
            [](const TestFiles& a, const TestFiles& b) { return natural_less(a.name, b.name); });
  return tests;
}

Test read_test(Runner& runner, const Problem& problem, const Jury& jury, const TestFiles& files) {
  const auto clean_input = [&](const std::string& text) {
    return problem.extras->clean_input(shown_path(files.input), text);
  };
  Test test{files.name, cleaned(files.input, clean_input), {}, files.arguments};
  if (files.answer) {
    test.answer = cleaned(*files.answer, normalize_text);
  } else if (jury.can_answer()) {
    print_error(concat("Note: test ", printable(test.name),
                       " has no answer file; using the jury's answer.\n"));
    test.answer = Content(jury.answer(runner, test).text());
  } else {
    throw UsageError(concat(shown_path(files.input), " has no answer file (.ans or .out)"));
  }
  return test;
}

std::vector<Test> load_tests(Workers& workers, const Problem& problem, const Jury& jury,
                             const std::vector<TestFiles>& files) {
  jury.prepare(workers.runner());
  std::vector<Test> tests(files.size());
  workers.for_each(files.size(), [&](std::uint64_t index, Runner& runner) {
    try {
      tests[index] = read_test(runner, problem, jury, files[index]);
      jury.require_accepted_answer(runner, tests[index]);
    } catch (const InputError& error) {
      throw JuryFault(concat("jury fault: bad test input: ", error.what()));
    } catch (const JuryFault& fault) {
      throw JuryFault(concat("jury fault: the answer ",
                             shown_path(files[index].answer.value_or("for " + files[index].name)),
                             " is wrong, or the checker is: ", fault.what()));
    }
    return true;
  });
  return tests;
}

}  // namespace maze::harness
