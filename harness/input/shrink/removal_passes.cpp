// The passes that make an input shorter.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "harness/input/language/list_rules.hpp"
#include "harness/input/shrink/draft.hpp"

namespace maze::input {
namespace {

/// What becomes of numbers that name the elements. With all but the first, those that name a
/// remaining element follow it to its new place.
enum class References {
  cap,       // They stay as they are, unless they are now too large.
  contract,  // A removed vertex merges into a neighbour, and the edge between them goes.
  shift,     // A removed element's place is taken by the one before it.
  drop       // Each edge or query that names a removed element goes with it.
};

/// Which columns go, when the count is also the length of the rows that it counts.
enum class Columns { same, first, last };

struct Removal {
  std::size_t slot = 0;        // Of a count, or of a ranged list.
  std::size_t occurrence = 0;  // Among the values of that slot in the input.
  std::int64_t new_count = 0;
  // For each thing that is counted, or each element of one list that depends on it.
  Flags removed = {};
  References references = References::cap;
  Columns columns = Columns::same;
};

std::int64_t count_of(const Flags& flags) {
  return std::count(flags.begin(), flags.end(), true);
}

/// The flags for another list, of which `wanted` elements must go. Empty if the two are unrelated.
Flags transferred(Flags flags, std::int64_t size, std::int64_t wanted) {
  const std::int64_t own_size = std::ssize(flags);
  if (wanted == count_of(flags)) {
    // A list of n - 1 has no element for the first thing that remains.
    for (std::int64_t extra = own_size - size; extra > 0; --extra) {
      if (const auto kept = std::find(flags.begin(), flags.end(), false); kept != flags.end())
        *kept = true;
      flags.erase(flags.begin());
    }
    flags.resize(size);
    return flags;
  }
  Flags blocks;
  if (own_size == 0 || size % own_size != 0 || wanted != count_of(flags) * (size / own_size))
    return blocks;
  for (const bool flag : flags) blocks.insert(blocks.end(), size / own_size, flag);
  return blocks;
}

/// The slots of the numbers that name one of the things which `slot` counts.
std::vector<bool> references_to(const Survey& survey, std::size_t slot) {
  std::vector<bool> is_reference(survey.variables().size());
  for (std::size_t other = slot + 1; other < is_reference.size(); ++other) {
    const Variable& variable = survey[other];
    if (variable.node == nullptr || variable.node->kind != Kind::number || variable.is_count)
      continue;
    const Expression& most = variable.node->most;
    const bool is_parent = variable.is_bounded_by_index() && variable.list->least.mentions(slot);
    const bool follows_one = most.operation == Operation::variable && is_reference[most.slot];
    is_reference[other] = most.mentions(slot) || is_parent || follows_one;
  }
  return is_reference;
}

/// Removes elements from every list that one count governs, and renumbers what referred to them.
/// The result may need mending, or be invalid.
class Remover {
 public:
  Remover(const Survey& survey, const Removal& removal)
      : removal_(removal),
        is_reference_(references_to(survey, removal.slot)),
        survey_(survey),
        bindings_(survey.description().no_bindings()),
        counts_(survey.variables().size()) {}

  void edit(const Node& node, Value& value) {
    if (node.has_slot() && node.slot == removal_.slot) meet_count(node, value);
    if (node.kind == Kind::number) {
      bindings_.values[node.slot] = value.number;
      counts_[node.slot] = &value.number;
    } else if (node.kind == Kind::sequence) {
      edit_sequence(node, value);
    } else if (node.kind == Kind::choice) {
      edit(node.children[value.number], value.parts[0]);
    } else if (node.is_list()) {
      edit_list(node, value.parts);
      bindings_.values[node.slot] = std::ssize(value.parts);
    }
  }

