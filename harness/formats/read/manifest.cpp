#include "harness/formats/read/manifest.hpp"

#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// A release that knows only plain groups would give wrong marks for any others.
int format_version_of(bool has_plain_groups) {
  return has_plain_groups ? 1 : 2;
}
constexpr const char* writer = "maze-testset";

}  // namespace

bool Manifest::has_public_seed() const {
  // A command may have no seed, as Polygon's have, or one of the setter's own.
  const auto has_its_seed = [](const Test& test) {
    const std::string command = join(recipe_words(test.recipe), " ");
    const std::uint64_t own = seed_of_test(public_seed, test.shown_name());
    constexpr int fewest_bits = 16;
    bool is_there = test.is_described();
    for (int bits = fewest_bits; bits < 64; ++bits)
      is_there |= contains(command, concat(own % (std::uint64_t{1} << bits)));
    return is_there && !test.is_sample && test.catches.empty();
  };
  return seed == public_seed && std::ranges::any_of(set.tests, has_its_seed);
}

Note doubt_public_seed(std::string_view remedy) {
  return doubt(
      Doubt::Kind::public_seed,
      concat("the tests come from the seed ", public_seed, ", with which anyone can rebuild them"),
      concat("make them again with ", remedy, " and a --seed that only you know"));
}

std::string format_manifest(Manifest manifest) {
  const auto take_file = [&manifest](std::string path) {
    const std::string digest = manifest.digests.extract(path).mapped();
    return Json{{"path", std::move(path)}, {"sha256", digest}};
  };
  const std::vector<Test>& tests = manifest.set.tests;
  const bool has_arguments = std::ranges::any_of(
      tests, [](const Test& test) { return test.arguments != TestArguments(); });
  Json json = {{"format_version", format_version_of(manifest.set.is_plain())},
               {"written_by", writer},
               {"format", manifest.format},
               {"seed", manifest.seed}};
  if (manifest.overrides_package_seed) json["overrides_package_seed"] = true;
  if (!manifest.problem.empty()) json["problem"] = manifest.problem;
  for (const Group& group : manifest.set.groups) json["groups"].push_back(group_json(group));
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const Json fields = test_json(tests[i]);
    // The files come third, so that a set has the bytes that earlier releases gave it.
    Json entry(fields.begin(), std::next(fields.begin(), 3));
    entry["input"] = take_file(manifest.paths[i].input);
    entry["answer"] = take_file(manifest.paths[i].answer);
    entry.update(fields);
    if (!has_arguments) entry.erase("arguments");
    json["tests"].push_back(entry);
  }
  if (!manifest.sources_digest.empty()) json["sources_sha256"] = manifest.sources_digest;
  json["other_files"] = Json::array();
  while (!manifest.digests.empty())
    json["other_files"].push_back(take_file(manifest.digests.begin()->first));
  return json_text(json);
}

Manifest parse_manifest(const std::string& text, const TestArguments& usual) {
  try {
    const Json json = parse_json(text);
    if (json.at("written_by") != writer) {
      throw InputError(concat("its ", manifest_name, " is another tool's"));
    }
    const auto has_scoring = [](const Json& group) { return group.contains("scoring"); };
    const Json groups = json.value("groups", Json::array());
    const int format_version =
        format_version_of(std::none_of(groups.begin(), groups.end(), has_scoring));
    if (const int version = json.at("format_version"); version != format_version) {
      throw InputError(concat("its ", manifest_name, " has format version ", version,
                              ", but this release reads version ", format_version));
    }
    Manifest manifest{{}, {}, json.at("format"), json.at("seed"), json.value("problem", "")};
    manifest.overrides_package_seed = json.value("overrides_package_seed", false);
    manifest.sources_digest = json.value("sources_sha256", "");
    const auto record = [&manifest](const Json& file) {
      std::string path = file.at("path");
      manifest.digests[path] = file.at("sha256");
      return path;
    };
    for (const Json& group : groups) manifest.set.groups.push_back(read_group_json(group));
    for (const Json& test : json.at("tests")) {
      manifest.set.tests.push_back(read_test_json(test, manifest.set, usual));
      manifest.paths.push_back({record(test.at("input")), record(test.at("answer"))});
    }
    for (const Json& file : json.at("other_files")) record(file);
    if (manifest.paths.empty()) throw InputError(concat("its ", manifest_name, " lists no tests"));
    return manifest;
  } catch (const Json::exception& error) {
    throw InputError(
        concat("its ", manifest_name, " is damaged or another tool's: ", error.what()));
  }
}

}  // namespace maze::harness
