#include "harness/stress/report.hpp"

#include <fmt/format.h>

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "maze/drawing.hpp"

namespace maze::harness {
namespace {

std::string format_origin(const Round& round, const Jury& jury) {
  if (round.number == 0) return "";
  Arguments words = round.test.generator_arguments;
  words.insert(words.begin(), jury.sources().generator->filename());
  return fmt::format("Found in round {}: {}\n", round.number, shell_command(words));
}

std::string format_shrinking(const Counterexample& example, const ProblemExtras& extras) {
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

std::string format_scope(const Schedule* schedule) {
  if (schedule == nullptr) return "replay";
  std::string scope = schedule->seed
                          ? fmt::format("seed {}", *schedule->seed)
                          : fmt::format("exhaustive up to {0}x{0}", *schedule->exhaustive_size);
  const Shard shard = schedule->shard;
  return shard.count == 1 ? scope : fmt::format("{}, shard {}/{}", scope, shard.index, shard.count);
}

}  // namespace

std::string format_judgement(const Judgement& judgement, const std::string& solution) {
  const Verdict verdict = judgement.verdict;
  const std::string title =
      painted(fmt::format("{} ({})", code_of(verdict), name_of(verdict)), verdict);
  // A compile error's reason is a line of its details.
  return fmt::format(
      "{}: {}\n{}{}", title,
      verdict == Verdict::jury_error ? "not the solution's fault" : printable(solution),
      verdict == Verdict::compile_error ? "" : judgement.reason + "\n",
      indented(judgement.details));
}

std::string format_counterexample(const Counterexample& example, const Contest& contest) {
  const auto& [number, test, result, statistics] = example.minimal;
  std::string text = format_judgement(result.judgement, contest.solution.name);
  if (example.rerun_verdict) {
    text += fmt::format(
        "The failure is flaky: the same input then gave {}. Look for uninitialised memory (try\n"
        "--sanitize), randomness, or a run close to a limit.\n",
        code_of(*example.rerun_verdict));
  }
  if (result.judgement.verdict != Verdict::jury_error) {
    text +=
        contest.extras.explain(texts_of(test, result), example.shrinking == Shrinking::finished) +
        "\n";
  }
  return text + format_origin(example.original, contest.jury) +
         format_shrinking(example, contest.extras);
}

std::string format_summary(const StressResult& result, const Schedule* schedule,
                           const ProblemExtras& extras) {
  const std::string rounds =
      with_commas(result.played.passed) + (result.played.passed == 1 ? " round" : " rounds");
  const std::string timing =
      fmt::format("in {:.2f} s ({})", result.elapsed.count(), format_scope(schedule));
  std::string text;
  if (result.example || result.interrupted) {
    text = fmt::format("{} with {} passed, {}\n", result.example ? "Stopped" : "Interrupted",
                       rounds, timing);
  } else {
    text = fmt::format("{}: {} passed {} {}\n", painted("AC", Verdict::accepted),
                       printable(fs::path(result.solution).filename().string()), rounds, timing);
  }
  // A failure's report has to fit one screen.
  return result.example ? text : text + extras.summarize(result.played.statistics);
}

namespace {

const char* outcome_of(const StressResult& result) {
  if (result.judgement().verdict == Verdict::jury_error) return "jury_error";
  if (result.example && result.example->rerun_verdict) return "flaky";
  if (!result.judgement().accepted()) return "failed";
  return result.interrupted ? "interrupted" : "passed";
}

Json failure_json(const StressResult& result) {
  const Judgement judgement = result.judgement();
  if (judgement.accepted()) return nullptr;
  Json json = {{"reason", judgement.reason}, {"details", judgement.details}};
  if (const auto& example = result.example) {
    json["round"] = example->original.number;
    json["generator_arguments"] = example->original.test.generator_arguments;
    json["shrink_runs"] = example->shrink_runs;
    json["fully_shrunk"] = example->shrinking == Shrinking::finished;
    json["folder"] = result.folder ? Json(result.folder->string()) : Json();
    json["replay"] = result.replay_command;
  }
  return json;
}

}  // namespace

std::string format_json(const StressResult& result, const Schedule* schedule) {
  Json json = {{"format_version", 1},
               {"result", outcome_of(result)},
               {"verdict", code_of(result.judgement().verdict)},
               {"solution", result.solution},
               {"seed", nullptr},
               {"rounds", result.played.passed}};
  if (schedule != nullptr) {
    if (const auto seed = schedule->seed) json["seed"] = *seed;
    if (const auto size = schedule->exhaustive_size) json["exhaustive"] = *size;
    json["shard"] = {{"index", schedule->shard.index}, {"count", schedule->shard.count}};
  }
  json["statistics"] = result.played.statistics;
  json["elapsed_seconds"] = result.elapsed.count();
  json["failure"] = failure_json(result);
  return json_text(json);
}

}  // namespace maze::harness
