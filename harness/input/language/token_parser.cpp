#include "harness/input/language/token_parser.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "harness/input/language/cursor.hpp"

namespace maze::input {
namespace {

constexpr int most_places = 100;
constexpr std::int64_t most_digits = 2'000'000;

/// Works out a constant bound exactly, however large it is.
class BigParser {
 public:
  BigParser(Scanner& scanner, std::size_t& work)
      : scanner_(scanner), start_(scanner.position()), work_(work) {}

  /// Takes a whole number made with + - * ^ and brackets, if one comes next that is beyond 64 bits.
  std::optional<Big> take_if_big() {
    std::optional<Big> number = sum();
    const bool goes_on = scanner_.peek() == '/' || scanner_.peek() == '%';
    if (number && !goes_on && !number->narrow()) return number;
    scanner_.go_back_to(start_);
    return std::nullopt;
  }

 private:
  // These give nothing where they meet anything else.
  std::optional<Big> sum() {
    std::optional<Big> left = product();
    while (left) {
      const bool adds = scanner_.take("+");
      if (!adds && !scanner_.take("-")) break;
      const std::optional<Big> right = product();
      if (!right) return std::nullopt;
      pay_for(std::max(left->digits().size(), right->digits().size()));
      left = adds ? *left + *right : *left - *right;
    }
    return left;
  }

  std::optional<Big> product() {
    std::optional<Big> left = signed_power();
    while (left && scanner_.take("*")) {
      const std::optional<Big> right = signed_power();
      if (!right) return std::nullopt;
      left = multiply(*left, *right);
    }
    return left;
  }

  std::optional<Big> signed_power() {
    if (++operands_ > most_operands) return std::nullopt;
    if (scanner_.take("-")) {
      const std::optional<Big> number = signed_power();
      if (number) pay_for(number->digits().size());
      return number ? std::optional(-*number) : std::nullopt;
    }
    std::optional<Big> base = primary();
    if (!base || !scanner_.take("^")) return base;
    const std::int64_t exponent = signed_power().value_or(Big(-1)).narrow().value_or(-1);
    if (exponent < 0) return std::nullopt;
    Big result(1);
    for (std::int64_t bits = exponent; bits > 0; bits /= 2) {
      if (bits % 2 == 1) result = multiply(result, *base);
      if (bits > 1) base = multiply(*base, *base);
    }
    return result;
  }

  std::optional<Big> primary() {
    if (scanner_.take("(")) {
      std::optional<Big> inner = sum();
      return scanner_.take(")") ? inner : std::nullopt;
    }
    if (!is_digit(scanner_.peek())) return std::nullopt;
    const Numeral numeral = scanner_.take_numeral();
    if (numeral.places > 0) return std::nullopt;
    pay_for(numeral.digits.size() - numeral.places);
    return Big(numeral.digits).shifted(-numeral.places);
  }

  Big multiply(const Big& a, const Big& b) {
    pay_for(a.digits().size() + b.digits().size(),
            a.leading_digits().size() * b.leading_digits().size());
    return a * b;
  }

  void pay_for(std::size_t digits, std::size_t pairs_of_digits = 0) {
    constexpr std::size_t most_steps = 300'000'000;  // Less than a second, and 40 MB of digits.
    if (digits > most_digits)
      scanner_.fail_at(start_, concat("a number may have at most ", most_digits, " digits"));
    work_ += 8 * digits + pairs_of_digits;
    if (work_ > most_steps)
      scanner_.fail_at(start_, "this takes too long to work out; a power of 10 is quicker");
  }

