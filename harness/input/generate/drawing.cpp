// Walks a description once, and draws a value for each of its nodes.
#include <algorithm>
#include <map>
#include <utility>

#include "harness/input/generate/generator.hpp"
#include "harness/input/generate/sampler.hpp"
#include "harness/input/generate/writer.hpp"

namespace maze::input {
namespace {

/// The values that the cases of one input share. One case alone may have more.
constexpr std::int64_t room_for_cases = 3'000'000;
constexpr std::int64_t longest_row = 40;  // An element with more values than this is a test case.
constexpr std::int64_t most_work = 4 * most_values;  // Leaves room for two passes and redraws.

/// Whether it is a whole number that nothing but its bounds restricts. Most tokens of a large input
/// are, and those can go from their stream straight into the text.
bool is_free(const Variable& variable) {
  const Node* const node = variable.node;
  return node != nullptr && node->kind == Kind::number && node->places.most == 0 &&
         Domain::is_whole(*node) && !node->is_column() && !node->is_indexed && !node->token_set &&
         !variable.is_count && variable.constraints.empty() && !variable.is_bounded_by_index();
}

/// One attempt at an input. A function that returns false has met a dead end.
class Drawing {
 public:
  Drawing(const Survey& survey, const Style& style, Retries& retries)
      : survey_(survey),
        retries_(retries),
        random_(style.seed.value_or(0)),
        sampler_(survey, style, random_),
        writer_(survey, &random_),
        streams_(survey.variables().size()),
        shares_(streams_.size()),
        size_(style.size) {
    std::ranges::transform(survey.variables(), std::back_inserter(is_free_), is_free);
    follows_tree_ = style.order == Order::rising;
  }

  Attempt run() {
    if (draw(survey_.description().root)) return {std::move(writer_.text), nullptr, {work_}};
    return {std::move(writer_.text), dead_end_, {work_, failed_length_, writer_.capacity}};
  }

 private:
  struct EarlierWord {
    const Node* item;
    std::vector<std::int32_t> letters;
  };

  [[nodiscard]] Place place() const {
    return writer_.places().empty() ? Place{} : writer_.places().back();
  }

  bool draw(const Node& node) {
    if (node.kind == Kind::number && is_free_[node.slot] != 0 && work_ < most_work &&
        !writer_.has_columns() && draw_free(node))
      return true;
    const bool succeeded =
        ++work_ <= most_work && writer_.write_node(node, [&] { return draw_by_kind(node); });
    if (!succeeded && dead_end_ == nullptr) dead_end_ = &node;
    return succeeded;
  }

  bool draw_free(const Node& node) {
    const auto range = range_of(node, writer_.bindings);
    if (!range) return false;
    ++work_;
    std::int64_t number = range->least;
    if (node.is_end) {
      number = vertex_at(node);
    } else if (names_vertex_of_tree(node, *range)) {
      number = range->nearest(next_in_tour());
    } else if (range->span() > 0) {
      const Range window = sampler_.window(survey_[node.slot], *range);
      number = range->nearest(stream_of(node).next(random_, window, place()));
    }
    node.bind(writer_.bindings, number);
    return writer_.write_integer(number);
  }

  [[nodiscard]] bool names_vertex_of_tree(const Node& node, Range range) const {
    return !tree_.empty() && survey_[node.slot].is_reference && place().length > 1 &&
           range.span() <= tree_.size() && range.span() + 2 >= tree_.size();
  }

  /// The list's vertices are spread evenly along the tree's depth-first order, after its root.
  std::int64_t next_in_tour() {
    if (place().index == 0 || tour_.empty()) tour_ = depth_first_order(tree_);
    const std::int64_t others = std::ssize(tour_) - 1;
    return others < 1 ? 1 : tour_[1 + place().index * others / place().length];
  }

  [[nodiscard]] std::int64_t vertex_at(const Node& end) const {
    const Node& graph = *survey_[end.slot].list;
    return (end.slot == graph.ends[0] ? edge_.first : edge_.second) + graph.first_vertex - 1;
  }

  bool draw_by_kind(const Node& node) {
    switch (node.kind) {
      case Kind::line_end:
        return writer_.write_line_end();
      case Kind::requirement:
        return holds(node, writer_.bindings);
      case Kind::sequence:
        return std::ranges::all_of(node.children, [this](const Node& child) {
          writer_.separate(child);
          return draw(child);
        });
      case Kind::choice:
        return draw_choice(node);
      default:
        return node.is_list() && !node.is_text() ? draw_list(node) : draw_token(node);
    }
  }

