// Tests as editors' plug-ins and download tools save them, when that is not as X.in and X.out.
#include "harness/formats/read/set_folder.hpp"

#include <fmt/format.h>
#include "common/errors.hpp"
#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {
namespace {

/// `path` with `word` in the place of each word that means an input.
std::string with_word_for_input(const std::string& path, const std::string& word) {
  std::string changed;
  const auto is_letter = [](unsigned char each) { return std::isalpha(each) != 0; };
  for (auto start = path.begin(); start != path.end();) {
    const auto end = is_letter(*start) ? std::find_if_not(start, path.end(), is_letter) : start + 1;
    const std::string piece(start, end);
    const bool is_plural = piece == "inputs";
    changed +=
        piece == "in" || piece == "input" || is_plural ? word + (is_plural ? "s" : "") : piece;
    start = end;
  }
  return changed;
}

std::optional<fs::path> answer_file_for(const fs::path& input, const std::set<fs::path>& files) {
  for (const char* word : {"ans", "answer", "expected", "exp", "out", "output"}) {
    const fs::path answer = with_word_for_input(input, word);
    if (answer != input && files.contains(answer)) return answer;
  }
  const fs::path polygons = input.string() + ".a";
  return files.contains(polygons) ? std::optional(polygons) : std::nullopt;
}

Content typed_text(std::string text) {
  text = normalize_text(std::move(text));
  return Content(text.empty() || text.ends_with('\n') ? text : text + '\n');
}

std::vector<Test> read_json_tests(const fs::path& file, const std::string& name) try {
  const Json json = parse_json(decode_text(read_file(file)));
  std::vector<Test> tests;
  for (const Json& entry : json.is_array() ? json : json.at("tests")) {
    const Json answers = entry.value("correct_answers", Json::array({entry.value("output", "")}));
    Test test{concat(name, '-', tests.size() + 1),
              typed_text(entry.at(entry.contains("test") ? "test" : "input"))};
    if (!answers.empty() && !answers[0].get<std::string>().empty())
      test.answer = typed_text(answers[0]);
    tests.push_back(std::move(test));
  }
  return tests;
} catch (const Json::exception& error) {
  throw InputError(concat(file.string(), " holds no tests that can be read: ", error.what()));
}

/// cph hides its files, and the folder that they are in.
std::vector<fs::path> problem_files_in(const fs::path& folder) {
  std::vector<fs::path> files;
  for (const fs::path& place : {fs::path("."), fs::path(".cph")}) {
    std::error_code absent;
    for (const fs::path& file : fs::directory_iterator(folder / place, absent)) {
      if (file.extension() == ".prob") files.push_back(place / file.filename());
    }
  }
  sort_naturally(files);
  return files;
}

EditorSettings read_editor_settings(const fs::path& file) try {
  const Json json = parse_json(decode_text(read_file(file)));
  EditorSettings settings{file.lexically_normal()};
  if (!json.is_object()) return settings;
  const auto number = [&json](const char* key) {
    return json.contains(key) && json[key].is_number() ? json[key].get<double>() : 0;
  };
  if (number("timeLimit") > 0)
    settings.options["time-limit"] = fmt::format("{}", number("timeLimit") / 1000);
  if (number("memoryLimit") >= 1)
    settings.options["memory-limit"] = fmt::format("{:.0f}", number("memoryLimit"));
  for (const char* const side : {"input", "output"}) {
    const Json stream = json.value(side, Json::object());
    const std::string type = stream.is_object() ? stream.value("type", "") : "";
    if (type == "file") settings.options[concat(side, "-file")] = stream.at("fileName");
    if (type == "regex")
      settings.notes.push_back(doubt(Doubt::Kind::ignored_setting,
                                     concat(shown_path(file), " gives only a pattern for the ",
                                            side, " file; name it with --", side, "-file")));
  }
  return settings;
} catch (const Json::exception& error) {
  throw InputError(concat(file.string(), " holds no tests that can be read: ", error.what()));
}

}  // namespace

std::optional<EditorSettings> find_editor_settings(const fs::path& folder) {
  std::optional<EditorSettings> first;
  for (const fs::path& file : problem_files_in(folder)) {
    EditorSettings settings = read_editor_settings(folder / file);
    if (first && first->options != settings.options)
      return EditorSettings{
          first->file,
          {},
          {doubt(Doubt::Kind::ignored_setting,
                 concat("the problem files in ", shown_path(folder),
                        " state different limits or files, so none of those is used"))}};
    if (!first) first = std::move(settings);
  }
  return first;
}

std::vector<Test> take_editor_tests(const fs::path& folder, std::set<fs::path>& files) {
  std::vector<fs::path> candidates(files.begin(), files.end());
  for (const fs::path& file : problem_files_in(folder)) {
    if (is_hidden(file.filename()) || file.parent_path() != ".") candidates.push_back(file);
  }
  sort_naturally(candidates);
  std::vector<Test> tests;
  for (const fs::path& file : candidates) {
    const std::string name = file.filename();
    if (file.extension() == ".prob" || name.ends_with(":tests") || name.ends_with("__tests")) {
      append(tests,
             read_json_tests(folder / file,
                             name.substr(name.starts_with('.') ? 1 : 0,
                                         name.find('.', 1) - (name.starts_with('.') ? 1 : 0))));
    } else if (const auto answer = answer_file_for(file, files);
               answer && lower_case(file.extension()) != ".in" &&
               !lower_case(name).ends_with(".in.txt")) {
      tests.push_back({fs::path(file).replace_extension(), Content::of_file(folder / file),
                       Content::of_file(folder / *answer)});
      files.erase(*answer);
    }
  }
  return tests;
}

}  // namespace maze::harness