 private:
  void meet_count(const Node& node, Value& value) {
    if (occurrence_++ != removal_.occurrence) return;
    if (node.is_list()) {
      remove_flagged(value.parts, removal_.removed);
      // What len() of it counts or bounds goes with its elements.
      units_ = removal_.removed;
      is_active_ = true;
      return;
    }
    const std::int64_t old_count = std::exchange(value.number, removal_.new_count);
    units_ = transferred(removal_.removed, old_count, old_count - removal_.new_count);
    if (units_.empty()) {
      units_.assign(old_count, true);
      std::fill_n(units_.begin(), removal_.new_count, false);
    }
    is_active_ = true;
  }

  void edit_sequence(const Node& node, Value& value) {
    const bool was_active = is_active_;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      const bool had_begun = is_active_;
      edit(node.children[i], value.parts[i]);
      if (is_active_ && !had_begun) number_anew(node, value, i + 1);
      if (is_active_) renumber(node.children[i], value.parts[i]);
    }
    is_active_ = was_active;
  }

  /// The thing that a reference names, from 0. Nothing if it names none.
  [[nodiscard]] std::optional<std::size_t> unit_of(const Node& node, const Value& value) const {
    if (node.kind != Kind::number || !is_reference_[node.slot]) return std::nullopt;
    const auto starts_at_one = [](const Node& range) { return range.least.constant == 1; };
    const bool is_from_one =
        survey_[node.slot].range.least > 0 || std::ranges::any_of(node.ranges, starts_at_one);
    const std::int64_t first = is_from_one ? 1 : 0;
    if (value.number < first || value.number - first >= std::ssize(units_)) return std::nullopt;
    return value.number - first;
  }

  /// Those in the element itself, and not in a list inside it.
  void collect_units(const Node& node, const Value& value, std::vector<std::size_t>& units) const {
    if (const auto unit = unit_of(node, value)) units.push_back(*unit);
    if (node.kind == Kind::choice)
      collect_units(node.children[value.number], value.parts[0], units);
    for (std::size_t i = 0; i < node.children.size() && node.kind == Kind::sequence; ++i)
      collect_units(node.children[i], value.parts[i], units);
  }

  [[nodiscard]] std::vector<std::size_t> units_in(const Node& list, const Value& element) const {
    std::vector<std::size_t> units;
    if (!list.is_text()) collect_units(list.element(), element, units);
    return units;
  }

  /// From the first list of pairs, or of parents. A later one holds queries.
  std::vector<std::vector<std::size_t>> find_neighbours(const Node& scope, const Value& value,
                                                        std::size_t first) {
    std::vector<std::vector<std::size_t>> neighbours(units_.size());
    bool has_links = false;
    for (std::size_t i = first; i < scope.children.size() && !has_links; ++i) {
      const Node& list = scope.children[i];
      const std::vector<Value>& elements = value.parts[i].parts;
      for (std::size_t index = 0; index < elements.size() && list.is_list(); ++index) {
        std::vector<std::size_t> ends = units_in(list, elements[index]);
        if (ends.size() >= 2) edge_list_ = &list;
        if (ends.size() == 1 && elements.size() + 1 == units_.size()) ends.push_back(index + 1);
        if (ends.size() < 2) continue;
        neighbours[ends[0]].push_back(ends[1]);
        neighbours[ends[1]].push_back(ends[0]);
        has_links = true;
      }
    }
    return neighbours;
  }

  void number_anew(const Node& scope, const Value& value, std::size_t first_child) {
    std::vector<std::size_t> reached;
    for (std::size_t unit = 0; unit < units_.size(); ++unit) {
      if (!units_[unit]) reached.push_back(unit);
      new_units_.push_back(std::max<std::int64_t>(std::ssize(reached) - 1, 0));
    }
    if (removal_.references != References::contract) return;
    const auto neighbours = find_neighbours(scope, value, first_child);
    Flags is_open = units_;
    for (std::size_t next = 0; next < reached.size(); ++next) {
      for (const std::size_t neighbour : neighbours[reached[next]]) {
        if (!is_open[neighbour]) continue;
        is_open[neighbour] = false;
        new_units_[neighbour] = new_units_[reached[next]];
        reached.push_back(neighbour);
      }
    }
  }

