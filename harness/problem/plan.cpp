#include "harness/problem/plan.hpp"

#include <algorithm>

#include "common/line_reader.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace fs = std::filesystem;
namespace {

std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first == std::string_view::npos) return "";
  return std::string(text.substr(first, text.find_last_not_of(' ') + 1 - first));
}

/// Names become parts of file names, which the ICPC format restricts.
bool is_valid_name(std::string_view name) {
  constexpr std::string_view allowed =
      "-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return !name.empty() && name.size() <= 64 &&
         name.find_first_not_of(allowed) == std::string_view::npos;
}

/// Throws TextError.
PlannedTest parse_line(std::string_view line, const fs::path& folder, const fs::path& fallback) {
  const std::size_t first_bar = line.find('|');
  const std::size_t second_bar = line.find('|', first_bar + 1);
  if (second_bar == std::string_view::npos) {
    throw TextError(
        concat("expected 'name | generator arguments | purpose', found ", excerpt(line)));
  }
  PlannedTest test{trimmed(line.substr(0, first_bar)), {}, trimmed(line.substr(second_bar + 1))};
  if (!is_valid_name(test.name)) {
    throw TextError(
        concat("the name ", excerpt(test.name), " must be 1 to 64 letters, digits, - or _"));
  }

  const std::string source = trimmed(line.substr(first_bar + 1, second_bar - first_bar - 1));
  if (!source.starts_with('@')) {
    for (const std::string_view word : split(source, " ")) test.arguments.emplace_back(word);
    return test;
  }
  test.arguments = {source};
  test.file = folder / source.substr(1);
  if (!fs::exists(*test.file)) test.file = fallback / source.substr(1);
  if (!fs::is_regular_file(*test.file)) {
    throw TextError(concat("there is no file ", source.substr(1), " beside the plan"));
  }
  return test;
}

}  // namespace

std::vector<PlannedTest> read_plan(const fs::path& plan, const fs::path& fallback_folder) {
  LineReader lines(ByteSource::open(plan));
  const auto position = [&lines] { return concat(lines.name(), ": line ", lines.line_number()); };
  std::vector<PlannedTest> tests;
  try {
    while (const auto line = lines.next()) {
      if (line->starts_with('#')) continue;
      PlannedTest test = parse_line(*line, plan.parent_path(), fallback_folder);
      const auto same_name = [&test](const PlannedTest& other) { return other.name == test.name; };
      if (std::any_of(tests.begin(), tests.end(), same_name)) {
        throw TextError(concat("a second test is named ", test.name));
      }
      test.origin = position();
      tests.push_back(std::move(test));
    }
  } catch (const TextError& error) {
    throw InputError(concat(position(), ": ", error.what()));
  }
  if (tests.empty()) throw InputError(concat(lines.name(), ": the plan has no tests"));
  return tests;
}

namespace {

Arguments seeded_arguments(const PlannedTest& test, std::uint64_t set_seed, bool is_our_generator) {
  if (test.file) return test.arguments;
  Arguments arguments = test.arguments;
  if (is_our_generator) {
    for (const std::string& word : arguments) {
      if ((word.starts_with("--seed") || word.starts_with("--exhaustive")) &&
          !has_item(arguments, "{seed}"))
        return arguments;
    }
    if (!has_item(arguments, "{seed}")) arguments.emplace_back("--seed");
  }
  const std::string digest = sha256(concat(set_seed, ' ', test.name));
  return with_seed(arguments, std::stoull(digest.substr(0, 15), nullptr, 16), is_our_generator);
}

}  // namespace

Arguments with_seed(Arguments arguments, std::uint64_t seed, bool is_our_generator) {
  // Users' generators commonly read their seed into an int.
  const std::string number = concat(is_our_generator ? seed : seed % (std::uint64_t{1} << 31));
  if (!contains(join(arguments, " "), "{seed}")) arguments.emplace_back("{seed}");
  for (std::string& word : arguments) word = replace_all(word, "{seed}", number);
  return arguments;
}

std::vector<Test> make_tests(Workers& workers, const Problem& problem, const Jury& jury,
                             const std::vector<PlannedTest>& plan, std::uint64_t seed) {
  std::vector<Test> tests(plan.size());
  workers.for_each(plan.size(), [&](std::uint64_t index, Runner& runner) {
    const PlannedTest& planned = plan[index];
    const Arguments arguments = seeded_arguments(planned, seed, problem.jury.generator_is_ours);
    const std::string where = concat(planned.origin, ", test ", planned.name, ": ");
    try {
      const Content input(planned.file
                              ? problem.extras->clean_input(*planned.file, read_file(*planned.file))
                              : jury.generate(runner, arguments).text());
      Test& test =
          tests[index] = {planned.name, input, {}, problem.arguments, planned.purpose, arguments};
      append(test.arguments.validators[""], problem.judge_data_rules);
      test.answer = Content(jury.verified_answer(runner, test).text());
    } catch (const InputError& error) {
      throw InputError(where + error.what());
    } catch (const JuryFault& fault) {
      throw JuryFault(where + fault.what());
    }
    return true;
  });
  return tests;
}

std::vector<Test> default_tests(Engine& engine, const Problem& problem) {
  const Jury jury(engine.builder, problem.jury);
  const auto plan = read_plan(problem.plan, problem.folder);
  std::string key = sha256(read_file(problem.jury.generator.value()));
  for (const PlannedTest& test : plan) {
    for (const std::string& word : seeded_arguments(test, 1, true)) key += word + ' ';
    if (test.file) key += read_file(*test.file);
  }
  const std::string entry = "tests-" + sha256(key).substr(0, 16);

  auto files = engine.cache.fetch(entry);
  if (!files) {
    print_error("Making the default test set; this happens only once.\n");
    files.emplace();
    for (const Test& test : make_tests(engine.workers, problem, jury, plan, 1)) {
      const std::size_t number = files->size() / 2 + 1;
      (*files)[concat(number, ".in")] = {test.input.text()};
      (*files)[concat(number, ".out")] = {test.answer.text()};
    }
    engine.cache.store(entry, *files);
  }
  std::vector<Test> tests;
  for (std::size_t number = 1; number <= plan.size(); ++number) {
    const auto take = [&](const char* extension) {
      return Content(std::move(files->at(concat(number, extension)).contents));
    };
    tests.push_back({concat(number), take(".in"), take(".out"), problem.arguments});
  }
  return tests;
}

}  // namespace maze::harness
