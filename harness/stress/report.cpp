// The results of a stress run, for people and for CI.
#include "harness/stress/stress.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

std::string format_shrinking(const Counterexample& example, const Extras& extras) {
  if (example.shrinking == Shrinking::not_tried) return "";
  const char* const ending = example.shrinking == Shrinking::finished ? ""
                             : example.shrinking == Shrinking::interrupted
                                 ? ", until interrupted"
                                 : ", until --shrink-time ran out";
  return fmt::format("Shrunk from {} to {} in {}{}.\n",
                     extras.describe(example.original.test.input.text()),
                     extras.describe(example.minimal.test.input.text()),
                     counted(example.shrink_runs, "run"), ending);
}

/// The edit that follows a failure which is known to be legal.
std::string format_unchecked_edit(const Counterexample& example, const Extras& extras) {
  if (!example.legal) return "";
  const Round& edit = example.minimal;
  return concat(
      "\nA smaller input fails too. It is UNCHECKED: the kit edited it without a description or a\n"
      "validator, so the statement may forbid it.\n",
      edit.result.judgement.reason, '\n', extras.explain(texts_of(edit.test, edit.result), false),
      "\nThe kit guessed this description. Correct it and add it, to get only legal inputs:\n  "
      "--input ",
      shell_command({example.guessed_description}), '\n');
}

/// "n = 20, a = 1,000".
std::string format_values(const std::map<std::string, std::int64_t>& values,
                          const std::map<std::string, std::int64_t>& unless = {}) {
  Arguments parts;
  for (const auto& [name, value] : values) {
    if (!unless.contains(name) || unless.at(name) != value)
      parts.push_back(concat(name, " = ", with_commas(value)));
  }
  return join(parts, ", ");
}

/// Says on which inputs the answers were checked, where that is not plain.
std::string format_checking(const StressResult& result) {
  const auto& [compared, tried, obstacle] = result.sizes;
  const std::uint64_t unchecked = result.evidence.unchecked;
  if (unchecked == 0)
    return compared.empty()
               ? ""
               : concat("  answers were compared up to ", format_values(compared), '\n');
  if (obstacle.empty())
    return concat("  answers were NOT checked in ", counted(unchecked, "round"),
                  ": there is no reference, so only crashes and limits were\n");
  const std::string larger = format_values(tried, compared);
  return concat("  answers were compared in ", counted(result.evidence.passed - unchecked, "round"),
                compared.empty() ? "" : ", up to ", format_values(compared),
                "\n  only crashes and limits were checked in ", with_commas(unchecked),
                " larger ones", larger.empty() ? "" : ", up to ", larger,
                ", where the reference gave up: ", obstacle, '\n');
}

std::string format_scope(const std::optional<Schedule>& schedule) {
  if (!schedule) return "replay";
  const std::string scope =
      schedule->seed ? fmt::format("seed {}", *schedule->seed)
                     : fmt::format("exhaustive up to {0}x{0}", *schedule->exhaustive_size);
  const Shard shard = schedule->shard;
  return shard.count == 1 ? scope : fmt::format("{}, shard {}/{}", scope, shard.index, shard.count);
}

std::string title_of(Verdict verdict) {
  return painted(fmt::format("{} ({})", code_of(verdict), name_of(verdict)), verdict);
}

/// What the program and its compiler have to say about a failure.
std::string format_clues(const StressResult& result) {
  const Judgement judgement = result.judgement();
  const std::string errors = result.example ? result.example->smallest_legal().result.errors : "";
  std::string text = indented(judgement.details);
  if (text.empty() && !errors.empty())
    text = "The end of its stderr:\n" + indented(last_lines(errors, 4));
  if (result.diagnosis &&
      (!result.diagnosis->file.empty() || !contains(judgement.reason, result.diagnosis->cause)))
    text += result.diagnosis->text();
  if (!result.compiler_warnings.empty())
    text += "The compiler warns:\n" + indented(first_lines(result.compiler_warnings, 3));
  return text;
}

