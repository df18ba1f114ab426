#include "harness/input/language/reader.hpp"

#include <algorithm>
#include <bitset>
#include <deque>
#include <utility>

#include "common/text.hpp"
#include "harness/input/language/cursor.hpp"
#include "harness/input/language/list_rules.hpp"
#include "harness/input/language/numeral.hpp"

namespace maze::input {
namespace {

std::string spelling_of(const Node& number) {
  const Places places = number.places;
  if (places.most == 0)
    return number.kind == Kind::big ? "a plain integer" : "a plain 64-bit integer";
  return concat("a decimal with ", places.can_vary() ? concat(places.fewest, " to ") : "",
                counted(places.most, "place"));
}

/// One reading. It takes the first branch that fits, and as many elements as fit, except where
/// `forks` has another turn.
class Reader {
 public:
  Reader(const Description& description, std::string_view text, Forks& forks,
         const Observer& observer, bool explains)
      : input(text),
        forks_(&forks),
        observer_(observer),
        explains_(explains),
        bindings_(description.no_bindings()) {}

  bool read_whole(const Node& root, Value* value) {
    return read(root, value) &&
           (input.place.at == input.text.size() ||
            input.fail("expected the end of the input, found " + input.found()));
  }

  Cursor input;
  std::int64_t steps = 0;

 private:
  using Bounds = Indexes;

  struct Mark {
    Cursor::Place place;
    Bindings::Mark bindings;
    std::size_t cells;
    std::size_t paddings;
  };

  [[nodiscard]] Mark mark() const {
    return {input.place, bindings_.mark(), cells_.size(), paddings_.size()};
  }

  void go_back_to(const Mark& mark) {
    input.place = mark.place;
    bindings_.go_back_to(mark.bindings);
    cells_.resize(mark.cells);
    paddings_.resize(mark.paddings);
  }

  [[nodiscard]] std::string name_of(const Node& node) const {
    if (node.kind == Kind::literal) return excerpt(node.text);
    if (array_ == nullptr || node.kind == Kind::array) return node.name;
    const bool is_in_matrix = array_->element().owner_slot != array_->slot;
    return concat(node.name, is_in_matrix ? concat('[', row_, ']') : "", '[',
                  bindings_.values[array_->index_slot], ']');
  }

  void observe(const Node& node, std::int64_t value, Bounds bounds) const {
    if (observer_) observer_(node, value, bounds.first, bounds.last);
  }

  /// Sets `token_`. `lengths` are a word's.
  bool take_token(const Node& node, Bounds lengths = {1, 1}) {
    std::optional<std::string_view> token;
    if (node.follower) {
      const std::size_t most_bytes = node.kind == Kind::reference
                                         ? bindings_.token_sets[node.source_set].longest()
                                     : node.kind == Kind::number ? 40
                                                                 : input.text.size();
      token = input.take_open_token(node, lengths, most_bytes, *forks_);
    } else if (lengths.last == 0 || (lengths.first <= 0 && input.is_at_line_end())) {
      token = "";
    } else if (token = input.take_token(); token->empty()) {
      token.reset();
    }
    token_ = token.value_or("");
    return token ||
           (explains_ && input.fail(concat("expected ", name_of(node), ", found ", input.found())));
  }

  std::optional<Bounds> bounds_of(const Node& node) {
    const auto least = evaluate_bound(node.least, bindings_);
    const auto most = evaluate_bound(node.most, bindings_);
    if (least && most) return Bounds{*least, *most};
    const bool lacks_one =
        lacks_an_element(node.least, bindings_) || lacks_an_element(node.most, bindings_);
    input.fail(concat("the bounds ", node.text,
                      lacks_one ? " name an element that does not exist" : " divide by zero"));
    return std::nullopt;
  }

  bool accept(const Node& node, std::int64_t number, Bounds bounds) {
    if (number < bounds.first || number > bounds.last) {
      if (!explains_) return false;
      const auto spelt = [&node](std::int64_t each) {
        return spell(std::to_string(each), node.places);
      };
      const char* const side = bounds.first == bounds.last ? ""
                               : number < bounds.first     ? "at least "
                                                           : "at most ";
      return input.fail(concat(node.is_list() ? "the length of " : "", name_of(node), " is ",
                               spelt(number), ", but must be ", side,
                               spelt(number < bounds.first ? bounds.first : bounds.last), " (",
                               node.text, ')'));
    }
    node.bind(bindings_, number, token_);
    observe(node, number, bounds);
    return true;
  }

