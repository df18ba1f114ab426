// HUSTOJ: a problem's data folder.
#include <fmt/format.h>

#include "common/lines.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

TestPaths place_hustoj(const Export& job, std::size_t index) {
  return {hustoj_name(job, index) + ".in", hustoj_name(job, index) + ".out"};
}

void add_hustoj(Export& job) {
  job.files["judge.conf"] = {"OJ_TIME_LIMIT_TO_TOTAL=0\n"};
  job.note(
      fmt::format("copy these files to HUSTOJ's data/ID/, and set {:g} s and {} MiB on the site",
                  job.seconds(), job.mebibytes()));
  add_jury_program(job, "", "spj.cc", "hustoj");
  job.ask_to_enable_checker(
      "HUSTOJ ignores the checker until you run 'g++ -std=c++17 -O2 -static -o spj spj.cc' there, "
      "and set the problem's special-judge flag");
}

}  // namespace

/// HUSTOJ groups tests whose names agree up to the first dot, and adds up their marks in brackets.
std::string hustoj_name(const Export& job, std::size_t index) {
  const Group* const group = job.set.find_group(job.set.tests[index].group.name);
  if (group == nullptr) return fmt::format("{:03}", index + 1);
  const std::vector<std::size_t> members = job.set.indexes_in(*group);
  const auto points = static_cast<std::size_t>(std::llround(group->points));
  const std::size_t mark =
      (points + members.size() - 1 - (index - members.front())) / members.size();
  return fmt::format("{:02}{}.{:03}[{}]", group - job.set.groups.data(),
                     replace_all(group->name, ".", "_"), index + 1, mark);
}

Format hustoj() {
  return {"hustoj", place_hustoj, add_hustoj, {.checker = true}};
}

}  // namespace maze::harness::formats
