// Adds a way forward to a mistake in a description. Judges do not compile this file.
#include <algorithm>
#include <array>
#include <cctype>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/language/parser.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/input/language/scanner.hpp"

namespace maze::input {
namespace {

using Parts = std::vector<std::string>;

bool is_name_letter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

bool is_plain_name(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, is_name_letter);
}

/// 10^{5} and 10⁵ become 10^5.
std::string with_plain_exponents(std::string text) {
  constexpr std::array raised = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  for (std::size_t digit = 0; digit < raised.size(); ++digit)
    text = replace_all(text, raised.at(digit), concat('\1', digit, '\2'));
  text = replace_all(replace_all(replace_all(text, "\2\1", ""), "\1", "^"), "\2", "");
  for (std::size_t at = 0;
       (at = text.find("^{", at)) != std::string::npos && contains(text.substr(at), "}"); ++at)
    text.erase(text.find('}', at), 1).erase(at + 1, 1);
  return text;
}

/// 200 000, 200,000 and 200'000 become 200000.
std::string without_digit_groups(std::string text) {
  const auto has_digit = [&text](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (contains(" ,'_", text.substr(at, 1)) && has_digit(at - 1) && has_digit(at + 1) &&
        has_digit(at + 2) && has_digit(at + 3) && !has_digit(at + 4))
      text.erase(at, 1);
  }
  return text;
}

/// ": [1,100]" becomes ": 1..100". It must come first, since that comma might group digits.
std::string with_plain_ranges(std::string text) {
  for (std::size_t at = 0; (at = text.find('[', at)) != std::string::npos; ++at) {
    const std::size_t end = text.find(']', at);
    const bool is_subscript = at > 0 && (is_name_letter(text[at - 1]) || text[at - 1] == ']');
    if (end == std::string::npos || is_subscript || text[end + 1] == '{') continue;
    if (const auto range = as_range_of_numbers(text.substr(at + 1, end - at - 1)))
      text.replace(at, end + 1 - at, *range);
  }
  return text;
}

std::string with_plain_signs(std::string text) {
  text = with_plain_ranges(std::move(text));
  using Pair = std::pair<const char*, const char*>;
  for (const auto& [written, plain] :
       std::initializer_list<Pair>{{"\\leqslant", "<="},
                                   {"\\leq", "<="},
                                   {"\\le", "<="},
                                   {"≤", "<="},
                                   {"⩽", "<="},
                                   {"≦", "<="},
                                   {"\\geq", ">="},
                                   {"\\ge", ">="},
                                   {"≥", ">="},
                                   {"\\neq", "!="},
                                   {"\\ne", "!="},
                                   {"≠", "!="},
                                   {"\\cdot", "*"},
                                   {"\\times", "*"},
                                   {"×", "*"},
                                   {"·", "*"},
                                   {"⋅", "*"},
                                   {"**", "^"},
                                   {"−", "-"},
                                   {"\\,", ""},
                                   {"\\d", "0-9"},
                                   {"\\w", "A-Za-z0-9_"},
                                   {"]#?", "] ~ sharp: [#]{0..1}"},
                                   {"]#", "] ~ \"#\""},
                                   {"$", ""},
                                   {"\u2009", " "},
                                   {"\u00A0", " "},
                                   {"…", ".."},
                                   {"...", ".."},
                                   {" to ", ".."},
                                   {"“", "\""},
                                   {"”", "\""},
                                   {"_{i}", "[i]"},
                                   {" unique", " distinct"},
                                   {" permutation", " distinct"},
                                   {" non-decreasing", " sorted"},
                                   {" nondecreasing", " sorted"},
                                   {" strictly", ""},
                                   {" increasing", " sorted distinct"},
                                   {" ascending", " sorted"},
                                   {" * ", "*"}})
    text = replace_all(text, written, plain);
  return replace_all(without_digit_groups(with_plain_exponents(text)), "'", "\"");
}

/// At the commas that are in no brackets or quotes.
Parts split_items(std::string_view text) {
  Parts parts(1);
  int depth = 0;
  bool is_quoted = false;
  for (const char letter : text) {
    if (letter == '"') is_quoted = !is_quoted;
    if (!is_quoted)
      depth += (letter == '(' || letter == '[' ? 1 : 0) - (letter == ')' || letter == ']' ? 1 : 0);
    letter == ',' && depth == 0 && !is_quoted ? void(parts.emplace_back())
                                              : void(parts.back() += letter);
  }
  for (std::string& part : parts) part = trimmed(part);
  return parts;
}

/// "a <= b < c", from its least term up.
struct Chain {
  explicit Chain(std::string_view text) {
    const bool falls = contains(text, ">");
    for (const std::string_view term : split(text, "<>")) {
      if (!terms.empty()) are_strict.push_back(!term.starts_with('='));
      terms.emplace_back(trimmed(term.substr(term.starts_with('=') ? 1 : 0)));
    }
    if (falls) std::ranges::reverse(terms);
    if (falls) std::reverse(are_strict.begin(), are_strict.end());
  }

