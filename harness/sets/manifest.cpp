#include "harness/sets/manifest.hpp"

#include "common/json.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr int format_version = 1;
constexpr const char* writer = "maze-testset";

}  // namespace

std::string format_manifest(const FileTree& files_of_set, const TestSet& set,
                            const std::vector<TestPaths>& paths, std::string_view format,
                            std::uint64_t seed) {
  std::map<std::string, Json> files;
  for (const auto& [path, file] : files_of_set) {
    files[path] = {{"path", path}, {"sha256", sha256(file.contents)}};
  }
  Json json = {{"format_version", format_version},
               {"written_by", writer},
               {"format", format},
               {"seed", seed}};
  for (const Group& group : set.groups) {
    json["groups"].push_back({{"name", group.name},
                              {"points", group.points},
                              {"bounds", group.bounds},
                              {"slow_factor", group.slow_factor}});
  }
  for (std::size_t i = 0; i < set.tests.size(); ++i) {
    const Test& test = set.tests[i];
    json["tests"].push_back({{"name", test.shown_name()},
                             {"purpose", test.purpose},
                             {"generator_arguments", test.generator_arguments},
                             {"input", files.extract(paths[i].input).mapped()},
                             {"answer", files.extract(paths[i].answer).mapped()}});
    if (!test.group.empty()) json["tests"].back()["group"] = test.group;
    if (!test.catches.empty()) json["tests"].back()["added_to_catch"] = test.catches;
  }
  json["other_files"] = Json::array();
  for (const auto& [path, entry] : files) json["other_files"].push_back(entry);
  return json_text(json);
}

Manifest parse_manifest(const std::string& text) {
  try {
    const Json json = Json::parse(text);
    if (json.at("written_by") != writer) {
      throw InputError(concat("its ", manifest_name, " is another tool's"));
    }
    if (const int version = json.at("format_version"); version != format_version) {
      throw InputError(concat("its ", manifest_name, " has format version ", version,
                              ", but this release reads version ", format_version));
    }
    Manifest manifest;
    const auto record = [&manifest](const Json& file) {
      std::string path = file.at("path");
      manifest.digests[path] = file.at("sha256");
      return path;
    };
    for (const Json& test : json.at("tests")) {
      manifest.tests.push_back({test.at("name"),
                                {record(test.at("input")), record(test.at("answer"))},
                                test.value("group", "")});
    }
    for (const Json& group : json.value("groups", Json::array())) {
      manifest.groups.push_back(
          {group.at("name"), group.at("points"), group.at("bounds"), group.at("slow_factor")});
    }
    for (const Json& file : json.at("other_files")) record(file);
    if (manifest.tests.empty()) throw InputError(concat("its ", manifest_name, " lists no tests"));
    return manifest;
  } catch (const Json::exception& error) {
    throw InputError(
        concat("its ", manifest_name, " is damaged or another tool's: ", error.what()));
  }
}

}  // namespace maze::harness
