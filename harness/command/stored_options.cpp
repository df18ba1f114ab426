#include "harness/command/stored_options.hpp"

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/yaml.hpp"
#include "common/yaml_text.hpp"
#include "harness/problem/comparison.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {
namespace {

/// A link may be meant to lead elsewhere later, so the last part of a path is not resolved.
fs::path absolute_keeping_link(const fs::path& path) {
  return (real_path(fs::absolute(path).parent_path()) / path.filename()).lexically_normal();
}

/// A package, or inputs together with their answers, say all that a problem needs.
bool states_another_problem(const Options& typed, const Options& stored) {
  constexpr std::string_view inputs = "input generator";
  constexpr std::string_view answers = "reference no-reference interactor";
  if (typed.has("problem")) return changes_any(typed, stored, "problem");
  return typed.has_any(inputs) && typed.has_any(answers) &&
         (changes_any(typed, stored, inputs) || changes_any(typed, stored, answers));
}

bool puts_out_of_use(const OptionRow& typed, const OptionRow& stored) {
  const bool resets_comparison =
      typed.rules.comparison_flag == plain_tokens_flag && !stored.rules.comparison_flag.empty();
  return typed.name == stored.name || exclude_each_other(typed, stored) || resets_comparison ||
         has_item(split(typed.rules.resets, " "), stored.name);
}

}  // namespace

bool changes_any(const Options& typed, const Options& stored, std::string_view names) {
  const auto in_full = [](const Options& options, std::string_view name) {
    return options.with_paths("", real_path).texts(name);
  };
  return std::ranges::any_of(split(names, " "), [&](std::string_view name) {
    return typed.has(name) && in_full(typed, name) != in_full(stored, name);
  });
}

StoredOptions read_stored_options(const fs::path& file, unsigned place, unsigned tools) {
  const Yaml yaml = Yaml::read(file, shown_path(file));
  StoredOptions stored{Options(tools), file.parent_path()};
  for (const std::string& name : yaml.keys()) {
    const Yaml entry = yaml[name];
    const OptionRow* const row = find_option(name, tools);
    if (row == nullptr) entry.fail("there is no such option; --help lists them");
    if ((row->places & place) == 0) entry.fail("this option is for the command line only");
    stored.options.erase(name);
    try {
      if (row->value.kind != ValueType::Kind::none) {
        for (const Yaml& value : entry.is_list() ? entry.items() : std::vector{entry})
          stored.options.add(name, value.text());
      } else if (entry.truth().value_or(true)) {
        stored.options.add(name);
      }
    } catch (const UsageError& error) {
      entry.fail(error.what());
    }
  }
  return stored;
}

Options lay_over(const Options& typed, const StoredOptions& stored) {
  const Options resolved = stored.options.with_paths(stored.folder, [&](const fs::path& path) {
    if (path.is_absolute()) return path;
    const fs::path whole = absolute_keeping_link(stored.folder / path);
    const fs::path here = real_path(".");
    return stored.folder.is_relative() || lies_in(whole, here) ? whole.lexically_relative(here)
                                                               : whole;
  });
  const bool has_new_problem = states_another_problem(typed, resolved);
  Options all = typed;
  for (const auto& [name, values] : resolved.all()) {
    const OptionRow& row = typed.row(name);
    const bool is_replaced = std::ranges::any_of(
        typed.all(), [&](const auto& each) { return puts_out_of_use(typed.row(each.first), row); });
    // A generator's arguments, for one, mean nothing to another generator.
    const bool has_new_owner = changes_any(typed, resolved, row.rules.needs);
    if (is_replaced || has_new_owner || (has_new_problem && row.describes_problem())) continue;
    for (const std::string& value : values) all.add(name, value);
  }
  for (const auto& [name, values] : resolved.all()) {
    if (!typed.has(name) && !all.meets_needs_of(all.row(name))) all.erase(name);
  }
  return all;
}

std::string names_of_stored(const Options& all, const Options& typed) {
  Arguments names;
  for (const auto& [name, values] : all.all()) {
    if (!typed.has(name)) names.push_back(all.row(name).spelling());
  }
  return join(names, ", ");
}

Options relative_to(const fs::path& folder, const Options& options) {
  return options.with_paths("", [&folder](const fs::path& path) {
    const fs::path whole = absolute_keeping_link(path);
    return path.is_absolute() && !lies_in(whole, real_path(folder))
               ? path
               : whole.lexically_proximate(real_path(folder));
  });
}

std::string stored_options_text(const Options& options, std::string_view about) {
  Json json = Json::object();
  for (const auto& [name, values] : options.all()) {
    const ValueType::Kind kind = options.row(name).value.kind;
    const auto number = parse_decimal(values.front());
    if (kind == ValueType::Kind::none) {
      json[name] = true;
    } else if (values.size() > 1) {
      json[name] = values;
    } else {
      json[name] =
          number && concat(*number) == values.front() ? Json(*number) : Json(values.front());
    }
  }
  return concat("# ", about, ", as in --help.\n",
                "# Paths start from this folder. The command line wins over them.\n",
                json.empty() ? "" : yaml_text(json));
}

}  // namespace maze::harness