  bool refuse_token(const Node& node, const std::string& wanted, bool prevails = false) {
    return explains_ &&
           input.fail(concat(name_of(node), " must be ", wanted, ", but is ", excerpt(token_)),
                      prevails);
  }

  /// Most tokens are plain integers that nothing else refers to, and those skip all that follows.
  bool read(const Node& node, Value* value) {
    const bool is_plain = node.kind == Kind::number && node.places.most == 0 && !node.follower &&
                          !node.is_prime && node.ranges.empty() && !node.token_set &&
                          !node.is_column() && value == nullptr && !explains_;
    const Cursor::Place start = input.place;
    if (std::int64_t number = 0;
        is_plain && steps < 4 * most_values && input.take_integer(token_, number)) {
      const auto least = evaluate_bound(node.least, bindings_);
      const auto most = evaluate_bound(node.most, bindings_);
      if (least && most && *least <= number && number <= *most) {
        ++steps;
        node.bind(bindings_, number);
        observe(node, number, {*least, *most});
        return true;
      }
      input.place = start;
    }
    if (node.kind == Kind::line_end && input.is_at_line_end() && ++steps <= 4 * most_values) {
      ++input.place.at;
      return true;
    }
    return read_in_full(node, value);
  }

  [[gnu::noinline]] bool read_in_full(const Node& node, Value* value) {
    if (++steps > 4 * most_values)
      return input.fail(concat("an input may have at most ", most_values, " values"));
    const std::size_t start = input.place.at;
    const std::size_t first_padding = paddings_.size();
    if (!read_by_kind(node, value)) return false;
    if (node.token_set) {
      const std::size_t place = bindings_.token_sets[*node.token_set].add(token_);
      if (value != nullptr) value->id = static_cast<std::int32_t>(place + 1);
    }
    if (node.is_column()) note_cell(node, start, first_padding);
    return true;
  }

  /// 1.5 and 1.50 are equal, so a cell's text is kept without padding.
  void note_cell(const Node& column, std::size_t start, std::size_t first_padding) {
    if (column.token_kind() == Kind::number)
      return cells_.push_back({&column, start, bindings_.values[column.slot], {}});
    std::string_view text =
        column.kind == Kind::sequence ? input.text.substr(start, input.place.at - start) : token_;
    if (first_padding < paddings_.size()) {
      std::string& plain = unpadded_.emplace_back();
      for (std::size_t i = first_padding; i < paddings_.size(); ++i) {
        if (paddings_[i].data() < text.data()) continue;
        const std::size_t before = paddings_[i].data() - text.data();
        plain += text.substr(0, before);
        text.remove_prefix(before + paddings_[i].size());
      }
      text = plain += text;
    }
    cells_.push_back({&column, start, 0, text});
  }

  /// The sign of a zero is padding too.
  bool take_numeral(const Node& node) {
    if (!take_token(node)) return false;
    if (!is_rounded_to_minus_zero(token_, node.places)) return true;
    const bool may_be_negative = node.kind == Kind::big ? node.big_least.is_negative()
                                                        : evaluate(node.least, bindings_) < Wide(0);
    if (may_be_negative) {
      paddings_.push_back(token_.substr(0, 1));
      token_.remove_prefix(1);
    }
    return true;
  }

  void note_padding(const Node& number, Value* value) {
    const int padding = padding_of(token_, number.places);
    if (value != nullptr) value->padding = padding;
    if (padding > 0)
      paddings_.push_back(token_.substr(without_padding(token_, number.places).size()));
  }

  bool read_by_kind(const Node& node, Value* value) {
    switch (node.kind) {
      case Kind::number:
        return read_number(node, value);
      case Kind::big:
        return read_big(node, value);
      case Kind::reference:
        return read_reference(node, value);
      case Kind::literal:
        return read_literal(node);
      case Kind::line_end:
        return read_line_end();
      case Kind::requirement:
        return check(node);
      case Kind::sequence:
        return read_sequence(node, value);
      case Kind::choice:
        return read_choice(node, value);
      case Kind::word:
      case Kind::brackets:
        return read_word(node, value);
      default:
        return read_list(node, value);
    }
  }

