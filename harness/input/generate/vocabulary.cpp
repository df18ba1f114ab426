#include "harness/input/generate/vocabulary.hpp"

#include <cctype>

#include "common/lines.hpp"
#include "harness/input/language/scanner.hpp"
#include "harness/input/language/wide.hpp"

namespace maze::input {
namespace {

// A table in a source would crowd out the few entries that matter.
constexpr std::size_t most_entries = 300;
constexpr std::size_t longest_entry = 20;

void add_entry(std::set<std::string>& words, std::string_view word) {
  const bool is_format = word.find_first_of("%\\{") != std::string_view::npos;
  if (word.size() > 1 && word.size() <= longest_entry && !is_format && words.size() < most_entries)
    words.emplace(word);
}

/// Reads the constant at the start of a source's text.
class Constant {
 public:
  explicit Constant(std::string_view text) : rest(text) {}

  Wide product() {
    Wide value = factor();
    while (take("*")) value = value * factor();
    return value;
  }

  std::string_view rest;
  Wide exponent = 0;  // It stands for a power that is too large.

 private:
  /// Only if a digit follows it.
  bool take(std::string_view sign) {
    const std::string_view after = rest.substr(std::min(rest.find_first_not_of(" L"), rest.size()));
    const std::size_t digit = after.find_first_not_of(' ', sign.size());
    if (!after.starts_with(sign) || digit >= after.size() || !is_digit(after[digit])) return false;
    rest = after.substr(digit);
    return true;
  }

  Wide whole() {
    Wide value = 0;
    for (; !rest.empty() && (is_digit(rest[0]) || take("'") || take("_")); rest.remove_prefix(1))
      value = value * 10 + (rest[0] - '0');
    return value;
  }

  Wide factor() {
    const Wide value = whole();
    if (take("e") || take("E")) return value * power(10, whole());
    if (take("**") || take("^")) return power(value, exponent = whole());
    return take("<<") ? value * power(2, whole()) : value;
  }
};

}  // namespace

void Vocabulary::add_source(std::string_view source) {
  for (const std::string_view line : split(source, "\n")) {
    for (const char quote : {'"', '\''}) {
      for (std::size_t start = 0, end = 0; (start = line.find(quote, end)) < line.size() &&
                                           (end = line.find(quote, start + 1)) < line.size();
           ++end) {
        const std::string_view quoted = line.substr(start + 1, end - start - 1);
        // A regular expression lists its keywords as (add|sum).
        for (const std::string_view word : split(quoted, contains(quoted, "|") ? "|()^$" : ""))
          add_entry(words, word);
      }
    }
  }
  for (bool is_in_name = false; !source.empty() && numbers.size() < most_entries;) {
    if (is_digit(source[0]) && !is_in_name) {
      Constant constant(source);
      const auto value = constant.product().narrow();
      numbers.insert(value.value_or(constant.exponent.clamped()));
      source = constant.rest;
    } else {
      is_in_name = std::isalnum(static_cast<unsigned char>(source[0])) != 0 || source[0] == '_';
      source.remove_prefix(1);
    }
  }
}

void Vocabulary::add_sample(std::string_view sample) {
  for (const std::string_view separators : {std::string_view("\r\n"), whitespace}) {
    for (const std::string_view piece : split(sample, separators)) {
      if (std::ranges::none_of(piece, is_digit)) add_entry(sample_words, piece);
    }
  }
}

}  // namespace maze::input
