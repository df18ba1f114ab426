// The record of what the kit has written back into a package. It is a manifest, which also holds
// the digests of the files in generators/ that the tests were made from.
#include "harness/formats/read/package.hpp"

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

Manifest parse_record(const fs::path& file) try {
  return fs::exists(file) ? parse_manifest(read_file(file)) : Manifest();
} catch (const InputError&) {
  // A file of a later format must not be taken for a broken one.
  if (!contains(read_file(file), "\n=======") && Json::accept(read_file(file))) throw;
  return {};
}

/// Git may have changed the line ends.
bool has_digest(const fs::path& file, const std::string& digest) {
  const std::string bytes = read_file(file);
  if (sha256(bytes) == digest) return true;
  const std::string text = replace_all(bytes, "\r\n", "\n");
  return sha256(text) == digest || sha256(replace_all(text, "\n", "\r\n")) == digest;
}

bool is_test_file(const fs::path& path) {
  return path.extension() == ".in" || path.extension() == ".ans";
}

/// Any other setting is the setter's, and no plan could make it again.
bool has_only_points(const std::string& yaml) {
  static const Pattern written(
      "^(#|max_score:|score_aggregation: \"?pass-fail|<<<<<<<|=======|>>>>>>>|\\|{7})");
  return std::ranges::all_of(split(yaml, "\r\n"), [](std::string_view line) {
    return written.position_in(std::string(line)).has_value();
  });
}

bool is_marked_as_written(const fs::path& package, const fs::path& path) {
  if (is_test_file(path)) return path.filename().string().starts_with(written_prefix);
  const std::string text =
      path.extension() == ".yaml" || path.extension() == ".cpp" ? read_file(package / path) : "";
  return path.extension() == ".cpp"
             ? contains(text, "maze::input")
             : text.starts_with(trimmed(written_mark)) && has_only_points(text);
}

void doubt_if_stale(Problem& problem, const WrittenFiles& written) {
  const auto stale = [&problem](const std::string& cause) {
    problem.notes.push_back(
        doubt(Doubt::Kind::stale_data, cause + "; --write-back makes them again"));
  };
  std::map<std::string, std::string> recorded = written.record.digests;
  for (const auto& [path, digest] : digests_of_generators(problem.folder)) {
    if (!written.record.paths.empty() && !has_digest(problem.folder / path, recorded[path]))
      return stale(path + " has changed since the tests in data/ were made");
  }
  const std::string& sources = written.record.sources_digest;
  if (!sources.empty() && sources != digest_of_sources(problem, written.record))
    return stale(
        "problem.yaml's constants have changed, or generators/ was merged, since the tests in "
        "data/ were made");
  const auto is_missing = [&](const auto& paths) {
    return !fs::exists(problem.folder / paths.input) || !fs::exists(problem.folder / paths.answer);
  };
  if (!written.unknown.empty() || std::ranges::any_of(written.record.paths, is_missing))
    stale(concat("the tests in data/ are not those of ", record_path, ", as after a merge"));
}

void describe_written_tests(Problem& problem, const WrittenFiles& written) {
  const Manifest& record = written.record;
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
  // The names carry no numbers, so only the record has the plan's order, with the small tests
  // first.
  std::ranges::stable_sort(problem.stored.tests, {}, [&](const Test& test) {
    const Test* const line = planned[concat("data/", test.name, ".in")];
    return line != nullptr ? line - record.set.tests.data() : std::ssize(record.paths);
  });
  for (Test& test : problem.stored.tests) {
    const std::string stem = "data/" + test.name;
    const bool is_kits =
        written.own.contains(stem + ".in") &&
        (written.own.contains(stem + ".ans") || !fs::exists(problem.folder / (stem + ".ans")));
    if (const Test* const line = planned[stem + ".in"]) {
      if (!has_own_groups) test.group = line->group;
      test.purpose = line->purpose;
      test.title = line->shown_name();
      if (is_kits) test.recipe = line->recipe;
      if (is_kits) test.catches = line->catches;
    } else if (is_kits) {
      test.recipe = FromFile{stem + ".in"};
    }
    set.insert(test);
  }
  std::erase_if(set.groups,
                [whole = set](const Group& group) { return whole.indexes_in(group).empty(); });
  problem.stored = std::move(set);
}

}  // namespace

WrittenFiles find_written_files(const fs::path& package) {
  WrittenFiles written;
  try {
    written.record = parse_record(package / record_path);
  } catch (const InputError& error) {
    throw InputError(concat(shown_path(package / record_path), ": ", error.what()));
  }
  bool is_merged = false;
  std::set<std::string> edited_tests;
  for (const fs::path folder : {"data", described_validator_folder}) {
    if (!fs::is_directory(package / folder)) continue;
    for (const fs::path& file : visible_files(package / folder, true)) {
      const fs::path path = folder / file;
      // These files may be deleted, so no link may lead to others.
      if (!lies_in(real_path(package / path), real_path(package) / folder)) continue;
      const auto recorded = written.record.digests.find(path);
      const bool is_listed = recorded != written.record.digests.end();
      if (is_listed && has_digest(package / path, recorded->second)) {
        written.own.insert(path);
      } else if (is_marked_as_written(package, path)) {
        (is_listed ? written.edited : written.unknown).insert(path);
        is_merged |= !is_listed || contains(read_file(package / path), "\n=======");
        if (is_listed && is_test_file(path))
          edited_tests.insert(fs::path(path).replace_extension());
      }
    }
  }
  // A setter edits a test or two by hand. A merge of two sets of data leaves many that differ.
  constexpr std::size_t most_edited_tests = 2;
  if (is_merged || edited_tests.size() > most_edited_tests) written.unknown.merge(written.edited);
  written.own.insert(written.unknown.begin(), written.unknown.end());
  return written;
}

std::map<std::string, std::string> digests_of_generators(const fs::path& package) {
  std::map<std::string, std::string> digests;
  if (!fs::is_directory(package / "generators")) return digests;
  for (const fs::path& file : visible_files(package / "generators", true))
    digests["generators" / file] = sha256(read_file(package / "generators" / file));
  digests.erase(record_path);
  return digests;
}

std::string digest_of_sources(const Problem& problem, const Manifest& record) {
  Json sources = {problem.jury.rules.constants};
  for (const auto& [path, digest] : record.digests) {
    if (path.starts_with("generators/")) sources.push_back(digest);
  }
  return sha256(sources.dump());
}

void recognise_written_tests(Problem& problem) {
  const WrittenFiles written = find_written_files(problem.folder);
  const Manifest& record = written.record;
  // An export has such a validator too, and nothing to make tests from.
  if (record.paths.empty() && (written.own.empty() || !fs::exists(problem.folder / "generators")))
    return;
  if (!record.paths.empty()) problem.written_seed = record.seed;
  if (!record.paths.empty() && record.has_public_seed() && problem.seed != public_seed)
    problem.notes.push_back(doubt_public_seed("--write-back"));
  const bool has_secret_tests = !std::ranges::all_of(problem.stored.tests, &Test::is_sample);
  if (has_secret_tests) doubt_if_stale(problem, written);
  // The description is newer than the validator that was made from it.
  if (problem.jury.inputs.description &&
      written.own.contains(concat(described_validator_folder, "/validator.cpp"))) {
    std::erase_if(problem.jury.inputs.validators, [&problem](const JuryProgram& validator) {
      return validator.path == problem.folder / described_validator_folder;
    });
  }

  describe_written_tests(problem, written);
}

}  // namespace maze::harness
