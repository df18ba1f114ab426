#include "harness/build/source_code.hpp"

#include <cctype>

#include "common/lines.hpp"

namespace maze::harness {
namespace {

using TokenKind = SourceToken::Kind;

bool is_in_name(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

bool starts_with_digit(std::string_view text) {
  return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

/// Up to and with `closer`, or else all of the text.
std::size_t length_through(std::string_view text, std::string_view closer, std::size_t from) {
  const std::size_t found = text.find(closer, from);
  return found == std::string_view::npos ? text.size() : found + closer.size();
}

std::size_t length_of_line(std::string_view text) {
  return std::min(text.find('\n'), text.size());
}

std::size_t length_of_quoted(std::string_view text) {
  const bool is_triple = text.starts_with(std::string(3, text[0]));
  const std::string_view quote = text.substr(0, is_triple ? 3 : 1);
  std::size_t length = quote.size();
  while (length < text.size() && !text.substr(length).starts_with(quote))
    length += text[length] == '\\' ? 2 : 1;
  return std::min(length + quote.size(), text.size());
}

std::size_t length_of_number(std::string_view text) {
  std::size_t length = 1;
  for (; length < text.size(); ++length) {
    const char letter = text[length];
    const bool is_exponents_sign = (letter == '-' || letter == '+') && !text.starts_with("0x") &&
                                   (text[length - 1] == 'e' || text[length - 1] == 'E');
    const bool is_separator = letter == '\'' && starts_with_digit(text.substr(length + 1));
    if (!is_in_name(letter) && letter != '.' && !is_exponents_sign && !is_separator) break;
  }
  return length;
}

/// What `text` starts with, which is no blank and no comment.
SourceToken first_token(std::string_view text, Syntax syntax) {
  if (syntax == Syntax::cpp && text.starts_with("R\"")) {
    const std::string closer = ')' + std::string(text.substr(2, text.find('(') - 2)) + '"';
    return {TokenKind::quoted, text.substr(0, length_through(text, closer, 2))};
  }
  if (text[0] == '"' || text[0] == '\'')
    return {TokenKind::quoted, text.substr(0, length_of_quoted(text))};
  if (starts_with_digit(text)) return {TokenKind::number, text.substr(0, length_of_number(text))};
  if (is_in_name(text[0]))
    return {TokenKind::name, {text.begin(), std::ranges::find_if_not(text, is_in_name)}};
  static const std::vector<std::string_view> long_signs = split(
      ">>>= <<= >>= //= **= <=> >>> << >> <= >= == != && || ++ -- += -= *= /= %= &= |= ^= -> :: // "
      "** :=",
      " ");
  for (const std::string_view sign : long_signs) {
    if (text.starts_with(sign)) return {TokenKind::sign, text.substr(0, sign.size())};
  }
  return {TokenKind::sign, text.substr(0, 1)};
}

/// Of the blank, comment or directive that `text` starts with; 0 if it starts with none.
std::size_t length_to_skip(std::string_view text, Syntax syntax, bool starts_statement) {
  if (text.starts_with("\\\n")) return 2;
  if (whitespace.find(text[0]) != std::string_view::npos) return 1;
  const bool is_python = syntax == Syntax::python;
  if (!is_python && text.starts_with("/*")) return length_through(text, "*/", 2);
  const bool is_comment = text.starts_with(is_python ? "#" : "//");
  const bool is_directive = text[0] == '#' && !text.starts_with("#define");
  const bool is_import =
      starts_statement && (text.starts_with("import ") || (is_python && text.starts_with("from ")));
  if (is_import && !is_python) return length_through(text, ";", 0);
  return is_comment || is_directive || is_import ? length_of_line(text) : 0;
}

}  // namespace

std::optional<Syntax> syntax_of(std::string_view language_code) {
  if (language_code == "c") return Syntax::c;
  if (language_code == "cpp") return Syntax::cpp;
  if (language_code == "java") return Syntax::java;
  if (language_code == "python3") return Syntax::python;
  return std::nullopt;
}

SourceCode::SourceCode(std::string_view text, Syntax syntax) : syntax_(syntax) {
  scan(text);
  if (syntax == Syntax::cpp || syntax == Syntax::java) mark_angle_brackets();
}

void SourceCode::scan(std::string_view rest) {
  int open_brackets = 0;
  bool is_in_define = false;
  while (!rest.empty()) {
    const bool ends_statement = syntax_ == Syntax::python ? open_brackets == 0 : is_in_define;
    if (rest[0] == '\n' && ends_statement) {
      tokens_.push_back({TokenKind::line_end, rest.substr(0, 1)});
      is_in_define = false;
    }
    std::size_t length = length_to_skip(rest, syntax_, starts_statement(size()));
    if (length == 0) {
      length = tokens_.emplace_back(first_token(rest, syntax_)).text.size();
      is_in_define |= is(size() - 1, "#");
      if (is(size() - 1, "( [ {")) ++open_brackets;
      if (is(size() - 1, ") ] }")) --open_brackets;
    }
    rest.remove_prefix(length);
  }
  tokens_.push_back({TokenKind::line_end, rest});
}

// A < opens a template if only what a type is made of lies before its partner.
void SourceCode::mark_angle_brackets() {
  constexpr std::size_t longest_type = 60;
  for (std::size_t opening = 0; opening < size(); ++opening) {
    if (!is(opening, "<") || (*this)[opening - 1].kind != TokenKind::name) continue;
    int depth = 0;
    for (std::size_t at = opening; at < opening + longest_type; ++at) {
      const SourceToken& token = (*this)[at];
      const bool is_word = token.kind == TokenKind::name || token.kind == TokenKind::number;
      if (is(at, "( [")) {
        at = find_end(at + 1);
      } else if (is(at, "<")) {
        ++depth;
      } else if (is(at, "> >> >>>")) {
        depth -= static_cast<int>(token.text.size());
      } else if ((!is_word && !is(at, ":: , . * ?")) || is(at, "and or")) {
        break;
      }
      if (depth > 0) continue;
      tokens_[opening].is_angle_bracket = tokens_[at].is_angle_bracket = true;
      break;
    }
  }
}

const SourceToken& SourceCode::operator[](std::size_t index) const {
  static const SourceToken outside{TokenKind::line_end};
  return index < size() ? tokens_[index] : outside;
}

bool SourceCode::is(std::size_t index, std::string_view choices) const {
  return has_item(split(choices, " "), (*this)[index].text);
}

bool SourceCode::ends_value(std::size_t index) const {
  const TokenKind kind = (*this)[index].kind;
  if (kind == TokenKind::sign) return is(index, ") ] ++ --");
  return kind != TokenKind::line_end && !is(index,
                                            "return case else in and or not if while print "
                                            "operator auto const int long char void double");
}

bool SourceCode::starts_statement(std::size_t index) const {
  const std::size_t before = index - 1;
  if ((*this)[before].kind == TokenKind::line_end || is(before, ";")) return true;
  return is(before, syntax_ == Syntax::python ? ":" : "{ } ) else");
}

std::size_t SourceCode::find_end(std::size_t index, std::string_view stops) const {
  for (int depth = 0; (*this)[index].kind != TokenKind::line_end; ++index) {
    if (depth == 0 && is(index, stops)) break;
    if (is(index, "( [ {")) ++depth;
    if (is(index, ") ] }") && --depth < 0) break;
  }
  return index;
}

std::string_view SourceCode::span(std::size_t first, std::size_t last) const {
  return {tokens_.at(first).text.begin(), tokens_.at(last).text.end()};
}

}  // namespace maze::harness
