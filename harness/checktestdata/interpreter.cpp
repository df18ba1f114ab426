#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "common/text.hpp"
#include "harness/checktestdata/datum.hpp"
#include "harness/checktestdata/matcher.hpp"

namespace maze::checktestdata {
namespace {

using Index = std::vector<long>;

struct ByValue {
  bool operator()(const Datum& a, const Datum& b) const {
    const bool is_text = a.type == Datum::Type::string;
    return is_text != (b.type == Datum::Type::string) ? is_text : compare(a, b) < 0;
  }
};

/// All that one name holds. It may be a single value and an array at once.
struct Store {
  Datum single;
  std::vector<Datum> dense;  // Elements whose one index is small, as nearly all are.
  std::map<Index, Datum> sparse;
  std::optional<std::map<Datum, long, ByValue>> occurrences;  // Once INARRAY has asked.

  /// In an order that depends only on the indices.
  template <typename Visit>
  void for_each(const Visit& visit) const {
    if (single.type != Datum::Type::unset) visit(Index(), single);
    Index index(1);
    for (const Datum& element : dense) {
      if (element.type != Datum::Type::unset) visit(index, element);
      ++index[0];
    }
    for (const auto& [indices, element] : sparse) visit(indices, element);
  }

  [[nodiscard]] bool is_set() const {
    return single.type != Datum::Type::unset || !dense.empty() || !sparse.empty();
  }
};

class Interpreter {
  using enum Operation;
  using Type = Datum::Type;

 public:
  Interpreter(const Script& script, std::string_view input)
      : input_(input), rest_(input), stores_(script.variables), literals_(script.literals) {}

  void check(const Term& commands) try {
    run(commands);
    token_ = rest_;
    if (!rest_.empty())
      throw Mismatch{command_->line, place() + "more follows after the script's end"};
  } catch (const Fault& fault) {
    throw Mismatch{command_->line, concat(place(), fault.cause, " in ",
                                          printable(command_->source.substr(0, 100)))};
  }

 private:
  [[nodiscard]] std::string place() const {
    const std::string_view before = input_.substr(0, input_.size() - token_.size());
    return concat("line ", 1 + std::ranges::count(before, '\n'), ": ");
  }

  [[noreturn]] void refuse(std::string_view cause) const {
    const std::string_view found = token_.substr(0, token_.find_first_of(" \n", 1));
    throw Fault{concat(found.empty() ? "the end of the input" : excerpt(found), ' ', cause)};
  }

  Datum& element(const Term& name) {
    constexpr long most_dense = 5'000'000;  // Unset elements below an index take room too.
    Store& store = stores_[name.slot];
    if (name.parts.empty()) return store.single;
    const long first = value(name.parts[0]).as_count();
    if (name.parts.size() == 1 && first >= 0 && first < most_dense) {
      if (first >= std::ssize(store.dense)) store.dense.resize(first + 1);
      return store.dense[first];
    }
    Index index = {first};
    for (std::size_t i = 1; i < name.parts.size(); ++i)
      index.push_back(value(name.parts[i]).as_count());
    return store.sparse[index];
  }

  void set(const Term& name, Datum datum) {
    if (!name) return;
    Datum& old = element(name);
    if (auto& occurrences = stores_[name.slot].occurrences) {
      if (old.type != Type::unset) --(*occurrences)[old];
      ++(*occurrences)[datum];
    }
    old = std::move(datum);
  }

  Datum value(const Term& term) {
    switch (term.operation) {
      case string:
        return {.type = Type::string, .text = term.text};
      case integer:
      case real:
        if (literals_[term.slot].type == Type::unset)
          literals_[term.slot] =
              Datum::parse(term.text, term.operation == real ? Type::real : Type::integer);
        return literals_[term.slot];
      case variable:
        if (const Datum& datum = element(term); datum.type != Type::unset) return datum;
        throw Fault{term.text + " has no value"};
      case length:
        return Datum::of(std::ssize(value(term.parts[0]).as_text()));
      case negate:
        return calculate(subtract, Datum::of(0), value(term.parts[0]));
      case power:
        return power_of(term);
      default:
        return calculate(term.operation, value(term.parts[0]), value(term.parts[1]));
    }
  }