  bool read_number(const Node& node, Value* value) {
    std::int64_t number = 0;
    if (node.places.most > 0 || node.follower || !input.take_integer(token_, number)) {
      if (!take_numeral(node)) return false;
      const auto parsed = parse_strictly(token_, node.places);
      if (!parsed)
        return explains_ && refuse_token(node, concat(spelling_of(node), " (", node.text, ')'));
      number = *parsed;
      note_padding(node, value);
    }
    if (value != nullptr) value->number = number;
    if (node.is_prime && !is_prime(number)) return refuse_token(node, "a prime");
    const auto holds_it = [&](const Node& range) {
      const auto own = bounds_of(range);
      if (!own || number < own->first || number > own->last) return false;
      observe(range, number, *own);
      return true;
    };
    if (!node.ranges.empty() && std::none_of(node.ranges.begin(), node.ranges.end(), holds_it))
      return refuse_token(node, node.text);
    const auto bounds = bounds_of(node);
    return bounds && accept(node, number, *bounds);
  }

  bool read_big(const Node& node, Value* value) {
    if (!take_numeral(node)) return false;
    const auto number = parse_big(token_, node.places);
    if (!number) return refuse_token(node, concat(spelling_of(node), " (", node.text, ')'));
    if (*number < node.big_least || node.big_most < *number)
      return refuse_token(node, "within " + node.text);
    note_padding(node, value);
    if (value != nullptr) {
      for (const char letter : number->text())
        value->parts.push_back({letter == '-' ? node.common_letters() : letter - '0'});
    }
    steps += static_cast<std::int64_t>(token_.size());
    observe(node, number->magnitude(), {node.big_least.magnitude(), node.big_most.magnitude()});
    return true;
  }

  bool read_reference(const Node& node, Value* value) {
    const TokenSet& token_set = bindings_.token_sets[node.source_set];
    if (!take_token(node, {token_set.find("") ? 0 : 1, 1})) return false;
    const auto place = token_set.find(token_);
    if (!place) return refuse_token(node, concat("one of the values that ", node.text, " has had"));
    if (value != nullptr) value->number = static_cast<std::int64_t>(*place) + 1;
    note_padding(node, value);
    node.bind(bindings_, node.measure(token_), token_);
    observe(node, 0, {0, 0});
    return true;
  }

  bool read_literal(const Node& node) {
    const Cursor::Place start = input.place;
    if (node.follower ? !input.take_text(node.text) : input.take_token() != node.text) {
      const std::string_view taken = input.text.substr(start.at, input.place.at - start.at);
      input.place = start;
      return explains_ &&
             input.fail(concat(
                 "expected ", name_of(node), ", found ",
                 taken.empty() ? input.found() : excerpt(taken.substr(taken[0] == ' ' ? 1 : 0))));
    }
    token_ = input.text.substr(input.place.at - node.text.size(), node.text.size());
    if (!node.name.empty()) observe(node, 0, {0, 0});
    return true;
  }

  bool read_line_end() {
    if (!input.is_at_line_end())
      return explains_ && input.fail("expected the end of the line, found " + input.found());
    ++input.place.at;
    return true;
  }

  bool check(const Node& node) {
    const auto side = [&](std::size_t index) {
      return evaluate(node.least.operands[index], bindings_).value_or(0).clamped();
    };
    std::function<void()> observe_edge;
    if (observer_ && node.least.operation == Operation::less_or_equal)
      observe_edge = [&] { observe(node, side(0), {side(1), side(1)}); };
    if (holds(node, bindings_, observe_edge)) return true;
    return input.fail_at(
        std::max<std::size_t>(input.place.at, 1) - 1,
        concat("the condition ", node.text,
               lacks_an_element(node.least, bindings_) ? " names an element that does not exist"
                                                       : " does not hold",
               node.quantifier == Quantifier::none
                   ? ""
                   : concat(" at i = ", bindings_.values[node.index_slot])));
  }

  bool read_children(const Node& node, Value* value, std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      const Node& child = node.children[i];
      input.place.wants_blank |= !child.is_joined;
      if (value != nullptr) value->parts[i] = {};
      if (!read(child, value != nullptr ? &value->parts[i] : nullptr)) return false;
    }
    return true;
  }

  bool read_sequence(const Node& node, Value* value) {
    if (value != nullptr) value->parts.resize(node.children.size());
    for (std::size_t i = 0; i < node.children.size();) {
      const std::size_t open_nodes = node.children[i].line_length;
      const std::size_t next = i + std::max<std::size_t>(open_nodes, 1);
      if (open_nodes > 0 ? !split_line(node, value, i, next) : !read_children(node, value, i, next))
        return false;
      i = next;
    }
    return true;
  }

