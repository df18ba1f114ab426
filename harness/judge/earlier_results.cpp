#include "harness/judge/earlier_results.hpp"

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

// An entry is read only by the very program that wrote it, so its values go by position.

Json packed(const Judgement& judgement) {
  return {judgement.verdict, judgement.reason, judgement.details};
}

Judgement judgement_from(const Json& json) {
  return {json[0], json[1], json[2]};
}

Json packed(const Picture& picture) {
  return {picture.svg, picture.expected, picture.actual};
}

Picture picture_from(const Json& json) {
  return {json[0], json[1], json[2]};
}

}  // namespace

EarlierResults::EarlierResults(const Engine& engine, const Problem& problem, const TestSet& set,
                               const std::string& other_settings)
    : cache_(engine.cache) {
  const Limits& limits = problem.limits;
  conditions_ =
      concat(other_settings, digest_of("/proc/self/exe"), std::to_string(limits.cpu.count()), ' ',
             limits.memory, ' ', limits.output, problem.exact_time ? 'e' : '-');
  for (const Language& language : engine.builder.languages().all()) {
    conditions_ += concat(join(language.compile, " "), join(language.run, " "),
                          std::to_string(language.time_factor), language.memory_allowance);
  }
  for (const fs::path& checker : problem.jury.checkers) conditions_ += digest_of(checker);
  if (problem.is_package && fs::exists(problem.folder / "include"))
    conditions_ += digest_of(problem.folder / "include");
  for (const Test& test : set.tests) {
    conditions_ +=
        concat(sha256(test.input.text()), sha256(test.answer.text()), test.group,
               std::to_string(test.slow_factor), test.is_sample() ? 's' : '-',
               join(test.arguments.checker, " "), '|', join(test.arguments.solution, " "));
  }
}

std::string EarlierResults::entry_of(const Submission& submission) const {
  const std::string name = fs::is_directory(submission.path) ? "" : submission.path.filename();
  return "results/" + sha256(concat(conditions_, name, digest_of(submission.path)));
}

bool EarlierResults::restore(Submission& submission) const {
  const auto entry =
      submission.code_digest.empty() ? std::nullopt : cache_.fetch(entry_of(submission));
  if (!entry) return false;
  const Json json = Json::parse(entry->at("results").contents);
  submission.language = json["language"];
  append(submission.notes, submission.build_notes = json["notes"].get<Arguments>());
  if (!json["build"].is_null()) submission.build_failure = judgement_from(json["build"]);
  for (const Json& each : json["results"]) {
    auto& result = submission.results.emplace_back();
    if (each.is_null()) continue;
    result = {judgement_from(each[0]),
              {.ending = each[1],
               .code = each[2],
               .cpu = Seconds(each[3].get<double>()),
               .peak_memory = each[4]},
              each[5]};
  }
  for (const Json& each : json["pictures"]) submission.pictures[each[0]] = picture_from(each[1]);
  for (const Json& each : json["kinds"]) submission.kinds[each[0]] = each[1];
  if (const Json& example = json["example"]; !example.is_null()) {
    const Judgement judgement = judgement_from(example[0]);
    submission.example = {
        judgement,
        {judgement.verdict, example[1], example[2], example[3]},
        example[4].is_null() ? std::nullopt : std::optional(picture_from(example[4])),
        example[5]};
  }
  submission.example_was_sought = submission.example.has_value();
  return true;
}

void EarlierResults::keep(const Submission& submission) const {
  if (submission.code_digest.empty() || submission.met_jury_error()) return;
  Json json = {{"language", submission.language},
               {"notes", submission.build_notes},
               {"build", submission.build_failure ? packed(*submission.build_failure) : Json()},
               {"results", Json::array()},
               {"pictures", Json::array()},
               {"kinds", submission.kinds},
               {"example", nullptr}};
  for (const auto& result : submission.results) {
    json["results"].push_back(!result ? Json()
                                      : Json{packed(result->judgement), result->usage.ending,
                                             result->usage.code, result->usage.cpu.count(),
                                             result->usage.peak_memory, result->rerun_alone});
  }
  for (const auto& [test, picture] : submission.pictures)
    json["pictures"].push_back({test, packed(picture)});
  if (const auto& example = submission.example) {
    json["example"] = {packed(example->judgement),
                       example->run.input,
                       example->run.answer,
                       example->run.output,
                       example->picture ? packed(*example->picture) : Json(),
                       example->is_unvalidated};
  }
  cache_.store(entry_of(submission), {{"results", {json_text(json)}}});
}

}  // namespace maze::harness