std::string format_records(const StressResult& result) {
  const auto where = [&result](const Round& round) {
    const std::string origin = origin_of(round, result.generator);
    return origin.empty() ? "" : ", in " + origin;
  };
  const Round& slowest = result.evidence.slowest.round;
  const Round& hungriest = result.evidence.hungriest.round;
  return fmt::format("  slowest: {} of {:g} s{}\n  most memory: {} of {:g} MiB{}\n",
                     format_time(slowest.result.usage), slowest.result.time_limit.count(),
                     where(slowest), format_memory(hungriest.result.usage),
                     in_mebibytes(result.limits.memory), where(hungriest));
}

bool is_answered_by_reference(const StressResult& result) {
  const Round& round = result.example.value().smallest_legal();
  return !result.reference.empty() && round.is_answer_new && round.test.answer.size() > 0;
}

Arguments confirming_names(const Round& round) {
  Arguments names;
  for (const fs::path& reference : round.confirming) names.push_back(reference.filename());
  return names;
}

/// The example, drawn or quoted, and where it came from.
std::string format_counterexample(const StressResult& result) {
  if (!result.example) return "";
  const Counterexample& example = *result.example;
  const Round& minimal = example.smallest_legal();
  std::string text;
  if (minimal.result.judgement.verdict != Verdict::jury_error) {
    const bool is_minimal = example.shrinking == Shrinking::finished && !example.legal;
    text += result.extras->explain(texts_of(minimal.test, minimal.result), is_minimal) + '\n';
  } else if (minimal.test.input.exists()) {
    text += quote_lines("Input", minimal.test.input.text()) + '\n';
  }
  if (is_answered_by_reference(result)) {
    const Arguments others = confirming_names(minimal);
    text +=
        concat("The answer is from ", printable(result.reference),
               others.empty() ? "" : ", confirmed by ", printable(join(others, " and ")), ".\n");
  }
  const std::string origin = origin_of(example.original, result.generator);
  return text + (origin.empty() ? "" : "Found in " + origin + '\n') +
         format_unchecked_edit(example, *result.extras) + format_shrinking(example, *result.extras);
}

std::string format_failure(const StressResult& result) {
  const Judgement judgement = result.judgement();
  // A compile error's reason is a line of its details.
  std::string text = fmt::format(
      "{}: {}{}\n{}{}{}{}", title_of(judgement.verdict),
      judgement.verdict == Verdict::jury_error ? "not the solution's fault"
                                               : printable(result.solution),
      result.doubts.empty() ? "" : concat(" (in doubt: ", summary_of(result.doubts), ')'),
      judgement.verdict == Verdict::compile_error ? "" : judgement.reason + "\n",
      format_clues(result), format_counterexample(result), doubt_lines(result.doubts, false));
  if (result.folder && result.folder != result.replayed)
    text += concat("Saved; replay it with: ", shell_command(result.replay_command), '\n');
  return text;
}

std::string format_summary(const StressResult& result) {
  const std::string rounds =
      with_commas(result.evidence.passed) + (result.evidence.passed == 1 ? " round" : " rounds");
  const std::string timing =
      fmt::format("in {:.2f} s ({})", result.elapsed.count(), format_scope(result.schedule));
  if (result.example) return fmt::format("Stopped with {} passed, {}\n", rounds, timing);
  const EvidenceReport& report = result.report;
  std::string statistics = result.extras->summarize(result.evidence.statistics);
  for (const std::string& line : result.schedule ? report.lines() : Arguments())
    statistics += concat("  ", line, '\n');
  statistics += format_checking(result);
  for (const std::string& bound : report.unreached_bounds.value_or(Arguments()))
    statistics += concat("  untested: ", printable(bound), '\n');
  if (result.interrupted)
    return fmt::format("Interrupted with {} passed, {}\n{}", rounds, timing, statistics);
  return fmt::format("{}: {} passed {} {}{}\n{}", painted("AC", Verdict::accepted),
                     printable(real_path(result.solution).filename().string()), rounds, timing,
                     weak_pass_ending(result.doubts),
                     statistics + format_records(result) + doubt_lines(result.doubts, true));
}