  void renumber(const Node& node, Value& value) const {
    if (removal_.references == References::cap) return;
    if (const auto unit = unit_of(node, value))
      value.number += new_units_[*unit] - static_cast<std::int64_t>(*unit);
  }

  /// The edges that merging has made loops or repeats, or the elements that name something removed.
  [[nodiscard]] Flags orphans_in(const Node& list, const std::vector<Value>& elements) const {
    const bool drops = removal_.references == References::drop;
    Flags orphans;
    std::set<Edge> seen;
    for (std::size_t i = 0; i < elements.size() && (drops || &list == edge_list_); ++i) {
      const std::vector<std::size_t> units = units_in(list, elements[i]);
      if (drops || units.size() < 2) {
        orphans.push_back(
            std::ranges::any_of(units, [this](std::size_t unit) { return units_[unit]; }));
        continue;
      }
      Edge edge(new_units_[units[0]], new_units_[units[1]]);
      if (!list.rules.is_directed && edge.first > edge.second) std::swap(edge.first, edge.second);
      const bool was_moved = units_[units[0]] || units_[units[1]];
      const bool is_spare = edge.first == edge.second || !seen.insert(edge).second;
      orphans.push_back(is_spare && (was_moved || list.rules.is_simple));
    }
    return orphans;
  }

  [[nodiscard]] Flags flags_for(std::int64_t size, std::int64_t wanted) const {
    if (depth_ == 0 || removal_.columns == Columns::same)
      return transferred(removal_.removed, size, wanted);
    Flags flags(size);
    std::fill_n(flags.begin(), removal_.columns == Columns::first ? wanted : 0, true);
    return flags;
  }

  void edit_list(const Node& list, std::vector<Value>& elements) {
    const bool is_governed = is_active_ && !list.is_ranged && list.least.mentions(removal_.slot);
    const std::int64_t size = std::ssize(elements);
    const std::int64_t wanted =
        is_governed
            ? std::clamp<Wide>(Wide(size) - evaluate(list.least, bindings_).value_or(0), 0, size)
                  .clamped()
            : 0;
    Flags removed = is_active_ ? orphans_in(list, elements) : Flags();
    if (is_governed && count_of(removed) != wanted) removed = flags_for(size, wanted);
    remove_flagged(elements, removed);
    if (!is_governed && !list.is_ranged && std::ssize(elements) < size &&
        list.least.operation == Operation::variable) {
      if (std::int64_t* const count = counts_[list.least.slot]) *count = std::ssize(elements);
    }
    depth_ += is_governed ? 1 : 0;
    for (std::size_t i = 0; i < elements.size() && !list.is_text(); ++i) {
      edit(list.element(), elements[i]);
      // The printer keeps distinct numbers in their order, which renumbering could not.
      if (is_active_ && !list.element().is_distinct) renumber(list.element(), elements[i]);
    }
    depth_ -= is_governed ? 1 : 0;
  }

  const Removal& removal_;
  std::vector<bool> is_reference_;
  const Survey& survey_;
  Bindings bindings_;
  std::vector<std::int64_t*> counts_;  // By slot: the latest number.
  std::size_t occurrence_ = 0;
  bool is_active_ = false;  // Within the block of the count, and after it.
  int depth_ = 0;           // Of the lists that it governs.
  Flags units_;             // Whether each of the things that it counts goes.
  std::vector<std::int64_t> new_units_;
  const Node* edge_list_ = nullptr;
};

constexpr std::size_t most_edited_counts = 96;
constexpr std::int64_t largest_edited_count = 10'000'000;

/// One way to pick what goes from a count: among the things that it counts, or in one of its lists.
struct Removable {
  std::size_t slot = 0;
  std::size_t occurrence = 0;
  std::int64_t count = 0;
  std::size_t size = 0;
  std::int64_t elements_per_unit = 1;
  std::vector<std::size_t> partners = {};  // If the elements are balanced brackets.
};

std::vector<std::size_t> bracket_partners(const Node& word, const Value& value) {
  constexpr std::string_view brackets = "()[]{}";
  std::vector<std::size_t> partners;
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < value.parts.size() && word.is_text(); ++i) {
    const std::size_t kind = brackets.find(word.letters[value.parts[i].number]);
    if (kind == std::string_view::npos || (kind % 2 == 1 && open.empty())) return {};
    partners.push_back(kind % 2 == 1 ? open.back() : i);
    if (kind % 2 == 0) {
      open.push_back(i);
    } else {
      partners[open.back()] = i;
      open.pop_back();
    }
  }
  return open.empty() ? partners : std::vector<std::size_t>();
}

