#include "harness/testset/verify.hpp"

#include "common/text.hpp"
#include "harness/run/sha256.hpp"

namespace maze::harness {

std::vector<Test> verify_set(Workbench& bench, const fs::path& path) {
  const StoredSet set = load_set(path);
  std::string problems;
  const auto note = [&problems](const std::string& file, std::string_view problem) {
    problems += concat("\n  ", printable(file), ": ", problem);
  };
  const auto stop_on_problems = [&] {
    if (!problems.empty()) {
      throw InputError(concat(path.string(), " fails verification:", problems));
    }
  };

  for (const auto& [file, digest] : set.manifest.digests) {
    const auto found = set.listed_files.find(file);
    if (found == set.listed_files.end()) {
      note(file, "missing");
    } else if (sha256(found->second.contents) != digest) {
      note(file, "changed: its SHA-256 is not the manifest's");
    }
  }
  for (const std::string& file : set.unlisted) note(file, "not in the manifest");
  stop_on_problems();

  const Verifier verifier(bench);
  std::vector<Test> tests;
  for (const auto& [name, paths] : set.manifest.tests) {
    const Test& test = tests.emplace_back(Test{name, set.listed_files.at(paths.input).contents,
                                               set.listed_files.at(paths.answer).contents});
    try {
      if (verifier.verified_answer(bench.runner(), test.input) != test.answer) {
        note(paths.answer, "not the correct answer");
      }
    } catch (const InputError& error) {
      note(paths.input, error.what());
    }
  }
  stop_on_problems();
  return tests;
}

}  // namespace maze::harness