  template <typename Part>
  bool draw_until_it_fits(const Part& draw_part) {
    const Writer::Mark start = writer_.mark();
    for (int turn = 0;; ++turn) {
      dead_end_ = nullptr;
      failed_length_ = 0;
      writer_.capacity.reset();
      if (draw_part(turn)) {
        retries_.note_fitting_part();
        return true;
      }
      if (!retries_.may_redraw_part(turn)) return false;
      writer_.go_back_to(start);
      if (turn > 0) forget_streams(0);
    }
  }

  bool draw_choice(const Node& choice) {
    const std::int64_t branches = std::ssize(choice.children);
    const std::int64_t first = sampler_.branch(choice, place());
    return draw_until_it_fits([&](int turn) {
      const auto branch = writer_.nearest_legal_branch(choice, (first + turn) % branches);
      return branch && draw(choice.children[*branch]);
    });
  }

  bool draw_list(const Node& list) {
    const auto length = choose_length(list);
    if (!length) return false;
    list.bind(writer_.bindings, *length);
    if (list.kind == Kind::grid) return draw_rows(list, *length);
    // A list of up to three, such as a point, continues the pattern of the long list around it.
    if (writer_.places().empty() || *length > 3) forget_streams(list.slot);
    const Shape outer_shape = std::exchange(shape_, sampler_.shape());
    const std::int64_t outer_size = size_;
    const bool succeeded =
        list.kind == Kind::graph ? draw_edges(list, *length) : draw_elements(list, *length);
    shape_ = outer_shape;
    size_ = outer_size;
    if (!succeeded) failed_length_ = std::max(failed_length_, *length);
    return succeeded;
  }

  bool draw_rows(const Node& grid, std::int64_t height) {
    const Node& row = grid.element().children[0];
    const auto width = height == 0 ? 0 : choose_length(row);
    const Wide area = Wide(height) * width.value_or(0);
    if (!width || area < cells_with_quotas(row) || !spend(area)) return false;
    const std::vector<int> cells = draw_grid(random_, sampler_.texture(), {height, *width}, row);
    std::string rows;
    for (std::int64_t y = 0; y < height; ++y, rows += '\n') {
      for (std::int64_t x = 0; x < *width; ++x) rows += row.letters[cells[y * *width + x]];
    }
    return write_whole(rows);
  }

  /// The size at which the next case fits into its share of the room that is left.
  std::int64_t size_of_case(const Node& list, std::int64_t outer_size) {
    std::int64_t size = std::min(outer_size, sampler_.size_of_case(place()));
    const Remaining remaining = writer_.remaining_after(list);
    const std::int64_t cases = remaining.in_own_list + remaining.in_outer_lists + 1;
    if (place().index == 0 && writer_.places().size() == 1 &&
        (cases == 1 || sampler_.favours_first_case()))
      return size;
    const std::int64_t share = (room_for_cases - values_) / cases;
    const auto cost = [&] {
      const auto [known, is_new] = costs_.emplace(std::pair(list.slot, size), 0);
      return is_new ? known->second = survey_.most_values_in(list.element(), size) : known->second;
    };
    // A short row is not a test case, so it keeps its size as long as the whole input fits.
    if (cost() <= longest_row && cost() * cases <= most_values - values_) return size;
    while (size > 1 && cost() > share) size = std::min(size / 2, room_for_cases);
    return size;
  }

  bool draw_elements(const Node& list, std::int64_t length) {
    const bool holds_cases = survey_.holds_cases(list);
    const std::int64_t outer_size = size_;
    const std::int64_t values_before = values_;
    return writer_.write_list(list, length, [&](std::int64_t index) {
      if (index == 0) values_ = values_before;
      if (holds_cases) size_ = size_of_case(list, outer_size);
      // A few cases each get a new pattern. Hundreds are more like rows, and share one.
      if (holds_cases && length <= 100) forget_streams(list.slot);
      return list.element().kind == Kind::number
                 ? draw(list.element())
                 : draw_until_it_fits([&](int) { return draw(list.element()); });
    });
  }

