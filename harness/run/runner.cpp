#include "harness/run/runner.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <cerrno>

#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/run/channel.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

std::string any_file_in(const fs::path& folder) {
  std::error_code gone;
  const fs::directory_iterator first(folder, gone);
  return first == end(first) ? "" : first->path().filename();
}

Execution execute(const SupervisorLink& supervisor, const Order& order, const Descriptor& input,
                  int cancelled) {
  Execution execution;
  if (!send_message(supervisor.socket(), encode(order),
                    {input.get(), execution.output.descriptor()})) {
    supervisor.fail();
  }

  std::array<pollfd, 3> events = {{{supervisor.socket(), POLLIN, 0},
                                   {cancelled, POLLIN, 0},
                                   {interrupt_descriptor(), POLLIN, 0}}};
  while (events[0].revents == 0) {
    if (::poll(events.data(), events.size(), -1) < 0 && errno != EINTR) throw_errno("poll");
    if (interrupted() || events[1].revents != 0) throw Interrupted{};
  }

  auto message = receive_message(supervisor.socket());
  if (!message) supervisor.fail();
  Report report = decode_report(message->bytes);
  execution.usage = report.usage;
  execution.errors = std::move(report.errors);
  if (!message->descriptors.empty()) {
    execution.sandbox_scratch = std::move(message->descriptors[0]);
    execution.file_left = any_file_in(concat("/proc/self/fd/", execution.sandbox_scratch.get()));
  }
  return execution;
}

}  // namespace

Command Command::with(const std::vector<std::string>& more) const {
  Command longer = *this;
  longer.arguments.insert(longer.arguments.end(), more.begin(), more.end());
  return longer;
}

Runner::Runner(fs::path supervisor, Turns* turns)
    : cancelled_(::eventfd(0, EFD_CLOEXEC)),
      supervisor_path_(std::move(supervisor)),
      turns_(turns) {
  if (!cancelled_) throw_errno("eventfd");
}

void Runner::cancel() const {
  ::eventfd_write(cancelled_.get(), 1);
}

Execution Runner::run(const Command& command, const Descriptor& input, Company company) {
  std::unique_lock entrance(turns_->entrance);
  std::shared_lock together(turns_->machine, std::defer_lock);
  std::unique_lock alone(turns_->machine, std::defer_lock);
  company == Company::alone ? alone.lock() : together.lock();
  entrance.unlock();

  if (interrupted()) throw Interrupted{};
  Order order{command.limits, "", command.arguments, command.environment,
              command.inherits_environment};
  if (command.sandbox != nullptr) {
    const SupervisorLink confined(
        command.sandbox->wrap(supervisor_path_, command.sandbox_files, command.limits.scratch));
    return execute(confined, order, input, cancelled_.get());
  }

  if (command.in_scratch_folder) {
    if (!scratch_ || !fs::exists(scratch_->path())) scratch_.emplace();
    order.folder = scratch_->path();
  }
  if (!supervisor_) supervisor_.emplace(SupervisorCommand{.arguments = {supervisor_path_}});
  try {
    Execution execution = execute(*supervisor_, order, input, cancelled_.get());
    if (command.in_scratch_folder) execution.file_left = any_file_in(scratch_->path());
    // What one run leaves there must not reach the next.
    if (!execution.file_left.empty()) scratch_.reset();
    return execution;
  } catch (...) {
    supervisor_.reset();
    scratch_.reset();
    throw;
  }
}

}  // namespace maze::harness
