#include "harness/run/station.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/files.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr uid_t nobody = 65534;

/// Runs between fork and exec in a threaded program, so it may only make system calls.
[[noreturn]] void become_supervisor(const SupervisorCommand& command, char* const* arguments,
                                    int socket, int diagnostics) {
  const auto require = [](bool succeeded, std::string_view complaint) {
    if (!succeeded) ::_exit(::write(STDERR_FILENO, complaint.data(), complaint.size()) < 0 ? 1 : 2);
  };
  // In a session of its own, it outlives a Ctrl-C for long enough to clean up.
  require(::setsid() >= 0 && ::dup2(socket, STDIN_FILENO) >= 0 &&
              ::dup2(diagnostics, STDOUT_FILENO) >= 0 && ::dup2(diagnostics, STDERR_FILENO) >= 0,
          "cannot connect its streams");
  for (const Descriptor& file : command.inherited) ::fcntl(file.get(), F_SETFD, 0);
  if (command.unprivileged) {
    require(::setgroups(0, nullptr) == 0 && ::setgid(nobody) == 0 && ::setuid(nobody) == 0,
            "cannot change from root to the user nobody");
  }
  ::execv(arguments[0], arguments);
  require(false, "it cannot be executed");
  ::_exit(2);
}

/// The name of a file that the program left. Links do not count, because the harness made those.
std::string other_file_in(const fs::path& folder, const NamedFiles& named) {
  std::error_code gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, gone)) {
    const fs::path name = entry.path().filename();
    if (!entry.is_symlink(gone) && name != named.input && name != named.output) return name;
  }
  return "";
}

/// Raises the limits on files, so that a long output file meets the limit on output first.
Command with_room_for_files(Command command, std::uint64_t input_bytes) {
  Limits& limits = command.limits;
  limits.file = std::max(limits.file, limits.output + 1);
  limits.scratch += input_bytes + limits.file;
  limits.may_write_files = true;
  return command;
}

}  // namespace

SupervisorLink::SupervisorLink(SupervisorCommand command) {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno("socketpair");
  }
  socket_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);

  std::vector<char*> arguments;
  for (std::string& argument : command.arguments) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  id_ = ::fork();
  if (id_ < 0) throw_errno("cannot start a supervisor");
  if (id_ == 0) {
    become_supervisor(command, arguments.data(), far_end.get(), diagnostics_.descriptor());
  }
}

SupervisorLink::~SupervisorLink() {
  // Unlike close(), this reaches the other end even while another thread's fork holds a copy.
  ::shutdown(socket_.get(), SHUT_RDWR);
  while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

void SupervisorLink::fail() const {
  const std::string words = diagnostics_.contents();
  throw std::runtime_error(
      concat("the supervisor process was lost: ",
             words.empty() ? "it was killed" : words.substr(0, words.find('\n'))));
}

void Station::start(const Command& wanted, int input, std::optional<int> partner,
                    bool starts_warm) {
  files_ = wanted.files;
  output_limit_ = wanted.limits.output;
  const fs::path input_path = concat("/proc/self/fd/", input);
  const Command command =
      files_.any() ? with_room_for_files(wanted, fs::file_size(input_path)) : wanted;
  Order order{command.limits,
              command.folder,
              command.arguments,
              command.environment,
              command.inherits_environment,
              partner.has_value()};
  if (starts_warm) {
    order.warm_start = command.warm_start;
    order.first_own_argument = command.first_own_argument;
  }
  if (command.sandbox != nullptr) {
    confined_.emplace(command.sandbox->wrap(supervisor_path_, command, input_path));
  } else if (!unconfined_) {
    unconfined_.emplace(SupervisorCommand{.arguments = {supervisor_path_}});
  }
  uses_scratch_ = (command.in_scratch_folder || files_.any()) && command.sandbox == nullptr;
  if (uses_scratch_) {
    // What one run leaves there must not reach the next.
    std::error_code gone;
    if (!scratch_ || !fs::is_empty(scratch_->path(), gone) || gone) scratch_.emplace();
    order.folder = scratch_->path();
    for (const fs::path& file : command.links())
      fs::create_symlink(file, order.folder / file.filename());
    if (!files_.input.empty()) fs::copy_file(input_path, scratch_->path() / files_.input);
  }
  std::optional<MemoryFile> nothing;
  if (!files_.input.empty() && !files_.may_use_streams) input = nothing.emplace("").descriptor();
  pulse_ = {};
  const int kept_output = execution_.emplace().output.descriptor();
  if (!send_message(socket(), encode(order), {input, partner.value_or(kept_output)})) link().fail();
}

std::optional<Execution> Station::receive() {
  auto message = receive_message(socket());
  if (!message) link().fail();
  if (const auto pulse = decode_pulse(message->bytes)) {
    pulse_ = *pulse;
    return std::nullopt;
  }
  Report report = decode_report(message->bytes);
  Execution execution = std::exchange(execution_, std::nullopt).value();
  execution.usage = report.usage;
  execution.errors = std::move(report.errors);
  if (uses_scratch_) collect_files(scratch_.value().path(), execution);
  if (!message->descriptors.empty()) {
    execution.sandbox_scratch = std::move(message->descriptors[0]);
    collect_files(concat("/proc/self/fd/", execution.sandbox_scratch.get()), execution);
  }
  confined_.reset();
  return execution;
}

void Station::collect_files(const fs::path& folder, Execution& execution) const {
  execution.file_left = other_file_in(folder, files_);
  if (files_.output.empty()) return;
  // A link is never followed, since it could lead to the answer, and nothing waits on a pipe.
  const fs::path path = folder / files_.output;
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  const bool is_missing = !file && errno == ENOENT;
  if (is_missing && files_.may_use_streams) return;
  execution.output = MemoryFile("");
  struct stat status {};
  if (!file || ::fstat(file.get(), &status) != 0 || !S_ISREG(status.st_mode)) {
    execution.output_source = is_missing ? OutputSource::missing_file : OutputSource::no_plain_file;
    return;
  }
  const auto size = static_cast<std::uint64_t>(status.st_size);
  execution.output_source = OutputSource::file;
  execution.usage.output_bytes = std::max(execution.usage.output_bytes, size);
  if (size <= output_limit_) execution.output = MemoryFile(file);
}

void Station::stop() const {
  if (!send_message(socket(), std::string(stop_message), {})) link().fail();
}

void Station::abandon() {
  confined_.reset();
  unconfined_.reset();
  scratch_.reset();
}

}  // namespace maze::harness
