#include "harness/command/option_table.hpp"

#include <array>

#include "harness/problem/comparison.hpp"

namespace maze::harness {
namespace {

using Task = OptionRow::Task;
using OptionRows = std::vector<OptionRow>;

namespace option_rows {

using enum ValueType::Kind;
constexpr ValueType nothing{none};
constexpr ValueType any_file{path, "FILE"};
constexpr ValueType folder{path, "DIR"};
constexpr ValueType size{memory, "MIB"};
constexpr ValueType seed{whole, "S", 0, 0x1p64};
constexpr ValueType seconds(double least, double most) {
  return {real, "SECONDS", least, most};
}

constexpr unsigned in_stress_files = kept::with_solution | kept::with_failure;

constexpr OptionRules comparing_with(std::string_view flag) {
  return {.excludes = "checker interactor", .comparison_flag = flag};
}
constexpr OptionRules of_class{.needs = "by-student"};
constexpr OptionRules of_random_mazes{.excludes = "generator input exhaustive replay"};

// clang-format off
OptionRows for_running() {
  return {
      {tool::stress, "rounds", {whole, "ROUNDS", 1, 1e12}, "", kept::with_solution,
       {.excludes = "exhaustive replay", .resets = "duration", .is_operand = true}},
      {tool::stress, "solution", any_file,
       "a source file, a folder of them, or an executable (default: ours)", kept::with_failure},
      {tool::stress, "save", nothing,
       "keep these options in FILE.stress, which later runs of FILE read", kept::nowhere,
       {.excludes = "replay sandbox", .needs = "solution"}},
      {tool::stress, "seed", seed, "repeat a run (default: a fresh seed)", kept::nowhere,
       {.excludes = "replay exhaustive"}},
      {tool::stress, "duration", seconds(0.01, 1e8), "start no round after this long",
       kept::with_solution, {.excludes = "replay", .resets = "rounds exhaustive"}},
      {tool::stress, "shard", {text, "I/K"}, "run part I of K, counting from 1", kept::nowhere,
       {.excludes = "replay"}},
      {tool::stress, "replay", {path, "PATH..."},
       "rerun saved failures, folders of them or input files instead", kept::nowhere,
       {.repeats = true, .excludes = "tests all-tests generator-args groups"}},
      {tool::testset, "set", {path, "OUT"}, "", kept::nowhere, {.is_operand = true}},
      {tool::testset, "new", folder,
       "write a small working package to start from, and nothing else", kept::nowhere,
       {.admits = "type"}},
      {tool::testset, "type", {.kind = choice, .name = "TYPE", .choices = "plain checker interactive"},
       "of that package: plain (default), checker or interactive", kept::nowhere,
       {.needs = "new"}},
      {tool::testset, "verify", {path, "PATH"}, "recheck a stored set instead", kept::nowhere,
       {.excludes = "set seed plan tests groups strengthen write-back"}},
      {tool::testset, "print-checker", {text, "PROTOCOL"},
       "print the checker as one C++17 file instead: testlib, kattis, cms, hustoj, dmoj or qingdao",
       kept::nowhere, {.admits = "problem"}},
      {tool::testset, "print-validator", {text, "PROTOCOL"},
       "likewise the validator: testlib or kattis", kept::nowhere,
       {.admits = "problem input validator reference"}},
      {tool::judge, "submissions", {path, "FILE_OR_DIR"}, "", kept::nowhere,
       {.repeats = true, .is_operand = true}},
      {tool::judge, "by-student", {path, "DIR_OR_ZIP"},
       "grade a class: one top-level folder or file for each student"},
      {tool::judge, "outputs", folder, "grade ready-made X.out files instead of programs",
       kept::nowhere,
       {.excludes = "by-student feedback reuse starter ignore-exit-code memory-limit stack-limit"}},
      {tool::judge, "all-tests", nothing, "go on after a failure, even in its own group"},
      {tool::judge, "reuse", nothing,
       "run only the submissions that have changed since an earlier run"}};
}

OptionRows for_inputs() {
  return {
      {tool::all, "problem", {path, "PACKAGE"},
       "an ICPC or Polygon package, as a folder or zip (default: the one that you are in)",
       in_stress_files},
      {tool::all, "input", {file_or_text, "DESCRIPTION"},
       "such as 'n: 1..2e5; a[n]: 1..1e9', or a file with that", kept::anywhere},
      {tool::all, "generator", any_file,
       "prints an input; its arguments are a plan's, if any, and then a seed",
       kept::with_solution | kept::in_package},
      {tool::stress, "generator-args", {text, "\"ARGS\""},
       "its arguments; the seed replaces {seed}, or comes last", kept::with_solution,
       {.needs = "generator"}},
      {tool::all, "validator", any_file,
       "checks each input on stdin; status 0 or 42 means valid; may be repeated", kept::anywhere,
       {.repeats = true}},
      {tool::stress, "tests", folder,
       "run these tests first; with no source of inputs, only these", kept::with_solution},
      {tool::stress, "all-tests", nothing,
       "show a row for every one of them, and each difference", kept::with_solution},
      {tool::testset, "plan", any_file, "your own list of tests"},
      {tool::testset, "tests", folder,
       "take ready-made tests, X.in with X.ans or X.out, instead of a plan", kept::nowhere,
       {.excludes = "plan generator"}},
      {tool::testset, "seed", seed,
       "for the same tests again (default: the package's, or the replaced set's, or a secret one)"},
      {tool::judge, "seed", seed,
       "of tests that the kit makes (default: the package's, or a secret one kept for you)",
       kept::nowhere, {.excludes = "tests"}},
      {tool::judge, "tests", folder, "X.in with X.ans or X.out (default: the problem's own tests)"},
      {tool::all, "groups", {text, "A,B"}, "only these groups of tests", kept::with_solution}};
}

OptionRows for_judging() {
  constexpr OptionRules of_judging_program{.needs = "checker interactor problem"};
  return {
      {tool::all, "reference", any_file,
       "a right solution, which answers new inputs; with --input it may be slow", kept::anywhere},
      {tool::all, "no-reference", nothing,
       "a --checker judges alone; without one, a stress run looks only for crashes and limits",
       kept::anywhere, {.excludes = "reference"}},
      {tool::all, "checker", any_file, "your own checker", kept::anywhere},
      {tool::all, "interactor", any_file, "your own interactor", kept::anywhere},
      {tool::all, "checker-protocol", {.kind = choice, .name = "NAME", .choices = "testlib kattis"},
       "of those two: testlib (default) or kattis (a package's default)", kept::anywhere,
       of_judging_program},
      {tool::all, "full-points", {real, "P", 1e-6, 1e6},
       "what a checker's or interactor's points on one test are out of", kept::anywhere,
       of_judging_program},
      {tool::all, "compare-tokens", nothing, "compare outputs token by token, without a checker",
       kept::anywhere, comparing_with(plain_tokens_flag)},
      {tool::all, "ignore-case", nothing, "likewise, and take YES for Yes", kept::anywhere,
       comparing_with(any_case_flag)},
      {tool::all, "float-tolerance", {real, "E", 0, 1e9},
       "likewise, and allow numbers an absolute or relative error of E", kept::anywhere,
       comparing_with("float_tolerance")},
      {tool::all, "compare-numbers", nothing, "only the numbers in an output count, in their order",
       kept::anywhere, comparing_with(numbers_only_flag)},
      {tool::all, "compare-lines", nothing,
       "the layout counts, but for blanks at a line's end and empty lines at the end", kept::anywhere,
       {.excludes = "checker interactor compare-numbers", .comparison_flag = lines_flag}},
      {tool::all, "ignore-exit-code", nothing,
       "a program that ends with an error code is judged by its output", kept::anywhere}};
}

OptionRows for_building() {
  return {
      {tool::stress, "flags", {compiler_flags, "\"FLAGS\""},
       "more compiler flags for the solution alone, separated by blanks", in_stress_files,
       {.repeats = true}},
      {tool::stress, "sanitize", nothing,
       "build C and C++ with ASan and UBSan, and Rust with overflow checks", in_stress_files},
      {tool::stress, "no-checking-build", nothing,
       "do not look for hidden bugs in a second build with those checks", kept::with_solution},
      {tool::stress, "sandbox", nothing, "compile and run the solution inside bubblewrap",
       kept::with_failure},
      {tool::judge, "no-sandbox", nothing, "run submissions unconfined, with your own rights"},
      {tool::all, "input-file", {file_name, "NAME"},
       "solutions read this file, not standard input", kept::anywhere},
      {tool::all, "output-file", {file_name, "NAME"},
       "solutions write this file, not standard output", kept::anywhere},
      {tool::all, "grader", {file, "FILE"},
       "the jury's main program or header, built with each solution; may be repeated",
       kept::anywhere, {.repeats = true}},
      {tool::all, "include", {folders, "DIR:DIR"},
       "folders of headers or modules, for the solution and the jury alike", kept::anywhere,
       {.repeats = true}},
      {tool::all, "languages", any_file, "add or change languages", in_stress_files},
      {tool::all, "jobs", {whole, "J", 1, 1024},
       "how many programs to run at once (default: all cores)", kept::with_solution,
       {.letter = 'j'}}};
}

OptionRows for_limits() {
  return {
      {tool::all, "time-limit", seconds(0.01, 3600),
       "CPU time for a solution (default: the package's, or 1; Java and Python 3)", kept::anywhere},
      {tool::all, "memory-limit", size,
       "memory for a solution (default: the package's, or 256), plus a runtime's own",
       kept::anywhere},
      {tool::all, "stack-limit", size,
       "stack for a solution (default: all of its memory; Java, Kotlin and JavaScript 64). Many "
       "judges give only 8 or 64", kept::anywhere},
      {tool::all, "jury-time-limit", seconds(0.01, 1e6), "CPU time for each run of a jury program",
       kept::anywhere}};
}

OptionRows for_grading() {
  return {
      {tool::judge, "export", {text, "SYSTEM"},
       "who named its files: moodle, canvas, blackboard, brightspace, classroom, github, gradescope or none",
       kept::nowhere, of_class},
      {tool::judge, "names-encoding", {text, "NAME"},
       "of names that are not UTF-8, such as GBK (default: CP437)", kept::nowhere, of_class},
      {tool::judge, "count", {.kind = choice, .name = "WHICH", .choices = "best latest"},
       "of a student's programs, count the best (default) or the latest", kept::nowhere, of_class},
      {tool::judge, "roster", any_file,
       "the class as CSV: Moodle's worksheet, Canvas's gradebook or a list", kept::nowhere,
       of_class},
      {tool::judge, "gradebook", {path, "OUT"},
       "write the roster with its grades filled in, ready to upload", kept::nowhere,
       {.needs = "roster"}},
      {tool::judge, "grade-column", {text, "HEADING"}, "the roster's column for these grades",
       kept::nowhere, {.needs = "gradebook"}},
      {tool::judge, "grade-out-of", {real, "POINTS", 0.01, 1e6},
       "the grade for full marks, if the roster does not say", kept::nowhere,
       {.needs = "gradebook"}},
      {tool::judge, "overrides", any_file,
       "your own marks, as CSV with the columns student, score and reason", kept::nowhere,
       of_class},
      {tool::judge, "starter", folder,
       "code that you handed out, which does not count as similar"}};
}

OptionRows for_writing() {
  return {
      {tool::testset, "format", {text, "NAME"},
       "plain (default), icpc, icpc-2025, icpc-2025-scoring, dmoj, cms, hydro, hustoj, fps or "
       "luogu", kept::nowhere, {.needs = "set"}},
      {tool::testset, "allow-different-marks", nothing,
       "export even what that judge would mark differently, and say how", kept::nowhere,
       {.needs = "format"}},
      {tool::testset, "statement", {path, "PATH"},
       "your own statement: a .tex, .pdf, .html or .md file, or a folder", kept::nowhere,
       {.needs = "set preview"}},
      {tool::testset, "preview", {path, "OUT.pdf"},
       "write the statement or a contest's booklet, as .pdf or .html, and nothing else",
       kept::nowhere, {.excludes = "set verify write-back audit mutants strengthen"}},
      {tool::testset, "name", {text, "TITLE"},
       "the problem's name (default: the package's, or else OUT's)", kept::nowhere,
       {.needs = "set preview"}},
      {tool::testset, "write-back", nothing, "put the tests into the data/ folder of the package",
       kept::nowhere, {.excludes = "tests groups plan", .needs = "problem"}},
      {tool::testset, "force", nothing, "replace OUT, if it is a set that this program wrote",
       kept::nowhere, {.needs = "set"}}};
}

OptionRows for_audits() {
  return {
      {tool::testset, "audit", nothing,
       "show which tests catch which solution; OUT is then optional"},
      {tool::testset, "solutions", folder,
       "your own solutions, in folders named for their verdicts", kept::nowhere,
       {.needs = "set audit mutants strengthen"}},
      {tool::testset, "mutants", nothing,
       "count small changes to the reference as wrong solutions"},
      {tool::testset, "most-mutants", {whole, "N", 1, 100'000},
       "how many mutants to try (default 150)", kept::nowhere, {.needs = "mutants"}},
      {tool::testset, "strengthen", nothing,
       "add tests that catch the wrong solutions and mutants that survive"},
      {tool::testset, "mutant-time", seconds(0.1, 1e6),
       "how long to search for inputs that break those (default: 30 for the mutants, and 60 for "
       "each wrong solution)", kept::nowhere, {.needs = "mutants strengthen"}},
      {tool::testset, "json", any_file, "also write the audit as JSON", kept::nowhere,
       {.needs = "audit mutants"}}};
}

OptionRows for_reports() {
  return {
      {tool::stress, "out", folder,
       "where to save a failure (default: a new folder in stress-failures/)"},
      {tool::stress | tool::judge, "json", any_file, "also write the result as JSON"},
      {tool::stress, "shrink-time", seconds(0, 1e6),
       "the budget for shrinking (default 10; 0 turns it off)", kept::with_solution},
      {tool::judge, "html", any_file, "also write it as one self-contained page"},
      {tool::judge, "csv", any_file, "also write the marks for a spreadsheet"},
      {tool::judge, "feedback", folder, "write a private page for each student"},
      {tool::judge, "shrink-time", seconds(0, 1e6),
       "time to find those pages' failing inputs (default: 5 each, at least 120)", kept::nowhere,
       {.needs = "feedback"}}};
}

/// The maze's generator checks these values itself.
OptionRows for_mazes() {
  return {
      {tool::stress, "cases", {text, "T"}, "mazes in each round", kept::with_solution,
       {.excludes = "generator input replay"}},
      {tool::stress, "size", {text, "N|A..B"}, "their sizes", kept::with_solution, of_random_mazes},
      {tool::stress, "shape", {text, "NAME"}, "their shape; see maze-generator --help",
       kept::with_solution, of_random_mazes},
      {tool::stress, "density", {text, "P"}, "their share of walls, for the shape random",
       kept::with_solution, of_random_mazes},
      {tool::stress, "exhaustive", {text, "N"}, "test every valid maze from 2x2 up to NxN instead",
       kept::with_solution, {.excludes = "generator input replay", .resets = "duration"}}};
}
// clang-format on

}  // namespace option_rows

struct OptionGroup {
  const char* heading;
  OptionRows (*rows)();
};

/// In the order of Task.
constexpr std::array<OptionGroup, 10> option_groups = {
    {{"What to run", option_rows::for_running},
     {"The problem and its inputs", option_rows::for_inputs},
     {"Judging an output", option_rows::for_judging},
     {"Building and running programs", option_rows::for_building},
     {"Limits", option_rows::for_limits},
     {"Grading a class", option_rows::for_grading},
     {"Writing a set", option_rows::for_writing},
     {"Testing the tests", option_rows::for_audits},
     {"Failures and reports", option_rows::for_reports},
     {"Only for the maze, which is the default problem", option_rows::for_mazes}}};

}  // namespace

bool OptionRow::describes_problem() const {
  const bool says_how_solutions_run =
      task == Task::building && (places & kept::in_package) != 0 && name != "include";
  return task == Task::inputs || task == Task::judging || task == Task::limits ||
         task == Task::maze || says_how_solutions_run;
}

std::string OptionRow::spelling() const {
  return rules.is_operand ? std::string(value.name) : "--" + std::string(name);
}

const std::vector<OptionRow>& option_table() {
  static const OptionRows table = [] {
    OptionRows all;
    for (std::size_t task = 0; task < option_groups.size(); ++task) {
      for (const OptionRow& row : option_groups.at(task).rows())
        all.emplace_back(row).task = static_cast<Task>(task);
    }
    return all;
  }();
  return table;
}

const OptionRow* find_option(std::string_view name, unsigned tools) {
  const auto row = std::ranges::find_if(option_table(), [&](const OptionRow& each) {
    return each.name == name && (each.tools & tools) != 0;
  });
  return row != option_table().end() ? &*row : nullptr;
}

std::vector<Option> options_of(unsigned tools) {
  std::vector<Option> options;
  for (const OptionRow& row : option_table()) {
    if ((row.tools & tools) == 0 || row.rules.is_operand) continue;
    options.push_back({std::string(row.name), std::string(row.value.name), std::string(row.help),
                       row.rules.letter,
                       option_groups.at(static_cast<std::size_t>(row.task)).heading});
  }
  return options;
}

}  // namespace maze::harness
