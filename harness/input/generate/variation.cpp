// New inputs from one that is known to be legal. The edits work on its parsed value, and what comes
// out keeps to the description.
#include "harness/input/generate/generator.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <limits>

#include "harness/input/generate/pool.hpp"
#include "harness/input/generate/printer.hpp"

namespace maze::input {
namespace {

struct Site {
  const Node* node;
  Value* value;
  Value* count = nullptr;  // Of a list that is not ranged: the number that its length depends on.
};

/// The places in a value that an edit can change.
struct Sites {
  Sites(const Survey& survey, Value& whole) : seen(survey.variables().size()) {
    std::vector<Value*> latest(seen.size());
    const auto add_value = [this](const Node& node, Value& value) {
      values.push_back({&node, &value});
      std::optional<Range>& range = seen[node.slot];
      range = Range{std::min(range.value_or(Range{value.number}).least, value.number),
                    range ? std::max(range->most, value.number) : value.number};
    };
    walk(survey.description().root, whole, [&](const Node& node, Value& value) {
      last_id = std::max(last_id, value.id);
      if (node.kind == Kind::reference) values.push_back({&node, &value});
      if (node.kind == Kind::choice) choices.push_back({&node, &value});
      if (node.kind == Kind::number) {
        latest[node.slot] = &value;
        survey[node.slot].is_count ? counts.push_back({&node, &value}) : add_value(node, value);
      }
      if (!node.is_list()) return;
      for (std::size_t i = 0; node.is_text() && i < value.parts.size(); ++i)
        add_value(node, value.parts[i]);
      if (node.kind == Kind::word) words.push_back({&node, &value});
      Site list{&node, &value};
      for (std::size_t slot = 0; slot < node.slot && !node.is_ranged; ++slot) {
        const bool is_its_count =
            node.least.mentions(slot) || node.least.mentions(slot, Operation::element);
        if (is_its_count && latest[slot] != nullptr) list.count = latest[slot];
      }
      if (node.is_ranged || list.count != nullptr) lists.push_back(list);
    });
  }

  std::vector<Site> values;  // Numbers that are no counts, letters and references.
  std::vector<Site> counts;
  std::vector<Site> words;
  std::vector<Site> lists;  // Those whose length can change.
  std::vector<Site> choices;
  std::int32_t last_id = 1;
  std::vector<std::optional<Range>> seen;  // By slot: from the least of its values to the greatest.
};

Range bounds_of(const Survey& survey, const Node& node) {
  if (node.is_text()) return {0, node.common_letters() - 1};
  return {survey[node.slot].range.least.clamped(), survey[node.slot].range.most.clamped()};
}

/// A range a little wider than the item's values in this input. A position gets its whole range.
Range usual_range(const Survey& survey, const Sites& sites, const Node& node) {
  const Range bounds = bounds_of(survey, node);
  if (survey[node.slot].is_reference || bounds.least > bounds.most) return bounds;
  const Range seen = sites.seen[node.slot].value_or(bounds.near_zero(1));
  const Wide margin = node.is_text() ? 1 : std::max<Wide>((Wide(seen.most) - seen.least) / 4, 2);
  return {bounds.nearest(Wide(seen.least) - margin), bounds.nearest(Wide(seen.most) + margin)};
}

/// Every item has the same chance, so that a lone number is not lost among a list's.
Site pick_by_item(std::vector<Site> sites, Random& random) {
  std::vector<const Node*> items;
  for (const Site& site : sites) {
    if (std::ranges::find(items, site.node) == items.end()) items.push_back(site.node);
  }
  std::erase_if(sites, [item = random.pick(items)](const Site& site) { return site.node != item; });
  return random.pick(sites);
}

class Variation {
 public:
  Variation(const Survey& survey, Value& whole, Random& random, const Vocabulary* vocabulary)
      : survey_(survey), sites_(survey, whole), random_(random), vocabulary_(vocabulary) {}

