// Hydro: an archive with one folder for the problem.
#include <fmt/format.h>
#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

std::string hydro_folder(const Export& job) {
  return job.problem.credits.short_name + '/';
}

std::string hydro_page(Export& job) {
  std::string page = without_sample_marks(job.converted_statement(Markup::markdown));
  job.require_statement({".md", ".html", ".tex"});
  // Contestants can download these, and an editorial often lies beside the statement.
  for (const auto& [name, file] : job.statement.pictures) {
    for (const auto& [opening, closing] : {std::pair("src=\"", '"'), {"](", ')'}, {"](", ' '}}) {
      const std::string use = concat(opening, name, closing);
      if (!contains(page, use)) continue;
      page = replace_all(page, use, concat(opening, "file://", name, closing));
      job.files[hydro_folder(job) + "additional_file/" + name] = file;
    }
  }
  int number = 0;
  for (const auto& [input, output] : shown_samples(job.problem, job.set)) {
    // No line of the data can close a fence that is longer than all of it.
    const std::string fence(contains(input + output, "```") ? input.size() + output.size() : 3,
                            '`');
    page += fmt::format("\n{0}input{1}\n{2}{0}\n\n{0}output{1}\n{3}{0}\n", fence, ++number, input,
                        output);
  }
  return page;
}

TestPaths place_hydro(const Export& job, std::size_t index) {
  const std::string stem = concat(hydro_folder(job), "testdata/", index + 1);
  return {stem + ".in", stem + ".out"};
}

/// It rounds part points down, and counts them as a failure for those who require the subtask.
double mark_on_hydro(const Batches& batches, const Shares& shares) {
  double points = 0;
  std::set<std::string> failed;
  for (const Batch& batch : batches) {
    const bool is_barred = std::ranges::any_of(
        batch.required, [&failed](const std::string& name) { return failed.contains(name); });
    const double share = is_barred ? 0 : least_share(batch, shares);
    if (share < 1) failed.insert(batch.name);
    points += std::floor(batch.points * share + 1e-6);
  }
  return points;
}

/// It shares 100 points in whole numbers among tests without groups. It also gives what is missing
/// from 100 to the subtasks that have none, which therefore must go.
Batches arrange_for_hydro(const TestSet& flat) {
  Batches batches = whole_batches_of(flat);
  double points = 0;
  for (const Batch& batch : batches) points += batch.points;
  if (std::round(points) >= 100) return batches;
  if (points == 0)
    throw UsageError("the hydro format cannot carry groups that are all worth nothing");
  const auto is_worthless = [](const Batch& batch) { return batch.points == 0; };
  batches = with_requirements_copied(std::move(batches), is_worthless);
  std::erase_if(batches, is_worthless);
  return batches;
}

Json hydro_subtasks(Export& job) {
  Batches batches = arrange_for_hydro(job.set);
  if (job.set.groups.empty()) batches = {{"", 100, job.set.indexes_in({})}};
  const auto numbers = numbers_of(batches);
  for (const Group& group : job.set.subtasks()) {
    if (!numbers.contains(group.name))
      job.note(concat("Hydro would give points to the group ", printable(group.name),
                      ", so its tests run only as part of the subtasks that require it"));
  }
  Json subtasks;
  for (const Batch& batch : batches) {
    // A minimum of no points is never run, and so never fails.
    Json& subtask = subtasks.emplace_back(
        Json{{"id", numbers.at(batch.name)},
             {"score", std::llround(batch.points)},
             {"type", batch.points == 0 || job.set.groups.empty() ? "sum" : "min"}});
    for (const std::size_t i : batch.tests)
      subtask["cases"].push_back(
          {{"input", concat(i + 1, ".in")}, {"output", concat(i + 1, ".out")}});
    for (const std::string& name : batch.required) subtask["if"].push_back(numbers.at(name));
  }
  return subtasks;
}

void add_hydro(Export& job) {
  const std::string data = hydro_folder(job) + "testdata/";
  Json config = {{"time", concat(job.milliseconds(), "ms")},
                 {"memory", concat(job.mebibytes(), 'm')}};
  if (const NamedFiles& files = job.problem.files; files.any()) {
    const std::string stem = fs::path(files.input).stem();
    if (files.input != stem + ".in" || files.output != stem + ".out")
      throw UsageError(
          "the hydro format can carry only a pair of files such as NAME.in and NAME.out");
    config["filename"] = stem;
  }
  // Hydro picks a checker's language by the file's name alone.
  const bool is_interactive = job.checking == Checking::interactor;
  const std::string program = is_interactive ? "interactor.cc.cc17" : "check.cc.cc17";
  config.update(is_interactive ? Json{{"type", "interactive"}, {"interactor", program}}
                               : Json{{"checker_type", "testlib"}, {"checker", program}});
  if (const Arguments headers = add_jury_program(job, data, program, "hydro"); !headers.empty())
    config["judge_extra_files"] = headers;

  // It refuses to judge if the tests' limits add up to more than this, and doubles them for the
  // JVM.
  constexpr double most_seconds = 60;
  const Json subtasks = hydro_subtasks(job);
  std::size_t cases = 0;
  for (const Json& subtask : subtasks) cases += subtask["cases"].size();
  const double total = job.seconds() * static_cast<double>(cases);
  if (2 * total > most_seconds) config["time_limit_rate"] = {{"java", 1}, {"kt", 1}, {"kt.jvm", 1}};
  if (total > most_seconds || cases > 100) {
    job.note(
        fmt::format("Hydro refuses more than 100 tests or 60 s of limits in all, and these are {} "
                    "and {:g} s; raise testcases_max and "
                    "total_time_limit in its judge's settings",
                    cases, total));
  }

  config["subtasks"] = subtasks;
  job.files[data + "config.yaml"] = {yaml_text(config)};
  job.files[hydro_folder(job) + "problem.yaml"] = {
      yaml_text({{"title", job.problem.credits.title}})};
  const std::string page = hydro_page(job);
  job.add_attachments(hydro_folder(job) + "additional_file/");
  job.files[hydro_folder(job) + "problem.md"] = {page};
}

}  // namespace

Format hydro() {
  const JudgesLimits limits{
      .most_memory = 512 * mebibyte,
      .most_memory_rule = "Hydro takes at most 512 MiB unless its memory_max is raised"};
  return {"hydro",
          place_hydro,
          add_hydro,
          {.checker = true,
           .interactor = true,
           .named_files = true,
           .attachments = true,
           .statement = StatementForm::text,
           .groups = {{.dependencies = true, .arrange = arrange_for_hydro, .mark = mark_on_hydro}},
           .limits = limits}};
}

}  // namespace maze::harness::formats
