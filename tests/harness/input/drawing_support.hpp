// Draws and shrinks described inputs without running any program.
#pragma once

#include "harness/input/generate/generator.hpp"
#include "harness/input/language/parser.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/input/shrink/passes.hpp"
#include "harness/search/shrinker.hpp"
#include "tests/harness/commands.hpp"

namespace maze::test {

inline std::string violation_of(const std::string& description, const std::string& text) {
  return find_violation(input::parse_description(description), text).value_or("valid");
}

/// The generator would hide a slip by drawing again, so the tests look at the first attempt.
inline std::string drawn(const input::Survey& survey, const std::string& words) {
  const input::Style style = input::parse_style(words_of(words));
  input::Retries retries(style);
  const input::Attempt attempt = attempt_input(survey, style, retries);
  BOOST_TEST(attempt.dead_end == nullptr, "a dead end with " << words);
  return attempt.text;
}

inline std::string drawn(const input::Survey& survey, input::Style style, std::uint64_t seed) {
  style.seed = seed;
  return generate(survey, style);
}

inline std::string shrunk(const input::SharedSurvey& survey, const std::string& text,
                          const std::function<bool(const std::string&)>& fails) {
  const auto first_failing = [&](const std::vector<std::string>& batch) {
    return !batch.empty() && fails(batch[0]) ? std::optional<std::size_t>(0) : std::nullopt;
  };
  return harness::shrink(text, input::described_shrink_plan(survey), {first_failing});
}

}  // namespace maze::test