  Parts terms;
  std::vector<bool> are_strict;  // After each term but the last.
};

/// Guesses the language's own spelling of a statement that is written as problem statements are.
/// The guess may not parse. `before` is the description up to the statement.
class Respelling {
 public:
  explicit Respelling(std::string before) : before_(std::move(before)) {}

  /// Braces that stand apart are those of blocks.
  std::string statement(const std::string& text) {
    if (const std::size_t at = text.find(": either"); at != std::string::npos)
      return alternatives(text, at);
    const std::size_t opening = text.find("{ ");
    const std::size_t closing = text.find(" }");
    const std::size_t brace =
        std::min(opening, closing == std::string::npos ? closing : closing + 1);
    if (brace == std::string::npos) return items(text);
    const std::string head =
        brace == opening ? text.substr(0, brace) : items(text.substr(0, brace)) + ' ';
    before_ += head;
    const std::string rest = statement(text.substr(brace + 1));
    return concat(head, text[brace], rest.empty() || rest.starts_with(' ') ? "" : " ", rest);
  }

 private:
  /// "a[n]: either { x: 1..9 } or { "no" }" becomes "a[n]: 1..9 | "no"".
  static std::string alternatives(const std::string& text, std::size_t at) {
    std::string rest = text.substr(at + std::string_view(": either").size());
    Parts options;
    for (std::size_t end = 0; end != std::string::npos; rest.erase(0, end + 4)) {
      end = rest.find(" or ");
      std::string option(trimmed(rest.substr(0, end)));
      if (option.starts_with('{') && option.ends_with('}'))
        option = option.substr(1, option.size() - 2);
      options.emplace_back(trimmed(option.substr(option.find(':') + 1)));
    }
    return concat(trimmed(text.substr(0, at)), ": ", join(options, " | "));
  }

  [[nodiscard]] bool is_declared(const std::string& name) const {
    for (std::size_t at = 0; (at = before_.find(name, at)) != std::string::npos; ++at) {
      const char next = before_[at + name.size()];
      if ((at == 0 || !is_name_letter(before_[at - 1])) && (next == ':' || next == '['))
        return true;
    }
    return false;
  }

  /// The start of the item that a term such as n, a_i or |s| introduces. Empty if it introduces
  /// none.
  [[nodiscard]] std::string head_for(std::string term) const {
    const bool is_word = term.size() > 2 && term.starts_with('|') && term.ends_with('|');
    const std::size_t index = term.ends_with("[i]") ? 3 : term.ends_with("_i") ? 2 : 0;
    term = is_word ? term.substr(1, term.size() - 2) : term.substr(0, term.size() - index);
    if (!is_plain_name(term) || is_declared(term)) return "";
    const bool is_array = index > 0 && !contains(before_, "repeat");
    return concat(term,
                  !is_array          ? ""
                  : is_declared("N") ? "[N]"
                                     : "[n]",
                  is_word ? ": [a-z]{" : ": ");
  }

  [[nodiscard]] bool introduces(const std::string& term) const {
    return std::ranges::none_of(split_items(term),
                                [this](const std::string& each) { return head_for(each).empty(); });
  }

  std::string items(const std::string& text) {
    if (trimmed(text).starts_with("require")) return with_comparisons(std::string(trimmed(text)));
    Parts parts;
    for (const std::string& part : split_items(text)) {
      // The names in "1 <= n, m <= 9" share their bounds.
      const Chain last(parts.empty() ? "" : parts.back());
      const bool goes_on =
          last.terms.size() > 1 && !contains(parts.back(), ">") && introduces(last.terms.back());
      if (goes_on && contains(text.substr(text.find(part)), "<")) {
        parts.back() += ", " + part;
      } else {
        if (!parts.empty()) before_ += ' ' + (parts.back() = item(parts.back()));
        parts.push_back(part);
      }
    }
    before_ += ' ' + (parts.back() = item(parts.back()));
    return replace_all(join(parts, ", "), ", require ", "; require ");
  }

  static std::string with_comparisons(const std::string& condition) {
    return replace_all(replace_all(condition, " = ", " == "), "_i", "[i]");
  }

  std::string item(std::string text) {
    if (text.empty() || text.starts_with('"')) return text;
    if (text.find_first_of("<>") != std::string::npos && !contains(text, "\"")) {
      // As in "n (1 <= n <= 9)" and "n: 1 <= n <= 9".
      const std::size_t opening = text.find('(');
      if (opening != std::string::npos && text.ends_with(')') &&
          (opening == 0 || is_plain_name(trimmed(text.substr(0, opening)))))
        text = text.substr(opening + 1, text.size() - opening - 2);
      return from_chain(text.substr(text.find(':') + 1));
    }
    if (contains(text, "!=") || contains(text, "==")) return "require " + with_comparisons(text);
    if (text.find_first_not_of("-0123456789") == std::string::npos) return concat('"', text, '"');
    for (const char* const sign : {" in ", " = ", "=", " "}) {
      if (const std::size_t at = text.find(sign); !contains(text, ":") && at != std::string::npos)
        text.replace(at, std::string_view(sign).size(), ": ");
    }
    const std::size_t interval = text.find(": [");
    if (interval == std::string::npos || !text.ends_with(']')) return text;
    const Parts ends = split_items(text.substr(interval + 3, text.size() - interval - 4));
    return ends.size() == 2 ? concat(text.substr(0, interval), ": ", ends[0], "..", ends[1]) : text;
  }