  bool draw_edges(const Node& graph, std::int64_t length) {
    const std::int64_t vertices = evaluate(graph.vertices, writer_.bindings).value_or(0).clamped();
    const auto edges =
        draw_graph(random_, graph.rules,
                   graph.rules.is_forest() ? shape_ : sampler_.pattern().value_or(shape_), vertices,
                   length, std::exchange(cliques_, {}));
    if (edges && length == vertices - 1 && follows_tree_) tree_ = *edges;
    return edges && writer_.write_list(graph, length, [&](std::int64_t index) {
      Edge& edge = edge_ = (*edges)[index];
      // A condition such as u < v may only want the ends the other way round, or no loop.
      return draw_until_it_fits([&](int turn) {
        if (turn > 0) std::swap(edge.first, edge.second);
        if (turn > 0 && edge.first == edge.second) edge.second = edge.first % vertices + 1;
        return draw(graph.element());
      });
    });
  }

  bool draw_token(const Node& token) {
    if (token.kind == Kind::literal) return writer_.write_text(token.text);
    if (token.kind == Kind::number) return draw_number(token);
    if (token.kind == Kind::word) return draw_word(token);
    if (token.kind == Kind::reference) {
      const std::int64_t names = std::ssize(writer_.bindings.token_sets[token.source_set].tokens());
      return names > 0 && writer_.write_reference(
                              token, stream_of(token).next(random_, {0, names - 1}, place()));
    }
    if (token.kind == Kind::big) {
      const auto digits = range_of(token, writer_.bindings);
      if (!digits) return false;
      const Big number =
          sampler_.big(survey_[token.slot], sampler_.count(survey_[token.slot], *digits, size_));
      return spend(std::ssize(number.digits())) &&
             writer_.write_big(token, number, sampler_.padding(token));
    }
    const auto length = choose_length(token);
    if (!length) return false;
    const std::string brackets = draw_brackets(random_, sampler_.shape(), *length / 2);
    token.bind(writer_.bindings, *length, brackets);
    return write_whole(brackets);
  }

  /// Writes text that was drawn in one piece, and so cannot be adjusted.
  bool write_whole(std::string_view text) {
    return (!writer_.needs_distinct_value() || writer_.record_unchanged(fingerprint_of(text))) &&
           writer_.write_text(text);
  }

  /// Returns false if the input has no room for so many more values.
  bool spend(Wide count) {
    if (count > most_values - values_) return false;
    values_ += count.clamped();
    work_ += count.clamped();
    return true;
  }

  /// The items from this slot on start new patterns.
  void forget_streams(std::size_t first_slot) {
    std::fill(streams_.begin() + static_cast<std::ptrdiff_t>(first_slot), streams_.end(),
              std::nullopt);
  }

  NumberStream& stream_of(const Node& node) {
    std::optional<NumberStream>& stream = streams_[node.slot];
    return stream ? *stream : stream.emplace(sampler_.stream(survey_[node.slot]));
  }

  /// A number or a length with which the conditions further on can still be met.
  std::optional<std::int64_t> choose_number(const Node& node, Range range) {
    const Variable& variable = survey_[node.slot];
    if (range.span() == 0) return range.least;
    const std::optional<std::int64_t> planned = writer_.planned_number(node);
    if (variable.constraints.empty()) return planned ? *planned : unconstrained(variable, range);
    // The first try also leaves room for the row's planned values, and keeps to an even share of a
    // bounded sum. If no value can do that, the second try only keeps the constraints.
    Remaining remaining = writer_.remaining_after(node);
    remaining.are_as_large = variable.adds_through_others && place().length > 1 && !planned &&
                             sampler_.shares_total(variable);
    const bool is_demanding = remaining.are_as_large || !remaining.planned.empty();
    const Remaining plain{remaining.in_own_list, remaining.in_outer_lists};
    Lookahead first(survey_, node.slot, writer_.bindings, std::move(remaining));
    const Range room = is_demanding ? first.narrow(range) : range;
    const std::int64_t value = planned ? room.nearest(*planned) : unconstrained(variable, room);
    const auto adjusted = first.adjust(room, value);
    return adjusted || !is_demanding
               ? adjusted
               : Lookahead(survey_, node.slot, writer_.bindings, plain).adjust(range, value);
  }

