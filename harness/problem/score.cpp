#include "harness/problem/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

/// Hides the error of adding up thirds.
double rounded(double points) {
  return std::round(points * 1e6) / 1e6;
}

/// Of a test or a group.
struct Earnings {
  bool is_accepted = true;
  double points = 0;
  double share = 1;  // What a pass-fail group makes of it.
  Verdict verdict = Verdict::accepted;
};

/// The only verdicts that the ICPC format gives a scoring script, from the worst to the best.
constexpr std::array<std::pair<std::string_view, Verdict>, 4> script_verdicts = {
    {{"RTE", Verdict::runtime_error},
     {"TLE", Verdict::time_limit},
     {"WA", Verdict::wrong_answer},
     {"AC", Verdict::accepted}}};

std::size_t rank_for_script(const Earnings& earnings) {
  Verdict verdict =
      earnings.verdict == Verdict::memory_limit ? Verdict::runtime_error : earnings.verdict;
  if (earnings.is_accepted) verdict = Verdict::accepted;
  for (std::size_t rank = 0; rank < script_verdicts.size(); ++rank) {
    if (script_verdicts[rank].second == verdict) return rank;
  }
  return rank_for_script({.is_accepted = false, .verdict = Verdict::wrong_answer});
}

Earnings ask_script(const ScoringScript& script, const Group& group,
                    const std::vector<Earnings>& members) {
  std::string input;
  for (const Earnings& member : members)
    input +=
        fmt::format("{} {:#}\n", script_verdicts[rank_for_script(member)].first, member.points);
  const std::string output = script(group.scoring.script_flags.value(), input);
  const Arguments words = words_of(output);
  const auto points = words.size() == 2 ? parse_real(words[1]) : std::nullopt;
  // Scripts that were written for problemtools may also pass these two on.
  const std::string code = !points             ? ""
                           : words[0] == "MLE" ? "RTE"
                           : words[0] == "OLE" ? "WA"
                                               : words[0];
  for (const auto& [known, verdict] : script_verdicts) {
    if (known == code) return {verdict == Verdict::accepted, points.value_or(0), 0, verdict};
  }
  throw std::runtime_error(concat("the scoring script printed ", excerpt(output), " for the group ",
                                  group.name, ", and not one of AC, WA, TLE and RTE with a score"));
}

double aggregate(const Group& group, const std::vector<Earnings>& members) {
  if (members.empty()) return 0;
  const auto add = [](double sum, const Earnings& member) { return sum + member.points; };
  const double sum = std::accumulate(members.begin(), members.end(), 0.0, add);
  switch (group.scoring.aggregation) {
    case Aggregation::pass_fail:
      return group.points * std::ranges::min(members, {}, &Earnings::share).share;
    case Aggregation::min:
      return std::ranges::min(members, {}, &Earnings::points).points;
    case Aggregation::max:
      return std::ranges::max(members, {}, &Earnings::points).points;
    case Aggregation::average:
      return sum / static_cast<double>(members.size());
    case Aggregation::sum:
      break;
  }
  return sum;
}

Earnings earnings_of(const Judgement& judgement, const Group& group) {
  const double worth = group.test_worth();
  if (judgement.points) {
    const double share = *judgement.points < worth ? *judgement.points / worth : 1;
    return {true, *judgement.points, share};
  }
  const double share = judgement.share.value_or(judgement.accepted() ? 1 : 0);
  const double otherwise = judgement.accepted() ? 0 : group.scoring.rejected_test_points;
  return {judgement.accepted(), share > 0 ? share * worth : otherwise, share, judgement.verdict};
}

bool is_accepted(Acceptance rule, const std::vector<Earnings>& members) {
  return rule == Acceptance::none || std::ranges::all_of(members, &Earnings::is_accepted) ||
         (rule == Acceptance::any && std::ranges::any_of(members, &Earnings::is_accepted));
}

