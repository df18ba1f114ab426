// The passes that make an input's numbers and letters plainer. The plainest number is the one
// nearest to zero, and the plainest letter is the first that its class lists.
#include <algorithm>
#include <map>
#include <utility>

#include "harness/input/shrink/draft.hpp"

namespace maze::input {
namespace {

constexpr std::size_t most_lowered_values = 200;

/// Calls `visit` with each free number and letter, and the node that it belongs to.
template <typename AnyValue, typename Visit>
void for_each_free_value(const Survey& survey, AnyValue& whole, const Visit& visit) {
  walk(survey.description().root, whole, [&](const Node& node, AnyValue& value) {
    if (!has_free_values(survey, node)) return;
    if (node.kind == Kind::number) return visit(node, value.number);
    for (auto& letter : value.parts) {
      if (letter.number < node.common_letters()) visit(node, letter.number);
    }
  });
}

std::int64_t plainest_of(const Survey& survey, const Node& node) {
  const Interval range = survey[node.slot].range;
  return node.is_text() ? 0 : std::max(range.least, std::min<Wide>(0, range.most)).clamped();
}

/// Picks the values of one node, or else all the numbers that name nothing.
using Selection = std::optional<std::size_t>;

bool is_selected(const Survey& survey, Selection selection, const Node& node) {
  return selection ? node.slot == selection
                   : node.kind == Kind::number && !survey[node.slot].is_reference;
}

/// Keeps their order, and the side of zero that each is on.
bool replace_by_ranks(const Survey& survey, Selection selection, Value& whole) {
  std::map<std::int64_t, std::int64_t> ranks;
  std::int64_t plainest = 0;
  for_each_free_value(survey, whole, [&](const Node& node, std::int64_t value) {
    if (!is_selected(survey, selection, node)) return;
    ranks[value] = 0;
    if (selection || plainest == 0) plainest = plainest_of(survey, node);
  });
  Wide next = Wide(plainest) - std::distance(ranks.begin(), ranks.lower_bound(plainest));
  for (auto& [value, rank] : ranks) {
    if (value > 0 && next == 0) next = 1;
    rank = std::exchange(next, next + 1).clamped();
  }
  for_each_free_value(survey, whole, [&](const Node& node, std::int64_t& value) {
    if (is_selected(survey, selection, node)) value = ranks[value];
  });
  return !ranks.empty();
}

std::vector<Proposal> list_simplifications(const SharedDraft& draft) {
  const Survey& survey = *draft->survey;
  std::vector<Proposal> proposals;
  const auto scale = [&](Selection selection) {
    proposals.push_back(propose(draft, [&survey, selection](Value& value) {
      return replace_by_ranks(survey, selection, value);
    }));
    for (const std::int64_t divisor : {1'000'000, 1000, 10, 2}) {
      proposals.push_back(propose(draft, [&survey, selection, divisor](Value& whole) {
        for_each_free_value(survey, whole, [&](const Node& node, std::int64_t& value) {
          if (!node.is_text() && is_selected(survey, selection, node)) value /= divisor;
        });
        return true;
      }));
    }
  };
  scale(std::nullopt);
  std::map<std::size_t, std::size_t> counts;  // By slot.
  for_each_free_value(survey, draft->value, [&](const Node& node, std::int64_t) {
    counts[node.slot] += node.is_end ? 0 : 1;
  });
  for (const auto& [slot, count] : counts) {
    if (count > 0) scale(slot);
    for (const Chunk chunk : halving_chunks(count)) {
      proposals.push_back(propose(draft, [&survey, slot = slot, chunk](Value& whole) {
        std::size_t index = 0;
        bool has_changed = false;
        for_each_free_value(survey, whole, [&](const Node& node, std::int64_t& value) {
          if (node.slot != slot || !chunk.holds(index++)) return;
          has_changed |=
              std::exchange(value, plainest_of(survey, node)) != plainest_of(survey, node);
        });
        return has_changed;
      }));
    }
  }
  return proposals;
}

/// Equal values may move together, since a bug often needs them equal.
struct Lowering {
  std::size_t index = 0;  // Among all free values.
  const Node* node = nullptr;
  std::int64_t from = 0;
  std::int64_t to = 0;
  bool moves_equals = false;
};

bool lower(const Survey& survey, const Lowering& lowering, Value& whole) {
  std::size_t index = 0;
  for_each_free_value(survey, whole, [&](const Node& node, std::int64_t& value) {
    const bool is_alike =
        node.letters == lowering.node->letters &&
        survey[node.slot].is_reference == survey[lowering.node->slot].is_reference;
    if (index++ == lowering.index || (lowering.moves_equals && is_alike && value == lowering.from))
      value = lowering.to;
  });
  return true;
}

/// The largest first. A decimal that may have fewer places takes round steps, which add none.
std::vector<std::int64_t> steps_for(const Node& node, std::int64_t widest) {
  const bool are_round = node.kind == Kind::number && node.places.can_vary();
  std::vector<std::int64_t> steps;
  for (Wide unit = 1; unit <= widest; unit = unit * (are_round ? 10 : 2)) {
    for (int factor = 1; factor <= (are_round ? 8 : 1) && unit * factor <= widest; factor *= 2)
      steps.push_back((unit * factor).clamped());
  }
  std::ranges::reverse(steps);
  return steps;
}

/// Subtracting each power of two in turn, from the largest, is a bisection. Every value has the
/// same number of proposals, so that the list keeps its places while the input changes.
std::vector<Proposal> list_lowerings(const SharedDraft& draft) {
  const Survey& survey = *draft->survey;
  std::vector<Proposal> proposals;
  std::size_t index = 0;
  for_each_free_value(survey, draft->value, [&](const Node& node, std::int64_t value) {
    if (index++ >= most_lowered_values) return;
    const std::int64_t plainest = plainest_of(survey, node);
    const Interval range = survey[node.slot].range;
    const Wide widest = node.is_text()
                            ? std::ssize(node.letters)
                            : std::max(range.most - plainest, Wide(plainest) - range.least);
    const Wide distance = std::max(Wide(value) - plainest, Wide(plainest) - value);
    for (const bool moves_equals : {true, false}) {
      for (const std::int64_t step : steps_for(node, widest.clamped())) {
        if (distance < step) {
          proposals.emplace_back([] { return std::nullopt; });
          continue;
        }
        const Lowering lowering{index - 1, &node, value,
                                value > plainest ? value - step : value + step, moves_equals};
        proposals.push_back(propose(
            draft, [&survey, lowering](Value& whole) { return lower(survey, lowering, whole); }));
      }
    }
  });
  return proposals;
}

/// The input with one number at `to`, or a little nearer to where it was, if that is accepted.
std::optional<std::string> next_accepted(const SharedDraft& draft, Lowering lowering,
                                         const Validator& accepts, int most_steps) {
  for (int step = 0; step < most_steps && lowering.to != lowering.from; ++step) {
    auto text =
        propose(draft, [&](Value& whole) { return lower(*draft->survey, lowering, whole); })();
    if (text && accepts(*text)) return text;
    lowering.to += lowering.to < lowering.from ? 1 : -1;
  }
  return std::nullopt;
}

std::vector<Proposal> list_sparse_lowerings(const SharedDraft& draft, const Validator& accepts) {
  // Below a million, one number in fourteen is a prime, and few gaps are wider than this.
  constexpr int widest_gap = 40;
  constexpr std::size_t most_values_scanned = 30;
  std::vector<Proposal> proposals;
  std::size_t index = 0;
  for_each_free_value(*draft->survey, draft->value, [&](const Node& node, std::int64_t value) {
    if (index++ >= most_values_scanned || node.is_text()) return;
    const std::int64_t plainest = plainest_of(*draft->survey, node);
    const Wide distance = Wide(value) - plainest;
    const Lowering by_one{index - 1, &node, value, value > plainest ? value - 1 : value + 1};
    const auto is_sparse = std::make_shared<std::optional<bool>>();
    for (const int thousandths : {0, 1, 30, 500, 750, 875}) {
      Lowering lowering = by_one;
      lowering.to =
          (distance / 1000 * thousandths + distance % 1000 * thousandths / 1000 + plainest)
              .clamped();
      proposals.emplace_back([=]() -> std::optional<std::string> {
        if (std::max(distance, -distance) < widest_gap / 4) return std::nullopt;
        if (!*is_sparse) *is_sparse = !next_accepted(draft, by_one, accepts, 1);
        return **is_sparse ? next_accepted(draft, lowering, accepts, widest_gap) : std::nullopt;
      });
    }
  });
  return proposals;
}

constexpr std::size_t most_edited_tokens = 200;
constexpr std::int64_t most_earlier_choices = 4;

/// How many plainer forms a token of this item may have.
std::int64_t count_plainer_forms(const Node& node) {
  if (node.kind == Kind::reference) return most_earlier_choices;
  if (node.is_choice_of_tokens())
    return std::min(std::ssize(node.children) - 1, most_earlier_choices);
  if (!node.places.can_vary()) return 0;
  return node.kind == Kind::number ? 2 * (node.places.most + 1) : 1;
}

/// Returns whether that changed it. A decimal is rounded down and up to each number of places.
bool make_plainer(const Node& node, Value& value, std::int64_t form) {
  if (node.kind == Kind::reference || node.kind == Kind::choice) {
    const std::int64_t earlier = node.kind == Kind::reference ? form + 1 : form;
    if (earlier >= value.number) return false;
    value.number = earlier;
    if (node.kind == Kind::choice) value.parts = {Value()};
    return true;
  }
  const Wide unit = node.kind == Kind::big ? 1 : power(Wide(10), node.places.most - form / 2);
  const Wide rest = Wide(value.number) % unit;
  if (rest == 0 && value.padding == 0) return false;
  const Wide away = rest == 0 || form % 2 == 0 ? 0 : rest < 0 ? -unit : unit;
  value.number = (Wide(value.number) - rest + away).clamped();
  value.padding = 0;
  return true;
}

/// With no `which`, all the item's tokens change at once.
Proposal propose_plainer(const SharedDraft& draft, const Node& item,
                         std::optional<std::size_t> which, std::int64_t form) {
  return propose(draft, [&root = draft->root(), &item, which, form](Value& whole) {
    std::size_t index = 0;
    bool has_changed = false;
    walk(root, whole, [&](const Node& node, Value& value) {
      if (&node == &item && (!which || index++ == *which))
        has_changed |= make_plainer(node, value, form);
    });
    return has_changed;
  });
}

std::vector<Proposal> list_plainer_tokens(const SharedDraft& draft) {
  std::vector<Proposal> proposals;
  for_each_node(draft->root(), [&](const Node& item) {
    const std::int64_t forms = item.kind == Kind::range ? 0 : count_plainer_forms(item);
    if (forms == 0) return;
    std::size_t count = 0;
    walk(draft->root(), draft->value,
         [&](const Node& node, const Value&) { count += &node == &item ? 1 : 0; });
    for (std::size_t turn = 0; turn <= std::min(count, most_edited_tokens); ++turn) {
      for (std::int64_t form = 0; form < forms; ++form)
        proposals.push_back(
            propose_plainer(draft, item, turn == 0 ? std::nullopt : std::optional(turn - 1), form));
    }
  });
  return proposals;
}

}  // namespace

ShrinkPass lowering_sparse_values(const SharedSurvey& survey, Validator accepts) {
  if (!accepts) return [](const std::string&) { return std::vector<Proposal>(); };
  return pass_over_drafts(survey, [accepts = std::move(accepts)](const SharedDraft& draft) {
    return list_sparse_lowerings(draft, accepts);
  });
}

ShrinkPass simplifying_values(const SharedSurvey& survey) {
  return pass_over_drafts(survey, list_simplifications);
}

ShrinkPass lowering_values(const SharedSurvey& survey) {
  return pass_over_drafts(survey, list_lowerings);
}

ShrinkPass simplifying_tokens(const SharedSurvey& survey) {
  return pass_over_drafts(survey, list_plainer_tokens);
}

}  // namespace maze::input
