#include "harness/run/supervisor_link.hpp"

#include <fcntl.h>
#include <grp.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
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
  throw SupervisorLost(concat("the supervisor process was lost: ",
                              words.empty() ? "it was killed" : words.substr(0, words.find('\n'))));
}

}  // namespace maze::harness