  /// A line with open tokens has forks of its own, so that another try does not go back to the
  /// input's start.
  bool split_line(const Node& node, Value* value, std::size_t first, std::size_t last) {
    const Mark start = mark();
    const auto bytes = static_cast<std::int64_t>(
        std::min(input.text.find('\n', start.place.at), input.text.size()) - start.place.at);
    const std::int64_t first_step = steps;
    Forks own;
    Forks* const outer = std::exchange(forks_, &own);
    bool fits = false;
    while (!(fits = read_children(node, value, first, last)) && own.advance()) {
      if (steps - first_step > 100 * bytes + 100'000) {
        input.furthest = {
            start.place.at,
            "found no way to split this line into its items, and there are too many to try"};
        break;
      }
      go_back_to(start);
    }
    if (fits) steps = first_step + bytes + 1;
    forks_ = outer;
    return fits;
  }

  /// If the node does not fit, only its forks remain: another turn there might make it fit.
  bool try_to_read(const Node& node, Value* value) {
    const Mark start = mark();
    if (read(node, value)) return true;
    go_back_to(start);
    return false;
  }

  bool read_choice(const Node& node, Value* value) {
    const auto branches = static_cast<std::int64_t>(node.children.size());
    // What follows a whole token is the same for all of its alternatives.
    const bool is_whole_token = node.is_choice_of_tokens() && !node.follower;
    const Forks::Fork fork = is_whole_token ? Forks::Fork{0, 0} : forks_->meet(0);
    for (std::int64_t branch = fork.turn; branch < branches; ++branch) {
      if (value != nullptr) *value = {branch, {Value()}};
      if (!try_to_read(node.children[branch], value != nullptr ? value->parts.data() : nullptr))
        continue;
      if (!is_whole_token && branch + 1 < branches) forks_->offer(fork, branch + 1);
      return true;
    }
    return is_whole_token && take_token(node) && refuse_token(node, node.text, true);
  }

  bool read_word(const Node& node, Value* value) {
    const auto bounds = bounds_of(node);
    if (!bounds || !take_token(node, *bounds)) return false;
    std::int64_t length = 0;
    std::int64_t open = 0;
    std::bitset<128> is_listed;  // The ASCII letters that have been looked up.
    for (std::string_view rest = token_; !rest.empty(); ++length) {
      const auto byte = static_cast<unsigned char>(rest[0]);
      const std::string_view letter = first_letter(rest);
      if (byte < is_listed.size() && letter.size() == 1) {
        if (is_listed[byte] && value == nullptr && node.kind == Kind::word) {
          rest.remove_prefix(1);
          continue;
        }
        is_listed[byte] = true;
      }
      const auto known = find_letter(node, letter);
      if (!known)
        return input.fail(concat("letter ", length + 1, " of ", name_of(node), " is ",
                                 excerpt(letter), ", which the description does not list"));
      if (value != nullptr) value->parts.push_back({*known});
      if (open >= 0) open += letter == "(" ? 1 : -1;
      rest.remove_prefix(letter.size());
    }
    steps += length;
    if (!accept(node, length, *bounds)) return false;
    return node.kind != Kind::brackets || open == 0 ||
           input.fail(concat("the brackets of ", name_of(node), " are not balanced"));
  }

  /// False if the list ends before it, which is a failure only if it `must_come`.
  bool read_element(const Node& list, std::int64_t index, bool must_come, Value* list_value) {
    const Cursor::Place before = input.place;
    if (list.kind != Kind::array) row_ = index + 1;
    array_ = list.kind == Kind::array ? &list : nullptr;
    bindings_.values[list.index_slot] = index + 1;
    input.place.wants_blank |= index > 0;
    Value element;
    Value* const kept = list_value != nullptr ? &element : nullptr;
    const bool came = must_come ? read(list.element(), kept)
                                : try_to_read(list.element(), kept) && input.place.at != before.at;
    array_ = nullptr;
    if (!came) input.place = before;
    if (came && list_value != nullptr) list_value->parts.push_back(std::move(element));
    return came;
  }