/// The first failure, or else the last result.
const StressResult& leading_result(const std::vector<StressResult>& results) {
  return *std::find_if(results.begin(), results.end() - 1,
                       [](const StressResult& result) { return !result.judgement().accepted(); });
}

/// Those of the first failure, or else those of every pass.
Doubts doubts_of(const std::vector<StressResult>& results) {
  const StressResult& leading = leading_result(results);
  if (!leading.judgement().accepted()) return leading.doubts;
  Doubts all;
  for (const StressResult& result : results) {
    std::ranges::copy_if(result.doubts, std::back_inserter(all),
                         [&all](const Doubt& each) { return !has_item(all, each); });
  }
  return all;
}

const char* outcome_of(const StressResult& result) {
  if (result.judgement().verdict == Verdict::jury_error) return "jury_error";
  if (result.example && result.example->rerun_verdict) return "flaky";
  if (!result.judgement().accepted()) return "failed";
  return result.interrupted ? "interrupted" : "passed";
}

Json diagnosis_json(const Diagnosis& diagnosis) {
  return {{"cause", diagnosis.cause},
          {"file", diagnosis.file},
          {"line", diagnosis.line},
          {"source_line", diagnosis.source_line}};
}

Json record_json(const Round& round, Json figures) {
  figures["round"] = round.number;
  figures["test"] = round.test.name.empty() ? Json() : Json(round.test.name);
  figures["generator_arguments"] = recipe_words(round.test.recipe);
  return figures;
}

Json failure_json(const StressResult& result) {
  const Judgement judgement = result.judgement();
  if (judgement.accepted()) return nullptr;
  Json json = {{"reason", judgement.reason}, {"details", judgement.details}};
  if (!judgement.dialogue.empty()) json["dialogue"] = judgement.dialogue;
  if (const auto& example = result.example) {
    const Test& original = example->original.test;
    json["round"] = example->original.number;
    json["test"] = original.name.empty() ? Json() : Json(original.name);
    json["generator_arguments"] = recipe_words(original.recipe);
    json["reference"] = is_answered_by_reference(result) ? Json(result.reference) : Json();
    json["confirmed_by"] = confirming_names(example->smallest_legal());
    json["shrink_runs"] = example->shrink_runs;
    json["fully_shrunk"] = example->shrinking == Shrinking::finished;
    json["rests_on_description"] =
        std::ranges::count(result.doubts, Doubt::Kind::rests_on_description, &Doubt::kind) > 0;
    json["unvalidated"] = example->legal.has_value();
    if (example->legal) json["guessed_description"] = example->guessed_description;
    json["diagnosis"] = result.diagnosis ? diagnosis_json(*result.diagnosis) : Json();
    json["compiler_warnings"] = result.compiler_warnings;
    json["folder"] = result.folder ? Json(result.folder->string()) : Json();
    json["replay"] = shell_command(result.replay_command);
  }
  return json;
}

}  // namespace

std::string origin_of(const Round& round, const std::string& generator) {
  if (round.number == 0) return round.test.name.empty() ? "" : "test " + printable(round.test.name);
  if (const auto* const drawn = std::get_if<FromDescription>(&round.test.recipe))
    return fmt::format("round {}: {}", round.number, in_words(*drawn));
  Arguments words = recipe_words(round.test.recipe);
  if (round.test.own_generator().empty()) words.insert(words.begin(), generator);
  if (!round.test.is_generated())
    return fmt::format("round {}: the plan's test {}", round.number, round.test.name);
  return fmt::format("round {}: {}", round.number, shell_command(words));
}

