#include "harness/build/cache.hpp"

#include "harness/build/precompiled_header.hpp"
#include "harness/build/recipe.hpp"
#include "harness/problem/jury.hpp"
#include "tests/harness/run/bench.hpp"

namespace maze::test {
namespace {

BOOST_FIXTURE_TEST_SUITE(caching, Workspace)

BOOST_AUTO_TEST_CASE(the_entries_used_longest_ago_are_evicted_and_nothing_else) {
  write("cache/notes/mine.txt", std::string(9000, 'x'));
  {
    const harness::Cache cache("cache", 2500);
    auto age = std::chrono::hours(3);
    for (const std::string name : {"kind/used", "kind/old", "kind/new"}) {
      cache.store(name, {{"file", {std::string(1000, 'x')}}});
      fs::last_write_time("cache/" + name + "/.index", fs::file_time_type::clock::now() - age--);
    }
    BOOST_TEST(cache.fetch("kind/used").has_value());
  }
  const harness::Cache cache("cache");
  BOOST_TEST(cache.fetch("kind/used").has_value());
  BOOST_TEST(cache.fetch("kind/new").has_value());
  BOOST_TEST(!fs::exists("cache/kind/old"));
  BOOST_TEST(fs::exists("cache/notes/mine.txt"));
}

BOOST_AUTO_TEST_CASE(a_header_is_read_in_advance_only_if_nothing_comes_before_it) {
  for (const char* start :
       {"#include <h>", "\r\n # include<h>\r\n", "// a\r\n/* b\n*/ #include <h>"}) {
    BOOST_TEST(harness::starts_by_including(start, "h"), start);
  }
  for (const char* start :
       {"", "#define NDEBUG\n#include <h>", "#pragma GCC optimize(3)\n#include <h>",
        "// \\\n#include <h>", "/* #include <h>", "/*/ #include <h> */", "// #include <h>",
        "// a\rint x;\n#include <h>", "#include <hh>", "#include \"h\""}) {
    BOOST_TEST(!harness::starts_by_including(start, "h"), start);
  }
}

BOOST_AUTO_TEST_CASE(a_precompiled_header_is_made_for_the_second_run_and_changes_no_verdict) {
  // A small header takes the same path as bits/stdc++.h, in less time.
  write("languages.yaml", "- {name: C++, precompiled_header: cassert}\n");
  write("tests/1.in", "1\n2\n.T\nS.\n");
  write("tests/1.ans", "RU\n");
  const auto judge = [this](const std::string& start, const std::string& body) {
    write("my.cpp", start + "#include <cassert>\n#include <cstdio>\nint main() {" + body + "}\n");
    return shell(
               "XDG_CACHE_HOME=$PWD/cache maze-judge --no-sandbox --languages languages.yaml "
               "--tests tests my.cpp")
        .out;
  };
  const auto images = [this] { return shell("find cache -name '*.gch' | wc -l").out; };
  CHECK_CONTAINS(judge("", "puts(\"RU\");"), " AC ");
  BOOST_TEST(images() == "0\n");
  CHECK_CONTAINS(judge("", "assert(false); puts(\"RU\");"), " RE ");
  BOOST_TEST(images() == "1\n");
  CHECK_CONTAINS(judge("#define NDEBUG\n", "assert(false); puts(\"RU\");"), " AC ");
  CHECK_CONTAINS(judge("", "undeclared();"), "my.cpp:3:");
  CHECK_STATUS(shell("truncate -s 1000 cache/*/headers/*/*.gch"), 0);
  CHECK_CONTAINS(judge("", "puts(\"UR\");"), " WA ");
}

BOOST_FIXTURE_TEST_CASE(a_jury_program_that_does_not_compile_is_tried_once, Bench) {
  const harness::Problem problem;
  const harness::Jury jury(builder, problem);
  for (const auto role :
       {harness::Role::generator, harness::Role::reference, harness::Role::judge}) {
    BOOST_CHECK_THROW(jury.program(runner, write("a.c", "broken"), role), harness::JuryFault);
    // A second compilation would succeed.
    write("a.c", "int main(void) {}");
    BOOST_CHECK_THROW(jury.program(runner, "a.c", role), harness::JuryFault);
  }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(sandboxed_caching, SandboxedBench)

BOOST_AUTO_TEST_CASE(the_compiler_reads_the_image_in_the_place_of_the_header) {
  const harness::Languages languages(
      {source_file("harness/build/languages.yaml"),
       write("languages.yaml", "- {name: C++, precompiled_header: cstdio}\n")});
  const harness::Sources sources =
      read_sources(languages, write("my.cpp", "#include <cstdio>\nint main() {}\n"), {}, false);
  harness::Toolchain toolchain;
  harness::PrecompiledHeaders headers(cache);
  for (const harness::Sandbox* confinement : {options.sandbox, {}}) {
    options.sandbox = confinement;
    const harness::TemporaryFolder folder;
    write_tree(sources.files, folder.path());
    const harness::Recipe recipe(runner, toolchain, sources, "my.cpp", folder.path(), options);
    const auto quick = headers.compile(runner, recipe, folder.path(), true);
    BOOST_TEST_REQUIRE(quick.has_value());
    // The compiler's output lists the texts that it read.
    CHECK_CONTAINS(quick->execution.output.contents(), sources.main);
    BOOST_TEST(!contains(quick->execution.output.contents(), harness::Recipe::prelude_name));
    CHECK_CONTAINS(quick->header_includes, "/stdio.h");
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