  bool read_list(const Node& node, Value* value) {
    const auto bounds = bounds_of(node);
    if (!bounds) return false;
    if (bounds->last < 0)
      return input.fail(
          concat("the count ", node.text, " is ", bounds->last, ", which is negative"));
    const std::size_t start = input.place.at;
    const std::size_t first_cell = cells_.size();
    const Forks::Fork fork =
        node.is_ranged ? forks_->meet(bounds->last) : Forks::Fork{0, bounds->last};
    std::vector<Edge> edges;
    std::vector<std::size_t> edge_ends;
    node.begin_list(bindings_);
    bindings_.values[node.slot] = bounds->last;
    std::int64_t length = 0;
    for (; length < fork.turn && read_element(node, length, length < bounds->first, value);
         ++length) {
      if (node.kind != Kind::graph) continue;
      const std::int64_t shift = 1 - node.first_vertex;
      edges.emplace_back(bindings_.values[node.ends[0]] + shift,
                         bindings_.values[node.ends[1]] + shift);
      edge_ends.push_back(input.place.at);
    }
    if (length < std::min(bounds->first, fork.turn)) return false;
    if (node.is_ranged && length > std::max<std::int64_t>(bounds->first, 0))
      forks_->offer(fork, length - 1);
    if (!accept(node, length, *bounds) || !check_columns(node, first_cell)) return false;
    if (node.kind == Kind::graph) return check_graph(node, std::move(edges), edge_ends);
    if (node.kind != Kind::grid) return true;
    const auto broken = find_broken_quota(node.element().children[0],
                                          input.text.substr(start, input.place.at - start));
    return !broken || input.fail_at(start + broken->position, broken->cause);
  }

  bool check_graph(const Node& node, std::vector<Edge> edges,
                   const std::vector<std::size_t>& ends) {
    const std::int64_t vertices = evaluate(node.vertices, bindings_).value_or(0).clamped();
    const auto broken =
        find_broken_rule(node.rules, std::max<std::int64_t>(vertices, 0), std::move(edges));
    return !broken || input.fail_at(ends.empty() ? input.place.at : ends[broken->edge] - 1,
                                    concat(node.name, ' ', broken->how));
  }

  /// The cells in a row of a matrix are left for the whole of it.
  bool check_columns(const Node& list, std::size_t first_cell) {
    if (first_cell == cells_.size() || cells_.back().column->owner_slot != list.slot) return true;
    std::vector<Cell> own =
        first_cell == 0
            ? std::move(cells_)
            : std::vector(cells_.begin() + static_cast<std::ptrdiff_t>(first_cell), cells_.end());
    cells_.resize(first_cell);
    const auto broken = find_broken_column(list, std::move(own));
    return !broken || input.fail_at(broken->position, broken->cause);
  }

  Forks* forks_;
  const Observer& observer_;
  bool explains_;  // Otherwise a failure need not say why, which is most of the cost of a choice.
  Bindings bindings_;
  std::string_view token_;       // The latest.
  const Node* array_ = nullptr;  // Whose element is being read.
  std::int64_t row_ = 0;         // Of the matrix that it may be in.
  std::vector<Cell> cells_;      // Of the lists that are being read.
  std::vector<std::string_view> paddings_;
  std::deque<std::string> unpadded_;
};

/// Tries the other ways of reading it, the last fork first, for a time in proportion to its size.
std::optional<Violation> read_any_way(const Description& description, std::string_view text,
                                      Value* value, const Observer& observer, bool explains) {
  Forks forks;
  std::optional<Violation> first;
  auto steps_left = static_cast<std::int64_t>(2 * text.size()) + 200'000;
  do {
    Reader reader(description, text, forks, observer, explains);
    if (reader.read_whole(description.root, value)) return std::nullopt;
    if (!first) first = reader.input.furthest;
    steps_left -= reader.steps + forks.unusual_turns() + 10;
  } while (steps_left > 0 && forks.advance());
  return first;
}

}  // namespace

std::optional<std::string> find_violation(const Description& description, std::string_view text,
                                          const Observer& observer) {
  if (!read_any_way(description, text, nullptr, observer, false)) return std::nullopt;
  const auto violation = read_any_way(description, text, nullptr, {}, true);
  if (!violation) return std::nullopt;
  const std::string_view before = text.substr(0, violation->position);
  return concat("line ", std::count(before.begin(), before.end(), '\n') + 1, ": ",
                violation->cause);
}

std::optional<Value> read_value(const Description& description, std::string_view text) {
  Value value;
  if (read_any_way(description, text, &value, {}, false)) return std::nullopt;
  return value;
}

}  // namespace maze::input
