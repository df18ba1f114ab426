#include "harness/formats/read/package.hpp"

#include "common/archive.hpp"
#include "common/json.hpp"
#include "harness/problem/comparison.hpp"
#include "tests/harness/run/bench.hpp"

namespace maze::test {
namespace {

/// A package whose problem is to halve a number.
struct Halving : Bench {
  Halving() {
    write("p/problem.yaml",
          "name: Halving\nvalidator_flags: float_tolerance 1e-3\nlimits: {memory: 100}\n");
    write("p/.timelimit", "0.5\n");
    write("p/data/sample/1.in", "2\n");
    write("p/data/sample/1.ans", "1\n");
    write("p/data/secret/odd.in", "7\n");
    write("p/data/secret/odd.ans", "3.5\n");
    write("p/input_validators/v",
          "#!/bin/sh\nread n; [ $n -ge 0 ] && exit 42; echo negative >&2; exit 43\n");
    write("p/input_validators/v.viva", "n(0 <= n && n <= 99);");
    write("p/submissions/accepted/right", "#!/bin/sh\nread n; echo $((n / 2)).$((n % 2 * 5))001\n");
    write("p/submissions/accepted/right.hs", "main = undefined");
    write("p/submissions/wrong_answer/rounds", "#!/bin/sh\nread n; echo $((n / 2))\n");
    write("generator", "#!/bin/sh\necho $(($2 % $1))\n");
  }

  harness::Problem read() { return harness::read_package("p", builder); }

