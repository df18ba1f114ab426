#include "harness/testset/manifest.hpp"

#include "common/json.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr int format_version = 1;
constexpr const char* writer = "maze-testset";

}  // namespace

void add_manifest(FileTree& package, const Format& format, std::uint64_t seed,
                  const ExportSources& sources) {
  std::map<std::string, Json> files;
  for (const auto& [path, file] : package) {
    files[path] = {{"path", path}, {"sha256", sha256(file.contents)}};
  }
  Json json = {{"format_version", format_version},
               {"written_by", writer},
               {"format", format.name},
               {"seed", seed}};
  for (std::size_t i = 0; i < sources.tests.size(); ++i) {
    const Test& test = sources.tests[i];
    json["tests"].push_back({{"name", test.name},
                             {"purpose", test.purpose},
                             {"generator_arguments", test.generator_arguments},
                             {"input", files.extract(sources.paths[i].input).mapped()},
                             {"answer", files.extract(sources.paths[i].answer).mapped()}});
  }
  json["other_files"] = Json::array();
  for (const auto& [path, entry] : files) json["other_files"].push_back(entry);
  package[manifest_name] = {json_text(json)};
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
      manifest.tests.push_back(
          {test.at("name"), {record(test.at("input")), record(test.at("answer"))}});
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