Earnings combine(const Group& group, const std::vector<Earnings>& members) {
  Earnings all{is_accepted(group.scoring.acceptance, members), rounded(aggregate(group, members))};
  if (all.is_accepted) return all;
  all.verdict = group.scoring.passes_on_first_error
                    ? std::ranges::find(members, false, &Earnings::is_accepted)->verdict
                    : std::ranges::min(members, {}, rank_for_script).verdict;
  return all;
}

Group top_of(const TestSet& set) {
  return {.name = "",
          .scoring = {.aggregation = Aggregation::sum,
                      .test_points = 100 / static_cast<double>(set.tests.size()),
                      .stops_at_failure = false}};
}

/// Takes a test that was not run for accepted, so that no test that might count is ruled out.
class Marking {
 public:
  Marking(const GroupTree& tree, const Judgements& judgements, const ScoringScript& script)
      : tree_(tree), set_(tree.set()), judgements_(judgements), script_(script) {
    score_.counts.resize(set_.tests.size());
  }

  Score mark() {
    const double points = mark_group(top_of(set_)).points;
    score_.unrounded = points;
    score_.points = set_.groups.empty() ? std::round(100 * points) / 100 : rounded(points);
    if (set_.groups.empty()) score_.by_group[""] = *score_.points;
    for (const Group& group : tree_.subtasks()) add_subtask(group);
    for (const Group& group : set_.groups) score_.most += group.parent.empty() ? group.points : 0;
    score_.most = set_.groups.empty() ? 100 : rounded(score_.most);
    if (!is_complete_) score_.fault.reset();
    if (!can_be_marked()) score_.points.reset();
    if (short_tests_ > 0)
      score_.notes.push_back(
          {"the checker gave less than full points on " + counted(short_tests_, "accepted test")});
    return std::move(score_);
  }

 private:
  [[nodiscard]] bool can_be_marked() const {
    const auto is_jury_error = [](const Judgement* judgement) {
      return judgement != nullptr && judgement->verdict == Verdict::jury_error;
    };
    return is_complete_ && !score_.fault && std::ranges::none_of(judgements_, is_jury_error);
  }

  /// A script is never shown results that are made up.
  Earnings combine_by_script(const Group& group, const std::vector<Earnings>& members) {
    if (!script_) is_complete_ = false;
    if (!can_be_marked() || members.empty()) return {};
    try {
      const Earnings earnings = ask_script(script_, group, members);
      if (!earnings.is_accepted && !score_.rejection && is_accepted(Acceptance::all, members))
        score_.rejection = {earnings.verdict, "the scoring script rejects the group " + group.name};
      return earnings;
    } catch (const std::runtime_error& fault) {
      score_.fault = jury_error(fault.what());
      return {};
    }
  }

  void add_subtask(const Group& group) {
    SubtaskScore subtask{group.name, score_.by_group[group.name], group.points,
                         tree_.tests_in(group.name)};
    subtask.counts = !subtask.tests.empty() && score_.counts[subtask.tests.front()];
    for (const std::size_t test : subtask.tests) {
      if (!subtask.first_failure && has_failed(test)) subtask.first_failure = test;
    }
    score_.subtasks.push_back(subtask);
  }

  [[nodiscard]] bool has_failed(std::size_t test) const {
    return judgements_[test] != nullptr && !judgements_[test]->accepted();
  }

  [[nodiscard]] bool passes_whole(const std::string& name) const {
    return std::ranges::all_of(tree_.tests_in(name), [this](std::size_t test) {
      return score_.counts[test] && !has_failed(test);
    });
  }

  Earnings mark_test(std::size_t test, const Group& group) {
    score_.counts[test] = true;
    is_complete_ &= judgements_[test] != nullptr;
    const Earnings earnings =
        earnings_of(judgements_[test] != nullptr ? *judgements_[test] : Judgement{}, group);
    if (earnings.is_accepted && earnings.share < 1 && std::isfinite(group.test_worth()))
      ++short_tests_;
    return earnings;
  }

