// A problem's statement: read, converted, and as a page that stands alone.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "harness/problem/problem.hpp"
#include "harness/run/runner.hpp"

namespace maze::harness {

struct Statement {
  std::map<std::string, std::string> texts = {};  // By extension: .tex, .pdf, .html or .md.
  FileTree pictures = {};                         // And whatever else lies beside them.
  FileTree translations = {};  // Its texts in other languages, such as problem.sv.md.
  FileTree attachments = {};
  std::string language = "en";
  bool is_users_choice = false;
  bool follows_limits = false;      // Its text has @TIME@ or @MEMORY@.
  FileTree outer_files = {};        // Those that it names in other folders of its package.
  std::set<std::string> lost = {};  // What a conversion could not show.

  /// The name and the contents of the first file that it has with one of the endings.
  [[nodiscard]] std::optional<std::pair<std::string, std::string>> find_file(
      const std::string& written, const Arguments& endings) const;
};

/// The file or folder `own`, or else the problem's. In a text, @TIME@ and @MEMORY@ become the
/// problem's limits. A link that leads out of the package is not followed. Throws UsageError.
Statement read_statement(const Problem& problem, const std::optional<fs::path>& own, Notes& notes);

/// Where an export differs from what the problem's own statement says. `in_pdf` is for a format
/// that carries the PDF, whose limits cannot be changed.
Notes statement_differences(const Statement& statement, const Problem& problem, const TestSet& set,
                            bool in_pdf);

enum class Markup { html, markdown, pdf };  // Only an export converts to the last.

/// Each stands in the result as a paragraph of its own, where the statement asks for samples.
inline constexpr const char* next_sample_mark = "KITNEXTSAMPLE";
inline constexpr const char* remaining_samples_mark = "KITREMAININGSAMPLES";

/// Its headings start at the second level, its formulas are MathML in HTML, and it names no picture
/// but the statement's own, to which it adds one for each PDF figure. Throws InputError if it
/// cannot be parsed, and MissingTool.
std::string convert_statement(Runner& runner, Statement& statement, const std::string& extension,
                              Markup markup, Notes& notes);

/// The first steps of that.
std::string prepared_tex(Statement& statement, const std::string& tex, Notes& notes);
/// Undoes what prepared_tex() does to keep pandoc from curling quotes in code. It takes JSON.
std::string with_straight_quotes(const std::string& tree);
std::string prepared_markdown(std::string_view markdown);

/// The statement's HTML text, or else its Markdown or TeX one converted. Empty if it has none.
std::string statement_as_html(Runner& runner, Statement& statement, Notes& notes);

/// For a judge that places the samples itself.
std::string without_sample_marks(std::string text);

/// Each sample's input and output as a statement may show them, or its dialogue and nothing.
std::vector<std::pair<std::string, std::string>> shown_samples(const Problem& problem,
                                                               const TestSet& set);

/// `html` with its pictures inside it, and with the title, the limits and the samples unless it is
/// a whole page already.
std::string statement_page(std::string html, const Statement& statement, const Problem& problem,
                           const TestSet& set);

/// One problem of a page: `html` with its pictures inside it, its title, limits, subtasks and
/// samples. A `label` is its letter in a contest.
std::string problem_section(std::string html, const Statement& statement, const Problem& problem,
                            const TestSet& set, const std::string& label = "");

/// A sealed page. In print, each section of the body starts a new sheet.
std::string whole_page(const std::string& title, const std::string& language,
                       const std::string& body);

/// Keeps a browser from loading anything for the page, and from running any script.
std::string sealed_page(std::string page);

}  // namespace maze::harness
