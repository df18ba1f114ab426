#include "harness/problem/examination.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/problem/checker_reply.hpp"
#include "harness/problem/comparison.hpp"
#include "harness/problem/score.hpp"

namespace maze::harness {
namespace {

constexpr const char* next_pass_file = "nextpass.in";
constexpr const char* judge_message_file = "judgemessage.txt";
constexpr const char* team_message_file = "teammessage.txt";

std::string message_in(const fs::path& file) {
  constexpr std::size_t most_kept = 16384;
  return fs::is_regular_file(file) ? read_file(file, most_kept).substr(0, most_kept) : "";
}

fs::file_time_type long_ago() {
  return std::chrono::file_clock::from_sys(std::chrono::sys_seconds(std::chrono::hours(24)));
}

checker_reply::Reply testlib_reply_in(const Execution& execution) {
  const Usage& usage = execution.usage;
  return checker_reply::read_testlib(usage.ending == Ending::exited ? usage.code : -1,
                                     message_of(execution));
}

Judgement with_share(double share, std::string reason) {
  return {.verdict = share >= 1 ? Verdict::accepted : Verdict::wrong_answer,
          .reason = std::move(reason),
          .share = std::min(share, 1.0)};
}

[[noreturn]] void blame_for(const Program& program, std::string reason) {
  blame(program, {Verdict::jury_error, std::move(reason)});
}

/// Under the other protocol a program gets its files in another order, and mostly just crashes.
int reply_under(const Jury& jury, Protocol protocol, const Program& program,
                const Execution& execution, std::initializer_list<int> replies) try {
  const int reply = reply_of(program, execution, replies);
  jury.note_proper_reply();
  return reply;
} catch (const JuryFault& fault) {
  if (jury.has_proper_reply() || find_limit_fault(execution, program.command.limits)) throw;
  std::string message = fault.what();
  throw JuryFault(message.insert(std::min(message.find('\n'), message.size()),
                                 protocol == Protocol::kattis
                                     ? "; it was run under Kattis's protocol, so if it is written "
                                       "for testlib, add --checker-protocol testlib"
                                     : "; it was run under testlib's protocol, so if it is written "
                                       "for Kattis, add --checker-protocol kattis"));
}

}  // namespace

const MemoryFile& Examination::input() {
  return input_ ? *input_ : input_.emplace(test_.input.file());
}

const MemoryFile& Examination::answer() {
  return answer_ ? *answer_ : answer_.emplace(test_.answer.file());
}

const fs::path& Examination::feedback_folder() {
  return (feedback_ ? *feedback_ : feedback_.emplace()).path();
}

/// One line, without the files' meaningless paths.
std::string Examination::reason_in(std::string message) {
  message = replace_all(message, input().path() + ':', "input:");
  message = first_line(replace_all(message, answer().path() + ':', "answer:"));
  if (!message.empty()) return checker_reply::without_opening(message);
  return concat("the ", sources_.interactor() ? "interactor" : "checker", " gave no reason");
}

/// The folder stays between passes, and a checker may add to a message, replace it or leave it.
std::string Examination::message_of_this_pass(const char* name) {
  const fs::path file = feedback_folder() / name;
  std::string text = message_in(file);
  if (text.empty() || !earlier_messages_.contains(name)) return text;
  const std::string& earlier = earlier_messages_.at(name);
  if (text == earlier) return fs::last_write_time(file) == long_ago() ? "" : text;
  return text.starts_with(earlier) ? text.substr(earlier.size()) : text;
}

Command Examination::kattis_command(const Program& program) {
  return program.command
      .with({input().path(), answer().path(), fs::absolute(feedback_folder()) / ""})
      .with(test_.arguments.checker);
}

Judgement Examination::read_kattis_reply(const Program& program, const Execution& execution) {
  const bool accepts = reply_under(jury_, Protocol::kattis, program, execution,
                                   {kattis_yes, kattis_no}) == kattis_yes;
  Judgement judgement{.feedback = message_in(feedback_folder() / judge_message_file)};
  if (!accepts) {
    Arguments lines = {first_line(message_of_this_pass(judge_message_file)),
                       first_line(message_of_this_pass(team_message_file))};
    std::erase(lines, "");
    judgement.verdict = Verdict::wrong_answer;
    judgement.reason = reason_in(lines.empty() ? message_of(execution) : join(lines, "; "));
  }
  if (!fs::exists(feedback_folder() / next_pass_file)) {
    read_kattis_score(program, judgement);
  } else if (!accepts) {
    blame_for(program, "it rejected the output, and yet wrote nextpass.in");
  } else if (pass_ == sources_.most_passes()) {
    blame_for(program,
              concat("it wrote nextpass.in after pass ", pass_, ", which is the last allowed"));
  }
  return judgement;
}

void Examination::read_kattis_score(const Program& program, Judgement& judgement) {
  const CheckerScore rule =
      sources_.points.may_give_scores ? test_.group.scoring.checker_score : CheckerScore::forbidden;
  if (rule == CheckerScore::ignored) return;
  const auto number_in = [&](const char* name) -> std::optional<double> {
    const fs::path file = feedback_folder() / name;
    if (!fs::exists(file)) return std::nullopt;
    if (rule == CheckerScore::forbidden)
      blame_for(program, concat("it wrote ", name, " for a test that only passes or fails"));
    if (!judgement.accepted())
      blame_for(program, concat("it rejected the output, and yet wrote ", name));
    const std::string text(trimmed(read_file(file, 4096)));
    if (!parse_real(text)) blame_for(program, concat(name, " holds no number: ", excerpt(text)));
    return parse_real(text);
  };
  const auto points = judgement.points = number_in("score.txt");
  const auto share = judgement.share = number_in("score_multiplier.txt");
  if (points && share) blame_for(program, "it wrote both score.txt and score_multiplier.txt");
  if (rule == CheckerScore::required && judgement.accepted() && !points)
    blame_for(program, "it accepted the output, and wrote no score.txt");
  if (share && (*share < 0 || *share > 1))
    blame_for(program, fmt::format("its score multiplier {} is not from 0 to 1", *share));
  const double worth = test_.group.test_worth();
  if (points && rule == CheckerScore::capped && (*points < 0 || *points > worth + 1e-6))
    blame_for(program, fmt::format("its score {} is not from 0 to the test's {}", *points,
                                   format_points(worth)));
  if (points) judgement.reason = format_points(*points) + " points";
  if (share < 1 && share) judgement.reason = format_points(100 * *share) + "% of the test's points";
}

Execution Examination::run_testlib_checker(const Program& checker, const MemoryFile& output) {
  Arguments arguments = {input().path(), output.path(), answer().path()};
  if (std::ranges::any_of(sources_.checkers(), &JuryProgram::asks_for_group))
    append(arguments, test_.arguments.of_validator(""));
  return runner_.run(checker.command.with(arguments));
}

Judgement Examination::read_testlib_reply(const Program& program, const Execution& execution) {
  using checker_reply::Kind;
  const checker_reply::Reply reply = testlib_reply_in(execution);
  const std::string reason = reason_in(message_of(execution));
  // This blames it for a passed limit, a crash, or a status that testlib does not have.
  reply_under(jury_, Protocol::testlib, program, execution,
              {reply.kind == Kind::unknown_status ? 0 : execution.usage.code});
  if (reply.kind == Kind::fault) blame_for(program, concat(reply.fault, ": ", reason));
  if (reply.kind == Kind::points) {
    Judgement judgement = judge_points(program, reply.number, reason);
    if (sources_.points.are_tests_own &&
        test_.group.scoring.checker_score == CheckerScore::required)
      judgement.points = reply.number;
    return judgement;
  }
  if (reply.kind == Kind::percentage) return with_share(share_of(reply, 0), reason);
  return {reply.kind == Kind::accepted ? Verdict::accepted
          : reply.kind == Kind::wrong  ? Verdict::wrong_answer
                                       : Verdict::presentation_error,
          reason};
}

/// Where nobody has stated full points, the jury's own answer may show them.
Judgement Examination::judge_points(const Program& program, double points,
                                    const std::string& message) {
  if (points == 0) return with_share(0, message);
  std::optional<double> full = sources_.points.full_points;
  const bool is_checker = !sources_.interactor() || sources_.interactor()->path != program.source;
  const bool has_no_maximum = sources_.points.are_tests_own && std::isinf(test_.group.points);
  if (!full && sources_.points.are_tests_own) {
    const Group& group = test_.group;
    if (group.scoring.test_points > 0) full = group.scoring.test_points;
    if (group.points > 0 && !full && !has_no_maximum)
      blame_for(program, concat("it gives points in a group that counts as a whole; ",
                                sources_.points.full_points_advice));
  }
  if (!full && is_checker) {
    const auto for_answer = testlib_reply_in(run_testlib_checker(program, answer()));
    if (for_answer.kind == checker_reply::Kind::points && for_answer.number >= 1)
      full = for_answer.number;
  }
  if (full) return with_share(points / *full, concat(message, " (of ", format_points(*full), ')'));
  if (has_no_maximum) return with_share(1, message);
  const double assumed = checker_reply::assumed_full_points(points);
  if (assumed == 0)
    blame_for(program,
              concat("it is unknown what full points are; ", sources_.points.full_points_advice));

  return with_share(points / assumed,
                    concat(message, " (full points were assumed to be ", format_points(assumed),
                           "; ", sources_.points.full_points_advice, ')'));
}

Judgement Examination::check(const Content& output) {
  if (!test_.answer.exists()) return {};
  if (const auto* const tokens = std::get_if<ByTokens>(&sources_.judging)) {
    const Comparison comparison(test_.arguments.checker);
    Judgement judgement = comparison.judge(output.text(), test_.answer.text());
    if (judgement.accepted() || tokens->near_miss_advice.empty()) return judgement;
    if (const auto miss = comparison.find_near_miss(output.text(), test_.answer.text()))
      judgement.reason += "; " + tokens->near_miss_advice.at(*miss);
    return judgement;
  }
  const bool needs_score = sources_.points.may_give_scores ||
                           test_.group.scoring.checker_score == CheckerScore::required;
  if (test_.answer_is_accepted && !needs_score && !sources_.holds_dialogue() &&
      output.size() == test_.answer.size() && output.text() == test_.answer.text())
    return {};
  const MemoryFile file = output.file();
  Judgement judgement;
  for (const JuryProgram& each : sources_.checkers()) {
    const Program& checker = jury_.program(runner_, each.path);
    judgement = each.protocol == Protocol::kattis
                    ? read_kattis_reply(checker, runner_.run(kattis_command(checker), file))
                    : read_testlib_reply(checker, run_testlib_checker(checker, file));
    if (!judgement.accepted()) break;
  }
  return judgement;
}

Pairing Examination::pairing(Command solution, Recording recording) {
  const JuryProgram source = sources_.interactor().value();
  const Program& interactor = jury_.program(runner_, source.path);
  if (source.protocol == Protocol::kattis) {
    return {std::move(solution), kattis_command(interactor),
            [](const Execution& run) { return run.usage.exited_with(kattis_yes); }, recording};
  }
  const auto gives_points = [](const Execution& run) {
    const checker_reply::Reply reply = testlib_reply_in(run);
    return share_of(reply, reply.number) > 0;
  };
  const Arguments files = {input().path(), interactors_file_.emplace().path(), answer().path()};
  return {std::move(solution), interactor.command.with(files), gives_points, recording};
}

std::optional<Judgement> Examination::find_fault(const Conversation& conversation,
                                                 const Program& solution, const Limits& limits) {
  using Stall = Conversation::Stall;
  const JuryProgram source = sources_.interactor().value();
  const Program& interactor = jury_.program(runner_, source.path);
  if (conversation.stall == Stall::both_waited) {
    return Judgement{Verdict::time_limit,
                     "deadlock: both sides were waiting for the other; does the solution flush its "
                     "output after each line?"};
  }
  if (conversation.stall == Stall::solution_never_read)
    return Judgement{Verdict::time_limit,
                     "deadlock: the solution does not read what the interactor has sent"};
  if (conversation.stall == Stall::interactor_never_ended)
    blame_for(interactor, "it went on waiting after the solution had ended");
  const Judgement& reply = interactors_reply_ =
      source.protocol == Protocol::kattis ? read_kattis_reply(interactor, conversation.interactor)
                                          : read_testlib_reply(interactor, conversation.interactor);
  const bool refuses = reply.is_refusal();
  if (refuses && conversation.interactor_decided) return reply;
  if (conversation.stall == Stall::solution_never_ended)
    return Judgement{Verdict::time_limit, "it went on waiting after the interactor had finished"};
  if (auto fault = solution.find_fault(conversation.solution, limits)) return fault;
  return refuses ? std::optional(reply) : std::nullopt;
}

Judgement Examination::conclude() {
  const bool has_more_to_check = interactors_reply_.accepted() && !sources_.checkers().empty();
  return has_more_to_check ? check(interactors_file()) : interactors_reply_;
}

bool Examination::start_next_pass() {
  if (!feedback_ || !fs::exists(feedback_->path() / next_pass_file)) return false;
  input_.emplace(read_file(feedback_->path() / next_pass_file));
  fs::remove(feedback_->path() / next_pass_file);
  for (const char* const name : {judge_message_file, team_message_file}) {
    const fs::path file = feedback_->path() / name;
    if (!(earlier_messages_[name] = message_in(file)).empty())
      fs::last_write_time(file, long_ago());
  }
  ++pass_;
  return true;
}

}  // namespace maze::harness
