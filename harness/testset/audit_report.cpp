#include <fmt/format.h>

#include <algorithm>

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/command/command.hpp"
#include "harness/evaluate/grading.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {
namespace {

constexpr TimeRule suggestion_rule{2, Seconds(0.5)};

bool catches(const AuditedSolution& solution, std::size_t test) {
  const auto& results = solution.run.results;
  return test < results.size() && results[test] && !results[test]->judgement.accepted();
}

std::string format_tests(const Audit& audit) {
  Table table{{"test", "name", "solutions caught"}};
  for (std::size_t test = 0; test < audit.set.tests.size(); ++test) {
    const auto caught =
        std::count_if(audit.solutions.begin(), audit.solutions.end(),
                      [test](const AuditedSolution& each) { return catches(each, test); });
    table.push_back({concat(test + 1), printable(audit.set.tests[test].name), concat(caught)});
  }
  return aligned(table) + '\n';
}

std::string format_features(const Audit& audit) {
  Table table{{"feature", "least", "most", "different values"}};
  for (const FeatureRange& feature : audit.features) {
    table.push_back({feature.name, with_commas(*feature.values.begin()),
                     with_commas(*feature.values.rbegin()), with_commas(feature.values.size())});
  }
  return audit.features.empty() ? "" : aligned(table) + '\n';
}

/// A dot for each test passed, else the first letter of the verdict.
std::string format_solutions(const Audit& audit) {
  std::string ruler;
  for (std::size_t number = 1; number <= audit.set.tests.size(); ++number)
    ruler += concat(number % 10);
  Table table{{"solution", ruler, "result", "slowest"}};
  for (const AuditedSolution& solution : audit.solutions) {
    std::string marks;
    for (const auto& result : solution.run.results) {
      marks += !result                        ? ' '
               : result->judgement.accepted() ? '.'
                                              : code_of(result->judgement.verdict)[0];
    }
    const std::string& words = solution.outcome.text;
    // A long reason would push the times of all rows far to the right, so it ends its row.
    const bool is_short = solution.outcome.kind == Assessment::Kind::caught;
    table.push_back({printable(solution.known.name), marks,
                     solution.skipped() ? words : painted(words, solution.outcome.verdict)});
    if (is_short) table.back().push_back(format_time(solution.run.peak_usage()));
  }
  return aligned(table) +
         ". passed   W wrong answer   P presentation   T time   M memory   R runtime   O "
         "output\n\n";
}

/// Each subtask's points, with the verdict of its first failure.
std::string format_scores(const Audit& audit) {
  Table table{{"solution"}};
  for (const Group& subtask : audit.set.subtasks())
    table[0].push_back(concat(printable(subtask.name), " (", format_points(subtask.points), ')'));
  table[0].emplace_back("score");
  for (const AuditedSolution& solution : audit.solutions) {
    if (solution.skipped()) continue;
    const Score& score = solution.run.score;
    std::vector<std::string>& row = table.emplace_back(1, printable(solution.known.name));
    for (const SubtaskScore& subtask : score.subtasks) {
      const auto failure = subtask.first_failure;
      const std::string_view mark = failure
                                        ? code_of(solution.run.results[*failure]->judgement.verdict)
                                    : subtask.counts ? ""
                                                     : "blocked";
      const bool is_spared =
          !subtask.tests.empty() && solution.run.is_spared(audit.set.tests[subtask.tests.front()]);
      row.push_back(is_spared
                        ? "not run"
                        : concat(format_points(subtask.points), mark.empty() ? "" : " ", mark));
    }
    row.push_back(score.points ? format_points(*score.points) : "-");
  }
  return audit.set.groups.empty() || table.size() == 1 ? "" : aligned(table) + '\n';
}

const char* name_of(TestFault::Kind kind) {
  return kind == TestFault::Kind::invalid_input ? "invalid input" : "wrong answer";
}

std::ptrdiff_t count_jury_doubts(const Doubts& doubts) {
  return std::ranges::count(doubts, Doubt::Kind::validator, &Doubt::kind) +
         std::ranges::count(doubts, Doubt::Kind::checker, &Doubt::kind);
}

std::string format_findings(const Audit& audit, const Doubts& doubts) {
  std::string text;
  for (const TestFault& fault : audit.faults) {
    text += concat(painted(name_of(fault.kind), Verdict::wrong_answer), ": ",
                   printable(fault.place), ": ", printable(fault.reason), '\n');
  }
  for (const auto& [test, reason] : audit.jury_tests.failures)
    text += concat(painted("jury test", Verdict::wrong_answer), ": ", printable(test), ": ",
                   printable(reason), '\n');
  if (const std::size_t passed = audit.jury_tests.passed; passed > 0)
    text += concat("The jury passed ", passed, " of the package's ",
                   counted(passed + audit.jury_tests.failures.size(), "test"), " of it.\n");
  if (audit.damaged_inputs + audit.damaged_outputs > 0)
    text += concat("The jury was tried on ", counted(audit.damaged_inputs, "damaged input"),
                   " and ", counted(audit.damaged_outputs, "damaged output"),
                   count_jury_doubts(doubts) == 0 ? ", and no gap was found.\n" : ".\n");
  for (const auto& [test, twin] : audit.duplicates) {
    text +=
        concat("duplicate: ", printable(test), " has the same input as ", printable(twin), '\n');
  }
  text += audit.validators == 0
              ? "The inputs were NOT validated: no validator runs here"
              : "The inputs were checked by " + counted(audit.validators, "validator");
  text += audit.skipped_validators == 0
              ? ".\n"
              : concat("; ", counted(audit.skipped_validators, "validator"), " skipped.\n");
  if (const auto slowest = audit.slowest_accepted()) {
    text += fmt::format(
        "Suggested time limit for all languages: {:g} s, from twice the slowest accepted run "
        "({:.2f} s). The limit was {:g} s.\n",
        limit_for(*slowest, suggestion_rule).count(), slowest->count(), audit.time_limit.count());
  }
  return text;
}

Json solution_json(const AuditedSolution& solution, const std::vector<Test>& tests) {
  const auto& filed = solution.known.expectation.filed_as;
  Json json = {
      {"name", solution.known.name},
      {"filed_as", filed ? Json(code_of(*filed)) : Json()},
      {"skipped", solution.skipped()},
      {"as_filed", solution.skipped() ? Json() : Json(solution.outcome.is_as_filed())},
      {"verdict", solution.skipped() ? Json() : Json(code_of(solution.run.judgement().verdict))},
      {"result", solution.outcome.text},
      {"score", or_null(solution.run.score.points)},
      {"groups", Json::array()},
      {"slowest_seconds", solution.run.peak_usage().cpu.count()},
      {"caught_by", Json::array()}};
  if (const auto& margin = solution.margin)
    json["margin"] = {{"times_the_limit", margin->share},
                      {"was_stopped", margin->was_stopped},
                      {"too_near", margin->is_too_narrow}};
  for (const SubtaskScore& subtask : solution.run.score.subtasks) {
    if (!subtask.name.empty())
      json["groups"].push_back(
          {{"name", subtask.name}, {"score", subtask.points}, {"max_score", subtask.most}});
  }
  for (std::size_t test = 0; test < tests.size(); ++test) {
    if (catches(solution, test)) json["caught_by"].push_back(tests[test].name);
  }
  return json;
}

}  // namespace

