// A problem as plain data. The maze is one, and any ICPC package is another.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/content.hpp"
#include "harness/problem/extras.hpp"
#include "harness/problem/solutions.hpp"

namespace maze::harness {

using Arguments = std::vector<std::string>;

struct Test {
  std::string name;
  Content input;
  Content answer = {};
  std::string purpose = {};
  Arguments generator_arguments = {};  // Complete, with the seed: they reproduce the input.

  [[nodiscard]] bool is_sample() const { return name.starts_with("sample"); }
};

/// The programs that make up a jury. Any may be missing; docs/architecture.md says what then.
struct JurySources {
  std::optional<fs::path> generator;
  std::vector<fs::path> validators;
  std::optional<fs::path> reference;
  std::optional<fs::path> second_reference;  // Must agree before an answer becomes judge data.
  std::optional<fs::path> checker;           // Without one, tokens are compared.
  Arguments judge_data_rules;                // What makes the validators strict.
  bool reference_has_statistics = false;     // It takes --stats FILE.
  Seconds time_limit{10};
};

/// What an export says about the problem.
struct Credits {
  std::string short_name;
  std::string title;
  std::string source;
  std::string authors;
};

struct Problem {
  Credits credits;
  Limits limits;              // For a native program.
  bool exact_time = false;    // Slow languages get no more time than that.
  bool exact_memory = false;  // Exports may not raise the memory limit.
  JurySources jury = {};
  fs::path folder = {};                // Where the statement, the plan and the solutions are.
  std::vector<fs::path> secrets = {};  // What would hand a submission the answers.
  std::shared_ptr<const ProblemExtras> extras = std::make_shared<ProblemExtras>();
};

}  // namespace maze::harness