class RemovableFinder {
 public:
  explicit RemovableFinder(const Draft& draft)
      : survey_(*draft.survey),
        largest_edited_bound_(1000 + 4 * static_cast<std::int64_t>(draft.weight.first)),
        bindings_(survey_.description().no_bindings()),
        occurrences_(survey_.variables().size()) {
    for (std::size_t slot = 0; slot < occurrences_.size(); ++slot) {
      const std::vector<bool> references = references_to(survey_, slot);
      bool is_named_in_a_list = false;
      for (std::size_t other = 0; other < references.size(); ++other)
        is_named_in_a_list |= references[other] && survey_[other].list != survey_[slot].list;
      is_named_.push_back(is_named_in_a_list);
    }
    walk(draft.root(), draft.value,
         [this](const Node& node, const Value& value) { visit(node, value); });
  }

  std::vector<Removable> targets;

 private:
  void visit(const Node& node, const Value& value) {
    if (!node.has_slot() || targets.size() >= most_edited_counts) return;
    const std::int64_t count = bindings_.values[node.slot] =
        node.is_list() ? std::ssize(value.parts) : value.number;
    const std::size_t occurrence = occurrences_[node.slot]++;
    // A removal takes time for each thing that is counted. A mere bound can be lowered instead.
    const std::int64_t most = survey_[node.slot].is_count ? largest_edited_count
                              : is_named_[node.slot]      ? largest_edited_bound_
                                                          : 0;
    if (count > 0 && count <= most)
      targets.push_back({node.slot, occurrence, count, static_cast<std::size_t>(count), 1,
                         bracket_partners(node, value)});
    if (node.is_list() && !node.is_ranged) add_list(node, value);
  }

  /// A list of 2n elements, or of brackets, cannot be cut up by the things that n counts.
  void add_list(const Node& list, const Value& value) {
    for (std::size_t slot = 0; slot < list.slot; ++slot) {
      if (!list.least.mentions(slot) || survey_[slot].node == nullptr ||
          bindings_.values[slot] > largest_edited_count || bindings_.values[slot] < 1)
        continue;
      --bindings_.values[slot];
      const Wide step = Wide(std::ssize(value.parts)) - evaluate(list.least, bindings_).value_or(0);
      Removable target{slot,
                       occurrences_[slot] - 1,
                       ++bindings_.values[slot],
                       value.parts.size(),
                       step.clamped(),
                       bracket_partners(list, value)};
      const bool is_new = listed_.emplace(list.slot, target.occurrence).second;
      if (is_new && (step > 1 || (step == 1 && !target.partners.empty())))
        targets.push_back(std::move(target));
    }
  }

  const Survey& survey_;
  std::int64_t largest_edited_bound_;
  Bindings bindings_;
  std::vector<std::size_t> occurrences_;
  std::vector<bool> is_named_;
  std::set<std::pair<std::size_t, std::size_t>> listed_;
};

/// Among a few elements, any two may go: some problems need an even count, or equal pairs.
std::vector<Chunk> chunks_to_remove(std::size_t size) {
  std::vector<Chunk> chunks = halving_chunks(size);
  for (std::size_t first = 0; size <= 10 && first < size; ++first) {
    for (std::size_t second = first + 1; second < size; ++second)
      chunks.push_back({first, first + 1, second});
  }
  return chunks;
}

