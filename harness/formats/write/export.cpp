#include "harness/formats/write/export.hpp"
#include "harness/formats/write/statement_tools.hpp"

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/write/judges/judges.hpp"
#include "harness/problem/score.hpp"

namespace maze::harness {
namespace {

/// Subtasks may share a test. Without points the copy adds nothing, and BAPCtools objects to it.
void drop_tests_that_groups_share(Export& job) {
  std::map<std::string, Test> firsts;
  TestSet kept{job.set.groups};
  for (const Test& test : job.set.tests) {
    const Test& first =
        test.is_sample ? test : firsts.emplace(sha256(test.input.text()), test).first->second;
    const bool is_copy = first.group.name != test.group.name && first.arguments == test.arguments &&
                         first.answer.text() == test.answer.text();
    if (!is_copy) kept.tests.push_back(test);
  }
  const auto is_emptied = [&kept](const Group& group) { return kept.indexes_in(group).empty(); };
  const std::size_t dropped = job.set.tests.size() - kept.tests.size();
  if (dropped == 0 || std::ranges::any_of(kept.groups, is_emptied)) return;
  job.note(concat("left out ", counted(dropped, "test"), " that another group has too"));
  job.set = std::move(kept);
}

/// A checker can give points on any output, so a trial can only show that it does.
PartMarks find_part_marks(const Export& job) {
  const JurySources& jury = job.problem.jury;
  if (job.has_checker_scores) return PartMarks::scores;
  if (job.checking == Checking::any_protocol ||
      std::ranges::count(jury.judges(), Protocol::testlib, &JuryProgram::protocol) == 0)
    return PartMarks::none;
  if (jury.points.full_points) return PartMarks::shares;
  Test test = job.set.tests.back();
  test.answer_is_accepted = false;
  // Polygon's programs use testlib, which has these two ways to give a part.
  const auto calls = [&jury](const char* function) {
    return std::ranges::any_of(jury.judges(), [function](const JuryProgram& program) {
      return fs::is_regular_file(program.path) && contains(read_file(program.path), function);
    });
  };
  if ((jury.points.are_tests_own && jury.has_code_for_points()) ||
      (!jury.holds_dialogue() &&
       job.jury.check(job.engine.workers.runner(), test, test.answer).share))
    throw UsageError("the checker gives points, and an export must know the most for a test; " +
                     jury.points.full_points_advice);
  if (calls("_pc") || calls("quitp") || calls("\"points ")) return PartMarks::shares;
  return jury.points.are_tests_own ? PartMarks::none : PartMarks::possible;
}

/// On Polygon a checker's points are out of each test's own worth. No judge's are.
void doubt_unequal_worth(Export& job) {
  const PointRules& points = job.problem.jury.points;
  if (!points.are_tests_own || !points.full_points || job.part_marks != PartMarks::shares) return;
  for (const Test& test : job.set.tests) {
    const double worth = test.group.scoring.test_points.value_or(0);
    if (worth <= 0 || worth == *points.full_points) continue;
    return job.notes.push_back(
        doubt(Doubt::Kind::different_marks,
              concat("1 point from the checker earns 1 on the test ", printable(test.name),
                     " in the package, and would earn ", format_points(worth / *points.full_points),
                     " there, since that test is worth ", format_points(worth), ", and not ",
                     format_points(*points.full_points))));
  }
}

void fit_scoring(const Format& format, Export& job) {
  job.has_points = job.set.is_scored_by_script();
  if (job.has_points) return;  // The groups go along as they are.
  const PartMarks part_marks = job.part_marks = find_part_marks(job);
  if (part_marks == PartMarks::scores && !format.can.groups.value_or(GroupAbilities{}).all_of_2025)
    throw UsageError(concat("the ", format.name,
                            " format cannot carry the scores that this problem's checker gives; "
                            "icpc-2025-scoring can"));
  if (job.problem.jury.points.lower_is_better && format.can.groups)
    throw UsageError(
        concat("the ", format.name, " format cannot say that a lower score is better"));
  job.has_points = format.can.groups.has_value();
  if (format.can.groups) {
    doubt_unequal_worth(job);
    job.set = flat_groups(job.set, *format.can.groups, part_marks, job.notes);
    return;
  }
  if (part_marks == PartMarks::shares)
    job.notes.push_back({"this format is pass-fail, so part points are a wrong answer"});
  if (!job.set.groups.empty()) {
    job.notes.push_back(
        {"this format is pass-fail, so the groups lose their points; icpc-2025-scoring keeps "
         "them"});
    if (!format.can.repeated_tests) drop_tests_that_groups_share(job);
  }
}

/// Whatever a package holds is carried or named.
void name_what_stays_behind(const Abilities& can, Export& job) {
  const Problem& problem = job.problem;
  Arguments parts = problem.documents.other_parts;
  if (!can.solutions && !problem.solutions.empty()) parts.emplace_back("the solutions");
  if (!can.validators && job.jury.can_validate()) parts.emplace_back("the input validators");
  if (!problem.jury_tests.empty())
    parts.emplace_back("the tests of the validators and the checker");
  if (can.statement == StatementForm::none && !job.statement.texts.empty())
    parts.emplace_back("the statement");
  if (!can.translations) {
    for (const auto& [name, file] : job.statement.translations)
      parts.push_back("the statement " + name);
  }
  if (!can.attachments) {
    for (const auto& [name, file] : job.statement.attachments)
      parts.push_back("the attachment " + name);
  }
  if (!parts.empty()) job.note("the export does not carry " + printable(join(parts, ", ")));
}

/// Whether a comparison of lines, as judges have it, would reject outputs in the usual layout that
/// the problem accepts, or the other way round.
bool needs_own_comparison(const Export& job) {
  const token_match::Rules rules = Comparison(job.problem.arguments.checker).rules();
  const auto has_letters = [](const Test& test) {
    return std::ranges::any_of(test.answer.text(),
                               [](unsigned char letter) { return std::isalpha(letter) != 0; });
  };
  return rules.has_tolerance || rules.is_space_sensitive || rules.compares_lines ||
         (!rules.is_case_sensitive && std::ranges::any_of(job.set.tests, has_letters));
}

void require_same_marks(const Format& format, Export& job) {
  const Abilities& can = format.can;
  if (job.problem.jury.compares_tokens() && !can.checker) {
    job.notes.push_back(needs_own_comparison(job)
                            ? doubt(Doubt::Kind::different_marks,
                                    "this format has no checker, and its judges do not treat "
                                    "capitals and blanks as this problem does")
                            : Note{"these judges also want the line breaks of the answers"});
  }
  if (job.problem.limits.stack > 0)
    job.notes.push_back(doubt(Doubt::Kind::different_marks,
                              "no export carries --stack-limit; the judge applies its own"));
  for (const Note& note : job.notes) {
    if (note.doubt && note.doubt->kind == Doubt::Kind::different_marks &&
        !job.allows_different_marks)
      throw UsageError(concat("a judge would mark the ", format.name, " export differently: ",
                              note.text, ". --allow-different-marks exports it all the same"));
  }
}

}  // namespace

Checking checking_of(const Problem& problem, const TestSet& set) {
  const JurySources& jury = problem.jury;
  if (jury.interactor()) return Checking::interactor;
  if (!jury.checkers().empty())
    return jury.checkers()[0].sources.empty() ? Checking::program : Checking::any_protocol;
  const auto is_tolerant = [](const Test& test) {
    return Comparison(test.arguments.checker).rules().has_tolerance;
  };
  return Comparison(problem.arguments.checker).rules().has_tolerance ||
                 std::ranges::any_of(set.tests, is_tolerant)
             ? Checking::tolerance
             : Checking::tokens;
}

std::string Export::converted_statement(Markup markup) try {
  Runner& runner = engine.workers.runner();
  const bool has_markdown = markup == Markup::markdown && statement.texts.contains(".md");
  // Only a conversion finds a picture however it is written, and gives it a plain name.
  if (const std::string own = has_markdown ? prepared_markdown(statement.texts.at(".md")) : "";
      has_markdown && !contains(own, "![") && !contains(lower_case(own), "<img"))
    return replace_all(replace_all(own, "{{nextsample}}", ""), "{{remainingsamples}}", "");
  const bool is_markdown =
      has_markdown || (markup == Markup::markdown && statement.texts.contains(".tex") &&
                       !statement.texts.contains(".html"));
  std::string text = is_markdown ? convert_statement(runner, statement,
                                                     has_markdown ? ".md" : ".tex", markup, notes)
                                 : statement_as_html(runner, statement, notes);
  if (!statement.lost.empty())
    throw IncompleteStatement(concat("the statement would lose ", *statement.lost.begin(),
                                     "; mend that, or give another with --statement"));
  if (markup != Markup::pdf || text.empty()) return text;
  return page_as_pdf(runner, sealed_page(statement_page(text, statement, problem, set)), notes);
} catch (const MissingTool& missing) {
  if (has_wished()) throw;
  notes.push_back(doubt(Doubt::Kind::statement,
                        concat("the export has no page of its statement, since ", missing.what())));
  return "";
} catch (const InputError& error) {
  throw IncompleteStatement(first_line(error.what()) +
                            "; mend that, or give another with --statement");
}

void Export::ask_to_enable_checker(std::string step) {
  const bool is_needed = checking == Checking::program ||
                         (checking != Checking::any_protocol && needs_own_comparison(*this));
  notes.push_back(is_needed ? doubt(Doubt::Kind::judge_setup, std::move(step))
                            : Note{std::move(step)});
}

StoredFile Export::checker_for(std::string_view protocol) const {
  return {read_file(single_file(problem.jury.checkers().at(0), protocol))};
}

bool Export::add_statement(const std::string& stem, const Arguments& extensions) {
  const auto extension = require_statement(extensions);
  if (extension) files[stem + *extension] = {statement.texts.at(*extension)};
  return extension.has_value();
}

std::optional<std::string> Export::require_statement(const Arguments& extensions) {
  for (const std::string& extension : extensions) {
    if (statement.texts.contains(extension)) return extension;
  }
  const std::string need = "this format needs the statement as " + join(extensions, " or ");
  if (statement.is_users_choice) throw UsageError("--statement: " + need);
  note(need + ", and has none; give one with --statement");
  return std::nullopt;
}

void Export::add_files(const FileTree& more, const std::string& prefix) {
  for (const auto& [name, file] : more) {
    if (!files.emplace(prefix + name, file).second)
      throw UsageError(concat("two files would both become ", prefix, name));
  }
}

void Export::add_attachments(const std::string& folder) {
  for (const auto& [name, file] : statement.attachments)
    add_files({{replace_all(name, "/", "-"), file}}, folder);
}

void Export::add_program(const fs::path& program, const std::string& path) {
  if (!fs::is_directory(program)) {
    StoredFile file = read_stored_file(program);
    const SourceRules& rules = problem.jury.rules;
    if (rules.owns(program)) file.contents = rules.own_source(std::move(file.contents));
    return add_files({{path, file}}, "");
  }
  for (const fs::path& file : visible_files(program, true))
    add_program(program / file, path / file);
}

const Format& find_format(std::string_view name) {
  using namespace formats;  // NOLINT(google-build-using-namespace)
  const Format plain{"plain",
                     numbered_paths,
                     [](Export&) {},
                     {.checker = true, .interactor = true, .limits = std::nullopt}};
  static const std::vector<Format> table = {plain,  icpc_legacy(), icpc_2025(), icpc_2025_scoring(),
                                            dmoj(), cms(),         hydro(),     hustoj(),
                                            fps(),  luogu()};
  std::string known;
  for (const Format& format : table) {
    if (format.name == name) return format;
    known += concat(' ', format.name);
  }
  throw UsageError(concat("unknown format '", name, "'; choose from:", known));
}

void require_exportable(const Format& format, const Problem& problem, const TestSet& set) {
  const auto refuse = [&format](const std::string& what) {
    throw UsageError(concat("the ", format.name, " format cannot carry ", what,
                            "; its judge would give wrong verdicts"));
  };
  const Checking checking = checking_of(problem, set);
  const Abilities& can = format.can;
  if (checking == Checking::tolerance && !can.checker)
    refuse("this problem's checker, a comparison with a float tolerance");
  if (checking == Checking::program && !can.checker) refuse("this problem's checker");
  if (checking == Checking::interactor && !can.interactor) refuse("an interactive problem");
  if (!format.can.limits) return;
  if (problem.files.any() && !can.named_files) refuse("the names of an input or output file");
  if (set.is_scored_by_script() && !can.scoring_script)
    refuse("the package's scoring script, which only the icpc format has");
  if (std::ranges::any_of(problem.jury.checkers(), &JuryProgram::asks_for_group))
    refuse("a checker that asks for its test's group");
  if (!problem.jury.rules.graders.empty()) refuse("a --grader");
  if (has_item(problem.arguments.checker, numbers_only_flag)) refuse("--compare-numbers");
  if (problem.limits.ignores_exit_code) refuse("--ignore-exit-code");
  if (problem.jury.most_passes() > 1 && !can.several_passes) refuse("a problem of several passes");
  if (!problem.folder.empty() && fs::exists(problem.folder / "include"))
    refuse("a package's included files");
  for (const Test& test : set.tests) {
    // With a script, each group has a folder, in which the checker's flags may differ.
    const bool has_own_flags =
        test.arguments.checker != problem.arguments.checker && !set.is_scored_by_script();
    if (!can.arguments_by_test && (!test.arguments.solution.empty() || has_own_flags)) {
      refuse("arguments for a single test, such as " + test.name);
    }
  }
}

void assemble(const Format& format, Export& job) {
  require_exportable(format, job.problem, job.set);
  for (const Group& group : job.set.groups) {
    if (job.set.indexes_in(group).empty())
      throw InputError(
          concat("the group ", group.name, " has no test left, so it cannot be exported"));
  }
  if (format.can.limits) {
    fit_scoring(format, job);
    require_same_marks(format, job);
  }
  for (const Test& test : job.set.tests) {
    const TestPaths paths = job.paths.emplace_back(format.place_test(job, job.paths.size()));
    job.files[paths.input] = {test.input.text()};
    job.files[paths.answer] = {test.answer.text()};
  }
  const Checking checking = job.checking;
  if (!format.can.limits && checking != Checking::any_protocol && checking != Checking::tokens) {
    job.note(concat("the plain format carries no ",
                    checking == Checking::interactor ? "interactor" : "checker",
                    ", and this problem needs one"));
  }
  format.add_other_files(job);
  if (format.can.limits && !job.problem.folder.empty() && !job.problem.is_default)
    name_what_stays_behind(format.can, job);
  if (format.can.statement != StatementForm::none) {
    append(job.notes, statement_differences(job.statement, job.problem, job.set,
                                            format.can.statement == StatementForm::pdf &&
                                                job.statement.texts.contains(".pdf")));
  } else if (job.statement.is_users_choice) {
    job.note(concat("the ", format.name, " format has no place for the statement"));
  }
  Manifest manifest{job.set, job.paths, std::string(format.name), job.seed,
                    job.problem.is_default ? "" : job.problem.credits.title};
  manifest.overrides_package_seed = job.overrides_package_seed;
  for (const auto& [path, file] : job.files) manifest.digests[path] = sha256(file.contents);
  if (format.hide_manifest != nullptr) return format.hide_manifest(job, format_manifest(manifest));
  job.files[manifest_name] = {format_manifest(manifest)};
}

TestPaths numbered_paths(const Export& /*job*/, std::size_t index) {
  return {concat(index + 1, ".in"), concat(index + 1, ".out")};
}

fs::path single_file(const JuryProgram& program, std::string_view protocol) {
  const std::string prefix = program.sources.filename().string() + '-';
  std::string known;
  for (const fs::path& file : visible_entries(program.sources.parent_path())) {
    const std::string stem = file.stem();
    if (stem == concat(prefix, protocol)) return file;
    if (stem.starts_with(prefix)) known += ' ' + stem.substr(prefix.size());
  }
  if (known.empty()) throw UsageError("this problem does not have that program as a single file");
  throw UsageError(concat("no ", program.sources.filename().string(), " speaks '", protocol,
                          "'; choose from:", known));
}

std::string portable_name(std::string name) {
  const auto is_foreign = [](unsigned char letter) {
    return letter >= 0x80 || (std::isalnum(letter) == 0 && letter != '.' && letter != '-');
  };
  std::ranges::replace_if(name, is_foreign, '_');
  return name.starts_with('-') ? '_' + name : name;
}

}  // namespace maze::harness