  Scanner& scanner_;
  std::size_t start_;
  std::size_t& work_;
  int operands_ = 0;
};

std::map<std::string, std::string> split_narrowing(const std::string& text) {
  std::map<std::string, std::string> bounds;
  Scanner scanner(text);
  while (scanner.peek() != '\0') {
    const std::string name = scanner.take_name();
    if (name.empty() || !scanner.take(":")) scanner.fail("expected bounds such as 'n: 1..100'");
    const std::size_t start = scanner.position();
    const std::size_t next_name = text.find(':', start);
    const std::size_t end =
        next_name == std::string::npos ? text.size() : text.find_last_of(",;", next_name);
    if (end == std::string::npos || end < start)
      scanner.fail("expected a comma before the next name");
    bounds[name] = text.substr(start, end - start);
    scanner.go_back_to(std::min(end + 1, text.size()));
  }
  return bounds;
}

/// In units of its last place.
Big exact_bound(const Scanner& scanner, const std::optional<Big>& big, const Expression& small,
                int places) {
  if (big) return big->shifted(places);
  const auto constant = small.is_constant() ? small.constant.narrow() : std::nullopt;
  if (!constant)
    scanner.fail_at(small.position, "the bounds of a number beyond 64 bits must be constants");
  return Big(*constant).shifted(places - small.places);
}

/// As a list, a big number has the lengths that its bounds allow.
void set_digit_bounds(Node& big) {
  const std::int64_t low = big.big_least.magnitude();
  const std::int64_t high = big.big_most.magnitude();
  big.least = constant_of(std::max<std::int64_t>({low, -high, 1}));
  big.most = constant_of(big.big_most < big.big_least ? 0 : std::max(-low, high));
}

/// Alternatives that are all plain numbers make one number, so that expressions can use it.
Node merged_alternatives(Node choice) {
  const Node first = choice.children.front();
  const auto is_like_first = [&first](const Node& each) {
    return each.kind == Kind::number && !each.is_prime && each.places.most == first.places.most &&
           each.places.fewest == first.places.fewest;
  };
  if (choice.children.size() == 1 && first.kind != Kind::literal) return choice.children.front();
  if (!std::all_of(choice.children.begin(), choice.children.end(), is_like_first)) return choice;
  Node number = first;
  number.text = choice.text;
  number.ranges = std::move(choice.children);
  for (Node& range : number.ranges) {
    range.kind = Kind::range;
    number.least = combine(Operation::min, std::move(number.least), range.least);
    number.most = combine(Operation::max, std::move(number.most), range.most);
  }
  return number;
}

/// Those of its alternatives that bounds apply to: the numbers, or else the words.
std::vector<Node*> bounded_parts(Node& token) {
  if (token.kind != Kind::choice) return {&token};
  std::vector<Node*> numbers;
  std::vector<Node*> words;
  for (Node& each : token.children) {
    if (each.kind == Kind::number || each.kind == Kind::big) {
      numbers.push_back(&each);
    } else if (each.is_text()) {
      words.push_back(&each);
    }
  }
  return numbers.empty() ? words : numbers;
}

}  // namespace

TokenParser::TokenParser(Scanner& scanner, Names& names, const std::string& narrowing)
    : scanner_(scanner), names_(names), narrowing_(split_narrowing(narrowing)) {}

Node TokenParser::parse(const std::string& name, std::size_t position) {
  Node choice{Kind::choice, position, name};
  const std::size_t start = scanner_.position();
  do {
    if (choice.children.size() == most_operands)
      scanner_.fail(concat("an item may have at most ", most_operands, " alternatives"));
    choice.children.push_back(alternative(scanner_.position()));
    choice.children.back().name = name;
  } while (scanner_.take("|"));
  choice.text = scanner_.text_from(start);
  Node token = merged_alternatives(std::move(choice));
  token.position = position;
  const auto bounds = narrowing_.find(name);
  for (Node* const part : bounded_parts(token)) {
    if (bounds != narrowing_.end()) narrow(*part, bounds->second);
    add_to_total(*part);
  }
  if (bounds != narrowing_.end() && token.kind == Kind::choice)
    token.text += ", narrowed to " + bounds->second;
  return token;
}

void TokenParser::require_all_narrowed() const {
  for (const auto& [name, bounds] : narrowing_) {
    if (narrowed_.find(name) == narrowed_.end())
      throw InputError(concat("the description has no name ", name, " to narrow"));
  }
}

void TokenParser::add_to_total(Node& node) {
  if (node.token_kind() == Kind::big) return;
  const int places = node.places.most;
  const auto [total, is_new] =
      names_.totals.emplace(node.name, Names::Total{names_.total_count, places});
  if (is_new) ++names_.total_count;
  if (total->second.places == places) node.total = total->second.slot;
}

Node TokenParser::alternative(std::size_t position) {
  if (scanner_.peek() == '[') return word(position);
  if (scanner_.peek() == '"') return {Kind::literal, position, "", scanner_.take_quoted()};
  if (!names_.is_visible("brackets") && scanner_.take("brackets")) return brackets(position);
  if (!names_.is_visible("in") && scanner_.take("in")) return reference(position);
  return number(position);
}

Node TokenParser::word(std::size_t position) {
  Node node = names_.start_list(Kind::word, position);
  node.letters = scanner_.take_class();
  const std::string listed = scanner_.text_from(position);
  if (as_range_of_numbers(listed.substr(1, listed.size() - 2)))
    scanner_.fail_at(position, "square brackets list letters, and this looks like a range");
  // The first letters are the plainest, and the commonest in what is drawn.
  std::stable_partition(node.letters.begin(), node.letters.end(),
                        [](const std::string& letter) { return letter != " "; });
  node.least = node.most = constant_of(1);
  node.text = "1";
  if (scanner_.take("{")) {
    parse_length(scanner_, names_, node);
    scanner_.expect("}");
  }
  return node;
}

Node TokenParser::brackets(std::size_t position) {
  Node node = names_.start_list(Kind::brackets, position);
  node.letters = {"(", ")"};
  scanner_.expect("(");
  parse_length(scanner_, names_, node);
  scanner_.expect(")");
  for (Expression* const pairs : {&node.least, &node.most})
    *pairs = combine(Operation::multiply, std::move(*pairs), constant_of(2));
  node.text = concat("2 * (", node.text, ')');
  return node;
}

/// Its text is the name that it refers to, which may also come later in the same repeat.
Node TokenParser::reference(std::size_t position) {
  Node node{Kind::reference, position, "", scanner_.take_name()};
  if (node.text.empty()) scanner_.fail("expected the name of an earlier item");
  node.slot = names_.slot_count++;
  if (const auto source = names_.latest.find(node.text); source != names_.latest.end()) {
    const Kind kind = source->second.kind;
    node.source_kind = kind == Kind::number || kind == Kind::big ? kind : Kind::word;
    node.letters = source->second.letters;
    node.places = {0, source->second.places};
  }
  return node;
}

std::array<TokenParser::Bound, 2> TokenParser::take_bounds(Scanner& scanner) {
  const auto take_bound = [&] {
    Bound bound{BigParser(scanner, big_work_).take_if_big(), {}};
    if (!bound.big) bound.expression = parse_number(scanner, names_);
    return bound;
  };
  const Bound least = take_bound();
  return {least, scanner.take("..") ? take_bound() : least};
}

Places TokenParser::take_places(int of_bounds) {
  Node counts{Kind::range, scanner_.position()};
  parse_length(scanner_, names_, counts);
  const Wide fewest = counts.least.constant;
  const Wide most = counts.most.constant;
  if (!counts.least.is_constant() || !counts.most.is_constant() || fewest < 0 || most < fewest ||
      most > most_places)
    scanner_.fail_at(counts.position, concat("expected a number of places from 0 to ", most_places,
                                             ", or a range such as 0..6"));
  if (most < of_bounds)
    scanner_.fail_at(counts.position, concat("the bounds have ", counted(of_bounds, "place"),
                                             ", so the number must be able to have as many"));
  return {static_cast<int>(fewest.clamped()), static_cast<int>(most.clamped())};
}

Node TokenParser::number(std::size_t position) {
  const auto [least, most] = take_bounds(scanner_);
  const int of_bounds = std::max(least.expression.places, most.expression.places);
  const Places places =
      scanner_.take("places") ? take_places(of_bounds) : Places{of_bounds, of_bounds};
  const auto is_big = [places](const Bound& bound) {
    const Expression scaled = with_places(bound.expression, places.most);
    return bound.big || places.most > 18 || (scaled.is_constant() && !scaled.constant.narrow());
  };
  Node node{Kind::number, position};
  if (is_big(least) || is_big(most)) {
    node = names_.start_list(Kind::big, position);
    node.letters = {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "-"};
    node.is_ranged = true;
    node.big_least = exact_bound(scanner_, least.big, least.expression, places.most);
    node.big_most = exact_bound(scanner_, most.big, most.expression, places.most);
    set_digit_bounds(node);
  } else {
    node.slot = names_.slot_count++;
    node.least = with_places(least.expression, places.most);
    node.most = with_places(most.expression, places.most);
  }
  node.places = places;
  const std::size_t after_bounds = scanner_.position();
  node.is_prime = scanner_.take("prime");
  if (node.is_prime && (node.kind == Kind::big || places.most > 0))
    scanner_.fail_at(after_bounds, "a prime must be a whole number below 2^63");
  node.text = scanner_.text_from(position);
  if (const std::size_t dash = node.text.find('-', 1);
      dash != std::string::npos && !contains(node.text, "..") && node.least.is_constant() &&
      node.least.constant < 0 && is_digit(node.text[0]))
    scanner_.fail_at(position + dash, "this subtracts; a range is written as in 1..100");
  if (places.most > 0 && least.expression.places == 0 && contains(node.text, "*10^") &&
      !contains(node.text, "places"))
    scanner_.fail_at(position, "this would be a decimal; a whole bound is written as in 2.5e5");
  return node;
}

void TokenParser::narrow(Node& node, const std::string& bounds) {
  Scanner scanner(bounds);
  const auto [least, most] = take_bounds(scanner);
  const int places = node.places.most;
  if (node.kind == Kind::reference)
    scanner.fail_at(
        0, concat("narrow ", node.text, " instead, which ", node.name, " takes its values from"));
  if (scanner.peek() != '\0' ||
      std::max(least.expression.places, most.expression.places) > places ||
      (node.kind != Kind::big && (least.big || most.big)))
    scanner.fail(concat("these are no bounds for ", node.name));
  if (node.is_list() && !node.is_ranged)
    scanner.fail_at(0, concat("narrow what gives the length of ", node.name, " instead"));
  if (node.kind == Kind::big) {
    node.big_least =
        std::max(node.big_least, exact_bound(scanner, least.big, least.expression, places));
    node.big_most =
        std::min(node.big_most, exact_bound(scanner, most.big, most.expression, places));
    set_digit_bounds(node);
  } else {
    node.least =
        combine(Operation::max, std::move(node.least), with_places(least.expression, places));
    node.most = combine(Operation::min, std::move(node.most), with_places(most.expression, places));
  }
  node.is_narrowed = true;
  node.text += concat(", narrowed to ", scanner.text_from(Scanner(bounds).position()));
  narrowed_.insert(node.name);
}

}  // namespace maze::input
