// A problem's statement: read, converted, and as a page that stands alone.
#pragma once

#include <map>
#include <optional>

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
  bool follows_limits = false;  // Its text has @TIME@ or @MEMORY@.
};

/// The file or folder `own`, or else the problem's. In a text, @TIME@ and @MEMORY@ become the
/// problem's limits. A link that leads out of the package is not followed. Throws UsageError.
Statement read_statement(const Problem& problem, const std::optional<fs::path>& own, Notes& notes);

/// Where an export differs from what the problem's own statement says. `in_pdf` is for a format
/// that carries the PDF, whose limits cannot be changed.
Notes statement_differences(const Statement& statement, const Problem& problem, const TestSet& set,
                            bool in_pdf);

/// Names a file for the Debian packages that are missing. The kit's script then installs them, and
/// runs the command again.
inline constexpr const char* missing_packages_variable = "MAZE_MISSING_PACKAGES";

enum class Markup { html, markdown };

/// Each stands in the result as a paragraph of its own, where the statement asks for samples.
inline constexpr const char* next_sample_mark = "KITNEXTSAMPLE";
inline constexpr const char* remaining_samples_mark = "KITREMAININGSAMPLES";

/// Its headings start at the second level, its formulas are MathML in HTML, and it names no picture
/// but the statement's own. Doubts name whatever was lost. Throws InputError if it cannot be
/// parsed, and MissingTool.
std::string convert_statement(Runner& runner, const Statement& statement,
                              const std::string& extension, Markup markup, Notes& notes);

/// The statement's HTML text, or else its Markdown or TeX one converted. Empty if it has none.
std::string statement_as_html(Runner& runner, const Statement& statement, Notes& notes);

/// For a judge that places the samples itself.
std::string without_sample_marks(std::string text);

/// Each sample's input and output as a statement may show them, or its dialogue and nothing.
std::vector<std::pair<std::string, std::string>> shown_samples(const Problem& problem,
                                                               const TestSet& set);

/// `html` with its pictures inside it, and with the title, the limits and the samples unless it is
/// a whole page already.
std::string statement_page(std::string html, const Statement& statement, const Problem& problem,
                           const TestSet& set);

/// Keeps a browser from loading anything for the page, and from running any script.
std::string sealed_page(std::string page);

}  // namespace maze::harness