/// A bracket goes together with its partner.
std::optional<Removal> removal_of(const Removable& target, Chunk chunk) {
  Flags removed(target.size);
  for (std::size_t i = 0; i < target.size; ++i) {
    const bool is_bracket = !target.partners.empty();
    removed[i] = chunk.holds(is_bracket ? std::min(i, target.partners[i]) : i);
  }
  const std::int64_t count = std::count(removed.begin(), removed.end(), true);
  const std::int64_t units = count / target.elements_per_unit;
  if (count == 0 || count % target.elements_per_unit != 0 || units > target.count)
    return std::nullopt;
  return Removal{target.slot, target.occurrence, target.count - units, std::move(removed)};
}

void raise_values(const Survey& survey, Value& whole) {
  walk(survey.description().root, whole, [&survey](const Node& node, Value& value) {
    if (node.kind == Kind::number && has_free_values(survey, node) &&
        !survey[node.slot].is_reference)
      value.number =
          (value.number < 0 ? survey[node.slot].range.least : survey[node.slot].range.most)
              .clamped();
  });
}

struct Manner {
  References references = References::cap;
  Columns columns = Columns::same;
  bool raises_values = false;
};

std::vector<Manner> manners_for(const Survey& survey, const Removable& target, bool raises_values) {
  const std::vector<bool> references = references_to(survey, target.slot);
  std::vector<Manner> manners = {{}};
  if (std::find(references.begin(), references.end(), true) != references.end())
    manners = {{References::contract}, {References::shift}, {References::drop}, {References::cap}};
  const auto is_a_row_of_a_square = [&](const Variable& each) {
    return each.node != nullptr && each.node->is_list() && each.node->least.mentions(target.slot) &&
           each.list != nullptr && each.list->least.mentions(target.slot);
  };
  if (std::ranges::any_of(survey.variables(), is_a_row_of_a_square))
    manners.insert(manners.end(),
                   {{References::cap, Columns::first}, {References::cap, Columns::last}});
  if (raises_values && target.size <= 16)
    manners.push_back({manners[0].references, Columns::same, true});
  return manners;
}

/// The boldest cuts of every count come before the finer ones of any.
std::vector<Proposal> list_removals(const SharedDraft& draft, bool only_cases, bool raises_values) {
  const Survey& survey = *draft->survey;
  std::multimap<std::size_t, Proposal> by_fineness;
  for (Removable& found : RemovableFinder(*draft).targets) {
    if (survey[found.slot].counts_cases != only_cases) continue;
    const auto target = std::make_shared<const Removable>(std::move(found));
    const std::vector<Manner> manners = manners_for(survey, *target, raises_values);
    for (const Chunk chunk : chunks_to_remove(target->size)) {
      const std::size_t fineness =
          target->size / (chunk.last - chunk.first) + (chunk.extra ? 1000 : 0);
      for (const Manner manner : manners) {
        by_fineness.emplace(fineness,
                            propose(draft, [&survey, target, chunk, manner](Value& value) {
                              auto removal = removal_of(*target, chunk);
                              if (!removal || survey[target->slot].range.least > removal->new_count)
                                return false;
                              removal->references = manner.references;
                              removal->columns = manner.columns;
                              Remover(survey, *removal).edit(survey.description().root, value);
                              if (manner.raises_values) raise_values(survey, value);
                              return true;
                            }));
      }
    }
  }
  std::vector<Proposal> proposals;
  for (auto& [fineness, proposal] : by_fineness) proposals.push_back(std::move(proposal));
  return proposals;
}

}  // namespace

ShrinkPass dropping_cases(const SharedSurvey& survey) {
  return pass_over_drafts(
      survey, [](const SharedDraft& draft) { return list_removals(draft, true, false); });
}

ShrinkPass removing_elements(const SharedSurvey& survey, bool raises_values) {
  return pass_over_drafts(survey, [raises_values](const SharedDraft& draft) {
    return list_removals(draft, false, raises_values);
  });
}

}  // namespace maze::input
