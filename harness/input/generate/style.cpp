#include "harness/input/generate/style.hpp"

#include <algorithm>

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::input {
namespace {

/// Calls `visit` with each choice's key, its field, and its values' names in the enum's order.
template <typename AnyStyle, typename Visit>
void for_each_choice(AnyStyle& style, const Visit& visit) {
  constexpr bool is_whole = std::is_same_v<std::remove_const_t<AnyStyle>, Style>;
  if constexpr (is_whole) visit("fill", style.fill, "least any most");
  visit("values", style.values,
        "least small medium any large most extremes narrow magnitudes special multiples plain");
  visit("order", style.order,
        "random equal rising falling peak zigzag periodic palindrome runs few nearly-equal "
        "thue-morse cpp-hash python-hash");
  if constexpr (is_whole) {
    visit("shape", style.shape,
          "random path star caterpillar binary broom deep layered diamonds cliques lattice");
    visit("density", style.density, "sparse dense");
    visit("grid", style.texture, "empty full sparse random stripes checkers snake maze");
    visit("cases", style.cases, "one few hundreds many large-first full");
    visit("words", style.words, "fresh mixed reused");
  }
}

template <typename AnyStyle>
void read_choice(AnyStyle& style, const std::string& key, const std::string& value) {
  std::vector<std::string> keys;
  for_each_choice(style, [&]<typename Enum>(const char* own_key, std::optional<Enum>& choice,
                                            const char* names) {
    if (keys.emplace_back(own_key) != key) return;
    const std::vector<std::string> known = words_of(names);
    const auto found = std::ranges::find(known, value);
    if (found == known.end())
      throw InputError(concat(key, " cannot be ", excerpt(value), "; choose from: ", names));
    choice = static_cast<Enum>(found - known.begin());
  });
  if (!has_item(keys, key))
    throw InputError(concat("unknown setting ", excerpt(key), "; choose from: size ",
                            join(keys, " "), std::is_same_v<AnyStyle, Style> ? " seed" : ""));
}

std::uint64_t read_count(const std::string& word, const std::string& digits) {
  if (const auto number = parse_decimal(digits)) return *number;
  throw InputError(concat("expected a whole number in ", excerpt(word)));
}

template <typename AnyStyle>
void read_setting(AnyStyle& style, const std::string& word, const std::string& key,
                  const std::string& value) {
  if (key != "size") return read_choice(style, key, value);
  style.size = value == "max" ? Style::largest
                              : static_cast<std::int64_t>(std::min<std::uint64_t>(
                                    read_count(word, value), Style::largest));
}

template <typename AnyStyle>
void add_words(std::vector<std::string>& words, const std::string& prefix,
               std::optional<std::int64_t> size, const AnyStyle& style) {
  if (size)
    words.push_back(concat(prefix, "size=", size == Style::largest ? "max" : concat(*size)));
  for_each_choice(style, [&](const char* key, const auto& choice, const char* names) {
    if (choice)
      words.push_back(
          concat(prefix, key, '=', split(names, " ")[static_cast<std::size_t>(*choice)]));
  });
}

}  // namespace

Style parse_style(const std::vector<std::string>& words) {
  Style style;
  for (const std::string& word : words) {
    const std::size_t sign = word.find('=');
    const std::string key = sign == std::string::npos ? "seed" : word.substr(0, sign);
    const std::string value = word.substr(sign + 1);
    if (key == "seed") {
      style.seed = read_count(word, value);
    } else if (const std::size_t dot = key.find('.'); dot != std::string::npos) {
      read_setting(style.items[key.substr(0, dot)], word, key.substr(dot + 1), value);
    } else {
      read_setting(style, word, key, value);
    }
  }
  return style;
}

std::vector<std::string> style_words(const Style& style) {
  std::vector<std::string> words;
  const bool size_matters = style.fill != Fill::least || style.size != Style().size;
  add_words(words, "", size_matters ? std::optional(style.size) : std::nullopt, style);
  for (const auto& [name, item] : style.items) add_words(words, name + '.', item.size, item);
  if (style.seed) words.push_back(concat("seed=", *style.seed));
  return words;
}

}  // namespace maze::input
