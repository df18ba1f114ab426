// A statement becomes a page that stands alone.
#include "tests/harness/commands.hpp"

namespace maze::test {
namespace {

struct Previewing : Adding {
  Previewing() { write_package(); }

  std::string preview(const std::string& extension, const std::string& statement) {
    fs::remove_all("p/statement/problem.en.md");
    write("p/statement/problem.en" + extension, statement);
    const Outcome outcome = run({"maze-testset", "--problem", "p", "--preview", "page.html"});
    CHECK_STATUS(outcome, 0);
    report = outcome.out;
    return read_file("page.html");
  }

  std::string report;
};

BOOST_FIXTURE_TEST_SUITE(statements, Previewing)

BOOST_AUTO_TEST_CASE(formulas_become_mathml_in_both_languages) {
  for (const char* const extension : {".md", ".tex"}) {
    const std::string page =
        preview(extension, "So $a \\rightarrow \\neg p \\gets \\frac{1}{2} \\sum x$.\n");
    for (const char* const part : {"→", "¬", "←", "<mfrac>", "∑", "Time limit: 2 s", "<pre>2 2"})
      CHECK_CONTAINS(page, part);
    BOOST_TEST(!contains(page, "\\frac"));
  }
}

BOOST_AUTO_TEST_CASE(a_sample_stands_where_the_statement_asks_for_it) {
  const std::string page =
      preview(".md", "First[^1].\n\n{{nextsample}}\n\nSecond.\n\n[^1]: A footnote.\n");
  BOOST_TEST(page.find("First") < page.find("<pre>2 2"));
  BOOST_TEST(page.find("<pre>2 2") < page.find("Second"));
  BOOST_TEST((!contains(page, "[^1]") && !contains(page, "{{") && contains(page, "A footnote")));
}

BOOST_AUTO_TEST_CASE(nothing_comes_from_outside_the_package) {
  const std::string outside = fs::absolute(write("outside.tex", "hidden words\n"));
  write("p/statement/part.tex", "shared words\n");
  fs::create_symlink(outside, "p/statement/link.tex");
  std::string page =
      preview(".tex", concat(R"(\input{part} \input{link} \input{../../outside} \include{)",
                             outside, "} \\lstinputlisting{", outside, "}\n"));
  CHECK_CONTAINS(page, "shared words");
  BOOST_TEST(!contains(page, "hidden words"));
  CHECK_CONTAINS(report, "leads outside");

  page = preview(".md",
                 "![x](http://a.invalid/x.png) <img src='//a.invalid/y'>\n\n<script "
                 "src='//a.invalid/z'></script>\n");
  BOOST_TEST(!contains(page, "a.invalid"));
  CHECK_CONTAINS(page, "default-src 'none'");
  CHECK_CONTAINS(report, "leaves out the picture");
}

BOOST_AUTO_TEST_CASE(a_preview_replaces_only_an_earlier_one) {
  preview(".md", "Add.\n");
  CHECK_CONTAINS(preview(".md", "Sum.\n"), "Sum.");
  write("page.html", "mine");
  CHECK_STATUS(run({"maze-testset", "--problem", "p", "--preview", "page.html"}), 2);
  BOOST_TEST(read_file("page.html") == "mine");
}

BOOST_AUTO_TEST_CASE(the_skeletons_statement_is_not_exported_in_silence) {
  CHECK_CONTAINS(
      shell("maze-testset --new new && maze-testset --problem new --preview page.html").out,
      "still the statement that --new wrote");
}

BOOST_AUTO_TEST_CASE(references_have_their_numbers) {
  write("p/statement/a.png", "picture");
  const std::string page = preview(
      ".tex", R"(Figure~\ref{b} and Table \ref{t} show \eqref{two}, $\ref{one}$ and rule \ref{r}.
\begin{wrapfigure}{r}{0.4\textwidth}\includegraphics{a}\caption[Short]{First}\label{a}\end{wrapfigure}
\begin{figure}[h]\includegraphics{a}\caption{Second\label{b}}\end{figure}
\begin{table}\caption{Third}\label{t}\begin{tabular}{c}cell\end{tabular}\end{table}
\begin{align} a &= b \label{one} \\ c &= d \nonumber \\ e &= f \label{two} \end{align}
\begin{enumerate}\item x \item y \label{r}\end{enumerate})");
  const std::string words = shell("sed 's/<[^>]*>//g' page.html").out;
  for (const char* const part :
       {"Figure\u00A02 and Table 1 show (2), 1 and rule 2.", "Figure 1: First", "Figure 2: Second",
        "Table 1: Third", "cell", "e=f(2)"})
    CHECK_CONTAINS(words, part);
  CHECK_CONTAINS(page, "data:image/png");
  BOOST_TEST(!contains(report, "Doubt"), report);
}

BOOST_AUTO_TEST_CASE(no_text_or_listing_of_a_tex_statement_is_dropped) {
  write("p/attachments/code.py", "print(100 % 7)\n");
  const std::string page =
      preview(".tex", R"(\begin{Input} \mbox{boxed} \mystyle[x]{styled} \verb|50%| \end{Input}
\begin{unknown} inside \end{unknown} \lstinputlisting[language=Python]{../attachments/code.py})");
  for (const char* const part :
       {">Input</h2>", "boxed", "styled", "50%", "inside", "print(100 % 7)"})
    CHECK_CONTAINS(page, part);
  BOOST_TEST(!contains(report, "Doubt"), report);
}

BOOST_AUTO_TEST_CASE(what_pandoc_would_change_in_silence_is_kept_or_named) {
  preview(".tex", R"(\medskip
3 players on a 3\texttimes{}4 grid print \texttt{--'x'} or \symbol{42}. \todo{ask} \newline 8 $$a \tag{7}$$
\begin{itemize}\item[\texttt{? l r}] asks\end{itemize} \begin{tabular}{cc} \cmidrule(lr){1-2} x & \makecell{top\\low}\end{tabular}
\begin{lstlisting}[caption={Shown},label=c]
code
\end{lstlisting} See \ref{c}. 5\unheardof{}6)");
  const std::string words = shell("sed 's/<[^>]*>//g' page.html").out;
  for (const char* const part : {"3 players on a 3×4 grid print --&#39;x&#39; or *.", "8 a(7)",
                                 "? l r asks", "top low", "Listing 1: Shown", "See 1."})
    CHECK_CONTAINS(replace_all(words, "'", "&#39;"), part);
  BOOST_TEST((!contains(words, "ask ") && !contains(words, "(lr)")));
  CHECK_CONTAINS(report, "unheardof");
}

BOOST_AUTO_TEST_CASE(nothing_of_a_markdown_statement_is_dropped) {
  const std::string page = preview(".md",
                                   "So \\(\\alpha\\) and a\\[i\\] and `\\(code\\)`\n\n\\[ \\beta "
                                   "\\]\n\n<!-- old --> Seventy of vector<int>.\n\n"
                                   "| a | b |\n|---|---|\n| 1 | $|s| \\le 77$ |\n| 2 | |t| < 88 "
                                   "|\n\n<p align=\"center\">Centred</p>\n");
  for (const char* const part :
       {"α", "a[i]", "<code>\\(code\\)", "β", "Seventy of vector&#60;int&#62;", "<mn>77</mn>",
        "|t| &lt; 88", "Centred"})
    CHECK_CONTAINS(page, part);
  BOOST_TEST(!contains(page, "old"));
}

BOOST_AUTO_TEST_CASE(a_picture_beside_a_lone_statement_is_shown) {
  write("fig.png", "picture");
  write("s.md", "![f](fig.png)\n");
  expect(0,
         "maze-testset --problem p --statement s.md --preview page.html && grep -q data:image/png "
         "page.html");
}

BOOST_AUTO_TEST_CASE(hydros_contestants_get_only_the_files_that_the_statement_shows) {
  for (const char* const name :
       {"fig.png", "fig", "né.png", "r.png", "t.png", "my fig.png", "solution.en.tex"})
    write(concat("p/statement/", name), "picture");
  write("p/attachments/tool.py~", "old");
  write("p/statement/problem.en.md",
        "![f](./fig.png) $a_1$ ![g](né.png \"Title\") ![h][r] <img src='t.png'> "
        "![i](my%20fig.png)\n\n[r]: r.png\n");
  expect(0, "maze-testset out --problem p --format hydro");
  const std::string files = shell("LC_ALL=C ls out/*/additional_file | sed 's/-[0-9a-f]*//'").out;
  BOOST_TEST(files == "fig.png\nfigure.png\nné.png\nr.png\nt.png\n");
  BOOST_TEST(shell("grep -o file:// out/*/problem.md | wc -l").out == "5\n");
  CHECK_CONTAINS(shell("cat out/*/problem.md").out, "$a_1$");
}

BOOST_AUTO_TEST_CASE(what_tex_hides_stays_hidden_and_the_rest_is_shown) {
  write("p/statement/io.tex", "Included % \\endinput\nStill \\endinput\nsecret notes\n");
  const std::string page =
      preview(".tex",
              "\\excludecomment{solution}\n\\begin{solution} secret idea \\end{solution}\n"
              "\\input{io} Later \\url{http://localhost/a%20b} Last\n");
  for (const char* const part : {"Included", "Still", "Later", "localhost/a%20b", "Last"})
    CHECK_CONTAINS(page, part);
  BOOST_TEST(!contains(page, "secret"));
}

BOOST_AUTO_TEST_CASE(a_draft_is_neither_the_statement_nor_a_translation) {
  fs::remove("p/statement/problem.en.md");
  write("p/statement/problem.sv.tex", "Summa\n");
  for (const char* const draft : {"problem.old.tex", "problem.draft.sv.tex"})
    write(concat("p/statement/", draft), "secret\n");
  expect(0, "maze-testset out --problem p --format icpc && grep -q Summa out/problem.html");
  expect(1, "grep -rw secret out/problem.html out/problem_statement");
}

BOOST_AUTO_TEST_CASE(a_statement_that_would_lose_content_is_not_exported) {
  write("p/statement/problem.en.tex",
        "Add $a$. \\begin{tikzpicture} \\draw (0,0); \\end{tikzpicture}\n");
  CHECK_CONTAINS(expect(2, "maze-testset out --problem p --format hydro"), "would lose a drawing");
  expect(0, "maze-testset out --problem p --format icpc && test ! -e out/problem.html");
  write("p/statement/problem.en.tex", "Add $a$.\n");
  expect(0, "maze-testset whole --problem p --format hydro && grep -rqF 'Add $a$.' whole");
}

BOOST_AUTO_TEST_CASE(a_page_shows_the_subtasks_or_the_dialogue) {
  expect(0, "maze-testset --new a && maze-testset --problem a --preview a.html");
  CHECK_CONTAINS(read_file("a.html"),
                 "<td>small</td><td>30</td><td>n: 1..100, a: -1000..1000</td>");
  expect(0, "maze-testset --new b --type interactive && maze-testset --problem b --preview b.html");
  CHECK_CONTAINS(read_file("b.html"), "<tr><td></td><td><pre>5</pre></td></tr>");
}

BOOST_AUTO_TEST_SUITE_END()

// These need Chromium and Poppler.
BOOST_FIXTURE_TEST_SUITE(slow_booklets, Previewing)

BOOST_AUTO_TEST_CASE(a_contest_has_a_cover_and_each_problem_on_a_new_page) {
  write("c/contest.yaml", "name: Spring <Cup>\n");
  expect(0, "maze-testset --new c/sum && maze-testset --new c/guess --type interactive");
  fs::copy(source_file("problem/statement/problem.en.pdf"), "c/sum/statement/figure.pdf");
  write("c/sum/statement/problem.en.tex",
        "Up to $\\constant{max_n}$. \\includegraphics[width=2cm]{figure}\n");
  expect(0,
         "maze-testset --problem c --preview c.pdf && cp c.pdf first.pdf && maze-testset --problem "
         "c --preview c.pdf && cmp c.pdf first.pdf");
  const std::string text = shell("pdftotext c.pdf -").out;
  const std::vector<std::string_view> pages = split(text, "\f");
  BOOST_TEST_REQUIRE(pages.size() == 3U);
  CHECK_CONTAINS(pages[0], "Spring <Cup>");
  for (const char* const part : {"Problem A: Guess", "higher"}) CHECK_CONTAINS(pages[1], part);
  for (const char* const part :
       {"Problem B: Sum", "Time limit: 1 s", "100000", "Subtasks", "1 2 -7"})
    CHECK_CONTAINS(pages[2], part);
  CHECK_CONTAINS(shell("pdfimages -list c.pdf").out, " image ");
}

BOOST_AUTO_TEST_CASE(a_page_reads_no_file_and_cms_gets_its_pdf) {
  const std::string address =
      "file://" + fs::absolute(write("outside.txt", "hidden words\n")).string();
  write("p/statement/problem.en.html",
        concat("<html><meta HTTP-EQUIV=refresh content=\"0;url=", address,
               "\"><body>Shown<iframe src=\"", address,
               "\"></iframe><script>document.write('hid' + 'den')</script></body></html>"));
  const std::string text = expect(
      0,
      "maze-testset out --problem p --format cms >&2 && pdftotext out/statement/statement.pdf -");
  CHECK_CONTAINS(text, "Shown");
  BOOST_TEST(!contains(text, "hidden"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