  Earnings mark_group(const Group& group) {
    const Scoring& rules = group.scoring;
    for (const std::string& name : rules.required) {
      if (passes_whole(name)) continue;
      score_.notes.push_back({concat(group.name, " earns nothing until ", name, " passes")});
      return {false, 0, 0, Verdict::wrong_answer};
    }
    std::vector<Earnings> counted;
    for (const auto& [subgroup, test] : tree_.members_of(group.name)) {
      const Earnings member = subgroup != nullptr ? mark_group(*subgroup) : mark_test(test, group);
      const bool ends_here = rules.stops_at_failure && !member.is_accepted && member.share == 0;
      if (ends_here || subgroup == nullptr || subgroup->scoring.counts) counted.push_back(member);
      if (ends_here) break;
    }
    auto [accepted, points, share, verdict] =
        rules.script_flags ? combine_by_script(group, counted) : combine(group, counted);
    if (accepted && (points < rules.least || points > rules.most) && !score_.fault) {
      score_.fault =
          jury_error(fmt::format("the group {} gives {} points, outside its range of {} to {}",
                                 group.name, points, rules.least, rules.most));
    }
    if (!accepted && rules.forfeits) {
      if (points != 0)
        score_.notes.push_back({"the package gives no points to a solution that it rejects"});
      score_.is_forfeited = true;
      points = 0;
    }
    score_.by_group[group.name] = points;
    return {accepted, points, accepted ? 1.0 : 0.0, verdict};
  }

  const GroupTree& tree_;
  const TestSet& set_;
  const Judgements& judgements_;
  const ScoringScript& script_;

  Score score_;
  bool is_complete_ = true;
  std::size_t short_tests_ = 0;
};

}  // namespace

GroupTree::GroupTree(const TestSet& set) : set_(set), subtasks_(set.subtasks_or_one()) {
  for (const Group& group : set.groups) {
    if (!group.name.empty()) contents_.emplace(group.name, Contents{&group});
  }
  for (std::size_t test = 0; test < set.tests.size(); ++test) {
    Contents* inner = &contents_[set.tests[test].group.name];
    inner->members.push_back({nullptr, test});
    inner->tests.push_back(test);
    // A group joins its parent with its first test.
    while (inner->group != nullptr) {
      Contents& outer = contents_[inner->group->parent];
      if (inner->tests.size() == 1) outer.members.push_back({inner->group, test});
      outer.tests.push_back(test);
      inner = &outer;
    }
  }
}

const GroupTree::Contents& GroupTree::contents_of(const std::string& name) const {
  static const Contents nothing{};
  const auto found = contents_.find(name);
  return found != contents_.end() ? found->second : nothing;
}

Score score_of(const GroupTree& tree, const Judgements& judgements, const ScoringScript& script) {
  return Marking(tree, judgements, script).mark();
}

void settle_points(TestSet& set) {
  const GroupTree tree(set);
  for (auto group = set.groups.rbegin(); group != set.groups.rend(); ++group) {
    const Scoring& rules = group->scoring;
    if (rules.aggregation == Aggregation::pass_fail) continue;
    const double best_test =
        rules.checker_score == CheckerScore::required ? unbounded : group->test_worth();
    std::vector<Earnings> best;
    for (const auto& [subgroup, test] : tree.members_of(group->name)) {
      if (subgroup == nullptr || subgroup->scoring.counts)
        best.push_back({true, subgroup != nullptr ? subgroup->points : best_test});
    }
    group->points =
        rules.script_flags ? rules.most : std::min(rounded(aggregate(*group, best)), rules.most);
  }
  for (Test& test : set.tests) {
    if (const Group* const group = set.find_group(test.group.name)) test.group = *group;
  }
}

std::string format_points(double points) {
  std::string text = fmt::format("{:.6f}", points);
  if (contains(text, ".")) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace maze::harness
