// Whether a test set could catch a mistake: how its answers differ, and which bounds it reaches.
#include <cmath>
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {
namespace {

void add_unreached_bounds(const Jury& jury, const TestSet& set, const Group* group,
                          EvidenceReport& report) {
  const input::SharedSurvey survey = jury.description_of(group != nullptr ? *group : Group{});
  if (!survey || (group != nullptr && survey == jury.sources().inputs.description)) return;
  input::Coverage coverage;
  for (const Test& test : set.tests) {
    if (group == nullptr || set.lies_in(test.group, group->name))
      coverage += input::Coverage(*survey, test.input.text());
  }
  report.add_unreached(coverage.unreached(*survey, group != nullptr),
                       group != nullptr ? "test of the group " + group->name : "test",
                       "add a test that does, with a line in a plan");
}

}  // namespace

Notes doubt_generators(Workers& workers, const Jury& jury, const TestSet& set) {
  constexpr std::size_t most_lines = 3;
  std::map<fs::path, std::vector<Test>> by_generator;
  for (const Test& test : set.tests) {
    if (test.is_generated() && !test.is_described() && !test.is_in_package)
      by_generator[test.own_generator()].push_back(test);
  }
  Notes notes;
  for (auto& [generator, tests] : by_generator) {
    // A tiny input may come out the same by chance, and a large one takes long to make.
    std::ranges::stable_sort(tests, {}, [](const Test& test) {
      return std::abs(std::log2(static_cast<double>(test.input.size() + 1)) - 12);
    });
    tests.resize(std::min(tests.size(), most_lines));
    const auto differs = std::ranges::find_if(tests, [&](const Test& test) {
      Test again = test;
      jury.make_input(workers.runner(), again, Rules::judge_data);
      return again.input.text() != test.input.text();
    });
    if (differs != tests.end())
      notes.push_back(doubt(Doubt::Kind::generator,
                            concat("the generator gave two inputs for one seed, in the test ",
                                   printable(differs->name), ", so this set cannot be made again"),
                            "its seed is its last argument"));
  }
  return notes;
}

EvidenceReport weigh_set(Runner& runner, const Jury& jury, const TestSet& set) {
  if (set.tests.empty()) return {};
  const auto is_empty = [](const Test& test) { return trimmed(test.answer.text()).empty(); };
  if (std::ranges::all_of(set.tests, is_empty) && !jury.sources().holds_dialogue()) {
    jury.require_no_answer_file(runner, set.tests.back());
    if (jury.sources().compares_tokens())
      throw JuryFault(
          "every answer is empty, so these tests compare nothing; check that the reference prints "
          "its answer");
  }
  EvidenceReport report = weigh_answers(jury, set);
  add_unreached_bounds(jury, set, nullptr, report);
  for (const Group& group : set.groups) add_unreached_bounds(jury, set, &group, report);
  return report;
}

}  // namespace maze::harness