  std::int64_t unconstrained(const Variable& variable, Range range) {
    const std::optional<std::int64_t> share = share_of_total(variable, range);
    if (variable.counts_edges && sampler_.pattern() == Shape::cliques) {
      if (const auto edges = plan_cliques(variable, range)) return *edges;
    }
    if (variable.is_count)
      return sampler_.count(variable, range, std::min(size_, share.value_or(size_)));
    const std::int64_t number = free_number(variable, share ? range.near_zero(2 * *share) : range);
    if (!sampler_.scatters() || !writer_.needs_distinct_value()) return number;
    // A random step, which grows with the collisions, keeps distinct values from forming one run.
    const std::int64_t step = random_.within(0, writer_.collisions);
    return range.nearest(range.holds(Wide(number) + step) ? Wide(number) + step
                                                          : Wide(number) - step);
  }

  /// Few numbers of edges make a union of cliques, so the cliques come first. Returns their edges.
  std::optional<std::int64_t> plan_cliques(const Variable& count, Range range) {
    for (const Variable& each : survey_.variables()) {
      const Node* const graph = each.node;
      if (graph == nullptr || graph->kind != Kind::graph ||
          !graph->least.mentions(count.node->slot) || graph->rules.is_connected)
        continue;
      const std::int64_t vertices =
          evaluate(graph->vertices, writer_.bindings).value_or(0).clamped();
      cliques_ =
          clique_sizes(random_, std::min(vertices, most_values), std::min(range.most, most_values));
      std::int64_t edges = 0;
      for (const std::int64_t size : cliques_) edges += size * (size - 1) / 2;
      return range.nearest(edges);
    }
    return std::nullopt;
  }

  /// What each element of the present list may add to a sum that is bounded.
  std::optional<std::int64_t> share_of_total(const Variable& variable, Range range) {
    const Node& node = *variable.node;
    if (variable.constraints.empty() || !node.total || place().length < 2) return std::nullopt;
    std::optional<std::int64_t>& share = shares_[node.slot];
    if (place().index > 0) return share;
    const auto bounds_total = [&node](const Constraint& constraint) {
      return constraint.condition.mentions(*node.total, Operation::total);
    };
    share.reset();
    if (std::ranges::none_of(variable.constraints, bounds_total) ||
        !sampler_.shares_total(variable))
      return share;
    // The sum's room is found as the most that one element could take without its own upper bound.
    const Range unbounded{range.least, (Wide(range.most) * place().length).clamped() / 2};
    if (range.least < 0 || unbounded.most < range.least) return share;
    if (const auto room =
            Lookahead(survey_, node.slot, writer_.bindings).adjust(unbounded, unbounded.most);
        room && room != unbounded.most)
      share = *room / place().length;
    return share;
  }

  std::int64_t free_number(const Variable& variable, Range range) {
    const Node& node = *variable.node;
    const bool is_a_parent = variable.is_bounded_by_index() && node.least.is_constant();
    if (is_a_parent && range.span() < most_values) {
      const auto vertex = static_cast<std::int64_t>(range.span()) + 1;
      const std::int64_t parent = parent_in(shape_, vertex, place().length + 1, random_);
      if (follows_tree_) {
        tree_.resize(vertex - 1, {1, 2});  // The first parent has no choice, and is not drawn.
        tree_.emplace_back(parent + 1, vertex + 1);
      }
      return range.least + parent;
    }
    if (!node.ranges.empty()) {
      const auto own = range_of(node.ranges[sampler_.branch(node, place())], writer_.bindings);
      if (own) range = {range.nearest(own->least), range.nearest(own->most)};
    }
    // A decimal is drawn as a whole number of the last place that it is to have.
    std::int64_t unit = sampler_.unit(variable);
    if (unit == 1) return stream_of(node).next(random_, sampler_.window(variable, range), place());
    const auto units_up_to = [&unit](Wide bound) {
      return bound / unit - (bound % unit < 0 ? 1 : 0);
    };
    while (unit > 1 && -units_up_to(-Wide(range.least)) > units_up_to(range.most)) unit /= 10;
    const Range units{(-units_up_to(-Wide(range.least))).clamped(),
                      units_up_to(range.most).clamped()};
    return unit * stream_of(node).next(random_, sampler_.window(variable, units), place());
  }

