#include "checker/check.hpp"

#include <utility>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "maze/line_reader.hpp"
#include "maze/maze_reader.hpp"

namespace maze::checker {
namespace {

/// Follows one file of answers through the cases, and remembers its first fault.
class AnswerFile {
 public:
  AnswerFile(ByteSource source, std::uint64_t case_count)
      : lines_(std::move(source)), case_count_(case_count) {}

  [[nodiscard]] const std::string& name() const { return lines_.name(); }

  void judge_next(std::uint64_t case_number, const Maze& maze, const std::string& correct) {
    const std::uint64_t usual_line = lines_.line_number() + 1;
    const auto answer = next_line();
    if (answer) ++answer_count_;
    if (const auto& bad_case = result_.evidence) {
      if (bad_case->case_number + 1 == case_number)
        runs_into_next_ = bad_case->actual.rfind(bad_case->expected + correct, 0) == 0;
      return;
    }
    const bool follows_blank =
        !unreadable_ && lines_.line_number() >= usual_line + (answer ? 1 : 0);
    // Blank lines between right answers are only the output's style.
    const bool is_first_blank = follows_blank && usual_line == case_number;

    const auto fault =
        answer ? find_fault(maze, correct, *answer)
               : Fault{Verdict::malformed, unreadable_.value_or("no answer"), "too few answers"};
    if (!fault) return;
    has_blank_for_answer_ = is_first_blank;
    result_ = {fault->verdict, concat("case ", case_number, ": ", fault->reason),
               Evidence{case_number, maze, correct, std::string(answer.value_or(""))}, fault->kind};
  }

  /// A wrong number of lines makes the output malformed even after a wrong answer, because split,
  /// joined or skipped lines are then the likely cause of that answer.
  Result finish() {
    const auto extra = next_line();
    const std::string cases = counted(case_count_, "case");
    if (answer_count_ < case_count_) {
      if (runs_into_next_ && result_.evidence) {
        result_.reason =
            concat("case ", result_.evidence->case_number, ": no line feed after its answer");
        add_format_fault(missing_line_feed,
                         concat("too few answers: ", answer_count_, " for ", cases));
      } else if (has_blank_for_answer_ && result_.evidence) {
        blame_blank_line(*result_.evidence);
      } else if (!unreadable_) {
        add_format_fault("too few answers",
                         concat("too few answers: ", answer_count_, " for ", cases));
      }
    } else if (extra || unreadable_) {
      add_format_fault("too many answers",
                       concat("too many answers for ", cases, ": ",
                              extra ? concat("line ", lines_.line_number(), " is ", excerpt(*extra))
                                    : *unreadable_));
    }
    if (result_.verdict == Verdict::accepted) result_.reason = counted(case_count_, "case");
    return result_;
  }

 private:
  std::optional<std::string_view> next_line() {
    if (unreadable_) return std::nullopt;
    try {
      return lines_.next();
    } catch (const TextError& error) {
      unreadable_ = error.what();
      return std::nullopt;
    }
  }

  /// What was read in the blank line's place belongs to a later case.
  void blame_blank_line(Evidence& bad_case) {
    const bool has_route = bad_case.expected != no_route;
    bad_case.actual.clear();
    result_.reason = concat("case ", bad_case.case_number, ": a blank line in place of ",
                            has_route ? "the route " + excerpt(bad_case.expected) : "-1");
    add_format_fault(
        has_route ? "a blank line in place of a route" : "a blank line in place of -1",
        concat("too few answers: ", answer_count_, " for ", counted(case_count_, "case")));
  }

  void add_format_fault(std::string_view kind, const std::string& reason) {
    result_.kind = kind;
    result_.verdict = Verdict::malformed;
    result_.reason += result_.reason.empty() ? reason : "; " + reason;
  }

  LineReader lines_;
  std::uint64_t case_count_;
  std::uint64_t answer_count_ = 0;
  std::optional<std::string> unreadable_;  // Why the rest of the file cannot be read as lines.
  bool has_blank_for_answer_ = false;      // In the first bad case.
  bool runs_into_next_ = false;            // Its line goes on with the next answer.
  Result result_;
};

Result check_cases(MazeReader mazes, ByteSource output, std::optional<ByteSource> jury_answer) {
  AnswerFile contestant(std::move(output), mazes.case_count());
  std::optional<AnswerFile> jury;
  if (jury_answer) jury.emplace(std::move(*jury_answer), mazes.case_count());

  for (Maze maze; mazes.next(maze);) {
    const std::string correct = correct_answer(maze);
    contestant.judge_next(mazes.case_number(), maze, correct);
    if (jury) jury->judge_next(mazes.case_number(), maze, correct);
  }
  if (jury) {
    const Result result = jury->finish();
    if (result.verdict != Verdict::accepted) {
      return {Verdict::jury_fault,
              concat("the jury's answer is wrong: ", jury->name(), ": ", result.reason),
              result.evidence};
    }
  }
  return contestant.finish();
}

}  // namespace

Result check(ByteSource input, ByteSource output, std::optional<ByteSource> jury_answer) {
  try {
    return check_cases(MazeReader(std::move(input)), std::move(output), std::move(jury_answer));
  } catch (const InputError& error) {
    return {Verdict::jury_fault, concat("bad input: ", error.what())};
  } catch (const FileError& error) {
    return {Verdict::jury_fault, error.what()};
  }
}

Result check_text(std::string_view input, std::string_view output) {
  return check(ByteSource::in_memory("input", input), ByteSource::in_memory("output", output),
               std::nullopt);
}

}  // namespace maze::checker
