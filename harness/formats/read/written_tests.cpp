// The record of what the kit has written back into a package. It is a manifest, which also holds
// the digests of the files in generators/ that the tests were made from.
#include "harness/formats/read/package.hpp"

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

Manifest parse_record(const fs::path& file) try {
  return fs::exists(file) ? parse_manifest(read_file(file)) : Manifest();
} catch (const InputError& error) {
  throw InputError(concat(shown_path(file), ": ", error.what()));
}

void doubt_if_stale(Problem& problem) {
  std::map<std::string, std::string> recorded = parse_record(problem.folder / record_path).digests;
  for (const auto& [path, digest] : digests_of_generators(problem.folder)) {
    if (recorded[path] == digest) continue;
    // Git may have changed the line ends.
    const std::string text = replace_all(read_file(problem.folder / path), "\r\n", "\n");
    if (recorded[path] == sha256(text) || recorded[path] == sha256(replace_all(text, "\n", "\r\n")))
      continue;
    return problem.notes.push_back(doubt(
        Doubt::Kind::stale_data,
        concat(path,
               " has changed since the tests in data/ were made; --write-back makes them again")));
  }
}

}  // namespace

Manifest read_record(const fs::path& package) {
  Manifest record = parse_record(package / record_path);
  // These files may be deleted, so the record must not be able to name any others.
  std::erase_if(record.digests, [&package](const auto& entry) {
    const auto& [path, digest] = entry;
    const fs::path file = real_path(package / path);
    const bool is_in_place = lies_in(file, real_path(package) / "data") ||
                             lies_in(file, real_path(package) / described_validator_folder);
    return !is_in_place || !fs::is_regular_file(file) || sha256(read_file(file)) != digest;
  });
  return record;
}

std::map<std::string, std::string> digests_of_generators(const fs::path& package) {
  std::map<std::string, std::string> digests;
  if (!fs::is_directory(package / "generators")) return digests;
  for (const fs::path& file : visible_files(package / "generators", true))
    digests["generators" / file] = sha256(read_file(package / "generators" / file));
  digests.erase(record_path);
  return digests;
}

void recognise_written_tests(Problem& problem) {
  const Manifest record = read_record(problem.folder);
  if (record.paths.empty()) return;
  problem.written_seed = record.seed;
  if (record.has_public_seed() && problem.seed != public_seed)
    problem.notes.push_back(doubt_public_seed("--write-back"));
  doubt_if_stale(problem);
  // The description is newer than the validator that was made from it.
  if (problem.jury.inputs.description &&
      record.digests.contains(concat(described_validator_folder, "/validator.cpp"))) {
    std::erase_if(problem.jury.inputs.validators, [&problem](const JuryProgram& validator) {
      return validator.path == problem.folder / described_validator_folder;
    });
  }

  std::map<std::string, const Test*> planned;
  for (std::size_t i = 0; i < record.paths.size(); ++i)
    planned[record.paths[i].input] = &record.set.tests[i];

  // A pass-fail package has no place for the plan's groups, and no package has one for their
  // bounds.
  const bool has_own_groups = !problem.stored.groups.empty();
  TestSet set{has_own_groups ? problem.stored.groups : record.set.groups};
  for (Group& group : set.groups) {
    if (const Group* const recorded = record.set.find_group(group.name))
      group.bounds = recorded->bounds;
  }
  for (Test& test : problem.stored.tests) {
    const std::string stem = "data/" + test.name;
    if (const Test* const line = planned[stem + ".in"]) {
      if (!has_own_groups) test.group = line->group;
      test.purpose = line->purpose;
      test.title = line->shown_name();
      if (record.digests.contains(stem + ".in") && record.digests.contains(stem + ".ans")) {
        test.recipe = line->recipe;
        test.catches = line->catches;
      }
    }
    set.insert(test);
  }
  std::erase_if(set.groups,
                [whole = set](const Group& group) { return whole.indexes_in(group).empty(); });
  problem.stored = std::move(set);
}

}  // namespace maze::harness
