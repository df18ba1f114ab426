// CMS: a task in the Italian format.
#include <fmt/ranges.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/judges/judges.hpp"
#include "harness/problem/score.hpp"

namespace maze::harness::formats {
namespace {

TestPaths place_cms(const Export& /*job*/, std::size_t index) {
  return {concat("input/input", index, ".txt"), concat("output/output", index, ".txt")};
}

/// It has no dependencies, but its groups may share tests.
Batches arrange_for_cms(const TestSet& flat) {
  return with_requirements_copied(batches_of(flat), [](const Batch&) { return true; });
}

/// It runs every test, and a group earns its least.
double mark_on_cms(const Batches& batches, const Shares& shares) {
  double points = 0;
  for (const Batch& batch : batches) points += batch.points * least_share(batch, shares);
  return points;
}

/// A group is a number of consecutive tests, or else a pattern for their names.
Json cms_score_parameters(const TestSet& set) {
  const Batches batches = arrange_for_cms(set);
  if (set.groups.empty()) return number_json(batches.front().points);
  std::vector<std::size_t> order;
  for (const Batch& batch : batches) append(order, batch.tests);
  const bool are_consecutive =
      order.size() == set.tests.size() && std::ranges::is_sorted(order) && order.size() <= 1000;
  Json groups;
  for (const Batch& batch : batches)
    groups.push_back({number_json(batch.points),
                      are_consecutive
                          ? Json(batch.tests.size())
                          : Json(fmt::format("^({:03})$", fmt::join(batch.tests, "|")))});
  return groups;
}

/// It rounds a task's score to this many decimals, and by default to none.
std::size_t cms_precision(const Export& job) {
  if (job.set.groups.empty()) return 2;
  std::size_t decimals = job.part_marks == PartMarks::none ? 0 : 4;
  for (const Group& group : job.set.groups) {
    const std::string points = format_points(group.points);
    if (contains(points, ".")) decimals = std::max(decimals, points.size() - points.find('.') - 1);
  }
  return decimals;
}

void add_cms(Export& job) {
  // CMS shows a group's score during the contest only if all its tests are public. It never shows
  // their data.
  job.files["task.yaml"] = {yaml_text({{"name", job.problem.credits.short_name},
                                       {"title", job.problem.credits.title},
                                       {"primary_language", job.statement.language},
                                       {"time_limit", number_json(job.seconds())},
                                       {"memory_limit", job.mebibytes()},
                                       {"infile", job.problem.files.input},
                                       {"outfile", job.problem.files.output},
                                       {"n_input", job.set.tests.size()},
                                       {"public_testcases", "all"},
                                       {"score_type", job.set.groups.empty() ? "Sum" : "GroupMin"},
                                       {"score_type_parameters", cms_score_parameters(job.set)},
                                       {"score_precision", cms_precision(job)},
                                       {"score_mode", "max"},
                                       {"token_mode", "disabled"}})};
  if (job.statement.texts.contains(".pdf") || job.statement.texts.empty()) {
    job.add_statement("statement/statement", {".pdf"});
  } else if (std::string pdf = job.converted_statement(Markup::pdf); !pdf.empty()) {
    job.files["statement/statement.pdf"] = {std::move(pdf)};
  }
  job.add_attachments("att/");
  // CMS runs a checker, but does not compile one.
  FileTree sources;
  for (const std::string& header : add_jury_program(job, "check/", "checker.cpp", "cms"))
    sources[header] = job.files.at("check/" + header);
  sources["checker.cpp"] = job.files.at("check/checker.cpp");
  job.files["check/checker"] = compile_static(job, sources);
}

}  // namespace

Format cms() {
  return {"cms",
          place_cms,
          add_cms,
          {.checker = true,
           .named_files = true,
           .attachments = true,
           .statement = StatementForm::pdf,
           .groups = {{.fractions = true,
                       .dependencies = true,
                       .arrange = arrange_for_cms,
                       .mark = mark_on_cms}}}};
}

}  // namespace maze::harness::formats
