#include "harness/problem/extras.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

std::string ProblemExtras::clean_input(const std::string& /*name*/, std::string text) const {
  return text;
}

std::string ProblemExtras::describe(std::string_view input) const {
  return counted(split(input, whitespace).size(), "token");
}

std::string ProblemExtras::explain(const FailedRun& run, bool /*is_minimal*/) const {
  return quote_lines("Input", run.input) + quote_lines("Expected", run.answer) +
         quote_lines("Actual", run.output);
}

std::string quote_lines(std::string_view title, std::string_view text) {
  constexpr std::size_t most_lines = 8;
  return concat('\n', title, ":\n",
                text.empty() ? "  (nothing)\n" : indented(first_lines(text, most_lines)));
}

}  // namespace maze::harness
