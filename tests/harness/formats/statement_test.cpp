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

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
