// Joins a solution that is only a function or a class to the jury's files: those that --grader
// names, or a package's include/.
#include "harness/build/sources.hpp"

#include "common/files.hpp"
#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/source_code.hpp"
#include "harness/run/installation.hpp"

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

/// The whole statement, as in "package a.b;". Empty if there is none.
std::string package_line_of(const std::string& java) {
  const SourceCode code(java, Syntax::java);
  return code.is(0, "package")
             ? std::string(code.span(0, std::min(code.find_end(0, ";"), code.size() - 1)))
             : "";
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
      {concat(no_grader_note, solution.language->name,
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

void join_graders_package(const FileTree& jurys, Sources& solution) {
  const auto grader =
      std::ranges::find_if(jurys, [](const auto& file) { return file.first.ends_with(".java"); });
  if (grader == jurys.end()) return;
  const std::string wanted = package_line_of(grader->second.contents);
  std::set<std::string> left;
  for (auto& [name, file] : solution.files) {
    const std::string own = package_line_of(file.contents);
    const std::vector<std::string_view> words = split(own, " \t\r\n;");
    const std::string prefix = words.size() == 2 ? concat(words[1], '.') : "";
    const bool is_imported =
        !prefix.empty() && contains(grader->second.contents, "import " + prefix);
    if (!name.ends_with(".java") || own == wanted || is_imported) continue;
    file.contents.replace(own.empty() ? 0 : file.contents.find(own), own.size(), wanted);
    if (!prefix.empty()) left.insert(prefix);
  }
  for (auto& [name, file] : solution.files) {
    for (const std::string& prefix : left)
      file.contents = replace_all(file.contents, "import " + prefix, "// import " + prefix);
  }
  if (!left.empty())
    solution.notes.push_back(
        {"its package line is set aside, since the grader is in no such package"});
}

bool calls_python_solution(const Arguments& jurys_files, const Sources& sources) {
  Arguments functions;
  for (const std::string& unit : sources.units) {
    const SourceCode code(
        has_item(jurys_files, unit) ? std::string_view() : sources.files.at(unit).contents,
        Syntax::python);
    for (std::size_t i = 0; i < code.size(); ++i) {
      if (code.is(i - 1, "def class") || code.is(i + 2, "lambda"))
        functions.emplace_back(code[i].text);
    }
  }
  return std::ranges::any_of(jurys_files, [&](const std::string& name) {
    const std::string& text = sources.files.at(name).contents;
    const bool takes_all = contains(text, "import *");
    return name.ends_with(".py") &&
           std::ranges::any_of(functions, [&](const std::string& function) {
             return !function.starts_with('_') && !contains(text, concat("def ", function, '(')) &&
                    (mentions_module(text, function) ||
                     contains(text, concat(takes_all ? "" : ".", function, '(')));
           });
  });
}

bool includes_python_grader(const Arguments& jurys_files, const Sources& sources) {
  const auto is_library_or_runner = [&sources](const std::string& name) {
    return contains(sources.files.at(name).contents, "__file__") ||
           std::ranges::any_of(sources.files, [&name](const auto& other) {
             return other.first != name &&
                    mentions_module(other.second.contents, fs::path(name).stem());
           });
  };
  Arguments drivers = jurys_files;
  std::erase_if(drivers, is_library_or_runner);
  Sources rest = sources;
  std::erase_if(rest.units, [&](const std::string& unit) { return has_item(jurys_files, unit); });
  return calls_python_solution(drivers, rest);
}

void start_python_grader(const Arguments& jurys_files, Sources& sources) {
  Sources own = sources;
  std::erase_if(own.units, [&](const std::string& unit) { return has_item(jurys_files, unit); });
  if (own.units.empty()) throw CompileError("it has no file but those that the grader replaces");
  const auto is_imported = [&](const std::string& unit) {
    return std::ranges::any_of(jurys_files, [&](const std::string& file) {
      return mentions_module(sources.files.at(file).contents, fs::path(unit).stem());
    });
  };
  const std::size_t own_files = own.units.size();
  prefer(own.units, is_imported);
  const std::string solution =
      is_imported(own.units.front()) ? own.units.front() : find_main_file(own);
  static const Pattern trial_run(
      R"(^([[:alpha:]_][[:alnum:]_]* *\(|assert |raise |[^ #].*((input|open) *\(|stdin\.)))");
  if (trial_run.position_in(sources.files.at(solution).contents))
    sources.notes.push_back(
        {"outside its functions, what prints, reads input, asserts or exits is set aside"});

  // The compile step checks the files that an import names.
  const std::string start =
      concat("\n\nif False:\n    import _grader, _solution\nrun(",
             is_imported(solution) ? Json(fs::path(solution).stem()).dump() : "''", ")\n");
  for (const auto& [ours, theirs] :
       {std::pair("_solution.py", solution), {"_grader.py", sources.main}}) {
    sources.files[ours] = sources.files.at(theirs);
    sources.users_names[ours] =
        sources.users_names.contains(theirs) ? sources.users_names.at(theirs) : theirs;
  }
  // Under a name such as random.py it would hide a module that the grader needs.
  if (own_files == 1) sources.files.erase(solution);
  sources.main = "_start.py";
  sources.files[sources.main] = {read_file(installation::data_folder() / "python_grader.py") +
                                 start};
}

std::optional<std::string> name_expected_by(const FileTree& jurys, const Sources& solution) {
  if (solution.files.size() != 1) return std::nullopt;
  for (const auto& [name, file] : jurys) {
    for (const std::string& included : headers_named_in(file.contents)) {
      if (!jurys.contains(included) &&
          has_item(solution.language->extensions, fs::path(included).extension()))
        return included;
    }
  }
  return std::nullopt;
}

}  // namespace maze::harness
