// Joins a solution that is only a function or a class to the jury's files: those that --grader
// names, or a package's include/.
#include "harness/build/sources.hpp"

#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/source_code.hpp"

namespace maze::harness {
namespace {

Arguments headers_named_in(const std::string& source) {
  static const Pattern directive("^[[:space:]]*#[[:space:]]*include[[:space:]]*\"([^\"/]+)\"");
  Arguments names;
  for (const std::string_view line : split(source, "\n")) {
    if (const auto name = directive.find_in(std::string(line))) names.push_back(*name);
  }
  return names;
}

/// A module from which the grader takes a name that the solution defines; or else the last from
/// which it takes all names, if it uses one of those.
std::optional<std::string> module_standing_for(const std::string& solution,
                                               const std::string& grader) {
  const SourceCode code(solution, Syntax::python);
  std::set<std::string, std::less<>> defined;
  for (std::size_t i = 0; i < code.size(); ++i) {
    if (code.is(i, "def class")) defined.emplace(code[i + 1].text);
  }
  const auto uses_one = [&](const std::string& prefix) {
    return std::ranges::any_of(
        defined, [&](const std::string& name) { return contains(grader, prefix + name); });
  };
  const auto is_defined = [&defined](std::string_view name) { return defined.contains(name); };
  std::optional<std::string> starred;
  for (const std::string_view line : split(grader, "\n;")) {
    const std::vector<std::string_view> words = split(line, " \t\r,()");
    if (words.size() >= 4 && words[0] == "from") {
      if (std::any_of(words.begin() + 3, words.end(), is_defined)) return std::string(words[1]);
      if (words[3] == "*" && uses_one("")) starred = words[1];
    }
    for (std::size_t i = 1; i < words.size() && words[0] == "import"; ++i) {
      if (uses_one(concat(words[i], '.')))
        return std::string(words[i - 1] == "as" ? words[i - 2] : words[i]);
    }
  }
  return starred;
}

}  // namespace

FileTree files_of_grader(const fs::path& grader) {
  FileTree files;
  for (Arguments wanted = {grader.filename()}; !wanted.empty();) {
    const fs::path file = grader.parent_path() / wanted.back();
    wanted.pop_back();
    const bool is_meant = files.empty() || file.extension() == ".h" || file.extension() == ".hpp";
    if (!is_meant || files.contains(file.filename()) || !fs::is_regular_file(file)) continue;
    append(wanted, headers_named_in((files[file.filename()] = read_stored_file(file)).contents));
  }
  return files;
}

FileTree graders_for(const Languages& languages, const std::vector<fs::path>& graders,
                     Sources& solution) {
  FileTree files;
  Arguments others;
  bool has_program = false;
  for (const fs::path& grader : graders) {
    const Language* const language = languages.by_extension(grader);
    const bool is_its_own = language != nullptr && language->code == solution.language->code;
    has_program |= is_its_own;
    if (language == nullptr || is_its_own) {
      files.merge(files_of_grader(grader));
    } else {
      others.push_back(printable(grader.filename().string()));
    }
  }
  if (has_program || others.empty()) return files;
  solution.notes.push_back(
      {concat("no --grader is in ", solution.language->name,
              ", so it is built as a whole program, without ", join(others, " and "))});
  return {};
}

void set_aside_main(const FileTree& jurys, Sources& solution) {
  const auto syntax = syntax_of(solution.language->code);
  if (syntax != Syntax::c && syntax != Syntax::cpp) return;
  const auto find_main = [&syntax](const std::string& text) -> std::optional<std::size_t> {
    const SourceCode code(text, *syntax);
    for (std::size_t i = 0; i < code.size(); ++i) {
      if (code[i].text == "main" && code.is(i + 1, "(") && !code.is(i - 1, ". -> ::"))
        return code[i].text.data() - text.data();
    }
    return std::nullopt;
  };
  if (std::ranges::none_of(
          jurys, [&](const auto& file) { return find_main(file.second.contents).has_value(); }))
    return;
  for (auto& [name, file] : solution.files) {
    const auto at =
        jurys.contains(name) && solution.files.size() > 1 ? std::nullopt : find_main(file.contents);
    if (!at) continue;
    file.contents.insert(*at, concat("unused_", solution.notes.size(), '_'));
    solution.notes.push_back({"its own main() is not run, since the problem supplies one"});
  }
}

std::optional<std::string> name_expected_by(const FileTree& jurys, const Sources& solution) {
  if (solution.files.size() != 1) return std::nullopt;
  const std::string& own = solution.files.begin()->second.contents;
  const bool is_python = syntax_of(solution.language->code) == Syntax::python;
  for (const auto& [name, file] : jurys) {
    const auto module =
        is_python && name.ends_with(".py") ? module_standing_for(own, file.contents) : std::nullopt;
    if (module && !jurys.contains(*module + ".py")) return *module + ".py";
    for (const std::string& included : is_python ? Arguments() : headers_named_in(file.contents)) {
      if (!jurys.contains(included) &&
          has_item(solution.language->extensions, fs::path(included).extension()))
        return included;
    }
  }
  return std::nullopt;
}

}  // namespace maze::harness
