#include "checker/protocol.hpp"

#include <algorithm>
#include <cstdio>
#include <optional>
#include <utility>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace maze::checker {
namespace {

/// An empty argument counts as absent: oj passes one for a test without an answer.
std::optional<std::string> argument_for(Argument role, const Protocol& protocol,
                                        const std::vector<std::string>& arguments) {
  for (std::size_t i = 0; i < std::min(arguments.size(), protocol.arguments.size()); ++i) {
    if (protocol.arguments[i] == role && !arguments[i].empty()) return arguments[i];
  }
  return std::nullopt;
}

/// These are testlib's openings, which Hydro parses.
constexpr std::array<std::string_view, 4> openings = {"ok ", "wrong answer ",
                                                      "wrong output format ", "FAIL jury fault: "};

std::string verdict_line(const Result& result) {
  return concat(openings[static_cast<int>(result.verdict)], result.reason, '\n');
}

bool send(std::FILE* stream, const std::string& text) {
  return std::fputs(text.c_str(), stream) >= 0 && std::fflush(stream) == 0;
}

bool send_to_file(const std::string& path, const std::string& text) {
  std::FILE* const file = std::fopen(path.c_str(), "w");
  if (file == nullptr) return false;
  const bool sent = send(file, text);
  return std::fclose(file) == 0 && sent;
}

/// Whether a report may replace `path`. After `maze-checker tests/*` it would be a test. This uses
/// no <filesystem>, which old compilers on judges cannot link.
bool may_hold_report(const std::string& path) {
  // A standard stream is the caller's own choice. A pipe or a terminal fails the seek, unread.
  std::FILE* const file =
      path.compare(0, 8, "/dev/std") == 0 ? nullptr : std::fopen(path.c_str(), "r+b");
  if (file == nullptr) return true;
  std::string head(32, '\0');
  head.resize(std::fseek(file, 0, SEEK_SET) == 0 ? std::fread(head.data(), 1, head.size(), file)
                                                 : 0);
  static_cast<void>(std::fclose(file));
  if (head.empty()) {
    const std::string extension = path.substr(std::min(path.rfind('.'), path.size()));
    return extension != ".in" && extension != ".ans";
  }
  return std::any_of(openings.begin(), openings.end(), [&head](std::string_view opening) {
    return head.compare(0, opening.size(), opening) == 0;
  });
}

int announce_failure(const Protocol& protocol, const std::string& reason) {
  send(stderr, verdict_line({Verdict::jury_fault, printable(reason)}));
  return protocol.exit_status[static_cast<int>(Verdict::jury_fault)];
}

}  // namespace

const std::vector<Protocol>& protocols() {
  using A = Argument;
  using Stdout = Protocol::Stdout;
  // HUSTOJ has no status for a jury fault, and takes 3 for the contestant's crash.
  // QingdaoU has none for malformed output, and takes 2 for its own failure.
  // clang-format off
  static const std::vector<Protocol> table = {
      {"testlib", "INPUT OUTPUT [ANSWER [REPORT]]",
       {A::input, A::output, A::answer, A::report_file}, 2, {0, 1, 2, 3},    Stdout::nothing},
      {"kattis",  "INPUT ANSWER FEEDBACK_DIR < OUTPUT",
       {A::input, A::answer, A::feedback_folder},        3, {42, 43, 43, 3}, Stdout::nothing},
      {"cms",     "INPUT ANSWER OUTPUT",
       {A::input, A::answer, A::output},                 3, {0, 0, 0, 3},    Stdout::score, true},
      {"hustoj",  "INPUT ANSWER OUTPUT",
       {A::input, A::answer, A::output},                 3, {0, 1, 2, 1},    Stdout::nothing, true},
      {"dmoj",    "INPUT OUTPUT [ANSWER]",
       {A::input, A::output, A::answer},                 2, {0, 1, 2, 3},    Stdout::message, true},
      {"qingdao", "INPUT OUTPUT",
       {A::input, A::output},                            2, {0, 1, 1, 3},    Stdout::nothing}};
  // clang-format on
  return table;
}

