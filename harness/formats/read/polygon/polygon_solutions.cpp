// A Polygon package's solutions, and what their tags demand.
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/polygon/polygon.hpp"

namespace maze::harness::polygon {
namespace {

struct Tag {
  Verdicts required;  // Some test gives one of these, and every other one is accepted.
  std::optional<Verdict> filed_as;
};

/// A program that runs out of memory often just crashes, and testlib calls a missing token
/// malformed.
const Tag* find_tag(const std::string& name) {
  using enum Verdict;
  static const std::map<std::string, Tag> tags = {
      {"main", {{accepted}, accepted}},
      {"accepted", {{accepted}, accepted}},
      {"rejected", {any_failure(), std::nullopt}},
      {"wrong-answer", {{wrong_answer, presentation_error}, wrong_answer}},
      {"presentation-error", {{wrong_answer, presentation_error}, presentation_error}},
      {"time-limit-exceeded", {{time_limit}, time_limit}},
      {"time-limit-exceeded-or-accepted", {{time_limit, accepted}, std::nullopt}},
      {"time-limit-exceeded-or-memory-limit-exceeded",
       {{time_limit, memory_limit, runtime_error}, std::nullopt}},
      {"memory-limit-exceeded", {{memory_limit, runtime_error}, memory_limit}},
      {"runtime-error", {{runtime_error}, runtime_error}}};
  const auto found = tags.find(name);
  return found != tags.end() ? &found->second : nullptr;
}

Requirement requirement_of(const Tag& tag, const std::string& tests) {
  Requirement requirement{.permitted = tag.required, .required = tag.required, .tests = tests};
  requirement.permitted.insert(Verdict::accepted);
  return requirement;
}

/// An extra tag holds for one group, in the place of the solution's own.
Expectation read_expectation(const Tag& tag, pugi::xml_node solution, Notes& notes) {
  Expectation expectation{{requirement_of(tag, "")}, tag.filed_as};
  for (const pugi::xml_node extra : solution.child("extra-tags").children()) {
    const std::string group = extra.attribute("group").value();
    if (!group.empty() && std::string_view(extra.attribute("tag").value()) == "do-not-run") {
      expectation.spared_groups.push_back(group);
      continue;
    }
    const Tag* const for_group = find_tag(extra.attribute("tag").value());
    if (for_group == nullptr || group.empty()) {
      notes.push_back({concat("the extra tag ", excerpt(extra.attribute("tag").value()), " of ",
                              printable(solution.child("source").attribute("path").value()),
                              " is not checked")});
      continue;
    }
    expectation.requirements.front().permitted.insert(for_group->required.begin(),
                                                      for_group->required.end());
    expectation.requirements.push_back(requirement_of(*for_group, group));
  }
  return expectation;
}

}  // namespace

void read_solutions(Problem& problem, const Descriptor& xml, const Builder& builder) {
  std::vector<fs::path>& references = problem.jury.answers.references;
  std::vector<fs::path> confirming;
  for (const pugi::xml_node node :
       xml.root().child("assets").child("solutions").children("solution")) {
    const fs::path source = xml.source_of(node);
    const std::string name = node.attribute("tag").value();
    const std::string_view type = node.child("source").attribute("type").value();
    if (type.starts_with("python.pypy3"))
      problem.jury.rules.declarations[real_path(source)].language = "PyPy";
    KnownSolution& solution =
        problem.solutions.emplace_back(KnownSolution{source, source.filename(), {}});
    if (const Tag* const tag = find_tag(name)) {
      solution.expectation = read_expectation(*tag, node, problem.notes);
      solution.skipped_because =
          type == "python.2" || type.starts_with("python.pypy2")
              ? "Python 2 is not supported"
              : builder.find_obstacle(source, problem.jury.rules).value_or("");
    } else {
      solution.skipped_because = "it is tagged " + excerpt(name);
    }
    solution.ships = solution.skipped_because.empty() && solution.expectation.spared_groups.empty();
    if (name == "accepted" && solution.ships && node.child("extra-tags").first_child().empty())
      confirming.push_back(source);
    if (name != "main") continue;
    if (solution.ships) {
      references = {source};
    } else {
      problem.notes.push_back(
          {"the main solution cannot answer new inputs: " + solution.skipped_because});
    }
  }
  if (!references.empty()) append(references, confirming);
}

}  // namespace maze::harness::polygon
