#include <array>

#include "common/lines.hpp"
#include "tests/support/support.hpp"

namespace maze::test {
namespace {

/// The statuses are for a correct, a wrong and a malformed output, and for a broken input.
struct Convention {
  const char* protocol;
  const char* arguments;
  std::array<int, 4> statuses;
};

constexpr std::array<Convention, 6> conventions = {
    {{"testlib", "--group 1 in out ans", {0, 1, 2, 3}},
     {"kattis", "in ans feedback case_sensitive <out", {42, 43, 43, 3}},
     {"cms", "in ans out", {0, 0, 0, 3}},
     {"hustoj", "in ans out", {0, 1, 2, 1}},
     {"dmoj", "in out ans", {0, 1, 2, 3}},
     {"qingdao", "in out", {0, 1, 1, 3}}}};

struct Files : Workspace {
  Files() {
    write("ans", sample_answer);
    fs::create_directory("feedback");
    stage(0);
  }

  /// Writes the files for one of a convention's four statuses.
  static void stage(std::size_t situation) {
    constexpr std::array<std::string_view, 4> outputs = {sample_answer, "RD\n-1\n", "RD\n",
                                                         sample_answer};
    write("in", situation == 3 ? "1\n" : sample_input);
    write("out", outputs[situation]);
  }

  void compile_alone(const std::string& kind, const std::string& protocol) {
    const Outcome built =
        shell(concat("maze-testset --print-", kind, ' ', protocol,
                     " >alone.cpp && g++ -std=c++17 -Wall -Wextra -Werror alone.cpp -o alone"));
    CHECK_STATUS(built, 0);
    BOOST_TEST(!contains(read_file("alone.cpp"), "<boost/"));
    BOOST_TEST(!contains(read_file("alone.cpp"), "<fmt/"));
  }
};

BOOST_FIXTURE_TEST_SUITE(protocols, Files)

BOOST_AUTO_TEST_CASE(the_checker_and_its_single_file_twin_speak_each_protocol) {
  constexpr std::array openings = {"ok ", "wrong answer case 2", "wrong output format ",
                                   "FAIL jury fault"};
  constexpr std::array quiet = {"ok", "wrong answer", "wrong output format"};
  for (const auto& [protocol, arguments, statuses] : conventions) {
    compile_alone("checker", protocol);
    for (std::size_t situation = 0; situation < statuses.size(); ++situation) {
      stage(situation);
      const Outcome real = shell(concat("maze-checker --protocol ", protocol, ' ', arguments));
      CHECK_STATUS(real, statuses[situation]);
      // These judges show the message to the contestant, and a reason quotes the answer.
      const bool is_shown = contains("cms hustoj dmoj", protocol) && situation < 3;
      const std::string message =
          first_line(std::string_view(protocol) == "dmoj" ? real.out : real.err);
      CHECK_CONTAINS(message, is_shown ? quiet.at(situation) : openings.at(situation));
      BOOST_TEST((!is_shown || message == quiet.at(situation)), message);
      const Outcome twin = shell(concat("./alone ", arguments));
      BOOST_TEST(
          (std::tie(twin.status, twin.out, twin.err) == std::tie(real.status, real.out, real.err)),
          protocol << ": " << twin.err);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_validator_and_its_single_file_twin_speak_each_protocol) {
  for (const auto& [protocol, valid, invalid] :
       {std::tuple("testlib", 0, 3), std::tuple("kattis", 42, 43)}) {
    compile_alone("validator", protocol);
    for (const std::string_view input : {sample_input, {"1\n1\nS\n"}, {"1\n2\nS.\n#T"}}) {
      const Outcome real = run({"maze-validator", "--judge-data", "--protocol", protocol}, input);
      CHECK_STATUS(real, input == sample_input ? valid : invalid);
      const Outcome twin = run({"./alone", "--group", "st1"}, input);
      CHECK_STATUS(twin, real.status);
      BOOST_TEST(twin.err == real.err);
    }
  }
}

BOOST_AUTO_TEST_CASE(messages_and_scores_go_where_each_judge_looks) {
  BOOST_TEST(shell("maze-checker --protocol cms in ans out").out == "1.0\n");
  stage(1);
  BOOST_TEST(shell("maze-checker --protocol cms --explain in ans out").out == "0.0\n");
  shell(
      "maze-checker --protocol kattis in ans feedback/ <out; maze-checker in out ans report "
      "-appes");
  CHECK_CONTAINS(read_file("feedback/judgemessage.txt"), "case 2: printed -1");
  CHECK_CONTAINS(read_file("report"), "case 2: printed -1");
  CHECK_CONTAINS(shell("maze-checker in out --explain").out, "[v]# T <");
}

BOOST_AUTO_TEST_CASE(each_trouble_with_files_is_blamed_on_the_right_party) {
  for (const auto& [command, status] :
       {std::pair("maze-checker in out", 0),
        {"maze-checker in - <out", 0},
        {"maze-checker in missing", 2},
        {"yes RD | maze-checker in -", 2},
        {"maze-checker in /dev/zero", 2},
        {"maze-checker missing out", 3},
        {"maze-checker in out missing", 3},
        {"maze-checker in missing in", 3},
        {"maze-checker in", 3},
        {"maze-checker - - <in", 3},
        {"maze-checker --protocol kattis in ans missing <out", 3}}) {
    BOOST_TEST(shell(command).status == status, command);
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace maze::test
