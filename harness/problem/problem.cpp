#include "harness/problem/problem.hpp"

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {

Test Problem::seeded(Test planned, std::uint64_t seed) const {
  // A package's own test is judge data as it is saved.
  if (const fs::path* const file = planned.input.path();
      file != nullptr && !planned.answer.exists()) {
    planned.input = Content(extras->clean_input(*file, planned.input.text()));
  }
  if (planned.input.exists()) return planned;
  const std::uint64_t own_seed =
      std::stoull(sha256(concat(seed, ' ', planned.name)).substr(0, 15), nullptr, 16);
  if (auto* const drawn = std::get_if<FromDescription>(&planned.recipe)) {
    drawn->style.seed = drawn->style.seed.value_or(own_seed);
  } else if (auto* const generated = std::get_if<FromGenerator>(&planned.recipe)) {
    const Generator program =
        generated->own_program.empty() ? jury.inputs.generator.value_or(Generator{}) : Generator{};
    generated->arguments = program.seeded(generated->arguments, own_seed);
  }
  return planned;
}

TestSet Problem::seeded(TestSet planned, std::uint64_t seed) const {
  for (Test& test : planned.tests) test = seeded(test, seed);
  return planned;
}

TestSet Problem::with_own_comparison(TestSet set) const {
  if (!comparison_changes) return set;
  for (Test& test : set.tests) {
    Arguments& flags = test.arguments.checker;
    flags =
        comparison_changes->empty() ? arguments.checker : with_changes(flags, *comparison_changes);
  }
  return set;
}

void Problem::require_judge_data() const {
  if (!missing_data.empty() && plan.tests.empty()) throw InputError(missing_data);
}

TestSet Problem::own_tests() const {
  if (!stored.tests.empty()) return stored;
  TestSet set = seeded(plan, 1);
  int number = 0;
  for (Test& test : set.tests) test.title = std::exchange(test.name, concat(++number));
  return set;
}

}  // namespace maze::harness
