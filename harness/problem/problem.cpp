#include "harness/problem/problem.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {

const Verdicts& any_failure() {
  static const Verdicts all = {Verdict::wrong_answer,  Verdict::presentation_error,
                               Verdict::time_limit,    Verdict::memory_limit,
                               Verdict::runtime_error, Verdict::output_limit};
  return all;
}

const Verdicts& any_verdict() {
  static const Verdicts all = [] {
    Verdicts verdicts = any_failure();
    verdicts.insert(Verdict::accepted);
    return verdicts;
  }();
  return all;
}

bool glob_matches(std::string glob, const std::string& path) {
  if (contains(glob, "{"))
    glob = replace_all(replace_all(replace_all(glob, "{", "@("), "}", ")"), ",", "|");
  return ::fnmatch(glob.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

bool Expectation::is_accepted() const {
  const auto demands_every_test = [](const Requirement& each) {
    return each.tests.empty() && each.permitted == Verdicts{Verdict::accepted};
  };
  return !is_partial && std::ranges::any_of(requirements, demands_every_test);
}

NamedContents contents_of(const fs::path& place) {
  if (fs::is_regular_file(place)) return {{place.filename(), Content::of_file(place)}};
  NamedContents files;
  if (!fs::is_directory(place)) return files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(place)) {
    const fs::path name = entry.path().lexically_relative(place);
    if (entry.is_regular_file() && std::ranges::none_of(name, is_hidden))
      files[name] = Content::of_file(entry);
  }
  return files;
}

std::uint64_t seed_of_test(std::uint64_t set_seed, const std::string& name) {
  return std::stoull(sha256(concat(set_seed, ' ', name)).substr(0, 15), nullptr, 16);
}

Test Problem::seeded(Test planned, std::uint64_t set_seed) const {
  // A package's own test is judge data as it is saved.
  if (const fs::path* const file = planned.input.path();
      file != nullptr && !planned.answer.exists()) {
    planned.input = Content(extras->clean_input(*file, planned.input.text()));
  }
  if (planned.input.exists()) return planned;
  const std::uint64_t own_seed = seed_of_test(set_seed, planned.name);
  if (auto* const drawn = std::get_if<FromDescription>(&planned.recipe)) {
    drawn->style.seed = drawn->style.seed.value_or(own_seed);
  } else if (auto* const generated = std::get_if<FromGenerator>(&planned.recipe)) {
    const Generator program =
        generated->own_program.empty() ? jury.inputs.generator.value_or(Generator{}) : Generator{};
    generated->arguments = program.seeded(generated->arguments, own_seed);
  }
  return planned;
}

TestSet Problem::seeded(TestSet planned, std::uint64_t set_seed) const {
  for (Test& test : planned.tests) test = seeded(test, set_seed);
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
  if (!missing_data.empty()) throw InputError(missing_data);
}

TestSet Problem::own_tests(std::optional<std::uint64_t> chosen) const {
  if (!stored.tests.empty()) return stored;
  TestSet set = seeded(plan, chosen.value_or(seed.value_or(public_seed)));
  int number = 0;
  for (Test& test : set.tests) test.title = std::exchange(test.name, concat(++number));
  return set;
}

}  // namespace maze::harness
