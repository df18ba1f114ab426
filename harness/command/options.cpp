#include "harness/command/options.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/read/package.hpp"

namespace maze::harness {
namespace {

using ValueKind = ValueType::Kind;

bool lists(std::string_view names, std::string_view name) {
  return has_item(split(names, " "), name);
}

/// A description may be longer than any path, and then looking for it fails.
bool is_existing_path(const fs::path& path) {
  std::error_code too_long;
  return fs::exists(path, too_long);
}

/// "256", "256M" and "256MiB" are the same, and "1G" is "1024".
std::uint64_t parse_memory(const std::string& option, const std::string& text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string number = text.substr(0, digits);
  const std::string unit = lower_case(text.substr(digits));
  if (lists("g gb gib", unit))
    return parse_number(option + " in GiB", number, 1, 64) * 1024 * mebibyte;
  return parse_number(option, lists("m mb mib", unit) ? number : text, 1, 65536) * mebibyte;
}

std::uint64_t parse_whole(const OptionRow& row, const std::string& text) {
  if (row.value.kind == ValueKind::memory) return parse_memory(row.spelling(), text);
  const auto bound = [](double value) {
    return value < 0x1p64 ? static_cast<std::uint64_t>(value) : CommandLine::any_number;
  };
  return parse_number(row.spelling(), text, bound(row.value.least), bound(row.value.most));
}

void require_value_to_fit(const OptionRow& row, const std::string& text) {
  const ValueType& type = row.value;
  if (type.kind == ValueKind::whole || type.kind == ValueKind::memory) parse_whole(row, text);
  if (type.kind == ValueKind::real) parse_real_number(row.spelling(), text, type.least, type.most);
  if (type.kind == ValueKind::choice && !lists(type.choices, text))
    throw UsageError(concat(row.spelling(), " is ", replace_all(type.choices, " ", " or ")));
  if (type.kind == ValueKind::file_name && !is_plain_file_name(text))
    throw UsageError(row.spelling() + " takes a file's name with no folder, such as data.in");
}

void require_paths_to_exist(const OptionRow& row, const std::vector<fs::path>& paths) {
  for (const fs::path& path : paths) {
    const std::string name = path;
    const bool looks_like_a_file = name.find_first_of(":{[\" ") == std::string::npos &&
                                   name.find_first_of("./") != std::string::npos;
    if (row.value.kind == ValueKind::folders && !fs::is_directory(path))
      throw UsageError(concat(row.spelling(), ": ", name, " is not a folder"));
    if ((row.value.kind == ValueKind::file && !fs::is_regular_file(path)) ||
        (row.value.kind == ValueKind::file_or_text && looks_like_a_file && !is_existing_path(path)))
      throw UsageError(concat(row.spelling(), ": there is no file ", name));
  }
}

bool has_open_quote(const std::string& word) {
  return std::ranges::count(word, '"') % 2 == 1 || std::ranges::count(word, '\'') % 2 == 1 ||
         word.ends_with('\\');
}

/// Quotes group words only where they hold a blank, so that -DNAME="x" keeps its own.
Arguments split_flags(const std::string& text) {
  const Arguments words = words_of(text);
  return std::ranges::any_of(words, has_open_quote) ? shell_words(text) : words;
}

/// A path is a word of its own, as in "-include x.h", or is joined to its flag, as in "-Ilib".
/// If one changes, each word becomes a value of its own, so that its quotes concern no other.
Arguments flags_with_paths(const std::string& text,
                           const std::function<std::string(const std::string&)>& change) {
  const Arguments words = split_flags(text);
  Arguments changed;
  for (const std::string& word : words) {
    std::size_t start = word.starts_with('-') ? word.size() : 0;
    for (const std::string_view flag : {"-I", "-L", "-isystem", "-iquote", "-include"}) {
      if (word.starts_with(flag)) start = flag.size();
    }
    changed.push_back(word.substr(0, start) +
                      (start < word.size() ? change(word.substr(start)) : ""));
  }
  if (changed == words) return {text};
  for (std::string& word : changed) {
    if (words_of(word).size() > 1 || has_open_quote(word)) word = shell_command({word});
  }
  return changed;
}

}  // namespace

bool exclude_each_other(const OptionRow& one, const OptionRow& other) {
  const auto excludes = [](const OptionRow& first, const OptionRow& second) {
    const OptionRules& rules = first.rules;
    return lists(rules.excludes, second.name) ||
           (!rules.admits.empty() && !lists(rules.admits, second.name) && second.name != "jobs");
  };
  return one.name != other.name && (excludes(one, other) || excludes(other, one));
}

Options::Options(unsigned tools, const CommandLine& typed) : tools_(tools) {
  for (const auto& [name, value] : typed.options()) add(name, value);
}

const OptionRow& Options::row(std::string_view name) const {
  const OptionRow* found = find_option(name, tools_);
  if (found == nullptr) found = find_option(name);
  if (found == nullptr) throw std::logic_error(concat("no option is named ", name));
  return *found;
}

void Options::add(const std::string& name, const std::string& value) {
  const OptionRow& option = row(name);
  require_value_to_fit(option, value);
  const bool is_switch = option.value.kind == ValueKind::none;
  if (has(name) && is_switch) return;
  if (has(name) && !option.rules.repeats)
    throw UsageError(option.spelling() + " is given more than once");
  // A pipe can be read only once, and a later run would not find it.
  const bool is_pipe = option.value.kind == ValueKind::file_or_text && is_existing_path(value) &&
                       !fs::is_regular_file(value);
  values_[name].push_back(is_pipe ? normalize_text(read_file(value, input::longest_description))
                                  : value);
}

void Options::set(const std::string& name, const std::string& value) {
  erase(name);
  add(name, value);
}

bool Options::has_any(std::string_view names) const {
  return std::ranges::any_of(split(names, " "),
                             [this](std::string_view name) { return has(name); });
}

Arguments Options::texts(std::string_view name) const {
  const auto found = values_.find(std::string(row(name).name));
  return found != values_.end() ? found->second : Arguments();
}

std::optional<std::string> Options::text(std::string_view name) const {
  return has(name) ? std::optional(texts(name).front()) : std::nullopt;
}

std::vector<fs::path> Options::paths(std::string_view name) const {
  std::vector<fs::path> found;
  for (const std::string& value : texts(name)) {
    for (const std::string_view each :
         split(value, row(name).value.kind == ValueKind::folders ? ":" : ""))
      found.emplace_back(each);
  }
  return found;
}

std::optional<std::uint64_t> Options::whole(std::string_view name) const {
  const auto written = text(name);
  return written ? std::optional(parse_whole(row(name), *written)) : std::nullopt;
}

std::optional<double> Options::real(std::string_view name) const {
  const auto written = text(name);
  const OptionRow& option = row(name);
  if (!written) return std::nullopt;
  return parse_real_number(option.spelling(), *written, option.value.least, option.value.most);
}

std::optional<Seconds> Options::seconds(std::string_view name) const {
  const auto count = real(name);
  return count ? std::optional(Seconds(*count)) : std::nullopt;
}

std::optional<std::string> Options::description() const {
  auto given = text("input");
  if (!given || !is_existing_path(*given)) return given;
  return normalize_text(read_file(*given, input::longest_description));
}

Arguments Options::groups() const {
  Arguments names = words_of(replace_all(text("groups").value_or(""), ",", " "));
  if (has("groups") && names.empty()) throw UsageError("--groups needs a name");
  return names;
}

Arguments Options::compiler_flags() const {
  Arguments flags;
  for (const std::string& value : texts("flags")) append(flags, split_flags(value));
  return flags;
}

Arguments Options::comparison_flags() const {
  Arguments flags;
  for (const OptionRow& option : option_table()) {
    if (option.rules.comparison_flag.empty() || !has(option.name)) continue;
    flags.emplace_back(option.rules.comparison_flag);
    if (option.value.kind == ValueKind::real) flags.push_back(fmt::to_string(*real(option.name)));
  }
  return flags;
}

bool Options::replaces_judging() const {
  return has_any("checker interactor") || !comparison_flags().empty();
}

bool Options::meets_needs_of(const OptionRow& option) const {
  const std::string_view needs = option.rules.needs;
  return needs.empty() || has_any(needs) || (lists(needs, "problem") && enclosing_package());
}

void Options::require_sense() const {
  for (const auto& [name, values] : values_) {
    for (const auto& [other, others_values] : values_) {
      if (exclude_each_other(row(name), row(other)))
        throw UsageError(
            concat(row(name).spelling(), " cannot be combined with ", row(other).spelling()));
    }
  }
  for (const auto& [name, values] : values_) {
    const OptionRow& option = row(name);
    require_paths_to_exist(option, paths(name));
    if (meets_needs_of(option)) continue;
    Arguments needed;
    for (const std::string_view each : split(option.rules.needs, " ")) {
      if (find_option(each, tools_) != nullptr) needed.push_back(row(each).spelling());
    }
    throw UsageError(concat(option.spelling(), " needs ", join(needed, " or ")));
  }
}

Options Options::with_paths(const fs::path& folder,
                            const std::function<fs::path(const fs::path&)>& change) const {
  const auto change_if_path = [&](const std::string& text) -> std::string {
    return is_existing_path(folder / text) ? change(text).string() : text;
  };
  Options changed(tools_);
  for (const auto& [name, values] : values_) {
    const ValueKind kind = row(name).value.kind;
    Arguments& results = changed.values_[name];
    if (row(name).value.is_path()) {
      for (const fs::path& path : paths(name)) results.push_back(change(path));
      continue;
    }
    for (const std::string& value : values) {
      append(results, kind == ValueKind::compiler_flags ? flags_with_paths(value, change_if_path)
                      : kind == ValueKind::file_or_text ? Arguments{change_if_path(value)}
                                                        : Arguments{value});
    }
  }
  return changed;
}

Options Options::only(unsigned places) const {
  Options some = *this;
  std::erase_if(some.values_,
                [&](const auto& entry) { return (row(entry.first).places & places) == 0; });
  return some;
}

}  // namespace maze::harness
