#include "harness/run/runner.hpp"

#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "common/files.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {

Runner::Runner(const fs::path& supervisor, Turns* turns)
    : cancelled_(::eventfd(0, EFD_CLOEXEC)),
      turns_(turns),
      station_(supervisor),
      partners_station_(supervisor) {
  if (!cancelled_) throw_errno("eventfd");
}

void Runner::cancel() const {
  ::eventfd_write(cancelled_.get(), 1);
}

void Runner::wait(std::span<pollfd> events) const {
  std::vector<pollfd> all = {{cancelled_.get(), POLLIN, 0}, {interrupt_descriptor(), POLLIN, 0}};
  all.insert(all.end(), events.begin(), events.end());
  for (int ready = 0; ready <= 0;) {
    ready = ::poll(all.data(), all.size(), -1);
    if (ready < 0 && errno != EINTR) throw_errno("poll");
    if (interrupted() || all[0].revents != 0) throw Interrupted{};
  }
  std::copy(all.begin() + 2, all.end(), events.begin());
}

template <typename Work>
auto Runner::take_turn(Company company, const Work& work) {
  std::unique_lock entrance(turns_->entrance);
  std::shared_lock together(turns_->machine, std::defer_lock);
  std::unique_lock alone(turns_->machine, std::defer_lock);
  company == Company::alone ? alone.lock() : together.lock();
  entrance.unlock();
  if (interrupted()) throw Interrupted{};
  try {
    return work();
  } catch (...) {
    station_.abandon();
    partners_station_.abandon();
    throw;
  }
}

Execution Runner::run(const Command& command, const Descriptor& input, Company company) {
  return take_turn(company, [&] {
    const bool starts_warm = allows_warm_start_ && company == Company::any &&
                             !command.warm_start.empty() && command.sandbox == nullptr;
    has_started_warm_ |= starts_warm;
    station_.start(command, input.get(), std::nullopt, starts_warm);
    std::array<pollfd, 1> report = {{{station_.socket(), POLLIN, 0}}};
    wait(report);
    return station_.receive().value();
  });
}

Conversation Runner::converse(const Pairing& pairing, Transcript& transcript, Company company) {
  return take_turn(company, [&] {
    return hold_conversation(station_, partners_station_, pairing, transcript,
                             [this](std::span<pollfd> events) { wait(events); });
  });
}

}  // namespace maze::harness
