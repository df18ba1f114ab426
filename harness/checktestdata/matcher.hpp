// The regular expression of a REGEX command.
#pragma once

#include <regex.h>

#include <bitset>
#include <optional>
#include <string>
#include <string_view>

namespace maze::checktestdata {

class Matcher {
 public:
  /// Throws Fault.
  explicit Matcher(std::string_view written);
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;
  ~Matcher() { regfree(&compiled_); }

  /// The length of the longest match at the start of the text.
  [[nodiscard]] std::optional<std::size_t> match(std::string_view text) const;

 private:
  [[nodiscard]] std::optional<std::size_t> match_compiled(std::string_view text) const;

  regex_t compiled_{};
  // Most expressions are one class of letters with a count, such as [a-z]{1,1000000}. POSIX allows
  // no count that large, so only the class is compiled, and its letters are counted here.
  std::optional<std::bitset<256>> letters_;
  std::size_t least_ = 1;
  std::size_t most_ = 1;
};

}  // namespace maze::checktestdata