  bool draw_number(const Node& node) {
    const auto range = range_of(node, writer_.bindings);
    if (!range) return false;
    if (!node.is_end) {
      const auto number = choose_number(node, *range);
      return number && writer_.write_number(node, *range, *number, sampler_.padding(node));
    }
    const std::int64_t vertex = vertex_at(node);
    node.bind(writer_.bindings, vertex);
    return write_whole(std::to_string(vertex));
  }

  std::optional<std::int64_t> choose_length(const Node& list) {
    const auto range = range_of(list, writer_.bindings);
    if (!range) return std::nullopt;
    auto length = lacks_words_to_reuse(list) ? 0 : choose_number(list, *range);
    if (length) length = writer_.nearest_legal(list, *range, *length);
    return length && spend(*length) ? length : std::nullopt;
  }

  /// Whether a length that was not drawn for this list keeps its bounds and conditions.
  bool fits(const Node& list, std::int64_t length) {
    const auto range = range_of(list, writer_.bindings);
    return range && range->holds(length) &&
           Lookahead(survey_, list.slot, writer_.bindings, writer_.remaining_after(list))
               .allows(length);
  }

  [[nodiscard]] bool lacks_words_to_reuse(const Node& list) const {
    return list.is_ranged && list.kind == Kind::array && list.element().kind == Kind::word &&
           earlier_words_.empty() && survey_[list.slot].constraints.empty() &&
           list.least.is_constant() && list.least.constant == 0 &&
           sampler_.always_reuses(survey_[list.element().slot]);
  }

  const EarlierWord* word_to_reuse(const Node& word) {
    const std::vector<Place>& places = writer_.places();
    if (earlier_words_.empty() || writer_.needs_distinct_value() ||
        !sampler_.reuses_word(survey_[word.slot], places.empty() ? 1 : places.front().length))
      return nullptr;
    const EarlierWord& earlier = earlier_words_[random_.within(0, std::ssize(earlier_words_) - 1)];
    const std::int64_t length = std::ssize(earlier.letters);
    return earlier.item->letters == word.letters && fits(word, length) && spend(length) ? &earlier
                                                                                        : nullptr;
  }

  bool draw_word(const Node& word) {
    if (const EarlierWord* const earlier = word_to_reuse(word))
      return writer_.write_word(word, earlier->letters);
    const auto length = choose_length(word);
    if (!length) return false;
    const Variable& variable = survey_[word.slot];
    const Range alphabet = sampler_.window(variable, {0, std::ssize(word.letters) - 1});
    NumberStream stream = sampler_.stream(variable);
    std::vector<std::int32_t> letters(*length);
    for (std::int64_t index = 0; index < *length; ++index)
      letters[index] = static_cast<std::int32_t>(stream.next(random_, alphabet, {index, *length}));
    if (word.letters.back() == " ") sampler_.place_blanks(word, letters);
    if (sampler_.may_reuse_words() && !sampler_.always_reuses(variable))
      earlier_words_.push_back({&word, letters});
    return writer_.write_word(word, std::move(letters));
  }

  const Survey& survey_;
  Retries& retries_;
  Random random_;
  Sampler sampler_;
  Writer writer_;
  std::vector<std::optional<NumberStream>> streams_;  // By slot.
  std::vector<std::optional<std::int64_t>> shares_;   // By slot.
  std::vector<char> is_free_;                         // By slot.
  std::vector<EarlierWord> earlier_words_;
  std::int64_t size_;                  // The size of the current case.
  Shape shape_ = Shape::random;        // The shape of the current list.
  std::vector<std::int64_t> cliques_;  // The sizes that were planned for the next graph.
  bool follows_tree_ = false;          // In rising order, queries follow the latest tree.
  std::vector<Edge> tree_;
  std::vector<std::int64_t> tour_;
  Edge edge_;                // The current edge, between vertices that count from 1.
  std::int64_t values_ = 0;  // How many values the input has so far.
  std::map<std::pair<std::size_t, std::int64_t>, Wide> costs_;  // By list and size.
  const Node* dead_end_ = nullptr;
  std::int64_t failed_length_ = 0;
  std::int64_t work_ = 0;  // Nodes and values, including those that were taken back.
};

}  // namespace

Attempt attempt_input(const Survey& survey, const Style& style, Retries& retries) {
  return Drawing(survey, style, retries).run();
}

}  // namespace maze::input
