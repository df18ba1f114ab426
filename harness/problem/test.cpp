#include "harness/problem/test.hpp"

#include "common/errors.hpp"
#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

Arguments TestArguments::of_validator(const fs::path& program) const {
  Arguments all;
  for (const auto& [name, words] : validators) {
    if (name.empty() || name == program.stem() || name == program.filename()) append(all, words);
  }
  return all;
}

const Group* TestSet::find_group(const std::string& name) const {
  const auto found = std::find_if(groups.begin(), groups.end(),
                                  [&](const Group& group) { return group.name == name; });
  return found == groups.end() ? nullptr : &*found;
}

std::vector<std::size_t> TestSet::indexes_in(const Group& group) const {
  std::vector<std::size_t> indexes;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (tests[i].group.name == group.name) indexes.push_back(i);
  }
  return indexes;
}

TestSet TestSet::only(const std::vector<std::string>& wanted) const {
  if (wanted.empty()) return *this;
  std::vector<std::string> known;
  for (const Group& group : groups) known.push_back(group.name);
  if (known.empty()) throw UsageError("these tests have no groups to choose from");
  std::vector<std::string> names = wanted;
  for (std::string& name : names) {
    if (has_item(known, name)) continue;
    const std::uint64_t number = parse_decimal(name).value_or(0);
    if (number < 1 || number > known.size())
      throw UsageError(concat("there is no group '", name, "'; choose from: ", join(known, " ")));
    name = known[number - 1];
  }
  TestSet chosen = *this;
  std::erase_if(chosen.groups, [&](const Group& group) { return !has_item(names, group.name); });
  std::erase_if(chosen.tests, [&](const Test& test) { return !has_item(names, test.group.name); });
  return chosen;
}

Json test_json(const Test& test) {
  Json json = {{"name", test.shown_name()},
               {"purpose", test.purpose},
               {"generator_arguments", test.generator_arguments},
               {"arguments",
                {{"solution", test.arguments.solution},
                 {"checker", test.arguments.checker},
                 {"validators", test.arguments.validators}}}};
  if (!test.group.name.empty()) json["group"] = test.group.name;
  if (!test.catches.empty()) json["added_to_catch"] = test.catches;
  return json;
}

Test read_test_json(const Json& json, const TestSet& set, const TestArguments& usual) {
  Test test{.name = json.at("name"),
            .arguments = usual,
            .purpose = json.value("purpose", ""),
            .generator_arguments = json.value("generator_arguments", Arguments()),
            .catches = json.value("added_to_catch", "")};
  if (const Json own = json.value("arguments", Json()); !own.is_null())
    test.arguments = {own.at("solution"), own.at("checker"), own.at("validators")};
  if (const Group* const group = set.find_group(json.value("group", ""))) test.group = *group;
  return test;
}

Json group_json(const Group& group) {
  return {{"name", group.name},
          {"points", group.points},
          {"bounds", group.bounds},
          {"slow_factor", group.slow_factor}};
}

Group read_group_json(const Json& json) {
  return {json.at("name"), json.at("points"), json.at("bounds"), json.at("slow_factor")};
}

}  // namespace maze::harness