  /// Bounds such as 10^9 are asked for with every token.
  Datum power_of(const Term& term) {
    const bool is_constant =
        term.parts[0].operation == integer && term.parts[1].operation == integer;
    Datum& known = powers_[&term];
    if (!is_constant || known.type == Type::unset)
      known = calculate(power, value(term.parts[0]), value(term.parts[1]));
    return known;
  }

  Store& array(const Term& name) {
    if (!stores_[name.slot].is_set()) throw Fault{name.text + " has no value"};
    return stores_[name.slot];
  }

  bool are_unique(const std::vector<Term>& names) {
    std::vector<std::vector<const Datum*>> columns;
    Index first_indices;
    for (const Term& name : names) {
      Index indices;
      array(name).for_each(
          [&, &column = columns.emplace_back()](const Index& index, const Datum& datum) {
            indices.push_back(std::ssize(index));
            indices.insert(indices.end(), index.begin(), index.end());
            column.push_back(&datum);
          });
      if (columns.size() == 1) first_indices = indices;
      if (indices != first_indices)
        throw Fault{concat(names[0].text, " and ", name.text, " have different indices")};
    }
    const auto precedes = [&columns](std::size_t a, std::size_t b) {
      for (const auto& column : columns) {
        if (const int order = compare(*column[a], *column[b]); order != 0) return order < 0;
      }
      return false;
    };
    std::vector<std::size_t> rows(columns[0].size());
    std::iota(rows.begin(), rows.end(), 0);
    std::sort(rows.begin(), rows.end(), precedes);
    for (std::size_t i = 1; i < rows.size(); ++i) {
      if (!precedes(rows[i - 1], rows[i])) return false;
    }
    return true;
  }

  static bool is_in(const Datum& datum, Store& store) {
    if (!store.occurrences) {
      auto& occurrences = store.occurrences.emplace();
      store.for_each([&occurrences](const Index&, const Datum& each) { ++occurrences[each]; });
    }
    const auto found = store.occurrences->find(datum);
    return found != store.occurrences->end() && found->second > 0;
  }

  bool holds(const Term& test) {
    const std::vector<Term>& parts = test.parts;
    switch (test.operation) {
      case negation:
        return !holds(parts[0]);
      case both:
        return holds(parts[0]) && holds(parts[1]);
      case either:
        return holds(parts[0]) || holds(parts[1]);
      case at_end:
        return rest_.empty();
      case next_is:
        return !rest_.empty() && contains(value(parts[0]).as_text(), rest_.substr(0, 1));
      case unique:
        return are_unique(parts);
      case in_array:
        return is_in(value(parts[0]), array(parts[1]));
      default:
        const int order = compare(value(parts[0]), value(parts[1]));
        const Operation sign = test.operation;
        return order == 0  ? sign == equal || sign == at_most || sign == at_least
               : order < 0 ? sign == unequal || sign == at_most || sign == less
                           : sign == unequal || sign == at_least || sign == greater;
    }
  }

