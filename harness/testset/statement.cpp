#include "harness/testset/statement.hpp"

#include <fmt/format.h>
#include <openssl/evp.h>

#include "common/html.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/problem/plan.hpp"

namespace maze::harness {

Statement read_statement(const Problem& problem, const std::optional<fs::path>& own) {
  fs::path place = own.value_or(problem.folder / "statement");
  if (!own && !fs::exists(place)) place = problem.folder / "problem_statement";
  if (own && !fs::exists(place))
    throw UsageError(concat("--statement: ", place.string(), " does not exist"));
  std::vector<fs::path> files =
      fs::is_regular_file(place) ? std::vector{place} : visible_entries(place);
  if (!own && fs::exists(problem.folder / "problem.pdf"))
    files.push_back(problem.folder / "problem.pdf");

  Statement statement{{}, {}, own.has_value()};
  for (const fs::path& file : files) {
    if (!fs::is_regular_file(file)) continue;
    const std::string name = file.filename();
    const std::string extension = lower_case(file.extension());
    const bool is_text =
        has_item(Arguments{".tex", ".pdf", ".html", ".md"}, extension) &&
        (file == place || name.starts_with("problem.") || name.starts_with("statement."));
    if (!is_text) {
      statement.pictures[name] = {read_file(file)};
    } else if (!statement.texts.contains(extension) || contains(name, ".en.")) {
      std::string& text = statement.texts[extension] = read_file(file);
      if (extension == ".pdf") continue;
      text = replace_all(normalize_text(text), "@TIME@",
                         fmt::format("{:g}", problem.limits.cpu.count()));
      text = replace_all(text, "@MEMORY@", concat(problem.limits.memory / mebibyte));
    }
  }
  if (own && statement.texts.empty()) {
    throw UsageError(
        "--statement takes a .tex, .pdf, .html or .md file, or a folder with problem.tex or the "
        "like and its pictures");
  }
  return statement;
}

Arguments statement_differences(const Problem& usual, const Problem& problem, const TestSet& set,
                                bool in_pdf) {
  Arguments notes;
  const Limits& limits = problem.limits;
  if (limits.cpu != usual.limits.cpu ||
      (problem.exact_memory && limits.memory != usual.limits.memory)) {
    const std::string carried =
        fmt::format("{:g} s and {} MiB", limits.cpu.count(), limits.memory / mebibyte);
    const std::string stated =
        fmt::format("{:g} s and {} MiB", usual.limits.cpu.count(), usual.limits.memory / mebibyte);
    notes.push_back(
        in_pdf ? concat("the statement gives the limits as ", stated, ", but the package has ",
                        carried, "; give your own with --statement")
               : concat("the statement's limits were changed from ", stated, " to ", carried));
  }
  const Plan plan = read_plan(usual.plan, usual);
  const auto same_group = [](const Group& a, const Group& b) {
    return a.points == b.points && a.bounds == b.bounds;
  };
  if (!std::equal(plan.groups.begin(), plan.groups.end(), set.groups.begin(), set.groups.end(),
                  same_group)) {
    notes.emplace_back(
        "the statement lists the default plan's subtasks, and this plan's differ; give your own "
        "with --statement");
  }
  const auto sample =
      std::find_if(set.tests.begin(), set.tests.end(), std::mem_fn(&Test::is_sample));
  if (sample == set.tests.end() ||
      sample->input.text() != read_file(plan.tests.front().file.value())) {
    notes.emplace_back(
        "the statement explains the default sample, which is not this set's first; give your own "
        "with --statement");
  }
  return notes;
}

std::string statement_as_html(const Statement& statement) {
  if (statement.texts.contains(".html")) return statement.texts.at(".html");
  for (const char* extension : {".md", ".tex"}) {
    if (statement.texts.contains(extension))
      return "<pre>" + html_escaped(statement.texts.at(extension)) + "</pre>\n";
  }
  return "";
}

std::string base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '\0');
  EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                  reinterpret_cast<const unsigned char*>(bytes.data()),
                  static_cast<int>(bytes.size()));
  return text;
}

}  // namespace maze::harness
