#include "harness/judge/judge.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze::harness {
namespace {

fs::path output_file(const fs::path& folder, const Test& test) {
  return folder / (test.name + ".out");
}

}  // namespace

Result check_output(Runner& runner, const Jury& jury, const fs::path& folder, const Test& test) {
  const fs::path file = output_file(folder, test);
  const std::uint64_t limit = jury.problem().limits.output;
  // A link could point at the answer.
  if (!fs::is_regular_file(fs::symlink_status(file)))
    return {{Verdict::presentation_error, "there is no plain file " + printable(file.string())}};
  if (fs::file_size(file) > limit + 2 * test.answer.size())
    return {{Verdict::output_limit, concat("the file is larger than ", limit / mebibyte, " MiB")}};
  const Content output(normalize_text(read_file(file)));
  return {.judgement = jury.check(runner, test, output), .output = output};
}

std::vector<Entrant> find_outputs(const fs::path& folder, const std::vector<Test>& tests) {
  if (!fs::is_directory(folder)) throw UsageError(concat(folder.string(), " is not a folder"));
  const auto has_outputs = [&tests](const fs::path& candidate) {
    return std::any_of(tests.begin(), tests.end(),
                       [&](const Test& test) { return fs::exists(output_file(candidate, test)); });
  };
  std::vector<Entrant> rows;
  std::size_t with_outputs = 0;
  for (const fs::path& entry : visible_entries(folder)) {
    if (!fs::is_directory(fs::symlink_status(entry))) continue;
    rows.push_back({{entry, "output"}});
    if (has_outputs(entry)) ++with_outputs;
  }
  if (!has_outputs(folder)) {
    if (with_outputs > 0) return rows;
    throw UsageError("found no outputs, such as " + output_file(folder, tests.front()).string());
  }
  if (with_outputs > 0) {
    throw UsageError(concat(folder.string(), " itself holds an output file, and also ",
                            counted(with_outputs, "subfolder"),
                            " with outputs; move the stray file away"));
  }
  return {Entrant{{folder, "output"}}};
}

}  // namespace maze::harness