std::string format_evidence(const EvidenceReport& evidence) {
  std::string text;
  for (std::string& line : evidence.lines()) {
    line[0] = static_cast<char>(std::toupper(line[0]));
    text += line + ".\n";
  }
  return text;
}

std::string format_untested(const EvidenceReport& evidence) {
  std::string text;
  for (const std::string& bound : evidence.unreached_bounds.value_or(Arguments()))
    text += concat("Untested: ", printable(bound), ".\n");
  return text;
}

std::string format_audit(const Audit& audit, const Doubts& doubts) {
  std::size_t skipped = 0;
  std::size_t as_filed = 0;
  const std::size_t holes = audit.mutants ? audit.mutants->count(Mutant::Fate::hole) : 0;
  for (const AuditedSolution& solution : audit.solutions) {
    if (solution.outcome.is_as_filed()) ++(solution.skipped() ? skipped : as_filed);
  }
  return concat(
      audit.set.tests.empty()
          ? ""
          : format_tests(audit) + format_features(audit) + format_evidence(audit.evidence) + '\n' +
                format_solutions(audit) + format_margins(audit) + format_scores(audit),
      audit.mutants ? format_mutants(*audit.mutants) : "", format_findings(audit, doubts),
      format_untested(audit.evidence), doubt_lines(doubts, true), "Audit ",
      audit.exit_status() == 0 ? "passed" : "FAILED", ": ", as_filed, " of ",
      counted(audit.solutions.size() - skipped, "solution"), " behaved as filed",
      skipped > 0 ? concat("; ", skipped, " skipped") : "",
      audit.faults.empty() ? "" : concat("; ", counted(audit.faults.size(), "faulty test")),
      audit.jury_tests.failures.empty()
          ? ""
          : concat("; ", counted(audit.jury_tests.failures.size(), "test"), " of the jury failed"),
      audit.has_broken_margin ? "; a solution is too near the time limit" : "",
      holes == 0 ? "" : concat("; ", counted(holes, "hole")), headline_ending(doubts), ".\n");
}