  bool skip(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  std::string_view read_digits(bool allows_leading_zero = false) {
    std::size_t count = 0;
    while (count < rest_.size() && rest_[count] >= '0' && rest_[count] <= '9') ++count;
    if (count == 0) refuse("is no such number");
    if (count > 1 && rest_[0] == '0' && !allows_leading_zero) refuse("has a leading zero");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  void read_fraction_and_exponent(const Term& command, std::string_view whole) {
    const auto decimals = skip(".") ? std::ssize(read_digits(true)) : 0;
    const bool has_exponent = command.text != "FIXED" && (skip("e") || skip("E"));
    if (!has_exponent && command.text == "SCIENTIFIC") refuse("has no exponent");
    if (has_exponent && !skip("-")) skip("+");
    if (has_exponent) read_digits();
    if (!command.parts[2]) return;
    const long fewest = value(command.parts[2]).as_count();
    if (fewest < 0 || decimals < fewest || decimals > value(command.parts[3]).as_count())
      refuse("has the wrong number of decimals");
    if (has_exponent && (whole.size() > 1 || whole == "0" || decimals == 0))
      refuse("needs one digit, which is not 0, before a decimal point");
  }

  void read_number(const Term& command, Type type) {
    const bool is_negative = skip("-");
    const std::string_view whole = read_digits();
    if (type == Type::real) read_fraction_and_exponent(command, whole);
    if (type == Type::integer && is_negative && whole == "0") refuse("is no such number");
    Datum number = Datum::parse(token_.substr(0, token_.size() - rest_.size()), type);
    const Datum least = value(command.parts[0]);
    const Datum most = value(command.parts[1]);
    if (type == Type::integer && (least.type != type || most.type != type))
      throw Fault{"a bound is no integer"};
    if (compare(number, least) < 0 || compare(number, most) > 0) refuse("is out of range");
    set(command.parts.back(), std::move(number));
  }

  void read_by_expression(const Term& command) {
    const std::string_view expression = value(command.parts[0]).as_text();
    const auto count = matchers_.try_emplace(expression, expression).first->second.match(rest_);
    if (!count) refuse("does not match");
    set(command.parts[1], {.type = Type::string, .text = rest_.substr(0, *count)});
    rest_.remove_prefix(*count);
  }

  void run_loop(const Term& loop) {
    const Term& counter = loop.parts[0];
    set(counter, Datum::of(0));
    const long count = loop.operation == repeat ? value(loop.parts[1]).as_count() : 0;
    if (count < 0) throw Fault{"the count is negative"};
    for (long turn = 0; loop.operation == repeat ? turn < count : holds(loop.parts[1]);
         command_ = &loop) {
      if (turn > 0) run(loop.parts[2]);
      run(loop.parts[3]);
      set(counter, Datum::of(++turn));
    }
  }

  void run(const Term& command) {
    if (command.line > 0) command_ = &command;
    if (command.operation < assertion) token_ = command.operation == block ? token_ : rest_;
    const std::vector<Term>& parts = command.parts;
    switch (command.operation) {
      case block:
        for (const Term& each : parts) run(each);
        break;
      case space:
      case newline:
        if (!skip(command.operation == space ? " " : "\n")) refuse("does not match");
        break;
      case end_of_file:
        if (!rest_.empty()) refuse("does not match");
        break;
      case read_string:
        if (!skip(value(parts[0]).as_text())) refuse("does not match");
        break;
      case read_integer:
      case read_real:
        return read_number(command, command.operation == read_real ? Type::real : Type::integer);
      case read_match:
        return read_by_expression(command);
      case assertion:
        if (!holds(parts[0])) throw Fault{"the input breaks the rule"};
        break;
      case assign:
        for (std::size_t i = 0; i < parts.size(); i += 2) set(parts[i], value(parts[i + 1]));
        break;
      case unset:
        for (const Term& name : parts) stores_[name.slot] = {};
        break;
      case repeat:
      case loop_while:
        return run_loop(command);
      case branch:
        return run(parts[holds(parts[0]) ? 1 : 2]);
      default:
        break;
    }
  }

  std::string_view input_;
  std::string_view rest_;
  std::string_view token_ = rest_;  // The input from where the latest command began to read.
  const Term no_command_{.line = 1};
  const Term* command_ = &no_command_;
  std::vector<Store> stores_;
  std::vector<Datum> literals_;
  std::map<const Term*, Datum> powers_;
  std::map<std::string_view, Matcher> matchers_;
};

}  // namespace

void check_input(const Script& script, std::string_view input) {
  Interpreter(script, input).check(script.commands);
}

}  // namespace maze::checktestdata
