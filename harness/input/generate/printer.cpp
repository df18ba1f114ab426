#include "harness/input/generate/printer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "harness/input/generate/constraint_solver.hpp"
#include "harness/input/generate/sampler.hpp"
#include "harness/input/generate/writer.hpp"

namespace maze::input {
namespace {

class Printer {
 public:
  explicit Printer(const Survey& survey)
      : writer(survey, nullptr), places_(survey.description().token_sets) {}

  bool print(const Node& node, const Value& value) {
    if (!writer.write_node(node, [&] { return print_by_kind(node, value); })) return false;
    if (node.token_set && value.id > 0)
      places_[*node.token_set][value.id] = static_cast<std::int64_t>(
          writer.bindings.token_sets[*node.token_set].add(writer.latest_token()));
    return true;
  }

  Writer writer;

 private:
  bool print_by_kind(const Node& node, const Value& value) {
    switch (node.kind) {
      case Kind::number: {
        const auto range = range_of(node, writer.bindings);
        return range &&
               writer.write_number(node, *range, writer.planned_number(node).value_or(value.number),
                                   value.padding);
      }
      case Kind::reference: {
        const auto place = places_[node.source_set].find(value.number);
        return writer.write_reference(
            node, place != places_[node.source_set].end() ? place->second : value.number - 1);
      }
      case Kind::literal:
        return writer.write_text(node.text);
      case Kind::line_end:
        return writer.write_line_end();
      case Kind::requirement:
        return true;
      case Kind::choice:
        return writer.record_unchanged(value.number) &&
               print(node.children[value.number], value.parts[0]);
      case Kind::sequence:
        for (std::size_t i = 0; i < node.children.size(); ++i) {
          writer.separate(node.children[i]);
          if (!print(node.children[i], value.parts[i])) return false;
        }
        return true;
      case Kind::big:
        return print_big(node, value);
      default:
        return node.is_text() ? print_word(node, value.parts) : print_list(node, value.parts);
    }
  }

  bool print_big(const Node& node, const Value& value) {
    std::string digits;
    for (const Value& digit : value.parts) digits += node.letters[digit.number];
    const bool is_negative = std::erase(digits, '-') > 0;
    return writer.write_big(node, is_negative ? -Big(digits) : Big(digits), value.padding);
  }

  bool print_word(const Node& word, const std::vector<Value>& parts) {
    const auto range = range_of(word, writer.bindings);
    const auto length =
        range ? writer.nearest_legal(word, *range, std::ssize(parts)) : std::nullopt;
    if (!length || *length > most_values) return false;
    std::vector<std::int32_t> letters(*length);
    for (std::size_t i = 0; i < std::min(letters.size(), parts.size()); ++i)
      letters[i] = static_cast<std::int32_t>(parts[i].number);
    return writer.write_word(word, std::move(letters));
  }

  bool print_list(const Node& list, const std::vector<Value>& elements) {
    const auto range = range_of(list, writer.bindings);
    if (!range || range->least > std::ssize(elements)) return false;
    const std::int64_t length = range->nearest(std::ssize(elements));
    list.bind(writer.bindings, length);
    return (!list.is_ranged || writer.record_unchanged(length)) &&
           writer.write_list(list, length,
                             [&](std::int64_t i) { return print(list.element(), elements[i]); });
  }

  std::vector<std::unordered_map<std::int64_t, std::int64_t>> places_;  // By token set and id.
};

/// An old element is in round 0. Copies of the old ones follow in rounds 1, 2, and so on.
using CopyRound = std::int64_t;

/// Gives every list the length that its count asks for. A function returns false if it cannot.
class Refit {
 public:
  Refit(const Survey& survey, const Splice& splice, Random& random)
      : survey_(survey),
        splice_(splice),
        random_(random),
        bindings_(survey.description().no_bindings()) {
    // The sizes of the token sets are unknown until printing, so they must not limit anything here.
    std::fill_n(bindings_.values.begin(), survey.description().token_sets, most_values);
  }

  bool fit(const Node& node, Value& value, CopyRound round) {
    if (round > 0) value.id = 0;
    if (node.kind == Kind::number) return fit_number(node, value.number, round);
    if (node.kind == Kind::reference) {
      const bool is_copied = value.number > 0 && (round == 0 || splice_.fillings[node.slot].kind ==
                                                                    Filling::Kind::copy);
      if (!is_copied) value.number = random_.within(1, most_values);
      return true;
    }
    if (node.is_list()) return fit_list(node, value, round);
    if (node.kind == Kind::choice) {
      value.parts.resize(1);
      return fit(node.children[value.number], value.parts[0], round);
    }
    value.parts.resize(node.children.size());
    for (std::size_t i = 0; i < node.children.size(); ++i) {
      if (!fit(node.children[i], value.parts[i], round)) return false;
    }
    return true;
  }

