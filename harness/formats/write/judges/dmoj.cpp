// DMOJ: numbered tests, and init.yml.
#include <fmt/format.h>
#include <set>

#include "common/text.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

/// A batch earns its least case, and is skipped unless those that it requires have passed. Part
/// points count as a pass. A failed case that is worth nothing ends the whole run.
double mark_on_dmoj(const Batches& batches, const Shares& shares) {
  double points = 0;
  std::set<std::string> passed;
  for (const Batch& batch : batches) {
    if (!std::ranges::all_of(batch.required,
                             [&passed](const std::string& name) { return passed.contains(name); }))
      continue;
    const double share = least_share(batch, shares);
    if (share == 0 && batch.points == 0) break;
    if (share > 0) passed.insert(batch.name);
    points += share * batch.points;
  }
  return points;
}

/// So a batch of no points goes last, unless all points after it depend on it anyway.
Batches arrange_for_dmoj(const TestSet& flat) {
  Batches batches = batches_of(flat);
  std::set<std::string> postponed;
  for (auto batch = batches.begin(); batch != batches.end(); ++batch) {
    std::set<std::string> dependent = {batch->name};
    const auto is_dependent = [&dependent](const std::string& name) {
      return dependent.contains(name);
    };
    for (auto later = batch + 1; later != batches.end() && batch->points == 0; ++later) {
      if (std::ranges::any_of(later->required, is_dependent)) {
        dependent.insert(later->name);
      } else if (later->points > 0) {
        postponed.insert(batch->name);
      }
    }
  }
  const auto is_postponed = [&postponed](const Batch& batch) {
    return postponed.contains(batch.name);
  };
  batches = with_requirements_copied(std::move(batches), is_postponed);
  std::stable_partition(batches.begin(), batches.end(), std::not_fn(is_postponed));
  return batches;
}

Json dmoj_cases(const Export& job) {
  const Batches batches = arrange_for_dmoj(job.set);
  const auto numbers = numbers_of(batches);
  Json cases;
  for (const Batch& batch : batches) {
    Json files;
    for (const std::size_t i : batch.tests)
      files.push_back({{"in", job.paths[i].input}, {"out", job.paths[i].answer}});
    if (job.set.groups.empty()) {
      cases.emplace_back(files[0])["points"] = 1;  // The site scales them.
      continue;
    }
    Json& entry = cases.emplace_back(Json{{"points", number_json(batch.points)}});
    for (const std::string& name : batch.required)
      entry["dependencies"].push_back(numbers.at(name));
    entry["batched"] = files;
  }
  return cases;
}

void add_dmoj(Export& job) {
  Json yaml;
  const bool is_interactive = job.checking == Checking::interactor;
  const std::string name = is_interactive ? "interactor.cpp" : "checker.cpp";
  Arguments files = add_jury_program(job, "", name, "dmoj");
  files.insert(files.begin(), name);
  // Of its protocols, only this one has fractions of a case's points.
  const Json program = {{"files", files.size() > 1 ? Json(files) : Json(name)},
                        {"lang", "CPP17"},
                        {"type", "coci"},
                        {"args_format_string", "{input_file} {output_file} {answer_file}"},
                        {"feedback", true}};
  if (is_interactive) {
    yaml["interactive"] = program;
  } else {
    yaml["checker"] = {{"name", "bridged"}, {"args", program}};
  }
  yaml["test_cases"] = dmoj_cases(job);
  double points = 0;
  for (const Group& group : job.set.subtasks_or_one()) points += group.points;
  const std::string advice =
      fmt::format("DMOJ keeps limits on the site: set {:g} s, {} MiB and {:g} points there",
                  job.seconds(), job.mebibytes(), points);
  job.files["init.yml"] = {concat("# ", advice, ".\n", yaml_text(yaml))};
  job.note(
      advice +
      ", mark the problem as manually managed, and allow partial points for the groups to count");
}

}  // namespace

Format dmoj() {
  return {"dmoj",
          numbered_paths,
          add_dmoj,
          {.checker = true,
           .interactor = true,
           .groups = {{.fractions = true,
                       .dependencies = true,
                       .arrange = arrange_for_dmoj,
                       .mark = mark_on_dmoj}}}};
}

}  // namespace maze::harness::formats
