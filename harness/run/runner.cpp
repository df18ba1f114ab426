#include "harness/run/runner.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>

#include "common/files.hpp"
#include "harness/run/channel.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

/// Drains a program's stderr, keeping the start, where compilers put the cause, and the end.
class ErrorCapture {
 public:
  ErrorCapture() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("pipe");
    read_end_ = Descriptor(ends[0]);
    write_end_ = Descriptor(ends[1]);
    ::fcntl(read_end_.get(), F_SETFL, O_NONBLOCK);
    // A program that runs as another user may still open /dev/stderr.
    ::fchmod(write_end_.get(), 0622);
  }

  [[nodiscard]] int read_end() const { return read_end_.get(); }
  [[nodiscard]] int write_end() const { return write_end_.get(); }

  /// Reads what is waiting. One read can empty a pipe of the usual size.
  bool read_some() {
    static thread_local std::array<char, std::size_t{1} << 16> buffer;
    const ssize_t got = ::read(read_end_.get(), buffer.data(), buffer.size());
    if (got <= 0) return false;
    total_ += got;
    text_.append(buffer.data(), got);
    if (text_.size() > 2 * kept) text_.erase(kept, text_.size() - 2 * kept);
    return true;
  }

  void finish(Execution& execution) {
    while (read_some()) {
    }
    if (total_ > text_.size()) text_.insert(kept, "\n[...]\n");
    execution.errors = std::move(text_);
    execution.error_bytes = total_;
  }

 private:
  static constexpr std::size_t kept = std::size_t{1} << 14;

  Descriptor read_end_;
  Descriptor write_end_;
  std::string text_;
  std::uint64_t total_ = 0;
};

Execution execute(const SupervisorLink& supervisor, const Order& order, const MemoryFile& input) {
  Execution execution;
  ErrorCapture errors;
  const Descriptor reader = input.open_for_reading();
  if (!send_message(supervisor.socket(), encode(order),
                    {reader.get(), execution.output.descriptor(), errors.write_end()})) {
    supervisor.fail();
  }

  std::array<pollfd, 3> events = {{{supervisor.socket(), POLLIN, 0},
                                   {errors.read_end(), POLLIN, 0},
                                   {interrupt_descriptor(), POLLIN, 0}}};
  while (events[0].revents == 0) {
    if (::poll(events.data(), events.size(), -1) < 0 && errno != EINTR) throw_errno("poll");
    if (interrupted()) throw Interrupted{};
    if (events[1].revents != 0) errors.read_some();
  }

  auto report = receive_message(supervisor.socket());
  if (!report) supervisor.fail();
  execution.usage = decode_usage(report->bytes);
  if (!report->descriptors.empty()) execution.sandbox_scratch = std::move(report->descriptors[0]);
  errors.finish(execution);
  return execution;
}

}  // namespace

Command Command::with(const std::vector<std::string>& more) const {
  Command longer = *this;
  longer.arguments.insert(longer.arguments.end(), more.begin(), more.end());
  return longer;
}

Execution Runner::run(const Command& command, const MemoryFile& input, Company company) {
  std::unique_lock entrance(turns_->entrance);
  std::shared_lock together(turns_->machine, std::defer_lock);
  std::unique_lock alone(turns_->machine, std::defer_lock);
  company == Company::alone ? alone.lock() : together.lock();
  entrance.unlock();

  if (interrupted()) throw Interrupted{};
  Order order{command.limits, "", command.arguments, command.environment};
  if (command.sandbox != nullptr) {
    const SupervisorLink confined(command.sandbox->wrap(supervisor_path_, command.sandbox_files));
    return execute(confined, order, input);
  }

  if (command.in_scratch_folder) {
    // What one run leaves there must not reach the next.
    if (!scratch_ || !fs::exists(scratch_->path()) || !fs::is_empty(scratch_->path())) {
      scratch_.emplace();
    }
    order.folder = scratch_->path();
  }
  if (!supervisor_) supervisor_.emplace(SupervisorCommand{.arguments = {supervisor_path_}});
  try {
    return execute(*supervisor_, order, input);
  } catch (...) {
    supervisor_.reset();
    throw;
  }
}

}  // namespace maze::harness
