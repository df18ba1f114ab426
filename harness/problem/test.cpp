#include "harness/problem/test.hpp"

#include "common/errors.hpp"
#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/score.hpp"

namespace maze::harness {

Arguments recipe_words(const InputRecipe& recipe) {
  if (const auto* const file = std::get_if<FromFile>(&recipe)) return {'@' + file->path};
  if (const auto* const generated = std::get_if<FromGenerator>(&recipe))
    return generated->arguments;
  const auto* const drawn = std::get_if<FromDescription>(&recipe);
  if (drawn == nullptr) return {};
  if (drawn->derivation != input::Derivation::drawn)
    return {description_word, drawn->derivation == input::Derivation::varied ? "varied" : "grown"};
  Arguments words = {description_word};
  append(words, style_words(drawn->style));
  return words;
}

std::string in_words(const FromDescription& recipe) {
  if (recipe.derivation == input::Derivation::drawn)
    return "the description, with " + join(style_words(recipe.style), " ");
  return recipe.derivation == input::Derivation::varied
             ? "a variation of an earlier input"
             : "an input that was grown from a smaller one";
}

InputRecipe read_recipe_words(const Arguments& words) try {
  if (words.empty()) return ReadyMade{};
  if (words[0].starts_with('@')) return FromFile{words[0].substr(1)};
  if (words[0] != description_word) return FromGenerator{words};
  for (const input::Derivation derivation : {input::Derivation::varied, input::Derivation::grown}) {
    const FromDescription edited{{}, derivation};
    if (words == recipe_words(edited)) return edited;
  }
  return FromDescription{input::parse_style({words.begin() + 1, words.end()})};
} catch (const InputError&) {
  return FromGenerator{words};  // That word may also be a generator's first argument.
}

Arguments TestArguments::of_validator(const fs::path& program) const {
  Arguments all;
  for (const auto& [name, words] : validators) {
    if (name.empty() || name == program.stem() || name == program.filename()) append(all, words);
  }
  return all;
}

std::string Test::shown_input() const {
  const auto shown = shown_files.find(".in.statement");
  return (shown != shown_files.end() ? shown->second : input).text();
}

std::string Test::shown_output() const {
  for (const char* extension : {".ans.statement", ".out"}) {
    if (shown_files.contains(extension)) return shown_files.at(extension).text();
  }
  return answer.text();
}

bool is_sample_name(std::string_view name) {
  static const Pattern word("^samples?([^a-z]|$)");
  return word.position_in(std::string(name)).has_value();
}

std::vector<Group> TestSet::subtasks() const {
  std::vector<Group> listed = groups;
  std::erase_if(listed, [](const Group& group) { return !group.is_subtask; });
  return listed;
}

bool TestSet::lies_in(const Group& inner, const std::string& outer) const {
  const Group* group = &inner;
  while (group != nullptr && group->name != outer)
    group = group->parent.empty() ? nullptr : find_group(group->parent);
  return group != nullptr;
}

const Group* TestSet::find_group(const std::string& name) const {
  const auto found = std::find_if(groups.begin(), groups.end(),
                                  [&](const Group& group) { return group.name == name; });
  return found == groups.end() ? nullptr : &*found;
}

std::vector<std::size_t> TestSet::indexes_in(const Group& group) const {
  std::vector<std::size_t> indexes;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (lies_in(tests[i].group, group.name)) indexes.push_back(i);
  }
  return indexes;
}

void TestSet::insert(Test test) {
  if (groups.empty()) {
    test.group = {};
  } else if (const Group* const own = find_group(test.group.name)) {
    test.group = *own;
  } else if (test.is_sample) {
    if (find_group("sample") == nullptr) groups.insert(groups.begin(), {"sample"});
    test.group = *find_group("sample");
  } else {
    test.group = groups.back();
  }

  auto place = test.is_sample ? std::ranges::find_if_not(tests, &Test::is_sample) : tests.end();
  const std::vector<std::size_t> members = indexes_in(test.group);
  if (!groups.empty() && !members.empty())
    place = tests.begin() + static_cast<std::ptrdiff_t>(members.back()) + 1;
  tests.insert(place, std::move(test));
}

TestSet TestSet::only(const std::vector<std::string>& wanted) const {
  if (wanted.empty()) return *this;
  std::vector<std::string> known;
  for (const Group& group : subtasks()) known.push_back(group.name);
  if (known.empty()) throw UsageError("these tests have no groups to choose from");
  std::vector<std::string> names = wanted;
  for (std::string& name : names) {
    if (has_item(known, name)) continue;
    const std::uint64_t number = parse_decimal(name).value_or(0);
    if (number < 1 || number > known.size())
      throw UsageError(concat("there is no group '", name, "'; choose from: ", join(known, " ")));
    name = known[number - 1];
  }
  const auto is_inside_chosen = [&](const Group& group) {
    return std::ranges::any_of(names,
                               [&](const std::string& name) { return lies_in(group, name); });
  };
  const auto is_needed = [&](const Group& group) {
    return is_inside_chosen(group) || std::ranges::any_of(names, [&](const std::string& name) {
             return lies_in(*find_group(name), group.name);
           });
  };
  // A group requires only earlier ones.
  for (auto group = groups.rbegin(); group != groups.rend(); ++group) {
    if (is_needed(*group)) append(names, group->scoring.required);
  }
  TestSet chosen = *this;
  std::erase_if(chosen.groups, std::not_fn(is_needed));
  std::erase_if(chosen.tests, [&](const Test& test) { return !is_inside_chosen(test.group); });
  for (Group& group : chosen.groups) {
    if (!is_inside_chosen(group)) group.scoring.least = -unbounded;
  }
  settle_points(chosen);
  return chosen;
}

Json test_json(const Test& test) {
  Json json = {{"name", test.shown_name()},
               {"purpose", test.purpose},
               {"generator_arguments", recipe_words(test.recipe)},
               {"arguments",
                {{"solution", test.arguments.solution},
                 {"checker", test.arguments.checker},
                 {"validators", test.arguments.validators}}}};
  if (!test.group.name.empty()) json["group"] = test.group.name;
  if (test.is_sample != is_sample_name(test.shown_name())) json["sample"] = test.is_sample;
  if (!test.catches.empty()) json["added_to_catch"] = test.catches;
  return json;
}

Test read_test_json(const Json& json, const TestSet& set, const TestArguments& usual) {
  Test test{.name = json.at("name"),
            .arguments = usual,
            .purpose = json.value("purpose", ""),
            .recipe = read_recipe_words(json.value("generator_arguments", Arguments())),
            .catches = json.value("added_to_catch", "")};
  test.is_sample = json.value("sample", is_sample_name(test.name));
  if (const Json own = json.value("arguments", Json()); !own.is_null())
    test.arguments = {own.at("solution"), own.at("checker"), own.at("validators")};
  if (const Group* const group = set.find_group(json.value("group", ""))) test.group = *group;
  return test;
}

}  // namespace maze::harness
