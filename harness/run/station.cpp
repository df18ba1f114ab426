#include "harness/run/station.hpp"

#include "common/text.hpp"

namespace maze::harness {
namespace {

/// Links are left out, since those are ours.
std::string any_file_in(const fs::path& folder) {
  std::error_code gone;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, gone)) {
    if (!entry.is_symlink(gone)) return entry.path().filename();
  }
  return "";
}

}  // namespace

void Station::start(const Command& command, int input, std::optional<int> partner) {
  Order order{command.limits,
              command.folder,
              command.arguments,
              command.environment,
              command.inherits_environment,
              partner.has_value()};
  if (command.sandbox != nullptr) {
    confined_.emplace(command.sandbox->wrap(supervisor_path_, command));
  } else if (!unconfined_) {
    unconfined_.emplace(SupervisorCommand{.arguments = {supervisor_path_}});
  }
  uses_scratch_ = command.in_scratch_folder && command.sandbox == nullptr;
  if (uses_scratch_) {
    // What one run leaves there must not reach the next.
    std::error_code gone;
    if (!scratch_ || !fs::is_empty(scratch_->path(), gone) || gone) scratch_.emplace();
    order.folder = scratch_->path();
    for (const fs::path& file : command.linked_files)
      fs::create_symlink(file, order.folder / file.filename());
  }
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
  if (uses_scratch_) execution.file_left = any_file_in(scratch_.value().path());
  if (!message->descriptors.empty()) {
    execution.sandbox_scratch = std::move(message->descriptors[0]);
    execution.file_left = any_file_in(concat("/proc/self/fd/", execution.sandbox_scratch.get()));
  }
  confined_.reset();
  return execution;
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
