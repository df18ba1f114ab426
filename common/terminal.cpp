#include "common/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "common/files.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze {
namespace {

bool is_terminal(int stream) {
  const char* const kind = std::getenv("TERM");
  return ::isatty(stream) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

bool wants_plain_text() {
  const char* const no_colour = std::getenv("NO_COLOR");
  return no_colour != nullptr && *no_colour != '\0';
}

std::string shell_word(const std::string& word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./,:@";
  if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) return word;
  // Only $'...' can spell control characters without printing them.
  const bool needs_escapes = printable(word) != word;
  std::string quoted;
  for (const char letter : word) {
    if (needs_escapes && (letter == '\'' || letter == '\\')) quoted += '\\';
    quoted += !needs_escapes && letter == '\'' ? R"('\'')" : std::string(1, letter);
  }
  return concat(needs_escapes ? "$'" : "'", printable(quoted), '\'');
}

/// Leaves out colour codes.
std::size_t visible_width(std::string_view text) {
  const std::size_t code = text.find('\033');
  if (code == std::string_view::npos) return display_width(text);
  return display_width(text.substr(0, code)) + visible_width(text.substr(text.find('m', code) + 1));
}

}  // namespace

std::string painted(std::string_view text, Colour colour) {
  if (!is_terminal(STDOUT_FILENO) || wants_plain_text()) return std::string(text);
  return fmt::format("\033[1;{}m{}\033[0m", static_cast<int>(colour), text);
}

void print_note(const Note& note) {
  if (note.kind == Note::Kind::skipped)
    return print_error("Skipped " + printable(note.text) + '\n');
  print_error(concat(note.doubt ? "Doubt: " : "Note: ", printable(note.text), ".\n"));
}

std::string shell_command(const std::vector<std::string>& words) {
  std::string command;
  for (const std::string& word : words) command += (command.empty() ? "" : " ") + shell_word(word);
  return command;
}

std::string with_commas(std::uint64_t number) {
  return fmt::to_string(fmt::group_digits(number));
}

std::string aligned(const Table& table) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      widths[i] = std::max(widths[i], visible_width(row[i]));
    }
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      text += row[i] + std::string(widths[i] - std::min(widths[i], visible_width(row[i])) + 2, ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

Progress::Progress(std::string unit, std::uint64_t total)
    : unit_(std::move(unit)),
      total_(total),
      on_terminal_(is_terminal(STDERR_FILENO) && !wants_plain_text()) {}

Progress::~Progress() {
  if (drawn_) print_error("\r\033[K");
}

void Progress::advance() {
  const std::scoped_lock lock(mutex_);
  const std::uint64_t done = ++done_;
  if (Clock::now() - last_shown_ < std::chrono::milliseconds(on_terminal_ ? 100 : 5000)) return;
  last_shown_ = Clock::now();
  const std::string count = fmt::format("{}{} {}", with_commas(done),
                                        total_ > 0 ? " of " + with_commas(total_) : "", unit_);
  if (!on_terminal_) {
    print_error(count + "\n");
    return;
  }
  const std::string bar =
      total_ > 0 ? fmt::format("[{:<30}] ", std::string(30 * done / total_, '=')) : "";
  print_error(fmt::format("\r{}{}\033[K", bar, count));
  drawn_ = true;
}

}  // namespace maze