  /// Makes the edits. A change of structure comes last, because it invalidates the sites.
  Splice edit() {
    Splice splice{0, std::vector<Filling>(sites_.seen.size())};
    const bool is_repeat = random_.one_in(2);
    for (const Variable& each : survey_.variables()) {
      if (each.node == nullptr) continue;
      splice.fillings[each.node->slot] = {is_repeat ? Filling::Kind::copy : Filling::Kind::redraw,
                                          0, usual_range(survey_, sites_, *each.node)};
    }
    if (vocabulary_ != nullptr && !sites_.words.empty() && random_.one_in(3) && plant_word()) {
      while (random_.one_in(2)) plant_word();
      return splice;
    }
    const bool changes_structure =
        (!sites_.lists.empty() || !sites_.choices.empty()) && random_.one_in(2);
    for (int edits = random_.between(changes_structure ? 0 : 1, 2);
         edits > 0 && !sites_.values.empty(); --edits)
      edit_value();
    if (!changes_structure) return splice;
    if (sites_.words.size() > 1 && random_.one_in(4)) {
      copy_word();
    } else if (sites_.lists.empty() || (!sites_.choices.empty() && random_.one_in(4))) {
      const Site choice = random_.pick(sites_.choices);
      *choice.value = {random_.below(static_cast<int>(choice.node->children.size()))};
    } else {
      splice.place = resize(pick_by_item(sites_.lists, random_));
    }
    return splice;
  }

 private:
  template <typename Test>
  Site pick_among(std::vector<Site> sites, const Test& passes) {
    std::erase_if(sites, std::not_fn(passes));
    return random_.pick(sites);
  }

  void edit_value() {
    const Site site = pick_by_item(sites_.values, random_);
    const Node& node = *site.node;
    std::int64_t& number = site.value->number;
    if (node.kind == Kind::reference) {
      number = random_.within(1, sites_.last_id);
      return;
    }
    const Range bounds = bounds_of(survey_, node);
    const Range usual = usual_range(survey_, sites_, node);
    if (vocabulary_ != nullptr && !node.is_text() && random_.one_in(8) &&
        plant_number(node, number))
      return;
    // Kind 0 swaps, 1-2 nudge, 3-4 copy and 5-7 redraw. A letter with a quota can only be swapped.
    const int kind = bounds.holds(number) ? random_.below(8) : 0;
    if (kind == 0)
      return std::swap(number, pick_among(sites_.values, [&node](const Site& other) {
                                 return other.node == &node;
                               }).value->number);
    if (kind < 3 && !node.is_text()) {
      number = bounds.nearest(random_.pick(std::array<Wide, 8>{
          Wide(number) + 1, Wide(number) - 1, Wide(number) + 1, Wide(number) - 1, Wide(number) + 2,
          Wide(number) * 2, number / 2, -Wide(number)}));
    } else if (kind < 5) {
      number = bounds.nearest(pick_among(sites_.values, [&node](const Site& other) {
                                return other.node->letters == node.letters &&
                                       other.node->kind != Kind::reference;
                              }).value->number);
    } else {
      // One edit in eight uses the whole range, since a validator may accept few large values.
      const Range range = kind < 7 ? usual : bounds;
      number = random_.within(range.least, range.most);
    }
  }

  /// Returns whether any of the vocabulary's numbers fits. Small ones are drawn often enough
  /// anyway.
  bool plant_number(const Node& node, std::int64_t& number) {
    constexpr std::int64_t small = 16;
    const Range bounds = bounds_of(survey_, node);
    std::vector<Wide> fitting;
    for (const std::int64_t each : vocabulary_->numbers) {
      for (const Wide value :
           {power(Wide(10), node.places.most) * each, power(Wide(10), node.places.most) * -each}) {
        if (each > small && bounds.holds(value)) fitting.push_back(value);
      }
    }
    if (fitting.empty()) return false;
    const int step = random_.pick(std::array{0, 0, 1, -1});
    number = bounds.nearest(random_.pick(fitting) + step);
    return true;
  }

