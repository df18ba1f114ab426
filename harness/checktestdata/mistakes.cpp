// The mistakes that can be seen without an input. In a run they would pass for refusals.
#include <set>

#include "harness/checktestdata/datum.hpp"
#include "harness/checktestdata/matcher.hpp"

namespace maze::checktestdata {
namespace {

void collect_assigned(const Term& term, std::set<std::string>& names) {
  using enum Operation;
  const Operation kind = term.operation;
  if (kind == read_integer || kind == read_real || kind == read_match)
    names.insert(term.parts.back().text);
  if (kind == repeat || kind == loop_while) names.insert(term.parts.front().text);
  for (std::size_t i = 0; i < term.parts.size(); ++i) {
    if (kind == assign && i % 2 == 0) names.insert(term.parts[i].text);
    collect_assigned(term.parts[i], names);
  }
}

void check_term(const Term& term, const std::set<std::string>& assigned, int line) {
  using enum Operation;
  line = std::max(line, term.line);
  if (term.operation == variable && !assigned.contains(term.text))
    throw Mismatch{line, "nothing gives a value to " + term.text};
  if (term.operation == read_integer &&
      (term.parts[0].operation == real || term.parts[1].operation == real))
    throw Mismatch{line, "the bounds of INT must be integers, such as 10^5"};
  try {
    if (term.operation == read_match && term.parts[0].operation == string)
      const Matcher compiled(term.parts[0].text);
  } catch (const Fault& fault) {
    throw Mismatch{line, fault.cause};
  }
  for (const Term& part : term.parts) {
    if (term.operation != unset) check_term(part, assigned, line);
  }
}

}  // namespace

void check_script(const Script& script) {
  std::set<std::string> assigned;
  collect_assigned(script.commands, assigned);
  check_term(script.commands, assigned, 1);
}

}  // namespace maze::checktestdata
