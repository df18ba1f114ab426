#include "harness/formats/write/statement.hpp"

#include <fmt/format.h>

#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {

namespace {

/// As far as they really lie in `home`.
FileTree read_inside(const NamedContents& contents, const fs::path& home, Notes& notes) {
  FileTree files;
  for (const auto& [name, content] : contents) {
    const fs::path* const path = content.path();
    if (path == nullptr) {
      files[name] = {content.text()};
    } else if (lies_in(real_path(*path), real_path(home))) {
      files[name] = read_stored_file(*path);
    } else {
      notes.push_back(
          doubt(Doubt::Kind::statement,
                shown_path(*path) + " is a link that leads outside, so it is left out"));
    }
  }
  return files;
}

/// "sv" for problem.sv.md, and "en" for a text that names none. Nothing for any other file.
std::optional<std::string> language_of_text(const fs::path& name, bool is_lone_file) {
  const bool has_texts_name =
      name.string().starts_with("problem.") || name.string().starts_with("statement.");
  if (!has_item(Arguments{".tex", ".pdf", ".html", ".md"}, lower_case(name.extension())) ||
      !(has_texts_name || is_lone_file))
    return std::nullopt;
  const std::string stem = name.stem();
  return has_texts_name && contains(stem, ".") ? stem.substr(stem.find('.') + 1) : "en";
}

/// A draft such as problem.old.tex only looks like a translation.
bool is_language(const std::string& code, const Problem& problem) {
  static const Pattern usual("^[a-z]{2}([-_][[:alnum:]]+)?$");
  return problem.documents.titles.contains(code) || usual.position_in(code).has_value();
}

/// English if there is such a text, and otherwise the first real language.
std::string main_language(const FileTree& files, bool is_lone_file, const Problem& problem) {
  Arguments languages;
  for (const auto& [name, file] : files) {
    if (const auto language = language_of_text(name, is_lone_file)) languages.push_back(*language);
  }
  prefer(languages, [&problem](const std::string& code) { return is_language(code, problem); });
  return languages.empty() || has_item(languages, "en") ? "en" : languages.front();
}

bool is_skeletons(const std::string& text) {
  return std::ranges::any_of(
      visible_entries(installation::data_folder() / "skeleton"), [&](const fs::path& type) {
        const fs::path file = type / "statement/problem.en.tex";
        const std::string skeleton = fs::exists(file) ? read_file(file) : "";
        return !skeleton.empty() &&
               contains(normalize_text(text),
                        skeleton.substr(skeleton.find('\n', skeleton.find("\\problemname"))));
      });
}

/// Adds the files that a text pulls in from `folder`, as far as they really lie in `home`.
void add_named_files(const std::string& text, const fs::path& folder, const fs::path& home,
                     Statement& statement) {
  static const Pattern naming(
      R"re((\\(includegraphics|illustration *\{[^}]*\}|input|include|lstinputlisting|[vV]erbatim[iI]nput|inputminted\{[^}]*\}) *(\[[^]]*\])? *\{|!\[[^]]*\]\(|<img [^>]*src=["'])([^}"') ]+))re");
  for (const std::string_view whole_line : split(text, "\n")) {
    std::string line(whole_line);
    if (trimmed(line).starts_with('%')) continue;
    while (const auto at = naming.position_in(line)) {
      const std::string written = naming.groups_in(line).back();
      line.erase(0, *at + 1);
      for (const char* const ending : {"", ".tex", ".png", ".jpg", ".jpeg", ".svg", ".pdf"}) {
        const std::string name = fs::path(written + ending).lexically_normal();
        std::error_code no_path;
        if (name.starts_with('/') || !fs::is_regular_file(folder / name, no_path) ||
            !lies_in(real_path(folder / name), real_path(home)))
          continue;
        FileTree& files = name.starts_with("..") ? statement.outer_files : statement.pictures;
        if (files.contains(name)) continue;
        const std::string contents = (files[name] = read_stored_file(folder / name)).contents;
        if (name.ends_with(".tex")) add_named_files(contents, folder, home, statement);
      }
    }
  }
}

/// Markdown has {{name}}, and TeX has \constant{name}.
std::string with_constants(std::string text, const std::string& extension,
                           const SourceRules& rules) {
  if (extension == ".md") return rules.with_constants(std::move(text));
  for (const auto& [name, value] : rules.constants)
    text = replace_all(text, concat("\\constant{", name, '}'), value);
  return text;
}

}  // namespace

std::optional<std::pair<std::string, std::string>> Statement::find_file(
    const std::string& written, const Arguments& endings) const {
  for (const std::string& ending : endings) {
    const std::string name = fs::path(written + ending).lexically_normal();
    for (const FileTree* const files : {&pictures, &outer_files}) {
      if (files->contains(name)) return std::pair(name, files->at(name).contents);
    }
  }
  return std::nullopt;
}