const Protocol& find_protocol(std::string_view name) {
  std::string known;
  for (const Protocol& protocol : protocols()) {
    if (protocol.name == name) return protocol;
    known += concat(' ', protocol.name);
  }
  throw UsageError(concat("unknown protocol '", name, "'; choose from:", known));
}

Result check_files(const Protocol& protocol, const std::vector<std::string>& arguments) {
  const auto input_path = argument_for(Argument::input, protocol, arguments);
  if (arguments.size() < protocol.required || !input_path) {
    throw UsageError(concat("the ", protocol.name, " protocol takes ", protocol.usage));
  }
  const std::string output_path = argument_for(Argument::output, protocol, arguments).value_or("-");
  const auto answer_path = argument_for(Argument::answer, protocol, arguments);
  const std::array<std::string, 3> paths = {*input_path, output_path, answer_path.value_or("")};
  if (std::count(paths.begin(), paths.end(), "-") > 1) {
    throw UsageError("only one of the files can be standard input");
  }

  // As in testlib, a missing output is the contestant's fault; the jury's files are still checked.
  std::optional<std::string> why_no_output;
  ByteSource output = ByteSource::in_memory(output_path, "");
  try {
    output = ByteSource::open(output_path);
  } catch (const FileError& error) {
    why_no_output = error.what();
  }
  try {
    std::optional<ByteSource> answer;
    if (answer_path) answer = ByteSource::open(*answer_path);
    Result result = check(ByteSource::open(*input_path), std::move(output), std::move(answer));
    if (why_no_output && result.verdict != Verdict::jury_fault) result.reason = *why_no_output;
    return result;
  } catch (const FileError& error) {
    return {Verdict::jury_fault, error.what()};
  }
}

int announce(const Protocol& protocol, const std::vector<std::string>& arguments,
             const Result& result) {
  const std::string line = verdict_line(result);
  auto report = argument_for(Argument::report_file, protocol, arguments);
  if (report && !may_hold_report(*report)) {
    return announce_failure(protocol, "the report would overwrite " + *report +
                                          ", which is not an earlier report; the arguments are " +
                                          std::string(protocol.usage));
  }
  if (const auto folder = argument_for(Argument::feedback_folder, protocol, arguments)) {
    report = *folder + "/judgemessage.txt";
  }
  if (report && !send_to_file(*report, line)) {
    return announce_failure(protocol, "cannot write " + *report);
  }

  // A reason quotes the answer. CMS keeps a line with this opening for its administrators.
  std::string message = line;
  if (protocol.reaches_contestant && result.verdict != Verdict::jury_fault) {
    message = openings[static_cast<int>(result.verdict)];
    message.back() = '\n';
    if (protocol.stdout_gets == Protocol::Stdout::score)
      message += concat("ADMIN_MESSAGE: ", result.reason, '\n');
  }
  std::string for_stdout = protocol.stdout_gets == Protocol::Stdout::message ? message : "";
  if (protocol.stdout_gets == Protocol::Stdout::score && result.verdict != Verdict::jury_fault) {
    for_stdout = result.verdict == Verdict::accepted ? "1.0\n" : "0.0\n";
  }
  if (!send(stdout, for_stdout)) return announce_failure(protocol, "cannot write standard output");
  // The status carries the verdict, so a judge that closes stderr still gets it.
  if (protocol.stdout_gets != Protocol::Stdout::message) send(stderr, message);
  return protocol.exit_status[static_cast<int>(result.verdict)];
}

int standalone_main(std::string_view protocol_name, int argc, char** argv) {
  const Protocol& protocol = find_protocol(protocol_name);
  std::vector<std::string> arguments;
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    if (argument == "--testset" || argument == "--group") {
      ++i;  // Polygon puts these, each with a value, anywhere.
    } else if (argument.size() < 2 || argument.front() != '-') {
      arguments.push_back(argument);
    }
  }
  try {
    return announce(protocol, arguments, check_files(protocol, arguments));
  } catch (const std::exception& error) {
    return announce_failure(protocol, error.what());
  }
}

}  // namespace maze::checker
