#include "harness/problem/problem.hpp"

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {

Arguments Generator::seeded(Arguments arguments, std::uint64_t seed) const {
  const auto rules_out_a_seed = [this](const std::string& word) {
    const std::string option = word.substr(0, word.find('='));
    return has_item(unseeded_with, option) || (!option.empty() && option == seed_option);
  };
  if (!contains(join(arguments, " "), "{seed}")) {
    if (std::ranges::any_of(arguments, rules_out_a_seed)) return arguments;
    if (!seed_option.empty()) arguments.push_back(seed_option);
    arguments.emplace_back("{seed}");
  }
  const std::string number = concat(seed & (~std::uint64_t{0} >> (64 - seed_bits)));
  for (std::string& word : arguments) word = replace_all(word, "{seed}", number);
  return arguments;
}

std::vector<JuryProgram> JurySources::judges() const {
  std::vector<JuryProgram> programs = checkers;
  if (interactor) programs.insert(programs.begin(), *interactor);
  return programs;
}

Arguments JurySources::narrowing_of(const Group& group) const {
  const auto names_a_bound = [this](const std::string& word) {
    return description && contains(word, ":");
  };
  return {std::ranges::find_if(group.bounds, names_a_bound), group.bounds.end()};
}

Arguments JurySources::validator_bounds_of(const Group& group) const {
  Arguments words = group.bounds;
  words.resize(words.size() - narrowing_of(group).size());
  return words;
}

Test Problem::seeded(Test planned, std::uint64_t seed) const {
  // A package's own test is judge data as it is saved.
  if (const fs::path* const file = planned.input.path();
      file != nullptr && !planned.answer.exists()) {
    planned.input = Content(extras->clean_input(*file, planned.input.text()));
  }
  if (planned.input.exists()) return planned;
  const std::uint64_t own_seed =
      std::stoull(sha256(concat(seed, ' ', planned.name)).substr(0, 15), nullptr, 16);
  Arguments& words = planned.generator_arguments;
  if (jury.is_described(planned)) {
    if (!contains(join(words, " "), "seed=")) words.push_back(concat("seed=", own_seed));
  } else if (!planned.generator.empty()) {
    words = Generator{}.seeded(words, own_seed);
  } else if (jury.generator) {
    words = jury.generator->seeded(words, own_seed);
  }
  return planned;
}

TestSet Problem::seeded(TestSet planned, std::uint64_t seed) const {
  for (Test& test : planned.tests) test = seeded(test, seed);
  return planned;
}

TestSet Problem::own_tests() const {
  if (!stored.tests.empty()) return stored;
  TestSet set = seeded(plan, 1);
  int number = 0;
  for (Test& test : set.tests) test.title = std::exchange(test.name, concat(++number));
  return set;
}

}  // namespace maze::harness
