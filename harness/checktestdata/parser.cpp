#include <algorithm>
#include <map>
#include <optional>

#include "common/text.hpp"
#include "harness/checktestdata/script.hpp"

namespace maze::checktestdata {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr int deepest_nesting = 1000;  // Each level takes some of the stack.

bool is_test(const Term& term) {
  return term.operation >= Operation::less;
}

class Parser {
  using enum Operation;
  using Signs = std::initializer_list<std::pair<std::string_view, Operation>>;

 public:
  explicit Parser(std::string_view text) : rest_(text) {
    if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
  }

  Script script() {
    Term commands = commands_until_end();
    if (!rest_.empty()) fail(concat("this ", keyword(), " belongs to no REP, WHILE or IF"));
    return {std::move(commands), slots_.size(), literals_};
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { throw Mismatch{line_, cause}; }

  [[noreturn]] void fail_to_find(std::string_view wanted) const {
    const std::string_view found = rest_.substr(0, rest_.find_first_of("\r\n"));
    fail(concat("expected ", wanted, rest_.empty() ? " before the end" : " at " + excerpt(found)));
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    line_ += static_cast<int>(std::ranges::count(taken, '\n'));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  [[nodiscard]] std::size_t run_of(std::string_view letters, std::size_t from = 0) const {
    return std::min(rest_.find_first_not_of(letters, from), rest_.size());
  }

  void skip_blanks() {
    for (take(run_of(" \t\r\n")); rest_.starts_with('#'); take(run_of(" \t\r\n")))
      take(rest_.find('\n'));
  }

  bool accept(std::string_view token) {
    skip_blanks();
    return rest_.starts_with(token) && !take(token.size()).empty();
  }

  void expect(std::string_view token) {
    if (!accept(token)) fail_to_find(concat('\'', token, '\''));
  }

  std::string_view keyword() {
    skip_blanks();
    return rest_.substr(0, run_of(capitals));
  }

  std::optional<Operation> accept_one(Signs signs) {
    for (const auto& [sign, operation] : signs) {
      if (accept(sign)) return operation;
    }
    return std::nullopt;
  }

  void descend() {
    if (++depth_ > deepest_nesting)
      fail(concat("this is nested more than ", deepest_nesting, " deep"));
  }

  Term literal(Operation kind, std::string text) {
    return {kind, {}, std::move(text), literals_++};
  }

  Term number() {
    std::size_t end = run_of(digits);
    const std::size_t whole = end;
    if (rest_.substr(end).starts_with('.')) end = run_of(digits, end + 1);
    if (end < rest_.size() && (rest_[end] == 'e' || rest_[end] == 'E')) {
      const std::size_t first = end + (rest_.find_first_of("+-", end) == end + 1 ? 2 : 1);
      if (run_of(digits, first) > first) end = run_of(digits, first);
    }
    return literal(end == whole ? integer : real, std::string(take(end)));
  }

  /// After the opening quote.
  Term quoted() {
    constexpr std::string_view escapes = "ntrbf\"\\";
    constexpr std::string_view meanings = "\n\t\r\b\f\"\\";
    const int first_line = line_;
    std::string text;
    while (!rest_.starts_with('"')) {
      if (rest_.empty()) throw Mismatch{first_line, "this string has no closing quote"};
      const char letter = take(1)[0];
      const std::size_t octal = std::min<std::size_t>(run_of("01234567"), 3);
      if (letter != '\\' || rest_.empty()) {
        text += letter;
      } else if (octal > 0) {
        const int code = std::stoi(std::string(take(octal)), nullptr, 8);
        if (code > 255) fail("an octal escape must be at most \\377");
        text += static_cast<char>(code);
      } else if (const char next = take(rest_.starts_with("\r\n") ? 2 : 1).back(); next != '\n') {
        const std::size_t escape = escapes.find(next);
        text += escape != std::string_view::npos ? concat(meanings[escape]) : concat('\\', next);
      }
    }
    take(1);
    return literal(string, std::move(text));
  }

  Term name() {
    skip_blanks();
    if (run_of(name_letters) == run_of(digits) || run_of(digits) > 0)
      fail_to_find("a name, of small letters and digits,");
    const std::string text(take(run_of(name_letters)));
    return {variable, {}, text, slots_.emplace(text, slots_.size()).first->second};
  }

  Term place() {
    Term term = name();
    if (!accept("[")) return term;
    term.parts = listed(&Parser::value);
    expect("]");
    return term;
  }

  std::vector<Term> listed(Term (Parser::*item)()) {
    std::vector<Term> items;
    do {
      items.push_back((this->*item)());
    } while (accept(","));
    return items;
  }

  Term optional(Term (Parser::*item)()) { return accept(",") ? (this->*item)() : Term{}; }

  Term before_comma(Term (Parser::*item)()) {
    Term term = (this->*item)();
    expect(",");
    return term;
  }

  Term call(Operation function) {
    Term term{function};
    expect("(");
    if (function == unique) term.parts = listed(&Parser::name);
    if (function == in_array) term.parts = {before_comma(&Parser::value), name()};
    if (term.parts.empty()) term.parts = {value()};
    expect(")");
    return term;
  }

  /// Brackets may hold a test or a value, so both are parsed alike, and told apart afterwards.
  Term atom() {
    if (accept("(")) {
      Term inner = expression();
      expect(")");
      return inner;
    }
    if (accept("\"")) return quoted();
    if (accept("ISEOF")) return {at_end};
    if (const auto function = accept_one(
            {{"STRLEN", length}, {"MATCH", next_is}, {"UNIQUE", unique}, {"INARRAY", in_array}}))
      return call(*function);
    if (rest_.starts_with('.') && run_of(digits, 1) > 1) return number();
    if (run_of(name_letters) == 0) fail_to_find("a value");
    return run_of(digits) > 0 ? number() : place();
  }

  Term applied(Operation operation, std::vector<Term> operands) {
    descend();
    for (const Term& operand : operands) require_kind(operand, operation >= negation);
    return {operation, std::move(operands)};
  }

  void require_kind(const Term& term, bool wants_test) const {
    if (is_test(term) != wants_test)
      fail(wants_test ? "expected a comparison, not a value" : "expected a value, not a test");
  }

  Term chain(Term (Parser::*operand)(), Signs signs) {
    Term left = (this->*operand)();
    while (const auto operation = accept_one(signs)) {
      std::vector<Term> operands;
      operands.push_back(std::move(left));
      operands.push_back((this->*operand)());
      left = applied(*operation, std::move(operands));
    }
    return left;
  }

  Term signed_atom() {
    if (!accept("-")) return atom();
    descend();
    return applied(negate, {factor()});
  }

  Term factor() { return chain(&Parser::signed_atom, {{"^", power}}); }
  Term product() {
    return chain(&Parser::factor, {{"*", multiply}, {"/", divide}, {"%", remainder}});
  }
  Term sum() { return chain(&Parser::product, {{"+", add}, {"-", subtract}}); }

  /// As in checktestdata itself, a "!" covers all that follows it.
  Term comparison() {
    if (accept("!")) return applied(negation, {expression()});
    return chain(&Parser::sum, {{"<=", at_most},
                                {">=", at_least},
                                {"<", less},
                                {">", greater},
                                {"==", equal},
                                {"!=", unequal}});
  }

  /// There too, && binds no tighter than ||.
  Term expression() {
    const int outer_depth = depth_;
    descend();
    Term term = chain(&Parser::comparison, {{"&&", both}, {"||", either}});
    depth_ = outer_depth;
    return term;
  }

  Term of_kind(bool wants_test) {
    Term term = expression();
    require_kind(term, wants_test);
    return term;
  }
  Term value() { return of_kind(false); }
  Term test() { return of_kind(true); }

  void read_number(Term& term, bool has_decimals) {
    term.parts = {before_comma(&Parser::value),
                  has_decimals ? before_comma(&Parser::value) : value()};
    if (term.operation == read_real) {
      term.parts.push_back(has_decimals ? before_comma(&Parser::value) : Term{});
      term.parts.push_back(has_decimals ? value() : Term{});
    }
    term.parts.push_back(optional(&Parser::place));
    if (term.operation != read_real || !term.parts.back() || !accept(",")) return;
    if (keyword() != "FIXED" && keyword() != "SCIENTIFIC") fail_to_find("FIXED or SCIENTIFIC");
    term.text = take(keyword().size());
  }

  void read_arguments(Term& term, std::string_view word) {
    switch (term.operation) {
      case read_integer:
      case read_real:
        return read_number(term, word == "FLOATP");
      case read_string:
        term.parts = {value()};
        return;
      case read_match:
        term.parts = {value(), optional(&Parser::place)};
        return;
      case assign:
        do {
          term.parts.push_back(place());
          expect("=");
          term.parts.push_back(value());
        } while (accept(","));
        return;
      case unset:
        term.parts = listed(&Parser::name);
        return;
      case repeat:
      case loop_while:
        term.parts = {word.ends_with('I') ? before_comma(&Parser::place) : Term{},
                      of_kind(term.operation == loop_while), optional(&Parser::command)};
        return;
      default:
        term.parts = {test()};
    }
  }

  Term command() {
    static const std::map<std::string_view, Operation> commands = {
        {"SPACE", space},        {"NEWLINE", newline},  {"EOF", end_of_file},
        {"INT", read_integer},   {"FLOAT", read_real},  {"FLOATP", read_real},
        {"STRING", read_string}, {"REGEX", read_match}, {"ASSERT", assertion},
        {"SET", assign},         {"UNSET", unset},      {"REP", repeat},
        {"REPI", repeat},        {"WHILE", loop_while}, {"WHILEI", loop_while},
        {"IF", branch}};
    const auto known = commands.find(keyword());
    if (known == commands.end()) fail_to_find("a command");
    Term term{.operation = known->second, .line = line_, .source = rest_};
    take(known->first.size());
    descend();
    if (term.operation > end_of_file) {
      expect("(");
      read_arguments(term, known->first);
      expect(")");
    }
    term.source.remove_suffix(rest_.size());
    if (term.operation >= repeat) {
      term.parts.push_back(commands_until_end());
      if (term.operation == branch)
        term.parts.push_back(accept("ELSE") ? commands_until_end() : Term{});
      if (rest_.empty()) throw Mismatch{term.line, concat("this ", known->first, " has no END")};
      expect("END");
    }
    --depth_;
    return term;
  }

  Term commands_until_end() {
    Term all{block};
    while (keyword() != "END" && keyword() != "ELSE" && !rest_.empty())
      all.parts.push_back(command());
    return all;
  }

  std::string_view rest_;
  int line_ = 1;
  int depth_ = 0;
  std::map<std::string, std::size_t> slots_;
  std::size_t literals_ = 0;
};

}  // namespace

Script parse_script(std::string_view text) {
  return Parser(text).script();
}

}  // namespace maze::checktestdata