std::string format_json(const Audit& audit, const Notes& notes, const Doubts& doubts) {
  const auto slowest = audit.slowest_accepted();
  Json json = {{"format_version", 1},
               {"passed", audit.exit_status() == 0},
               {"time_limit_seconds", audit.time_limit.count()},
               {"suggested_time_limit_seconds",
                slowest ? Json(limit_for(*slowest, suggestion_rule).count()) : Json()},
               {"validators", audit.validators},
               {"skipped_validators", audit.skipped_validators}};
  for (const char* list :
       {"tests", "invalid_inputs", "wrong_answers", "duplicates", "features", "solutions"}) {
    json[list] = Json::array();
  }
  for (const Test& test : audit.set.tests) json["tests"].push_back(test.name);
  for (const TestFault& fault : audit.faults) {
    json[fault.kind == TestFault::Kind::invalid_input ? "invalid_inputs" : "wrong_answers"]
        .push_back({{"file", fault.place}, {"reason", fault.reason}});
  }
  for (const auto& [test, twin] : audit.duplicates)
    json["duplicates"].push_back({{"test", test}, {"same_as", twin}});
  std::vector<FeatureRange> features = audit.sizes;
  append(features, audit.features);
  for (const FeatureRange& feature : features) {
    json["features"].push_back({{"name", feature.name},
                                {"least", *feature.values.begin()},
                                {"most", *feature.values.rbegin()},
                                {"different_values", feature.values.size()}});
  }
  for (const AuditedSolution& solution : audit.solutions)
    json["solutions"].push_back(solution_json(solution, audit.set.tests));

  json["jury"] = {{"passed_tests", audit.jury_tests.passed},
                  {"failed_tests", Json::array()},
                  {"damaged_inputs", audit.damaged_inputs},
                  {"damaged_outputs", audit.damaged_outputs},
                  {"doubts", count_jury_doubts(doubts)}};
  for (const auto& [test, reason] : audit.jury_tests.failures)
    json["jury"]["failed_tests"].push_back({{"test", test}, {"reason", reason}});
  if (audit.mutants) json["mutants"] = mutants_json(*audit.mutants);
  add_remarks(json, notes, doubts, audit.exit_status() == 0);
  audit.evidence.add_to(json);
  return json_text(json);
}

}  // namespace maze::harness
