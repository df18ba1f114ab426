#include "harness/problem/planned_tests.hpp"

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

Arguments seeded_arguments(const PlannedTest& test, std::uint64_t set_seed, bool is_our_generator) {
  Arguments arguments = test.arguments;
  if (test.file) return arguments;
  if (is_our_generator && !has_item(arguments, "{seed}")) {
    for (const std::string& word : arguments) {
      if (word.starts_with("--seed") || word.starts_with("--exhaustive")) return arguments;
    }
    arguments.emplace_back("--seed");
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

Test outline_test(const Problem& problem, const Plan& plan, const PlannedTest& planned,
                  std::uint64_t seed) {
  Test test{.name = planned.name,
            .input = {},
            .arguments = problem.arguments,
            .purpose = planned.purpose,
            .generator_arguments = seeded_arguments(planned, seed, problem.jury.generator_is_ours)};
  if (planned.file)
    test.input = Content(problem.extras->clean_input(*planned.file, read_file(*planned.file)));
  problem.hold_to_judge_rules(test, find_group(plan.groups, planned.group));
  return test;
}

std::vector<Test> make_tests(Workers& workers, const Problem& problem, const Jury& jury,
                             const Plan& plan, std::uint64_t seed) {
  std::vector<Test> tests(plan.tests.size());
  workers.for_each(tests.size(), [&](std::uint64_t index, Runner& runner) {
    const PlannedTest& planned = plan.tests[index];
    const std::string where = concat(planned.origin, ", test ", planned.name, ": ");
    try {
      Test& test = tests[index] = outline_test(problem, plan, planned, seed);
      if (!planned.file)
        test.input = Content(jury.generate(runner, test.generator_arguments).text());
      test.answer = Content(jury.verified_answer(runner, test).text());
      test.answer_is_accepted = true;
    } catch (const InputError& error) {
      throw InputError(where + error.what());
    } catch (const JuryFault& fault) {
      throw JuryFault(where + fault.what());
    }
    return true;
  });
  return tests;
}

TestSet default_tests(Engine& engine, const Problem& problem) {
  const Plan plan = read_plan(problem.plan, problem);
  TestSet set{plan.groups};
  std::string key = sha256(read_file(problem.jury.generator.value()));
  for (const PlannedTest& planned : plan.tests) {
    Test& test = set.tests.emplace_back(outline_test(problem, plan, planned, 1));
    test.title = std::exchange(test.name, concat(set.tests.size()));
    key += join(test.generator_arguments, " ") + test.input.text() + '\n';
  }
  const std::string entry = "tests/" + sha256(key).substr(0, 16);

  auto files = engine.cache.fetch(entry);
  if (!files) {
    print_error("Making the default test set; this happens only once.\n");
    files.emplace();
    for (const Test& test :
         make_tests(engine.workers, problem, Jury(engine.builder, problem.jury), plan, 1)) {
      const std::size_t number = files->size() / 2 + 1;
      (*files)[concat(number, ".in")] = {test.input.text()};
      (*files)[concat(number, ".out")] = {test.answer.text()};
    }
    engine.cache.store(entry, *files);
  }
  for (Test& test : set.tests) {
    test.input = Content(std::move(files->at(test.name + ".in").contents));
    test.answer = Content(std::move(files->at(test.name + ".out").contents));
    test.answer_is_accepted = true;
  }
  return set;
}

}  // namespace maze::harness