 private:
  [[nodiscard]] Range range_of(const Node& node) const {
    const std::int64_t least = evaluate(node.least, bindings_).value_or(0).clamped();
    return {node.is_list() ? std::max<std::int64_t>(least, 0) : least,
            evaluate(node.most, bindings_).value_or(-1).clamped()};
  }

  bool move_into_bounds(const Node& node, Range range, std::int64_t& number) {
    if (range.least > range.most) return false;
    number = range.nearest(number);
    const Variable& variable = survey_[node.slot];
    if (variable.is_count && !variable.constraints.empty())
      number = Lookahead(survey_, node.slot, bindings_).adjust(range, number).value_or(number);
    return true;
  }

  bool fit_number(const Node& node, std::int64_t& number, CopyRound round) {
    const Range range = range_of(node);
    const Filling& filling = splice_.fillings[node.slot];
    if (round > 0 && !node.is_end && !survey_[node.slot].is_count && range.least <= range.most) {
      if (filling.kind == Filling::Kind::shift)
        number = (Wide(round) * filling.step + number).clamped();
      if (filling.kind == Filling::Kind::redraw)
        number =
            random_.within(range.nearest(filling.range.least), range.nearest(filling.range.most));
    }
    if (!move_into_bounds(node, range, number)) return false;
    node.bind(bindings_, number);
    return true;
  }

  bool fit_list(const Node& list, Value& value, CopyRound round) {
    std::vector<Value>& elements = value.parts;
    if (list.kind == Kind::word && round > 0) renew_word(list, value, round);
    const std::int64_t old_length = std::ssize(elements);
    std::int64_t length = old_length + std::exchange(value.number, 0);
    Range lengths = range_of(list);
    if (list.kind == Kind::big) ++lengths.most;  // For its sign.
    if (!move_into_bounds(list, lengths, length) || (values_ += length) > most_values) return false;
    bindings_.values[list.slot] = length;
    list.begin_list(bindings_);
    const std::int64_t place =
        std::min(static_cast<std::int64_t>(splice_.place), std::min(old_length, length));
    const std::int64_t added = std::max<std::int64_t>(length - old_length, 0);
    if (length < old_length) remove_flagged(elements, surplus_of(list, elements, place, length));
    insert_copies(elements, place, added);
    if (list.kind == Kind::graph && added > 0 && !connect(list, elements, place, added))
      return false;

    for (std::int64_t i = 0; i < length; ++i) {
      const bool is_new = place <= i && i < place + added;
      bindings_.values[list.index_slot] = i + 1;
      if (list.is_text()) {
        if (is_new) renew_letter(list, elements[i].number, old_length == 0);
      } else if (!fit(list.element(), elements[i],
                      is_new ? 1 + (i - place) / std::max<std::int64_t>(old_length, 1) : round)) {
        return false;
      }
    }
    std::string token;
    for (std::size_t i = 0; i < elements.size() && !list.derived.empty(); ++i)
      token += list.letters[elements[i].number];
    list.bind(bindings_, length, token);
    return true;
  }

  /// Inserts copies of the elements before `place`, or of all elements if those are too few.
  static void insert_copies(std::vector<Value>& elements, std::int64_t place, std::int64_t count) {
    std::vector<Value> copies(count);
    const std::int64_t first = std::max<std::int64_t>(place - count, 0);
    for (std::int64_t i = 0; i < count && !elements.empty(); ++i)
      copies[i] = elements[(first + i) % std::ssize(elements)];
    elements.insert(elements.begin() + place, std::make_move_iterator(copies.begin()),
                    std::make_move_iterator(copies.end()));
  }

  void renew_letter(const Node& word, std::int64_t& letter, bool has_no_model) {
    const Filling& filling = splice_.fillings[word.slot];
    const Range common{0, word.common_letters() - 1};
    if (has_no_model || !common.holds(letter) || filling.kind == Filling::Kind::redraw)
      letter =
          random_.within(common.nearest(filling.range.least), common.nearest(filling.range.most));
  }