  /// Puts one of the vocabulary's words, or a near-copy, in a word or in its place.
  bool plant_word() {
    const Site site = pick_by_item(sites_.words, random_);
    const std::vector<std::string>& letters = site.node->letters;
    std::vector<std::vector<Value>> fitting;
    for (const std::string& word :
         random_.one_in(4) ? vocabulary_->sample_words : vocabulary_->words) {
      std::vector<Value>& spelt = fitting.emplace_back();
      for (const char letter : word)
        spelt.push_back({std::ranges::find(letters, std::string(1, letter)) - letters.begin()});
      if (std::ranges::any_of(
              spelt, [&](const Value& each) { return each.number >= site.node->common_letters(); }))
        fitting.pop_back();
    }
    if (fitting.empty()) return false;
    std::vector<Value> word = random_.pick(fitting);
    for (int edits = random_.pick(std::array{0, 0, 1, 1, 2, 3}); edits > 0 && word.size() > 1;
         --edits) {
      const auto place = word.begin() + random_.within(0, std::ssize(word) - 1);
      const Value letter{random_.within(0, site.node->common_letters() - 1)};
      const int kind = random_.below(4);
      if (kind == 0) std::iter_swap(place, place == word.begin() ? place + 1 : place - 1);
      if (kind == 1) *place = letter;
      if (kind == 2) word.insert(place, letter);
      if (kind == 3) word.erase(place);
    }
    std::vector<Value>& old = site.value->parts;
    if (site.node->is_ranged && !random_.one_in(3)) old.clear();
    const std::int64_t start =
        random_.within(0, std::max<std::int64_t>(std::ssize(old) - std::ssize(word), 0));
    old.resize(std::max(old.size(), word.size()));
    std::ranges::copy(word, old.begin() + start);
    return true;
  }

  void copy_word() {
    const Site word = random_.pick(sites_.words);
    const Site model = pick_among(sites_.words, [&word](const Site& other) {
      return other.node->letters == word.node->letters;
    });
    word.value->parts = model.value->parts;
  }

  /// Returns the place at which the list gains or loses.
  std::size_t resize(const Site& list) {
    const std::int64_t length = std::ssize(list.value->parts);
    const std::int64_t step = random_.one_in(2) ? 1 : random_.within(1, length / 2 + 1);
    Value& count = list.count != nullptr ? *list.count : *list.value;
    count.number += random_.one_in(2) ? step : -step;
    return random_.within(0, length);
  }

