#include "harness/input/language/cursor.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace maze::input {
namespace {

/// The fewest and the most bytes at the start of `rest` that could be the token.
std::pair<std::size_t, std::size_t> sizes_of_token(const Node& node, Indexes lengths,
                                                   std::string_view rest) {
  if (node.kind == Kind::reference) return {0, std::min(rest.find('\n'), rest.size())};
  if (node.kind == Kind::number || node.kind == Kind::big) {
    const char* const letters = node.places.most > 0 ? "0123456789." : "0123456789";
    return {1, std::min(rest.find_first_not_of(letters, rest.substr(0, 1) == "-" ? 1 : 0),
                        rest.size())};
  }
  std::pair<std::size_t, std::size_t> sizes;
  for (std::int64_t length = 0; length < lengths.last && sizes.second < rest.size(); ++length) {
    const std::string_view letter = first_letter(rest.substr(sizes.second));
    if (!find_letter(node, letter)) break;
    sizes.second += letter.size();
    if (length < lengths.first) sizes.first = sizes.second;
  }
  return sizes;
}

}  // namespace

std::optional<std::int64_t> find_letter(const Node& word, std::string_view letter) {
  const auto known = std::find_if(
      word.letters.begin(), word.letters.end(),
      [letter](const std::string& each) { return each[0] == letter[0] && each == letter; });
  return known == word.letters.end() ? std::nullopt
                                     : std::optional<std::int64_t>(known - word.letters.begin());
}

std::optional<std::size_t> Cursor::start_of_token() const {
  if (!place.wants_blank || place.at == 0 || text[place.at - 1] == '\n') return place.at;
  return place.at < text.size() && text[place.at] == ' ' ? std::optional(place.at + 1)
                                                         : std::nullopt;
}

std::string_view Cursor::take(std::size_t start, std::size_t size) {
  if (size > 0) place = {start + size, false};
  return text.substr(start, size);
}

std::string_view Cursor::take_token() {
  const auto start = start_of_token();
  if (!start) return {};
  std::size_t end = *start;
  while (end < text.size() && text[end] != ' ' && text[end] != '\n' && text[end] != '\r') ++end;
  return take(*start, end - *start);
}

bool Cursor::take_integer(std::string_view& token, std::int64_t& number) {
  constexpr std::size_t most_digits = 18;
  const bool needs_blank = place.wants_blank && place.at > 0 && text[place.at - 1] != '\n';
  if (needs_blank && (place.at == text.size() || text[place.at] != ' ')) return false;
  const std::size_t start = place.at + (needs_blank ? 1 : 0);
  const std::size_t first = start < text.size() && text[start] == '-' ? start + 1 : start;
  const std::size_t last = std::min(first + most_digits, text.size());
  std::int64_t size = 0;
  std::size_t end = first;
  for (; end < last && text[end] >= '0' && text[end] <= '9'; ++end)
    size = 10 * size + (text[end] - '0');
  if (end == first || end == text.size() || (text[end] != ' ' && text[end] != '\n') ||
      (text[first] == '0' && end > start + 1))
    return false;
  token = take(start, end - start);
  number = first > start ? -size : size;
  return true;
}

bool Cursor::take_text(std::string_view wanted) {
  const auto start = start_of_token();
  return start && text.substr(*start, wanted.size()) == wanted &&
         !take(*start, wanted.size()).empty();
}

std::optional<std::string_view> Cursor::take_open_token(const Node& node, Indexes lengths,
                                                        std::size_t most_bytes, Forks& forks) {
  const Forks::Fork fork = forks.meet(static_cast<std::int64_t>(most_bytes));
  const std::size_t start = start_of_token().value_or(text.size());
  const auto [fewest, most] = sizes_of_token(node, lengths, text.substr(start, fork.turn));
  const std::string follower = node.follower.value_or("");
  const auto may_end_after = [&, start = start](std::size_t size) {
    const std::string_view rest = text.substr(start + size);
    return size == 0 || rest.substr(0, follower.size()) == follower || rest.substr(0, 1) == " " ||
           rest.substr(0, 1) == "\n";
  };
  std::size_t size = most;
  while (size > fewest && !may_end_after(size)) --size;
  if (size > fewest) forks.offer(fork, static_cast<std::int64_t>(size) - 1);
  // If no end will do, the longest token lets the next item say what is wrong.
  if (!may_end_after(size)) size = most;
  const bool may_be_empty =
      node.kind != Kind::number && node.kind != Kind::big && lengths.first <= 0;
  return size > 0 || may_be_empty ? std::optional(take(start, size)) : std::nullopt;
}

std::string Cursor::found() const {
  if (place.at == text.size()) return "the end of the input";
  if (text[place.at] == '\n') return "the end of the line";
  if (text[place.at] == '\r') return "a carriage return";
  // An excerpt is short, and a line may have millions of bytes.
  const std::string_view rest = text.substr(place.at, 200);
  return excerpt(rest.substr(0, rest.find('\n')));
}

bool Cursor::fail_at(std::size_t position, std::string cause, bool prevails) {
  if (furthest.cause.empty() || place.at > reached_ || (prevails && place.at == reached_))
    furthest = {position, std::move(cause)};
  reached_ = std::max(reached_, place.at);
  return false;
}

}  // namespace maze::input
