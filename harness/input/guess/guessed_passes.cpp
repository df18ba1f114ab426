// A plan for shrinking an input that has no description.

#include <algorithm>

#include "common/lines.hpp"
#include "harness/input/guess/learning.hpp"
#include "harness/input/shrink/passes.hpp"

namespace maze::harness {
namespace {

/// The last resort, for a small input that no layout describes: removes a line, a token or a
/// character, alone or while lowering one of the first few numbers by one.
std::vector<Proposal> remove_blindly(const std::string& input) {
  using Lines = std::vector<std::vector<std::string>>;
  std::vector<Proposal> proposals;
  if (input.size() > 300) return proposals;
  Lines rows;
  for (const Row& row : rows_of(input)) rows.emplace_back(row.begin(), row.end());
  const auto propose = [&proposals](const Lines& fewer, std::size_t last_line) {
    std::vector<Lines> variants = {fewer};
    for (std::size_t line = 0; line <= last_line && line < fewer.size(); ++line) {
      for (std::size_t position = 0;
           position < std::min<std::size_t>(fewer[line].size(), 3) && variants.size() < 5;
           ++position) {
        const std::int64_t value = input::parse_strictly(fewer[line][position]).value_or(0);
        if (value > 0 && value < 300)
          variants.emplace_back(fewer)[line][position] = std::to_string(value - 1);
      }
    }
    for (const Lines& variant : variants) {
      std::string text;
      for (const auto& row : variant) text += join(row, " ") + '\n';
      proposals.emplace_back([text] { return text; });
    }
  };
  for (std::size_t line = rows.size(); line-- > 0;) {
    Lines fewer = rows;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(line));
    propose(fewer, line);
    for (std::size_t position = 0; position < rows[line].size(); ++position) {
      fewer = rows;
      fewer[line].erase(fewer[line].begin() + static_cast<std::ptrdiff_t>(position));
      if (rows[line].size() > 1) propose(fewer, line);
      const std::string& token = rows[line][position];
      for (std::size_t letter = 0;
           token.size() > 1 && !input::parse_strictly(token) && letter < token.size(); ++letter) {
        fewer = rows;
        fewer[line][position].erase(letter, 1);
        propose(fewer, line);
      }
    }
  }
  return proposals;
}

}  // namespace

GuessedPlan guessed_shrink_plan(const std::vector<std::string>& samples, bool has_validator) {
  std::vector<input::SharedSurvey> guesses;
  for (const std::string& text : guess_descriptions(samples, has_validator ? 4 : 0))
    guesses.push_back(survey_of_guess(text));
  std::erase(guesses, nullptr);
  GuessedPlan guessed;
  std::vector<ShrinkPass>& passes = guessed.plan.passes;
  for (const input::SharedSurvey& guess : guesses)
    append(passes, {dropping_cases(guess), removing_elements(guess, has_validator)});
  if (!guesses.empty()) passes.push_back(simplifying_values(guesses.front()));
  if (has_validator) passes.emplace_back(remove_blindly);
  if (guesses.empty()) return guessed;
  if (has_validator) passes.push_back(drawing_smaller(guesses.front()));
  passes.push_back(lowering_values(guesses.front()));
  if (guesses.size() > 1) passes.push_back(lowering_values(guesses[1]));
  guessed.description = guesses.front()->description().text;
  return guessed;
}

}  // namespace maze::harness
