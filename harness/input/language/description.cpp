#include "harness/input/language/description.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace maze::input {
namespace {

bool continues_a_letter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::int64_t occurrences(std::string_view text, std::string_view letter) {
  std::int64_t count = 0;
  for (auto at = text.find(letter); at != std::string_view::npos; at = text.find(letter, at + 1))
    ++count;
  return count;
}

}  // namespace

std::int64_t Node::measure(std::string_view token) const {
  if (token_kind() == Kind::number) return parse_strictly(token, places).value_or(0);
  return static_cast<std::int64_t>(token.size()) -
         std::count_if(token.begin(), token.end(), continues_a_letter);
}

bool Node::precedes(std::string_view a, std::string_view b) const {
  if (token_kind() == Kind::number) return measure(a) < measure(b);
  if (token_kind() != Kind::big) return a < b;
  return places.most == 0 ? Big(a) < Big(b) : parse_big(a, places) < parse_big(b, places);
}

void Node::bind_what_follows(Bindings& bindings, std::int64_t number,
                             std::string_view token) const {
  if (total) bindings.totals[*total] = bindings.totals[*total] + number;
  if (is_indexed) bindings.elements[slot].push_back(number);
  for (const Node& each : derived)
    each.bind(bindings, each.letters.empty() ? evaluate(each.least, bindings).value_or(0).clamped()
                                             : occurrences(token, each.letters.front()));
}

bool holds(const Node& requirement, Bindings& bindings, const std::function<void()>& visit) {
  const Expression& condition = requirement.least;
  const auto holds_here = [&] {
    if (requirement.quantifier != Quantifier::none && lacks_an_element(condition, bindings))
      return true;
    if (visit) visit();
    return evaluate(condition, bindings).value_or(0) != 0;
  };
  if (requirement.quantifier != Quantifier::every_index) return holds_here();
  const Indexes indexes = indexes_for(condition, requirement.index_slot, bindings);
  for (std::int64_t index = indexes.first; index <= indexes.last; ++index) {
    bindings.values[requirement.index_slot] = index;
    if (!holds_here()) return false;
  }
  return true;
}

void refuse(std::string_view text, std::size_t position, const std::string& cause) {
  constexpr std::size_t most_around = 70;
  position = std::min(position, text.size());
  const std::string_view before = text.substr(0, position);
  const std::size_t line_start = before.rfind('\n') + 1;
  const std::size_t start = std::max(line_start, position - std::min(position, most_around));
  const std::size_t end = std::min(text.find('\n', position), position + most_around);
  const auto shown = [](std::string_view part) {
    std::string plain(part);
    std::replace(plain.begin(), plain.end(), '\t', ' ');
    return printable(plain);
  };
  const std::string left = shown(before.substr(start));
  const std::size_t columns =
      left.size() - std::count_if(left.begin(), left.end(), continues_a_letter);
  throw DescriptionError(
      concat("the description, line ", std::count(before.begin(), before.end(), '\n') + 1, ": ",
             cause, "\n  ", left, shown(text.substr(position, end - position)), "\n  ",
             std::string(columns, ' '), '^'),
      position, cause);
}

std::string_view first_letter(std::string_view text) {
  std::size_t length = 1;
  while (length < text.size() && continues_a_letter(text[length])) ++length;
  return text.substr(0, length);
}

}  // namespace maze::input
