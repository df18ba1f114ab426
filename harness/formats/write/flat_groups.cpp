#include "harness/formats/write/flat_groups.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/write/abilities.hpp"
#include "harness/problem/score.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

/// The likeliest simple rule for a subtask, with what it and the groups above it require.
Group simplified(const Group& subtask, const TestSet& set, bool has_checker_scores) {
  Group flat{subtask.name, subtask.scoring.counts ? subtask.points : 0, subtask.bounds,
             subtask.slow_factor};
  const Scoring& rules = subtask.scoring;
  const auto tests = static_cast<double>(set.indexes_in(subtask).size());
  const bool adds_up =
      rules.aggregation == Aggregation::sum || rules.aggregation == Aggregation::average;
  if (flat.points > 0 && adds_up && !rules.stops_at_failure) {
    flat.scoring = {.aggregation = Aggregation::sum,
                    .test_points = flat.points / tests,
                    .stops_at_failure = false};
  } else if (flat.points > 0 && has_checker_scores && rules.aggregation != Aggregation::pass_fail) {
    flat.scoring.aggregation = Aggregation::min;
  }
  for (const Group& group : set.groups) {
    if (set.lies_in(subtask, group.name)) append(flat.scoring.required, group.scoring.required);
  }
  return flat;
}

/// A sum becomes one group for each test, for a judge that has no sums.
void add_subtask(TestSet& flat, Group group, const std::vector<std::size_t>& tests, bool may_sum) {
  Arguments required;
  for (const Group& earlier : flat.groups) {
    const auto is_or_was_part_of = [&](const std::string& name) {
      return earlier.name == name || earlier.name.starts_with(name + '.');
    };
    if (std::ranges::any_of(group.scoring.required, is_or_was_part_of))
      required.push_back(earlier.name);
  }
  group.scoring.required = required;
  const bool is_split = group.scoring.aggregation == Aggregation::sum && !may_sum;
  if (!is_split) flat.groups.push_back(group);
  for (const std::size_t test : tests) {
    if (is_split) {
      flat.groups.push_back({.name = concat(group.name, '.', test + 1),
                             .points = group.test_worth(),
                             .bounds = group.bounds,
                             .scoring = {.required = required}});
    }
    flat.tests[test].group = flat.groups.back();
  }
}

TestSet flattened(const TestSet& set, GroupAbilities abilities, bool has_checker_scores,
                  bool requires_sample) {
  TestSet flat{{}, set.tests};
  const Group* const secret = set.find_group("secret");
  const bool keeps_secret = abilities.all_of_2025 && secret != nullptr && !secret->is_subtask &&
                            (secret->scoring.aggregation == Aggregation::min ||
                             secret->scoring.aggregation == Aggregation::pass_fail);
  if (keeps_secret) {
    flat.groups.push_back(
        {.name = "secret",
         .points = secret->points,
         .is_subtask = false,
         .scoring = {.aggregation = secret->scoring.aggregation, .stops_at_failure = false}});
  }
  for (const Group& subtask : set.subtasks()) {
    Group group = simplified(subtask, set, has_checker_scores);
    if (group.name == "sample" && abilities.all_of_2025) group = {"sample", 0, group.bounds};
    if (group.name != "sample" && keeps_secret) group.parent = "secret";
    if (requires_sample) group.scoring.required.emplace_back("sample");
    if (!abilities.dependencies) group.scoring.required.clear();
    add_subtask(flat, group, set.indexes_in(subtask), abilities.all_of_2025);
  }
  return flat;
}

/// What may go wrong in a pattern of results. Each includes the one before.
enum class Mishaps { secret_tests, any_tests, part_points };

/// Looks for results that the judge marks differently.
class MarkComparison {
 public:
  MarkComparison(const TestSet& own, const TestSet& flat, GroupAbilities judge,
                 PartMarks part_marks)
      : own_(own),
        own_tree_(own),
        flat_tree_(flat),
        judge_(judge),
        part_marks_(part_marks),
        arranged_(judge.arrange != nullptr ? judge.arrange(flat) : Batches()) {}

  std::optional<std::string> find_difference(Mishaps mishaps) {
    const std::size_t count = own_.tests.size();
    for (std::size_t trial = 0; trial < 600; ++trial) {
      if (interrupted()) throw Interrupted{};
      // First none fails, then one at a time, and then more and more.
      std::set<std::size_t> failing;
      if (trial > 0 && trial <= 300) failing = {count <= 300 ? trial % count : random_() % count};
      while (trial > 300 && failing.size() < std::min(count, 2 + trial % 20) - trial % 2)
        failing.insert(random_() % count);
      if (mishaps == Mishaps::secret_tests)
        std::erase_if(failing, [this](std::size_t test) { return own_.tests[test].is_sample; });
      if (auto difference = compare(failing, mishaps == Mishaps::part_points ? part : 0))
        return difference;
    }
    return std::nullopt;
  }

 private:
  static constexpr double part = 0.37;  // It shows how a judge rounds.

  Judgement accepted(const Group& group) {
    const double share = static_cast<double>(random_() % 5) / 4;
    const CheckerScore rule =
        part_marks_ == PartMarks::scores ? group.scoring.checker_score : CheckerScore::forbidden;
    if (rule == CheckerScore::forbidden || rule == CheckerScore::ignored) return {};
    return {.points = share * std::min({group.test_worth(), group.points, 100.0})};
  }

  static std::optional<double> points_under(const GroupTree& tree,
                                            const std::vector<Judgement>& results) {
    Judgements judgements;
    for (const Judgement& result : results) judgements.push_back(&result);
    return score_of(tree, judgements).points;
  }

