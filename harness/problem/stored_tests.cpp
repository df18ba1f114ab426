#include "harness/problem/stored_tests.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/problem/manifest.hpp"

namespace maze::harness {
namespace {

/// Only a file that needed cleaning has to stay in memory.
Content cleaned(const fs::path& file, const std::function<std::string(const std::string&)>& clean) {
  const std::string saved = read_file(file);
  std::string text = clean(saved);
  return text == saved ? Content::of_file(file) : Content(std::move(text));
}

/// Tests that the setter has added or removed since are taken as they are now.
void apply_manifest(const Manifest& manifest, const Problem& problem, const fs::path& folder,
                    StoredTests& stored) {
  std::vector<TestFiles> listed;
  for (const auto& [title, paths, group] : manifest.tests) {
    const fs::path input = folder / paths.input;
    if (!fs::exists(input) || !lies_in(real_path(input), real_path(folder))) {
      print_error(
          concat("Warning: the manifest lists ", printable(paths.input), ", which is missing.\n"));
      continue;
    }
    TestFiles test{fs::path(paths.input).replace_extension(), input, std::nullopt,
                   problem.arguments};
    const auto found =
        std::find_if(stored.tests.begin(), stored.tests.end(),
                     [&input](const TestFiles& each) { return each.input == input; });
    if (found != stored.tests.end()) {
      test = *found;
      stored.tests.erase(found);
    } else if (lies_in(real_path(folder / paths.answer), real_path(folder))) {
      test.answer = folder / paths.answer;
    }
    test.title = title;
    test.group = group;
    listed.push_back(test);
  }
  stored.groups = manifest.groups;
  append(listed, stored.tests);
  for (TestFiles& test : listed) {
    if (!stored.groups.empty() && find_group(stored.groups, test.group) == nullptr)
      test.group = stored.groups.back().name;
  }
  stored.tests = std::move(listed);
}

}  // namespace

StoredTests find_tests(const Problem& problem, const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UsageError(concat(folder.string(), " is not a folder"));
  StoredTests stored;
  std::vector<TestFiles>& tests = stored.tests;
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
  std::sort(tests.begin(), tests.end(),
            [](const TestFiles& a, const TestFiles& b) { return natural_less(a.name, b.name); });
  if (fs::is_regular_file(folder / manifest_name) &&
      contains(read_file(folder / manifest_name), "maze-testset")) {
    try {
      apply_manifest(parse_manifest(read_file(folder / manifest_name)), problem, folder, stored);
    } catch (const InputError& error) {
      throw InputError(concat(shown_path(folder), ": ", error.what()));
    }
  }
  if (tests.empty()) throw UsageError(concat(shown_path(folder), " holds no test (X.in)"));
  return stored;
}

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
    print_error(concat("Note: test ", printable(test.name),
                       " has no answer file; using the jury's answer.\n"));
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