  /// A shifted word ends in the number of its round, so that it differs from all before it.
  void renew_word(const Node& word, Value& value, CopyRound round) {
    for (Value& letter : value.parts) renew_letter(word, letter.number, false);
    const std::int64_t base = std::ssize(word.letters);
    if (splice_.fillings[word.slot].kind != Filling::Kind::shift || !word.quotas.empty() ||
        base < 2)
      return;
    std::vector<Value> digits;
    for (; round > 0; round /= base) digits.push_back({round % base});
    const std::int64_t room = std::max<std::int64_t>(range_of(word).most - std::ssize(digits), 0);
    value.parts.resize(std::min(room, std::ssize(value.parts)));
    value.parts.insert(value.parts.end(), digits.begin(), digits.end());
  }

  static std::array<std::int64_t*, 2> ends_of(const Node& graph, Value& edge) {
    const std::vector<Node>& items = graph.element().children;
    edge.parts.resize(items.size());
    std::array<std::int64_t*, 2> ends{};
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (items[i].is_end) ends.at(items[i].slot == graph.ends[0] ? 0 : 1) = &edge.parts[i].number;
    }
    return ends;
  }

  [[nodiscard]] std::int64_t vertices_of(const Node& graph) const {
    return evaluate(graph.vertices, bindings_).value_or(0).clamped();
  }

  /// Flags all but `length` elements: first the edges of lost vertices, then those from `place` on.
  Flags surplus_of(const Node& list, std::vector<Value>& elements, std::int64_t place,
                   std::int64_t length) const {
    Flags removed(elements.size());
    std::int64_t left = std::ssize(elements);
    for (std::int64_t i = left - 1; list.kind == Kind::graph && i >= 0 && left > length; --i) {
      const auto [from, to] = ends_of(list, elements[i]);
      removed[i] = std::max(*from, *to) >= vertices_of(list) + list.first_vertex;
      left -= removed[i] ? 1 : 0;
    }
    for (std::size_t i = 0; left > length; ++i) {
      if (removed[i] || place-- > 0) continue;
      removed[i] = true;
      --left;
    }
    return removed;
  }

  /// A few new edges join the graph as it is. For more, it is drawn anew, and keeps its weights.
  bool connect(const Node& graph, std::vector<Value>& edges, std::int64_t place,
               std::int64_t added) {
    constexpr std::int64_t few_edges = 4;  // More random edges would likely break a rule.
    const std::int64_t vertices = vertices_of(graph);
    if (vertices < 1) return false;
    std::int64_t highest = 1;
    bool all_ascend = true;
    for (Value& edge : edges) {
      const auto [from, to] = ends_of(graph, edge);
      highest = std::max(highest, std::max(*from, *to) + 1 - graph.first_vertex);
      all_ascend &= *from <= *to;
    }
    const auto put = [&](Value& edge, Edge ends) {
      const auto [from, to] = ends_of(graph, edge);
      *from =
          all_ascend && !graph.rules.is_directed ? std::min(ends.first, ends.second) : ends.first;
      *to = ends.first + ends.second - *from + graph.first_vertex - 1;
      *from += graph.first_vertex - 1;
    };
    for (std::int64_t i = place; i < place + added && added <= few_edges; ++i) {
      const std::int64_t from = random_.within(1, std::min(highest, vertices));
      put(edges[i], {from, highest < vertices ? ++highest : random_.within(1, vertices)});
    }
    if (added <= few_edges) return true;
    const Shape shape = random_.pick(std::array{Shape::random, Shape::path, Shape::star});
    const auto drawn = draw_graph(random_, graph.rules, shape, vertices, std::ssize(edges));
    for (std::size_t i = 0; drawn && i < edges.size(); ++i) put(edges[i], (*drawn)[i]);
    return drawn.has_value();
  }

  const Survey& survey_;
  const Splice& splice_;
  Random& random_;
  Bindings bindings_;
  std::int64_t values_ = 0;
};

}  // namespace

void remove_flagged(std::vector<Value>& elements, const Flags& removed) {
  std::size_t index = 0;
  std::erase_if(elements,
                [&](const Value&) { return ++index <= removed.size() && removed[index - 1]; });
}

std::optional<std::string> print_mended(const Survey& survey, const Value& value) {
  Printer printer(survey);
  if (!printer.print(survey.description().root, value) ||
      find_violation(survey.description(), printer.writer.text))
    return std::nullopt;
  return std::move(printer.writer.text);
}

std::optional<std::string> print_refitted(const Survey& survey, Value& whole, const Splice& splice,
                                          Random& random) {
  if (!Refit(survey, splice, random).fit(survey.description().root, whole, 0)) return std::nullopt;
  return print_mended(survey, whole);
}

}  // namespace maze::input