  std::optional<std::string> compare(const std::set<std::size_t>& failing, double share) {
    std::vector<Judgement> results;
    Shares shares;
    for (std::size_t test = 0; test < own_.tests.size(); ++test) {
      results.push_back(failing.contains(test)
                            ? Judgement{.verdict = Verdict::wrong_answer, .share = share}
                            : accepted(own_.tests[test].group));
      shares.push_back(failing.contains(test) ? share : 1);
    }
    const auto own = points_under(own_tree_, results);
    for (const std::size_t test : failing) results[test].share.reset();
    const double theirs = judge_.mark != nullptr ? judge_.mark(arranged_, shares)
                                                 : points_under(flat_tree_, results).value_or(0);
    // Our mark for tests without groups has two decimals.
    if (!own || std::abs(*own - theirs) < (own_.groups.empty() ? 0.011 : 1e-3)) return std::nullopt;
    Arguments names;
    for (const std::size_t test : failing) names.push_back(own_.tests[test].name);
    return concat(
        "a solution that ",
        share > 0 ? concat("gets ", format_points(share), " of the points for ") : "fails ",
        names.empty() ? "no test" : join(names, ", "), " earns ", format_points(*own),
        " here, and would earn ", format_points(theirs), " there");
  }

  const TestSet& own_;
  GroupTree own_tree_;
  GroupTree flat_tree_;
  GroupAbilities judge_;
  PartMarks part_marks_;
  Batches arranged_;
  std::mt19937_64 random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): an export must be repeatable.
};

}  // namespace

Batches batches_of(const TestSet& flat) {
  Batches batches;
  const GroupTree tree(flat);
  for (const Group& group : flat.subtasks())
    batches.push_back(
        {group.name, group.points, tree.tests_in(group.name), group.scoring.required});
  for (std::size_t test = 0; test < flat.tests.size() && flat.groups.empty(); ++test)
    batches.push_back({concat(test + 1), 100 / static_cast<double>(flat.tests.size()), {test}});
  return batches;
}

Batches whole_batches_of(const TestSet& flat) {
  Batches batches = batches_of(flat);
  for (std::size_t i = 0; i < batches.size() && flat.groups.empty(); ++i) {
    const std::size_t whole_share = (100 + i) / batches.size();
    batches[i].points = static_cast<double>(whole_share);
  }
  return batches;
}

Batches with_requirements_copied(Batches batches, const std::function<bool(const Batch&)>& chosen) {
  const auto numbers = numbers_of(batches);
  for (Batch& batch : batches) {
    std::set<std::size_t> tests(batch.tests.begin(), batch.tests.end());
    std::set<std::string> required;
    for (const std::string& name : batch.required) {
      const Batch& earlier = batches[numbers.at(name) - 1];
      if (chosen(earlier)) {
        tests.insert(earlier.tests.begin(), earlier.tests.end());
        required.insert(earlier.required.begin(), earlier.required.end());
      } else {
        required.insert(name);
      }
    }
    batch.tests.assign(tests.begin(), tests.end());
    batch.required.assign(required.begin(), required.end());
    std::ranges::sort(batch.required, {},
                      [&numbers](const std::string& name) { return numbers.at(name); });
  }
  return batches;
}

double least_share(const Batch& batch, const Shares& shares) {
  double least = 1;
  for (const std::size_t test : batch.tests) least = std::min(least, shares[test]);
  return least;
}

std::map<std::string, std::size_t> numbers_of(const Batches& batches) {
  std::map<std::string, std::size_t> numbers;
  for (std::size_t i = 0; i < batches.size(); ++i) numbers[batches[i].name] = i + 1;
  return numbers;
}

TestSet flat_groups(const TestSet& set, GroupAbilities abilities, PartMarks part_marks,
                    Notes& notes) {
  const auto refuse = [](const std::string& why) {
    throw UsageError("this format cannot express the problem's scoring: " + why);
  };
  const auto difference = [&](const TestSet& candidate, Mishaps mishaps) {
    return MarkComparison(set, candidate, abilities, part_marks).find_difference(mishaps);
  };
  const bool has_scores = part_marks == PartMarks::scores;
  TestSet flat = set.is_plain() ? set : flattened(set, abilities, has_scores, false);
  if (const auto found = difference(flat, Mishaps::secret_tests)) {
    notes.push_back(
        set.groups.empty()
            ? doubt(Doubt::Kind::different_marks,
                    "this judge gives each test a whole number of points: " + *found,
                    "put the tests in groups, or have a number of them that divides 100")
            : doubt(Doubt::Kind::different_marks,
                    "this format cannot express the problem's scoring: " + *found));
  } else if (const auto by_sample = difference(flat, Mishaps::any_tests)) {
    TestSet stricter = flattened(set, abilities, has_scores, true);
    if (set.groups.empty() || difference(stricter, Mishaps::any_tests)) {
      notes.push_back(doubt(Doubt::Kind::different_marks,
                            "this format scores samples differently: " + *by_sample));
    } else {
      flat = std::move(stricter);
    }
  }
  const bool may_give_shares = part_marks == PartMarks::possible || part_marks == PartMarks::shares;
  if (const auto found = may_give_shares ? difference(flat, Mishaps::part_points) : std::nullopt) {
    notes.push_back(part_marks == PartMarks::shares
                        ? doubt(Doubt::Kind::different_marks,
                                "this judge counts part points differently: " + *found)
                        : Note{"if the jury ever gives part points, " + *found});
  }
  for (const Group& group : flat.groups) {
    const bool is_whole = std::abs(group.points - std::round(group.points)) < 1e-6;
    if (std::isfinite(group.points) ? !is_whole && !abilities.fractions : !abilities.all_of_2025)
      refuse(concat("it takes whole numbers of points, and ", group.name, " is worth ",
                    format_points(group.points)));
  }
  return flat;
}

}  // namespace maze::harness
