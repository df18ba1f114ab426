#include "harness/problem/loading.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/input/shrink/passes.hpp"

namespace maze::harness {
namespace {

std::string place_of(const Test& test, const Content& file) {
  if (file.path() != nullptr) return shown_path(*file.path());
  return test.origin.empty() ? test.name : test.origin;
}

/// A program that is run by hand on such a file may do otherwise than it does here.
Notes name_cleaned_inputs(const TestSet& given, const TestSet& loaded) {
  Arguments names;
  for (std::size_t i = 0; i < given.tests.size(); ++i) {
    const Content& file = given.tests[i].input;
    if (file.path() != nullptr && loaded.tests[i].input.path() == nullptr)
      names.push_back(place_of(given.tests[i], file));
  }
  if (names.empty()) return {};
  return {
      {concat(printable(names.front()),
              names.size() > 1 ? concat(" and ", counted(names.size() - 1, "other input"), " have")
                               : " has",
              " CRLF line ends, another encoding or stray blanks; programs get a clean copy, and "
              "may do otherwise on the file itself")}};
}

/// Only a file that needed cleaning has to stay in memory.
void clean_files(const Extras& extras, Test& test) {
  const auto replace = [](Content& file, std::string clean) {
    if (clean != file.text()) file = Content(std::move(clean));
  };
  if (test.input.path() != nullptr)
    replace(test.input, extras.clean_input(place_of(test, test.input), test.input.text()));
  if (test.answer.path() != nullptr) replace(test.answer, normalize_text(test.answer.text()));
}

/// Why the checker refuses the test's own answer. The test then gets the reference's in its place,
/// so that in an audit one bad file does not fail every solution.
std::optional<std::string> mend_refused_answer(Runner& runner, const Jury& jury, Test& test) {
  std::string fault;
  try {
    test.answer_is_accepted = jury.require_accepted_answer(runner, test);
    return std::nullopt;
  } catch (const JuryFault& error) {
    fault = first_line(error.what());
  }
  try {
    if (!jury.can_answer()) return fault;
    const Content stored = std::exchange(test.answer, Content(jury.answer(runner, test).text()));
    const Judgement as_output = jury.check(runner, test, stored);
    return as_output.accepted() ? fault : as_output.reason;
  } catch (const JuryFault&) {
    return fault;
  }
}

/// How the references contradict the answer, unless `needed` of them confirm it. One that crashes
/// shows nothing about the answer.
std::optional<std::string> find_contradiction(Runner& runner, const Jury& jury, const Test& test,
                                              int needed) {
  std::optional<std::string> contradiction;
  for (const fs::path& reference : jury.sources().answers.references) {
    try {
      const Judgement judgement = jury.check(runner, test, jury.output_of(runner, reference, test));
      const bool confirms = !judgement.is_refusal();
      if (confirms && --needed == 0) return std::nullopt;
      if (confirms || contradiction) continue;
      contradiction = concat("it disagrees with ", printable(reference.filename().string()), ": ",
                             judgement.reason);
    } catch (const JuryFault&) {
      continue;
    }
  }
  return contradiction;
}

std::optional<TestFault> load_test(Runner& runner, const Jury& jury, Scrutiny scrutiny,
                                   Test& test) {
  const std::string input_place = place_of(test, test.input);
  const std::string answer_place = place_of(test, test.answer);
  try {
    const bool is_new = !test.input.exists();
    if (is_new) jury.make_input(runner, test, Rules::judge_data);
    if (is_new) test.input = Content(test.input.text());
    if (is_new || scrutiny != Scrutiny::grading) {
      if (const auto why = jury.validate(runner, test, Rules::judge_data)) throw InputError(*why);
    }
    clean_files(jury.extras(), test);
    if (!test.answer.exists() && !jury.sources().answers.are_checked) return std::nullopt;
    if (!test.answer.exists()) {
      test.answer = Content(jury.verified_answer(runner, test).text());
      test.answer_is_accepted = jury.has_reference();
      return std::nullopt;
    }
  } catch (const InputError& error) {
    return TestFault{TestFault::Kind::invalid_input, input_place, error.what()};
  } catch (const JuryFault& fault) {
    throw JuryFault(concat(input_place, ": ", fault.what()));
  }
  if (jury.sources().holds_dialogue()) return std::nullopt;  // Its answer file is no output.
  auto why = mend_refused_answer(runner, jury, test);
  // The first reference wrote a generated test's answer, so its word alone confirms nothing.
  if (!why)
    why = find_contradiction(runner, jury, test,
                             scrutiny == Scrutiny::verification || test.is_generated() ? 2 : 1);
  try {
    // An earlier release wrote this answer from the reference, without any check.
    if (!why && test.is_generated()) jury.require_defined_answer(runner, test);
  } catch (const JuryFault& fault) {
    throw JuryFault(concat(answer_place, ": ", fault.what()));
  }
  if (!why) return std::nullopt;
  return TestFault{TestFault::Kind::wrong_answer, answer_place, *why};
}

/// What loading added to the tests that were `given`, as an entry of the cache.
FileTree additions(const TestSet& given, const TestSet& loaded) {
  FileTree files;
  for (std::size_t i = 0; i < given.tests.size(); ++i) {
    const Test& test = loaded.tests[i];
    if (!given.tests[i].input.exists()) files[concat(i, ".in")] = {test.input.text()};
    if (!given.tests[i].answer.exists()) files[concat(i, ".ans")] = {test.answer.text()};
    files["accepted"].contents += test.answer_is_accepted ? '1' : '0';
  }
  return files;
}

void restore_additions(FileTree files, const Extras& extras, TestSet& set) {
  for (std::size_t i = 0; i < set.tests.size(); ++i) {
    Test& test = set.tests[i];
    if (!test.input.exists()) test.input = Content(std::move(files[concat(i, ".in")].contents));
    if (!test.answer.exists()) test.answer = Content(std::move(files[concat(i, ".ans")].contents));
    test.answer_is_accepted = files["accepted"].contents.at(i) == '1';
    clean_files(extras, test);
  }
}

}  // namespace

std::optional<std::string> find_change_of_style(const Test& planned, const Test& made) {
  const auto* const wanted = std::get_if<FromDescription>(&planned.recipe);
  if (wanted == nullptr || planned.input.exists()) return std::nullopt;
  const auto& actual = std::get<FromDescription>(made.recipe);
  input::Style style = wanted->style;
  style.seed = actual.style.seed;
  if (actual.derivation == input::Derivation::drawn && actual.style == style) return std::nullopt;
  style.seed.reset();
  return concat("no legal input was found with ", join(style_words(style), " "),
                ", so this one is from ", in_words(actual));
}

LoadedTests load_tests(Engine& engine, const Jury& jury, const TestSet& set, Scrutiny scrutiny) {
  LoadedTests loaded{set};
  std::vector<Test>& tests = loaded.set.tests;
  if (tests.empty()) return loaded;
  jury.build_checkers(engine.workers.runner());
  for (const Test& test : tests) {
    if (test.input.path() == nullptr || test.answer.exists() || !jury.sources().answers.are_checked)
      continue;
    if (!jury.can_answer())
      throw UsageError(place_of(test, test.input) + " has no answer file (.ans or .out)");
    if (jury.sources().holds_dialogue() || !jury.has_reference()) continue;
    loaded.notes.push_back(
        {concat("test ", test.name, " has no answer file; using the jury's answer")});
  }

  const bool is_cached = scrutiny == Scrutiny::grading && jury.sources().answers.are_checked;
  const std::string entry =
      is_cached ? "tests/" + digest_of_tests(engine.workers.runner(), jury, set) : "";
  if (auto files = is_cached ? engine.cache.fetch(entry) : std::nullopt) {
    restore_additions(std::move(*files), jury.extras(), loaded.set);
    append(loaded.notes, name_cleaned_inputs(set, loaded.set));
    return loaded;
  }
  if (is_cached && !tests.back().input.exists())
    print_error("Making the default test set; this happens only once.\n");

  offer_samples(jury, loaded.set);
  std::vector<std::optional<TestFault>> faults(tests.size());
  engine.workers.for_each(tests.size(), [&](std::uint64_t index, Runner& runner) {
    faults[index] = load_test(runner, jury, scrutiny, tests[index]);
    return true;
  });
  append(loaded.notes, name_cleaned_inputs(set, loaded.set));
  std::vector<Test> valid;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (faults[i]) loaded.faults.push_back(*faults[i]);
    if (const auto change = find_change_of_style(set.tests[i], tests[i]);
        change && !tests[i].is_kits_choice)
      loaded.notes.push_back(
          doubt(Doubt::Kind::unreached_bounds, concat(place_of(tests[i], {}), ": ", *change)));
    if (!faults[i] || faults[i]->kind != TestFault::Kind::invalid_input) valid.push_back(tests[i]);
  }
  tests = std::move(valid);
  if (is_cached && loaded.faults.empty()) engine.cache.store(entry, additions(set, loaded.set));
  return loaded;
}

std::optional<std::string> as_example(const input::Survey& survey, const Test& test) {
  if (!test.input.exists() || test.input.size() > input::longest_example) return std::nullopt;
  std::string text = input::tidied_for(survey.description(), test.input.text());
  return find_violation(survey.description(), text) ? std::nullopt : std::optional(std::move(text));
}

void offer_samples(const Jury& jury, TestSet& set) {
  const input::SharedSurvey& survey = jury.sources().inputs.description;
  if (!survey) return;
  input::Examples examples;
  for (const Test& test : set.tests) {
    if (const auto text = test.is_sample ? as_example(*survey, test) : std::nullopt)
      examples.push_back(std::make_shared<const std::string>(*text));
  }
  for (Test& test : set.tests) {
    if (auto* const recipe = std::get_if<FromDescription>(&test.recipe))
      recipe->examples = examples;
  }
}

}  // namespace maze::harness
