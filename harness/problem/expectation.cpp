#include "harness/problem/expectation.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

const Verdicts& any_failure() {
  static const Verdicts all = {Verdict::wrong_answer,  Verdict::presentation_error,
                               Verdict::time_limit,    Verdict::memory_limit,
                               Verdict::runtime_error, Verdict::output_limit};
  return all;
}

const Verdicts& any_verdict() {
  static const Verdicts all = [] {
    Verdicts verdicts = any_failure();
    verdicts.insert(Verdict::accepted);
    return verdicts;
  }();
  return all;
}

bool glob_matches(std::string glob, const std::string& path) {
  if (contains(glob, "{"))
    glob = replace_all(replace_all(replace_all(glob, "{", "@("), "}", ")"), ",", "|");
  return ::fnmatch(glob.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR | FNM_EXTMATCH) == 0;
}

bool Expectation::is_accepted() const {
  const auto demands_every_test = [](const Requirement& each) {
    return each.tests.empty() && each.permitted == Verdicts{Verdict::accepted};
  };
  return !is_partial && std::ranges::any_of(requirements, demands_every_test);
}

}  // namespace maze::harness
