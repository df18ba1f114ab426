#include "harness/testset/plan.hpp"

#include <algorithm>

#include "common/line_reader.hpp"
#include "common/text.hpp"
#include "harness/run/lines.hpp"

namespace maze::harness {
namespace fs = std::filesystem;
namespace {

std::string trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first == std::string_view::npos) return "";
  return std::string(text.substr(first, text.find_last_not_of(' ') + 1 - first));
}

/// Names become parts of file names, which the ICPC format restricts.
bool is_valid_name(std::string_view name) {
  constexpr std::string_view allowed =
      "-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return !name.empty() && name.size() <= 64 &&
         name.find_first_not_of(allowed) == std::string_view::npos;
}

/// Throws TextError.
PlannedTest parse_line(std::string_view line, const fs::path& folder, const fs::path& fallback) {
  const std::size_t first_bar = line.find('|');
  const std::size_t second_bar = line.find('|', first_bar + 1);
  if (second_bar == std::string_view::npos) {
    throw TextError(
        concat("expected 'name | generator arguments | purpose', found ", excerpt(line)));
  }
  PlannedTest test{trimmed(line.substr(0, first_bar)), {}, trimmed(line.substr(second_bar + 1))};
  if (!is_valid_name(test.name)) {
    throw TextError(
        concat("the name ", excerpt(test.name), " must be 1 to 64 letters, digits, - or _"));
  }

  const std::string source = trimmed(line.substr(first_bar + 1, second_bar - first_bar - 1));
  if (!source.starts_with('@')) {
    for (const std::string_view word : split(source, " ")) test.arguments.emplace_back(word);
    return test;
  }
  test.arguments = {source};
  test.file = folder / source.substr(1);
  if (!fs::exists(*test.file)) test.file = fallback / source.substr(1);
  if (!fs::is_regular_file(*test.file)) {
    throw TextError(concat("there is no file ", source.substr(1), " beside the plan"));
  }
  return test;
}

}  // namespace

std::vector<PlannedTest> read_plan(const fs::path& plan, const fs::path& fallback_folder) {
  LineReader lines(ByteSource::open(plan));
  const auto position = [&lines] { return concat(lines.name(), ": line ", lines.line_number()); };
  std::vector<PlannedTest> tests;
  try {
    while (const auto line = lines.next()) {
      if (line->starts_with('#')) continue;
      PlannedTest test = parse_line(*line, plan.parent_path(), fallback_folder);
      const auto same_name = [&test](const PlannedTest& other) { return other.name == test.name; };
      if (std::any_of(tests.begin(), tests.end(), same_name)) {
        throw TextError(concat("a second test is named ", test.name));
      }
      test.origin = position();
      tests.push_back(std::move(test));
    }
  } catch (const TextError& error) {
    throw InputError(concat(position(), ": ", error.what()));
  }
  if (tests.empty()) throw InputError(concat(lines.name(), ": the plan has no tests"));
  return tests;
}

}  // namespace maze::harness