std::string format_report(const std::vector<StressResult>& results) {
  const StressResult& leading = leading_result(results);
  const std::string tests = leading.table.empty() ? "" : format_test_table(leading);
  if (leading.has_only_table) return tests + leading.choice;
  const std::string failure = leading.judgement().accepted() ? "" : format_failure(leading);
  if (results.size() == 1)
    return tests + failure + (leading.build_failure ? "" : format_summary(leading)) +
           (leading.judgement().verdict == Verdict::compile_error ? "" : leading.choice);

  Table table{{"replayed", "solution", "verdict", "reason"}};
  std::size_t failing = 0;
  for (const StressResult& result : results) {
    const Judgement judgement = result.judgement();
    if (!judgement.accepted()) ++failing;
    table.push_back(
        {printable(result.replayed.value().string()),
         printable(fs::path(result.solution).filename().string()),
         result.interrupted ? "-" : painted(code_of(judgement.verdict), judgement.verdict),
         judgement.reason});
  }
  const Doubts doubts = doubts_of(results);
  const std::string ending =
      results.back().interrupted ? "Interrupted.\n"
      : failing == 0
          ? concat(painted("AC", Verdict::accepted), ": all ", results.size(), " inputs pass",
                   weak_pass_ending(doubts), ".\n", doubt_lines(doubts, true))
          : concat(failing, " of ", results.size(), " inputs still ",
                   failing == 1 ? "fails.\n" : "fail.\n");
  return concat(failure, failure.empty() ? "" : "\n", aligned(table), ending);
}

std::string format_json(const std::vector<StressResult>& results) {
  const StressResult& result = leading_result(results);
  std::uint64_t rounds = 0;
  for (const StressResult& each : results) rounds += each.evidence.passed;
  Json json = {{"format_version", 1},
               {"result", outcome_of(result)},
               {"verdict", code_of(result.judgement().verdict)},
               {"solution", result.solution},
               {"seed", nullptr},
               {"rounds", rounds}};
  if (const auto& schedule = result.schedule) {
    if (schedule->seed) json["seed"] = *schedule->seed;
    if (schedule->exhaustive_size) json["exhaustive"] = *schedule->exhaustive_size;
    json["shard"] = {{"index", schedule->shard.index}, {"count", schedule->shard.count}};
  }
  json["statistics"] = result.evidence.statistics;
  // Scripts may rely on these for every problem, though only the maze's brute counts them.
  for (const char* name :
       {"enumerated", "implicit", "longest_route", "mazes", "unreachable", "with_ties"})
    json["statistics"].emplace(name, 0);
  json["learnt_description"] =
      result.learnt_description.empty() ? Json() : Json(result.learnt_description);
  json["problem"] = {{"title", result.title}, {"assumed", result.is_problem_assumed}};
  json["set_aside_rounds"] = result.evidence.set_aside;
  json["unchecked_rounds"] = result.evidence.unchecked;
  if (!result.sizes.compared.empty()) json["compared_up_to"] = result.sizes.compared;
  json["elapsed_seconds"] = result.elapsed.count();
  json["failure"] = failure_json(result);
  add_remarks(json, result.notes, doubts_of(results), result.judgement().accepted());
  if (result.evidence.unchecked > 0)
    json["notes"].push_back(replace_all(trimmed(format_checking(result)), "\n ", ";"));
  result.report.add_to(json);
  if (!result.table.empty()) json["tests"] = test_table_json(result);
  json["hidden_bug"] = json["slowest"] = json["most_memory"] = nullptr;
  if (const auto& bug = result.hidden_bug)
    json["hidden_bug"] = record_json(bug->second, diagnosis_json(bug->first));
  if (result.evidence.passed > 0) {
    const Round& slowest = result.evidence.slowest.round;
    const Round& hungriest = result.evidence.hungriest.round;
    json["slowest"] = record_json(slowest, {{"cpu_seconds", slowest.result.usage.cpu.count()},
                                            {"limit_seconds", slowest.result.time_limit.count()}});
    json["most_memory"] =
        record_json(hungriest, {{"memory_bytes", hungriest.result.usage.peak_memory},
                                {"limit_bytes", result.limits.memory}});
  }
  for (const StressResult& each : results) {
    if (!each.replayed) continue;
    json["replays"].push_back({{"path", each.replayed->string()},
                               {"solution", each.solution},
                               {"verdict", code_of(each.judgement().verdict)},
                               {"reason", each.judgement().reason}});
  }
  return json_text(json);
}

}  // namespace maze::harness
