// --preview: the statement as contestants will see it.
#include "harness/testset/testset.hpp"

#include "common/text.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/write/statement.hpp"

namespace maze::harness {

std::string write_preview(const CommonOptions& options) {
  constexpr std::string_view signature =
      "<!-- A preview by maze-testset, which a later one may replace. -->\n";
  const fs::path out = options.path("preview").value();
  if (fs::exists(out) &&
      !(fs::is_regular_file(out) && (fs::is_empty(out) || read_file(out).ends_with(signature))))
    throw UsageError(concat("--preview: ", out.string(), " exists, and is no earlier preview"));
  Session session(options);
  const Problem problem = session.open_problem({.purpose = ProblemRequest::Purpose::judge_data,
                                                .title = options.text("name"),
                                                .needs_time_limit = false});
  Notes notes;
  const Statement statement = read_statement(problem, options.path("statement"), notes);
  const std::string html = statement_as_html(session.engine.workers.runner(), statement, notes);
  if (html.empty())
    throw UsageError(
        "--preview needs a statement as .md, .tex or .html, in the --problem or as --statement");
  TestSet samples = problem.own_tests();
  std::erase_if(samples.tests, std::not_fn(&Test::is_sample));
  const auto is_whole = [](const Test& test) {
    return test.input.exists() && test.answer.exists();
  };
  if (!std::ranges::all_of(samples.tests, is_whole))
    samples = session.load_sound_tests(Jury(session.engine.builder, problem), samples);
  if (samples.tests.empty())
    notes.push_back(doubt(Doubt::Kind::statement, "the problem has no sample to show"));
  session.tell(notes);
  write_file(out,
             concat(sealed_page(statement_page(html, statement, problem, samples)), signature));
  return concat(problem.choice, doubt_lines(session.doubts, false), "Wrote ",
                printable(out.string()), headline_ending(session.doubts), ".\n");
}

}  // namespace maze::harness
