#include "harness/json.hpp"
#include "harness/stress/report.hpp"

namespace maze::harness {
namespace {

const char* outcome_of(const StressResult& result) {
  if (result.judgement().verdict == Verdict::jury_error) return "jury_error";
  if (result.finding && result.finding->rerun_verdict) return "flaky";
  if (!result.judgement().accepted()) return "failed";
  return result.interrupted ? "interrupted" : "passed";
}

Json failure_json(const StressResult& result) {
  const Judgement judgement = result.judgement();
  if (judgement.accepted()) return nullptr;
  Json json = {{"reason", judgement.reason}, {"details", judgement.details}};
  if (const auto& finding = result.finding) {
    json["round"] = finding->original.round;
    json["generator_arguments"] = finding->original.generator_arguments;
    json["shrink_runs"] = finding->shrink_runs;
    json["fully_shrunk"] = finding->shrinking == Shrinking::finished;
    json["folder"] = result.evidence ? Json(result.evidence->string()) : Json();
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
               {"rounds", result.campaign.rounds_passed}};
  if (schedule != nullptr) {
    if (const auto seed = schedule->seed()) json["seed"] = *seed;
    if (const auto size = schedule->exhaustive_size()) json["exhaustive"] = *size;
    json["shard"] = {{"index", schedule->shard().index}, {"count", schedule->shard().count}};
  }
  for (const auto& [name, field] : brute::statistics_fields) {
    json["statistics"][name] = result.campaign.statistics.*field;
  }
  json["elapsed_seconds"] = result.elapsed.count();
  json["failure"] = failure_json(result);
  return json_text(json);
}

}  // namespace maze::harness
