#include "harness/run/transcript.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace maze::harness {

void Transcript::add(Speaker speaker, std::string_view words) {
  if (std::exchange(speaker_, speaker) != speaker) end_line();
  while (!words.empty()) {
    if (text_.empty() || text_.back() == '\n') text_ += static_cast<char>(speaker);
    const std::size_t length = std::min(words.find('\n'), words.size() - 1) + 1;
    text_ += words.substr(0, length);
    words.remove_prefix(length);
  }
  // Cutting only now and then keeps the work in proportion to the words.
  if (text_.size() < 2 * largest) return;
  text_.erase(largest / 2, text_.size() - largest);
  has_lost_middle_ = true;
}

void Transcript::start_next_pass() {
  end_line();
  text_ += "---\n";
}

void Transcript::end_line() {
  if (!text_.empty() && text_.back() != '\n') text_ += '\n';
}

std::string Transcript::text() const {
  const std::string_view all = text_;
  const char* const ending = all.empty() || all.back() == '\n' ? "" : "\n";
  if (!has_lost_middle_ && all.size() <= largest) return text_ + ending;
  return concat(all.substr(0, largest / 2), "\n[the middle is left out]\n",
                all.substr(all.size() - largest / 2), ending);
}

}  // namespace maze::harness
