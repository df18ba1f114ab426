// The numbers and words that some programs or samples spell out. A bug often sits at one of them,
// and so does a validator's bound.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

namespace maze::input {

struct Vocabulary {
  std::set<std::int64_t> numbers;  // Without their signs.
  std::set<std::string> words;
  std::set<std::string> sample_words;

  /// Takes the quoted texts, and numbers such as 200'000, 2e5, 2*10**5 and 1<<20.
  void add_source(std::string_view source);

  /// Takes the lines and tokens that hold no digit.
  void add_sample(std::string_view sample);
};

}  // namespace maze::input
