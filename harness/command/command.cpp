#include "harness/command/command.hpp"

#include <fcntl.h>
#include <sys/resource.h>

#include <set>

#include "common/files.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

/// If a standard stream is closed, one of our own files would take its number, and be mistaken for
/// it. A read-only stand-in keeps the number, and still fails every write.
void reserve_standard_streams() {
  Descriptor spare(::open("/dev/null", O_RDONLY));
  while (spare && spare.get() <= STDERR_FILENO) {
    spare.release();
    spare = Descriptor(::open("/dev/null", O_RDONLY));
  }
}

/// Each job holds a dozen files open, and a sandbox one for each file of its program.
void allow_many_open_files() {
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = std::max(files.rlim_cur, std::min<rlim_t>(files.rlim_max, 65536));
  ::setrlimit(RLIMIT_NOFILE, &files);
}

}  // namespace

void print_note_once(const Note& note) {
  static std::set<std::string> said;
  if (said.insert(note.text).second) print_note(note);
}

Json doubts_json(const Doubts& doubts) {
  Json list = Json::array();
  for (const Doubt& doubt : doubts)
    list.push_back({{"kind", doubt.code()}, {"text", doubt.text()}});
  return list;
}

void add_remarks(Json& report, const Notes& notes, const Doubts& doubts, bool has_passed) {
  report["notes"] = texts_of(notes, Note::Kind::note);
  report["doubts"] = doubts_json(doubts);
  report["warnings"] = texts_of(doubts);
  report["weak"] = has_passed && !doubts.empty();
}

void deliver(const std::vector<std::function<void()>>& steps) {
  std::exception_ptr first_failure;
  for (const auto& step : steps) {
    try {
      step();
    } catch (const std::exception&) {
      if (!first_failure) first_failure = std::current_exception();
    }
  }
  if (first_failure) std::rethrow_exception(first_failure);
}

int run_command(const ProgramInfo& info, int argc, char** argv, int (*body)(const CommandLine&)) {
  reserve_standard_streams();
  allow_many_open_files();
  catch_interrupts();
  int status = exit_status::toolkit_failed;
  try {
    status = run_main(info, argc, argv, body);
  } catch (const Interrupted&) {
    print_error(concat(info.name, ": interrupted\n"));
  }
  resume_interrupt();
  return status;
}

}  // namespace maze::harness