  const Survey& survey_;
  Sites sites_;
  Random& random_;
  const Vocabulary* vocabulary_;
};

/// Whether the count belongs to the input or to a case, and not to one row of a list.
bool is_outermost(const Survey& survey, const Node& count) {
  const Node* const list = survey[count.slot].list;
  if (list == nullptr) return true;
  const std::size_t cases = list->is_ranged || list->least.operation != Operation::variable
                                ? list->slot
                                : list->least.slot;
  return survey[cases].counts_cases;
}

/// All items that are shifted move by one step, which keeps relations such as l <= r.
Splice splice_for_growth(const Survey& survey, const Sites& sites, Random& random) {
  Splice splice{std::numeric_limits<std::int64_t>::max(), std::vector<Filling>(sites.seen.size())};
  const auto any_kind = [&random] { return static_cast<Filling::Kind>(random.below(3)); };
  const std::optional<Filling::Kind> common =
      random.one_in(2) ? std::optional(any_kind()) : std::nullopt;
  const bool redraws_widely = !random.one_in(3);
  Range shifted{std::numeric_limits<std::int64_t>::max(), std::numeric_limits<std::int64_t>::min()};
  for (const Variable& each : survey.variables()) {
    if (each.node == nullptr) continue;
    const Node& node = *each.node;
    Filling& filling = splice.fillings[node.slot] = {
        common.value_or(any_kind()), 0,
        redraws_widely ? bounds_of(survey, node) : usual_range(survey, sites, node)};
    const std::optional<Range>& seen = sites.seen[node.slot];
    if (filling.kind == Filling::Kind::shift && seen && each.list != nullptr && !node.is_text() &&
        !node.is_end)
      shifted = {std::min(shifted.least, seen->least), std::max(shifted.most, seen->most)};
  }
  for (Filling& filling : splice.fillings)
    filling.step = (Wide(shifted.most) - shifted.least + 1).clamped();
  return splice;
}

}  // namespace

std::optional<std::string> vary(const Survey& survey, const std::string& input, Random& random,
                                const Vocabulary* vocabulary) {
  std::optional<Value> whole = read_value(survey.description(), input);
  if (!whole) return std::nullopt;
  const Splice splice = Variation(survey, *whole, random, vocabulary).edit();
  std::optional<std::string> text = print_refitted(survey, *whole, splice, random);
  return text != input ? text : std::nullopt;
}

std::optional<std::string> bisect(const Survey& survey, const std::string& input, Random& random,
                                  const Oracle& answer_to) {
  constexpr int most_tries = 6;         // At finding a number that makes a difference.
  constexpr std::uint64_t narrow = 30;  // Edits try all the values of such a range anyway.
  std::optional<Value> whole = read_value(survey.description(), input);
  if (!whole) return std::nullopt;
  std::vector<Site> sites = Sites(survey, *whole).values;
  std::erase_if(sites, [&](const Site& site) {
    return site.node->kind != Kind::number || survey[site.node->slot].is_reference ||
           bounds_of(survey, *site.node).span() < narrow;
  });
  const auto first_answer = sites.empty() ? std::nullopt : answer_to(input);
  for (int turn = 0; turn < most_tries && first_answer; ++turn) {
    const Site site = pick_by_item(sites, random);
    const std::int64_t start = site.value->number;
    const auto text_at = [&](std::int64_t number) {
      Value& value = *site.value;
      value.number = number;
      auto text = print_mended(survey, *whole);
      value.number = start;
      return text;
    };
    std::optional<std::string> changed;  // The nearest legal input with another outcome.
    std::string unchanged = input;
    const auto keeps_outcome = [&](std::int64_t number) {
      const auto text = text_at(number);
      const auto answer = text ? answer_to(*text) : std::nullopt;
      if (!answer) return false;
      const bool is_same = outcome_of_answer(*answer) == outcome_of_answer(*first_answer);
      (is_same ? unchanged : changed.emplace()) = *text;
      return is_same;
    };
    const Range bounds = bounds_of(survey, *site.node);
    const std::int64_t far = random.one_in(2) ? random.pick(std::array{bounds.least, bounds.most})
                                              : any_magnitude(random, bounds);
    if (keeps_outcome(far) || !changed) continue;
    last_good(start, far, keeps_outcome);
    return random.one_in(2) ? changed : unchanged;
  }
  return std::nullopt;
}

std::optional<std::string> grow(const Survey& survey, const std::string& input, std::int64_t size,
                                std::uint64_t seed) {
  std::optional<Value> whole = read_value(survey.description(), input);
  if (!whole) return std::nullopt;
  Random random(seed);
  const Sites sites(survey, *whole);
  const Splice splice = splice_for_growth(survey, sites, random);
  // One count in eight stays as it is, because the validator may tie it to the others.
  const auto grows = [&](const Node& node) {
    return is_outermost(survey, node) && Random(seed + node.slot).below(8) > 0;
  };
  // A row with a count of its own looks like a case, so half of the time it is the cases that grow.
  const bool has_many_cases =
      random.one_in(2) && std::ranges::any_of(survey.variables(), &Variable::counts_cases);
  const std::int64_t cases = has_many_cases ? size : 1;
  if (has_many_cases) size = std::min<std::int64_t>(size, random.pick(std::array{0, 30}));
  for (const auto& [node, value, count] : sites.counts) {
    if (survey[node->slot].counts_cases) value->number = cases;
    if (!survey[node->slot].counts_cases && grows(*node))
      value->number = std::max(value->number, size);
  }
  for (const auto& [node, value, count] : sites.lists) {
    const std::int64_t length = std::ssize(value->parts);
    if (node->is_ranged && grows(*node))
      value->number = (survey[node->slot].counts_cases ? cases : std::max(size, length)) - length;
  }
  // A lone number that bounds a list's values must leave them room.
  for (const auto& [node, value, count] : sites.values) {
    const auto is_bounded_by_it = [slot = node->slot](const Variable& each) {
      return each.node != nullptr && each.list != nullptr && each.node->most.mentions(slot);
    };
    if (node->kind == Kind::number && grows(*node) &&
        std::ranges::any_of(survey.variables(), is_bounded_by_it))
      value->number = bounds_of(survey, *node).most;
  }
  std::optional<std::string> text = print_refitted(survey, *whole, splice, random);
  return text && text->size() > input.size() ? text : std::nullopt;
}

}  // namespace maze::input
