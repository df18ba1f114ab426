// The results in an output that is written for people, as --compare-numbers sees them.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace maze::harness {

/// Words and signs that are results, as numbers are, and no mere labels. They are in lower case,
/// apart from single letters, since a grade A is not the "a" of a prompt.
using Outcomes = std::set<std::string>;

/// The words after a line's last number or colon, if they are all that follows a colon, are the
/// line's only word, or include one such as "yes" or "impossible".
Outcomes outcomes_in(std::string_view answer);

/// The words that one answer has where another has different ones, as in "30 Hot" and "10 Cold".
Outcomes outcomes_among(const std::vector<std::string>& answers);

/// The numbers and the `outcomes`, with blanks between them. Each number has one spelling for its
/// value: "x=-07.50, 3-2 .5e1" gives "-7.5 3 2 5".
std::string results_in(std::string_view text, const Outcomes& outcomes);

}  // namespace maze::harness
