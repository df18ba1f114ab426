#include "harness/problem/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

std::vector<std::string_view> tokens_of(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  return split(text, whitespace);
}

}  // namespace

Judgement compare_tokens(std::string_view output, std::string_view answer) {
  const auto found = tokens_of(output);
  const auto expected = tokens_of(answer);
  const auto [wrong, right] =
      std::mismatch(found.begin(), found.end(), expected.begin(), expected.end());
  if (wrong == found.end() && right == expected.end()) return {};

  const std::string_view found_token = wrong == found.end() ? "" : *wrong;
  const std::string_view expected_token = right == expected.end() ? "" : *right;
  const auto show = [at = common_prefix(found_token, expected_token)](std::string_view token) {
    return token.empty() ? "the end of the output" : excerpt(token, at);
  };
  return {Verdict::wrong_answer,
          fmt::format("token {}: expected {}, found {}", wrong - found.begin() + 1,
                      show(expected_token), show(found_token))};
}

}  // namespace maze::harness
