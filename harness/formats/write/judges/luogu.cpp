// Luogu: numbered tests, and config.yml.
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/set_folder.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

double mark_on_luogu(const Batches& batches, const Shares& shares) {
  double points = 0;
  for (const Batch& batch : batches) points += least_share(batch, shares) < 1 ? 0 : batch.points;
  return points;
}

void add_luogu(Export& job) {
  const Batches batches = whole_batches_of(job.set);
  Json config;
  for (std::size_t i = 0; i < job.set.tests.size(); ++i) {
    Json& test = config[job.paths[i].input] = {{"timeLimit", job.milliseconds()},
                                               {"memoryLimit", job.mebibytes() * 1024}};
    const Group* const group = job.set.find_group(job.set.tests[i].group.name);
    test["score"] = number_json(group != nullptr ? group->points : batches[i].points);
    test["subtaskId"] = group != nullptr ? group - job.set.groups.data() : 0;
  }
  job.files[luogu_file] = {yaml_text(config)};
  if (!job.set.groups.empty())
    job.note(
        "on Luogu, set each subtask's scoring to the minimum: every test carries its whole group's "
        "points");
  for (const std::string& header : add_jury_program(job, "", "checker.cpp", "testlib")) {
    if (header != "testlib.h")
      throw UsageError("the luogu format cannot carry the checker's header " + header);
    job.files.erase(header);
  }
  job.ask_to_enable_checker(
      "Luogu ignores the checker until you give the problem its \"Special Judge\" tag");
  std::uint64_t bytes = 0;
  for (const auto& [name, file] : job.files) bytes += file.contents.size();
  if (bytes > 100'000'000) job.note("Luogu takes at most 100 MB of data, and this is more");
}

void hide_in_luogu(Export& job, const std::string& manifest) {
  std::string& config = job.files[luogu_file].contents += luogu_manifest_mark;
  for (const std::string_view line : split(manifest, "\n")) config += concat('#', line, '\n');
}

}  // namespace

Format luogu() {
  return {"luogu",
          numbered_paths,
          add_luogu,
          {.checker = true, .groups = {{.arrange = whole_batches_of, .mark = mark_on_luogu}}},
          hide_in_luogu};
}

}  // namespace maze::harness::formats