  [[nodiscard]] std::string from_chain(const std::string& text) const {
    Chain chain(text);
    if (chain.terms.size() == 2 && introduces(chain.terms[0]) && !introduces(chain.terms[1]))
      chain = Chain(
          concat("1 <= ", chain.terms[0], chain.are_strict[0] ? " < " : " <= ", chain.terms[1]));
    const Parts& terms = chain.terms;
    Parts items;
    for (std::size_t i = 1; i + 1 < terms.size() && introduces(terms[i]); ++i) {
      const auto later_steps = std::count(chain.are_strict.begin() + static_cast<std::ptrdiff_t>(i),
                                          chain.are_strict.end(), true);
      const std::string below = replace_all(split_items(terms[i - 1]).back(), "_i", "");
      const std::string least = !chain.are_strict[i - 1] ? below
                                : below == "0"           ? "1"
                                                         : below + "+1";
      const std::string most =
          later_steps == 0 ? terms.back() : concat(terms.back(), '-', later_steps);
      for (const std::string& name : split_items(terms[i])) {
        const std::string head = head_for(name);
        items.push_back(concat(head, least, "..", most, head.ends_with('{') ? "}" : ""));
      }
    }
    return items.empty() ? concat("require ", with_comparisons(std::string(trimmed(text))))
                         : join(items, ", ");
  }

  std::string before_;
};

/// Respells the statement of each mistake in turn. Nothing unless that mends the first.
std::optional<std::string> respelled_text(std::string text, std::size_t position) {
  constexpr int most_statements = 20;
  constexpr std::size_t longest_statement = 400;
  std::optional<std::string> best;
  for (int turn = 0; turn < most_statements; ++turn) {
    const std::size_t start = position == 0 ? 0 : text.find_last_of(";\n", position - 1) + 1;
    const std::size_t size = std::min(text.find_first_of(";\n", position), text.size()) - start;
    if (size > longest_statement) break;
    const std::string before = text.substr(0, start);
    const std::string plain(trimmed(with_plain_signs(text.substr(start, size))));
    const std::string statement = Respelling(before).statement(plain);
    text.replace(start, size, (start > 0 && text[start - 1] == ';' ? " " : "") + statement);
    try {
      parse_description(text);
      return text;
    } catch (const DescriptionError& error) {
      if (error.position <= start + statement.size() + 1) break;
      best = text;
      position = std::min(error.position, text.size());
    }
  }
  return best;
}

/// A statement's bounds do not say that its first number counts test cases. The sample shows it, or
/// else the usual name does.
std::optional<std::string> with_cases(const std::string& text, const std::string& sample) try {
  const std::size_t end = text.find_first_of(";\n");
  const std::string name(trimmed(text.substr(0, text.find(':'))));
  if (end == std::string::npos || contains(text, "repeat " + name) ||
      trimmed(text.substr(end + 1)).empty())
    return std::nullopt;
  const std::string cases = concat(text.substr(0, end), "; repeat ", name, " { ",
                                   replace_all(trimmed(text.substr(end + 1)), "\n", "; "), " }");
  const Description description = parse_description(cases);
  const bool fits = sample.empty() ? name == "t" || name == "T"
                                   : !find_violation(description, sample) &&
                                         find_violation(parse_description(text), sample);
  return fits ? std::optional(cases) : std::nullopt;
} catch (const DescriptionError&) {
  return std::nullopt;
}

std::string advice_on(const std::string& text, std::size_t position, const std::string& sample) {
  if (const auto mended = respelled_text(text, position)) {
    if (const auto cases = with_cases(*mended, sample)) return "write: " + printable(*cases);
    std::size_t start = 0;
    for (auto lines =
             std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(position), '\n');
         lines > 0; --lines)
      start = mended->find('\n', start) + 1;
    return "write: " + printable(trimmed(mended->substr(start, mended->find('\n', start) - start)));
  }
  if (contains(text.substr(position - std::min<std::size_t>(position, 1), 3), "{{"))
    return "define this name under 'constants' in the package's problem.yaml";
  return "see the forms in docs/descriptions.md. Any other rule needs a --validator";
}

}  // namespace

Description parse_with_advice(const std::string& text, const std::string& narrowing,
                              const std::string& sample) {
  try {
    return parse_description(text, narrowing);
  } catch (const DescriptionError& error) {
    // With bounds of a subtask, the description has been read before, and the mistake is in those.
    if (!narrowing.empty() || text.size() > longest_description) throw;
    refuse(text, error.position,
           concat(error.cause, ".\nTo go on, ", advice_on(text, error.position, sample)));
  }
}

}  // namespace maze::input