  std::string refusal() {
    try {
      read();
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  static void zip(const std::string& name, const std::string& prefix) {
    FileTree files;
    for (const fs::path& file : visible_files("p", true))
      files[prefix + file.string()] = read_stored_file("p" / file);
    write(name, to_zip(files));
  }
};

BOOST_FIXTURE_TEST_SUITE(packages, Halving)

BOOST_AUTO_TEST_CASE(the_default_comparison_follows_its_flags) {
  const auto accepts = [](const harness::Arguments& flags, const char* output, const char* answer) {
    return harness::Comparison(flags).judge(output, answer).accepted();
  };
  BOOST_TEST(accepts({}, " YES\r\n\n1", "yes 1\n"));
  BOOST_TEST(!accepts({}, "1.0", "1"));
  BOOST_TEST(!accepts({}, "1 1", "1"));
  BOOST_TEST(!accepts({}, "", "1"));
  BOOST_TEST(!accepts({"case_sensitive"}, "YES", "yes"));
  BOOST_TEST(!accepts({"space_change_sensitive"}, "1", "1\n"));
  BOOST_TEST(accepts({"float_relative_tolerance", "0.01"}, "1.005e3 inf", "1000 INF"));
  BOOST_TEST(!accepts({"float_relative_tolerance", "0.01"}, "0.005", "0"));
  BOOST_TEST(accepts({"float_absolute_tolerance", "0.01"}, "0.005", "0"));
  for (const char* output : {"1005", "nan", "0x3E8", "1000x"}) {
    BOOST_TEST(!accepts({"float_absolute_tolerance", "0.01"}, output, "1000"), output);
  }
}

BOOST_AUTO_TEST_CASE(both_formats_are_read) {
  const harness::Problem legacy = read();
  BOOST_TEST(legacy.limits.cpu.count() == 0.5);
  BOOST_TEST(legacy.limits.memory == 100 * harness::mebibyte);
  BOOST_TEST(legacy.stored.tests.at(1).name == "secret/odd");
  BOOST_TEST(legacy.jury.inputs.skipped_validators == 1U);
  BOOST_TEST(legacy.jury.answers.references.size() == 1U);

  write("p/problem.yaml",
        "\xEF\xBB\xBFproblem_format_version: 2025-09\r\nname: {en: Half}\r\nlimits: {time_limit: "
        "3}\r\nconstants: {e: 0.5}\r\n");
  write("p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, '{{e}}']\n");
  write("p/data/secret/odd.yaml", "args: [x]\n");
  const harness::Problem later = read();
  BOOST_TEST(later.credits.title == "Half");
  BOOST_TEST(later.limits.cpu.count() == 3);
  BOOST_TEST(later.stored.tests.at(0).arguments.checker.empty());
  BOOST_TEST(later.stored.tests.at(1).arguments.checker.at(1) == "0.5");
  BOOST_TEST(later.stored.tests.at(1).arguments.solution.at(0) == "x");
}

BOOST_AUTO_TEST_CASE(what_is_broken_or_not_run_is_named) {
  for (const auto& [yaml, cause] :
       {std::pair("type: submit-answer", "line 1: type: submit-answer problems are not"),
        {"type: [pass-fail, multi-pass]", "holds no program"},
        {"validation: custom", "holds no program"},
        {"problem_format_version: 2099-01", "is not one of"},
        {"limits:\n  memory: lots", "line 2: limits.memory: expected a number"},
        {"validator_flags: float_tolerance", "needs a number"},
        {"limits:\n\tmemory: 64", "line 2: YAML needs plain spaces here, not a tab"},
        {"limits:\n  memory:\xC2\xA0"
         "64",
         "line 2: YAML needs plain spaces here, not a no-break"},
        {"name: [", "not valid YAML"}}) {
    write("p/problem.yaml", yaml);
    CHECK_CONTAINS(refusal(), "p/problem.yaml: ");
    CHECK_CONTAINS(refusal(), cause);
  }
  write("p/problem.yaml", "");
  fs::remove("p/data/secret/odd.ans");
  CHECK_CONTAINS(refusal(), "p/data/secret/odd.in has no answer");
  write("p/static_validator/v.py", "");
  CHECK_CONTAINS(refusal(), "static validators are not supported");
}

BOOST_AUTO_TEST_CASE(an_archive_stays_in_its_folder_and_its_budget) {
  const auto cause = [](const std::string& bytes, UnpackBudget budget = {}) -> std::string {
    fs::remove_all("scratch");
    try {
      unpack(write("a.zip", bytes), "scratch/in", Links::keep_those_inside, budget);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  };
  CHECK_CONTAINS(cause(to_zip({{"a/../../escaped", {"x"}}})), "outside");
  CHECK_CONTAINS(cause(to_zip({{fs::absolute("escaped"), {"x"}}})), "outside");
  BOOST_TEST((!fs::exists("escaped") && !fs::exists("scratch/escaped")));
  const std::string sound = to_zip({{"\xE8\xBF\xB7/a", {std::string(1000, 'x')}}});
  CHECK_CONTAINS(cause(sound, {.bytes = 999}), "too large");
  CHECK_CONTAINS(cause(sound.substr(0, sound.size() - 5)), "cut off");
  BOOST_TEST(cause(sound) == "");
  BOOST_TEST(fs::file_size("scratch/in/\xE8\xBF\xB7/a") == 1000U);
  const Outcome linked = run({"python3", "-c", R"(import zipfile
link = zipfile.ZipInfo('up'); link.external_attr = 0o120777 << 16
with zipfile.ZipFile('link.zip', 'w') as archive: archive.writestr(link, '..'))"});
  CHECK_STATUS(linked, 0);
  CHECK_CONTAINS(cause(read_file("link.zip")), "leads to nothing inside");
}

BOOST_AUTO_TEST_CASE(a_tar_keeps_its_hard_links_and_names_in_any_compression) {
  write("in/a", "same");
  write("in/M\xFCller", "x");
  fs::create_hard_link("in/a", "in/b");
  for (const std::string name : {"a.tar", "a.tgz", "a.tar.zst"}) {
    CHECK_STATUS(shell("tar --format=pax -caf " + name + " in"), 0);
    UnpackBudget budget;
    unpack(name, "out" / fs::path(name), Links::drop, budget);
    CHECK_STATUS(shell("diff -r in out/" + name + "/in"), 0);
  }
}

BOOST_AUTO_TEST_CASE(an_endless_file_of_settings_is_refused) {
  CHECK_CONTAINS(shell("maze-stress --languages /dev/zero").err, "at most 1 MiB");
}

BOOST_AUTO_TEST_CASE(all_three_commands_take_a_folder_or_a_zip) {
  zip("root.zip", "");
  zip("nested.zip", "p/");
  for (const std::string package : {"p", "root.zip", "nested.zip"}) {
    const Outcome audited = shell("maze-testset --audit --problem " + package);
    CHECK_STATUS(audited, 0);
    CHECK_CONTAINS(audited.out, ".W  caught by 1");
    CHECK_CONTAINS(audited.out, "1 validator skipped");
    CHECK_CONTAINS(audited.out, "2 of 2 solutions behaved as filed; 1 skipped");
    CHECK_CONTAINS(shell("maze-judge --no-sandbox p/submissions --problem " + package).out,
                   "2 submissions on 2 tests: 1 AC, 1 WA");
    CHECK_CONTAINS(shell("maze-stress p/submissions/wrong_answer/rounds --problem " + package).out,
                   "Found in test secret/odd");
  }
  BOOST_TEST(!has_temporary_files());
}

BOOST_AUTO_TEST_CASE(a_generator_adds_validated_rounds_and_data) {
  write("small", "#!/bin/sh\nread n; [ $n -lt 8 ] && echo $((n / 2)).$((n % 2 * 5))\nexit 0\n");
  BOOST_TEST(shell("maze-stress --problem p small").status == 0);
  const Outcome found = shell(
      "maze-stress --problem p small --generator generator --generator-args '50 {seed}' --seed 1");
  CHECK_STATUS(found, 1);
  CHECK_CONTAINS(found.out, "Found in round");
  write("negative", "#!/bin/sh\necho -4\n");
  const Outcome invalid = shell("maze-stress --problem p small --generator negative");
  CHECK_STATUS(invalid, 3);
  CHECK_CONTAINS(invalid.out, "the input is invalid: negative");

  write("plan", "one | 1 | always zero\n");
  BOOST_TEST(shell("maze-testset out --problem p --generator generator --plan plan").status == 0);
  BOOST_TEST(read_file("out/1.in") + read_file("out/1.out") == "0\n0.0001\n");
  BOOST_TEST(shell("maze-testset bad --problem p --generator negative --plan plan").status == 2);
}

BOOST_AUTO_TEST_CASE(an_output_validator_speaks_kattis_protocol) {
  write("p/problem.yaml", "validation: custom\nvalidator_flags: hello\n");
  write("p/output_validators/v/build", "#!/bin/sh\ncp source run\n");
  write("p/output_validators/v/source",
        "#!/bin/sh\nread got; case $got in $(cat $2)*) exit 42;; esac; echo \"$4 $(cat $1)\" "
        ">$3judgemessage.txt; exit 43\n");
  const std::string judge = "maze-judge --no-sandbox --problem p p/submissions";
  CHECK_CONTAINS(shell(judge).out, "hello 7");
  write("p/output_validators/v/source", "#!/bin/sh\n");
  BOOST_TEST(shell(judge).status == 3);
}

BOOST_AUTO_TEST_CASE(an_audit_reports_faulty_tests_and_misfiled_submissions) {
  fs::remove("p/.timelimit");
  write("p/data/secret/bad.in", "-2\n");
  write("p/data/secret/bad.ans", "-1\n");
  write("p/data/secret/twin.in", "2\n");
  write("p/data/secret/twin.ans", "5\n");
  write("p/submissions/time_limit_exceeded/crashes", "#!/bin/sh\nexit 1\n");
  const Outcome outcome = shell("maze-testset --audit --problem p --json audit.json");
  CHECK_STATUS(outcome, 1);
  CHECK_CONTAINS(outcome.err, "so 1 s is derived");
  for (const char* part :
       {"invalid input: p/data/secret/bad.in: negative", "wrong answer: p/data/secret/twin.ans",
        "secret/twin has the same input as sample/1", "MISFILED: it gets RE"}) {
    CHECK_CONTAINS(outcome.out, part);
  }
  BOOST_TEST(Json::parse(read_file("audit.json"))["invalid_inputs"].size() == 1U);
}

BOOST_AUTO_TEST_CASE(another_problem_needs_no_package) {
  const std::string judge = "maze-judge --no-sandbox --tests p/data p/submissions/accepted/right ";
  BOOST_TEST(shell(judge + "--float-tolerance 1e-3").status == 0);
  BOOST_TEST(shell(judge + "--compare-tokens").status == 1);
  write("exact", "#!/bin/sh\nread n; echo $((n / 2)).$((n % 2 * 5))\n");
  const std::string stress =
      "maze-stress 9 exact --generator generator --generator-args 50 --reference "
      "p/submissions/accepted/right ";
  BOOST_TEST(shell(stress + "--validator p/input_validators/v --float-tolerance 1e-3").status == 0);
  BOOST_TEST(shell(stress).status == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
