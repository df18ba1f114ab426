// --preview: a statement, or a contest's booklet, as contestants will see it.
#include "common/html.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/command/session.hpp"
#include "harness/formats/write/statement.hpp"
#include "harness/formats/write/statement_tools.hpp"
#include "harness/testset/contest.hpp"

namespace maze::harness {
namespace {

/// One problem, ready to go into a page.
struct Shown {
  explicit Shown(Session& session)
      : problem(session.open_problem({.purpose = ProblemRequest::Purpose::judge_data,
                                      .title = session.options.text("name"),
                                      .needs_time_limit = false})) {
    Notes notes;
    Runner& runner = session.engine.workers.runner();
    statement = read_statement(problem, session.options.path("statement"), notes);
    html = statement_as_html(runner, statement, notes);
    if (!html.empty() && statement.texts.contains(".pdf"))
      notes.push_back(
          {"this shows the statement's text; an export that wants a PDF takes the one beside it"});
    if (html.empty() && statement.texts.contains(".pdf")) {
      constexpr int most_pages = 50;
      for (const std::string& page : pages_of_pdf(runner, statement.texts.at(".pdf"), most_pages)) {
        const std::string name = concat("page-", html.size(), ".png");
        statement.pictures[name] = {page};
        html += concat("<img src=\"", name, "\">\n");
      }
    }
    if (html.empty())
      throw UsageError(
          "--preview needs a statement as .md, .tex, .html or .pdf, in the --problem or as "
          "--statement");
    for (const std::string& each : statement.lost)
      notes.push_back(doubt(Doubt::Kind::statement, "the statement's page leaves out " + each));
    samples = problem.own_tests();
    const std::vector<Group> groups =
        problem.plan.groups.empty() ? samples.groups : problem.plan.groups;
    std::erase_if(samples.tests, std::not_fn(&Test::is_sample));
    const auto is_whole = [](const Test& test) {
      return test.input.exists() && test.answer.exists();
    };
    if (!std::ranges::all_of(samples.tests, is_whole))
      samples = session.load_sound_tests(Jury(session.engine.builder, problem), samples);
    samples.groups = groups;
    if (shown_samples(problem, samples).empty())
      notes.push_back(doubt(Doubt::Kind::statement, "the problem has no sample to show"));
    session.tell(notes);
  }

  /// A statement that is a whole page gives only its body.
  [[nodiscard]] std::string section(const std::string& label) const {
    const std::string small = lower_case(html);
    const std::size_t body = small.find("<body");
    const std::size_t start = body == std::string::npos ? 0 : small.find('>', body) + 1;
    return problem_section(html.substr(start, small.find("</body", start) - start), statement,
                           problem, samples, label);
  }

  Problem problem;
  Statement statement;
  std::string html;
  TestSet samples;
};

/// Returns the exit status. A broken problem is left out, with a doubt.
int make_booklet(const CommonOptions& options, const Contest& contest, std::string& page,
                 Doubts& doubts) {
  std::string contents;
  std::string sections;
  int worst = exit_status::success;
  for (const Contest::Entry& entry : contest.problems) {
    const std::string name = printable(entry.package.filename().string());
    const auto [status, error] = attempt_problem([&] {
      CommonOptions own = options;
      own.set("problem", entry.package);
      Session session(own);
      const Shown shown(session);
      sections += shown.section(entry.label);
      contents += concat("<tr><td>", html_escaped(entry.label), "</td><td>",
                         html_escaped(shown.problem.credits.title), "</td></tr>\n");
      for (const Doubt& each : session.doubts)
        doubts.push_back({each.kind, concat(name, ": ", each.cause), each.remedy});
      return exit_status::success;
    });
    if (!error.empty())
      doubts.push_back({Doubt::Kind::statement, concat(name, " is LEFT OUT: ", first_line(error))});
    worst = std::max(worst, status);
  }
  std::string cover = concat("<article>\n<h1 style=\"margin-top:4em;font-size:2.6em\">",
                             html_escaped(contest.title), "</h1>\n");
  for (const std::string& line : contest.subtitles)
    cover += concat("<h2>", html_escaped(line), "</h2>\n");
  page = whole_page(contest.title, "en",
                    concat(cover, "<table>\n", contents, "</table>\n</article>\n", sections));
  return worst;
}

}  // namespace

int write_preview(const CommonOptions& options, const std::optional<Contest>& contest) {
  const fs::path out = options.path("preview").value();
  const bool is_pdf = lower_case(out.extension()) == ".pdf";
  constexpr std::string_view signature =
      "<!-- A preview by maze-testset, which a later one may replace. -->\n";
  if (fs::exists(out) &&
      !(fs::is_regular_file(out) && (fs::is_empty(out) || read_file(out).ends_with(signature))))
    throw UsageError(concat("--preview: ", out.string(), " exists, and is no earlier preview"));
  Session session(options);
  std::string page;
  std::string choice;
  int status = exit_status::success;
  if (contest) {
    status = make_booklet(options, *contest, page, session.doubts);
  } else {
    const Shown shown(session);
    page = sealed_page(statement_page(shown.html, shown.statement, shown.problem, shown.samples));
    choice = shown.problem.choice;
  }
  // A statement says nothing of how the tests were made.
  std::erase_if(session.doubts, [](const Doubt& each) {
    return each.kind == Doubt::Kind::public_seed || each.kind == Doubt::Kind::stale_data;
  });
  Notes notes;
  // In a PDF, a line that starts with % is a comment.
  if (is_pdf) page = page_as_pdf(session.engine.workers.runner(), page, notes) + "\n%";
  session.tell(notes);
  write_file(out, concat(page, signature));
  print(concat(choice, doubt_lines(session.doubts, false), "Wrote ", printable(out.string()),
               headline_ending(session.doubts), ".\n"));
  return status;
}

}  // namespace maze::harness
