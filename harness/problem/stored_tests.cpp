#include "harness/problem/stored_tests.hpp"

#include "common/terminal.hpp"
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

Test read_test(Runner& runner, const Problem& problem, const Jury& jury, const TestFiles& files,
               const Group* group) {
  const auto clean_input = [&](const std::string& text) {
    return problem.extras->clean_input(shown_path(files.input), text);
  };
  Test test{files.name, cleaned(files.input, clean_input), {}, files.arguments};
  test.title = files.title;
  test.join(group);
  if (files.answer) {
    test.answer = cleaned(*files.answer, normalize_text);
  } else if (jury.can_answer()) {
    print_remark("Note",
                 concat("test ", test.name, " has no answer file; using the jury's answer"));
    test.answer = Content(jury.answer(runner, test).text());
  } else {
    throw UsageError(concat(shown_path(files.input), " has no answer file (.ans or .out)"));
  }
  return test;
}

TestSet load_tests(Workers& workers, const Problem& problem, const Jury& jury,
                   const StoredTests& stored) {
  const std::vector<TestFiles>& files = stored.tests;
  jury.prepare(workers.runner());
  std::vector<Test> tests(files.size());
  workers.for_each(files.size(), [&](std::uint64_t index, Runner& runner) {
    try {
      tests[index] = read_test(runner, problem, jury, files[index],
                               find_group(stored.groups, files[index].group));
      tests[index].answer_is_accepted = jury.require_accepted_answer(runner, tests[index]);
    } catch (const InputError& error) {
      throw JuryFault(concat("jury fault: bad test input: ", error.what()));
    } catch (const JuryFault& fault) {
      throw JuryFault(concat("jury fault: the answer ",
                             shown_path(files[index].answer.value_or("for " + files[index].name)),
                             " is wrong, or the checker is: ", fault.what()));
    }
    return true;
  });
  return {stored.groups, tests};
}

}  // namespace maze::harness