Statement read_statement(const Problem& problem, const std::optional<fs::path>& own, Notes& notes) {
  if (own && !fs::exists(*own))
    throw UsageError(concat("--statement: ", own->string(), " does not exist"));
  const NamedContents contents = own ? contents_of(*own) : problem.documents.statement;
  const FileTree files = read_inside(contents, own.value_or(problem.folder), notes);
  const bool is_lone_file = own && !fs::is_directory(*own);
  Statement statement{
      .attachments = read_inside(problem.documents.attachments, problem.folder, notes),
      .is_users_choice = own.has_value()};
  std::erase_if(statement.attachments, [](const auto& file) { return file.first.ends_with('~'); });
  statement.language = main_language(files, is_lone_file, problem);

  for (const auto& [name, file] : files) {
    const auto language = language_of_text(name, is_lone_file);
    if (!language) {
      statement.pictures[name] = file;
      continue;
    }
    if (language != statement.language && !is_language(*language, problem)) {
      notes.push_back(
          {concat(printable(name), " is not used, since ", excerpt(*language), " is no language")});
      continue;
    }
    const std::string extension = lower_case(fs::path(name).extension());
    std::string text = file.contents;
    if (extension != ".pdf") {
      if (is_skeletons(text))
        notes.push_back(doubt(Doubt::Kind::statement,
                              concat(printable(name), " is still the statement that --new wrote")));
      statement.follows_limits |= contains(text, "@TIME@") || contains(text, "@MEMORY@");
      text = replace_all(normalize_text(text), "@TIME@",
                         fmt::format("{:g}", problem.limits.cpu.count()));
      text = replace_all(text, "@MEMORY@", concat(problem.limits.memory / mebibyte));
      text = with_constants(text, extension, problem.jury.rules);
    }
    if (language == statement.language) {
      statement.texts.emplace(extension, text);
    } else {
      statement.translations[concat("problem.", *language, extension)] = {text};
    }
  }
  for (const auto& [name, content] : contents) {
    const fs::path* const path = content.path();
    if (path == nullptr || !files.contains(name) || !language_of_text(name, is_lone_file) ||
        name.ends_with(".pdf"))
      continue;
    const fs::path folder = fs::absolute(*path).parent_path();
    const bool is_in_package =
        !problem.folder.empty() && lies_in(real_path(folder), real_path(problem.folder));
    add_named_files(normalize_text(files.at(name).contents), folder,
                    is_in_package ? problem.folder : folder, statement);
  }
  if (own && statement.texts.empty()) {
    throw UsageError(
        "--statement takes a .tex, .pdf, .html or .md file, or a folder with problem.tex or the "
        "like and its pictures");
  }
  return statement;
}

Notes statement_differences(const Statement& statement, const Problem& problem, const TestSet& set,
                            bool in_pdf) {
  if (statement.is_users_choice || statement.texts.empty()) return {};
  Notes notes;
  const auto differs = [&notes](const std::string& how) {
    notes.push_back({concat("the statement ", how, "; give your own with --statement")});
  };
  const auto in_words = [](const Limits& limits) {
    return fmt::format("{:g} s and {} MiB", limits.cpu.count(), limits.memory / mebibyte);
  };
  const std::string carried = in_words(problem.limits);
  const std::string stated = in_words(problem.stated_limits.value_or(problem.limits));
  if (statement.follows_limits && stated != carried) {
    if (in_pdf) differs(concat("gives the limits as ", stated, ", but the package has ", carried));
    if (!in_pdf)
      notes.push_back(
          {concat("the statement's limits were changed from ", stated, " to ", carried)});
  }
  const TestSet& plan = problem.plan;
  const auto subtasks_of = [](const TestSet& tests) {
    std::vector<std::pair<double, Arguments>> subtasks;
    for (const Group& group : tests.subtasks()) {
      if (group.points > 0) subtasks.emplace_back(group.points, group.bounds);
    }
    return subtasks;
  };
  if (!plan.groups.empty() && subtasks_of(plan) != subtasks_of(set))
    differs("lists the default plan's subtasks, and this plan's differ");
  const auto first_sample = [](const TestSet& tests) {
    const auto sample = std::ranges::find_if(tests.tests, &Test::is_sample);
    return sample == tests.tests.end() ? "" : sample->input.text();
  };
  if (!first_sample(plan).empty() && first_sample(plan) != first_sample(set))
    differs("explains the default sample, which is not this set's first");
  return notes;
}

}  // namespace maze::harness
