#include "harness/run/conversation.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "common/files.hpp"
#include "common/text.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {
namespace {

constexpr int short_conversation_messages = 1000;
/// What one pipe holds. Relaying adds a second pipe, so past this many bytes it could hide that a
/// writer would have blocked.
constexpr std::size_t pipe_capacity = std::size_t{1} << 16U;

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("pipe");
    read = Descriptor(ends[0]);
    write = Descriptor(ends[1]);
    // A sandboxed program is another user, and may open its pipe anew as /dev/stdin.
    ::fchmod(read.get(), 0666);
  }

  Descriptor read;
  Descriptor write;
};

/// One direction: a single pipe, or two with the harness between them.
class Line {
 public:
  explicit Line(bool is_relayed) {
    if (is_relayed) ::fcntl(onward_.emplace().write.get(), F_SETFL, O_NONBLOCK);
  }

  [[nodiscard]] int speakers_end() const { return spoken_.write.get(); }
  [[nodiscard]] int listeners_end() const { return (onward_ ? *onward_ : spoken_).read.get(); }

  /// The listener gets the end of its input, after all that was said, once the speaker has ended or
  /// closed its output.
  void hang_up() { spoken_.write = {}; }
  [[nodiscard]] bool is_hung_up() const { return !spoken_.write; }

  [[nodiscard]] bool has_unread_words() const {
    pollfd unread{listeners_end(), POLLIN, 0};
    return ::poll(&unread, 1, 0) > 0 && (unread.revents & POLLIN) != 0;
  }

  /// From now on the harness takes what is said, so that the speaker never blocks.
  void lose_listener() {
    has_listener_ = false;
    pending_.clear();
  }

  [[nodiscard]] pollfd event() const {
    if (!pending_.empty()) return {onward_.value().write.get(), POLLOUT, 0};
    const bool is_read_here = !is_exhausted_ && (onward_ || !has_listener_);
    return {is_read_here ? spoken_.read.get() : -1, POLLIN, 0};
  }

  [[nodiscard]] bool can_advance() const {
    pollfd ready = event();
    return ::poll(&ready, 1, 0) > 0;
  }

  /// Takes the step that event() waited for, and returns what was newly said.
  std::string advance() {
    std::string words = pending_.empty() ? hear() : "";
    if (!onward_ || !has_listener_) return words;
    pending_ += words;
    const ssize_t written = ::write(onward_->write.get(), pending_.data(), pending_.size());
    if (written > 0) pending_.erase(0, written);
    if (is_exhausted_) onward_->write = {};
    return words;
  }

 private:
  std::string hear() {
    std::array<char, pipe_capacity> buffer;
    const ssize_t got = ::read(spoken_.read.get(), buffer.data(), buffer.size());
    is_exhausted_ = got == 0;
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(got, 0))};
  }

  Pipe spoken_;
  std::optional<Pipe> onward_;
  std::string pending_;  // Heard, and not yet passed on.
  bool has_listener_ = true;
  bool is_exhausted_ = false;
};

struct Party {
  Station& station;
  Speaker speaker;
  Line line;  // On which it speaks.
  std::optional<Execution> run = std::nullopt;
  bool was_stopped = false;

  [[nodiscard]] pollfd event() const { return {run ? -1 : station.socket(), POLLIN, 0}; }

  void stop() {
    if (!run && !std::exchange(was_stopped, true)) station.stop();
  }
};

class Moderator {
 public:
  Moderator(Station& of_solution, Station& of_interactor, const Pairing& pairing,
            Transcript& transcript)
      : pairing_(pairing),
        transcript_(transcript),
        solution_{of_solution, Speaker::solution, Line(pairing.recording != Recording::none)},
        interactor_{of_interactor, Speaker::jury, Line(pairing.recording != Recording::none)} {}

  Conversation hold(const Waiter& wait) {
    interactor_.station.start(pairing_.interactor, solution_.line.listeners_end(),
                              interactor_.line.speakers_end());
    solution_.station.start(pairing_.solution, interactor_.line.listeners_end(),
                            solution_.line.speakers_end());
    while (!solution_.run || !interactor_.run) {
      std::array events = {interactor_.line.event(), solution_.line.event(), interactor_.event(),
                           solution_.event()};
      wait(events);
      if (events[0].revents != 0) listen_to(interactor_);
      if (events[1].revents != 0) listen_to(solution_);
      if (events[2].revents != 0) follow_interactor();
      if (events[3].revents != 0) follow_solution();
      if (events[2].revents != 0 || events[3].revents != 0) break_silence();
    }
    for (Party* const party : {&interactor_, &solution_}) {
      if (party->line.can_advance()) listen_to(*party);
    }
    return {std::move(*solution_.run), std::move(*interactor_.run), interactor_decided_, stall_};
  }

 private:
  void listen_to(Party& party) {
    const std::string words = party.line.advance();
    quiet_since_ = Clock::now();
    // A program that is being stopped may still flush what it had held back, which nobody heard.
    if (words.empty() || pairing_.recording == Recording::none ||
        stall_ != Conversation::Stall::none)
      return;
    transcript_.add(party.speaker, words);
    bytes_ += words.size();
    const bool is_long = ++messages_ > short_conversation_messages || bytes_ > pipe_capacity;
    if (is_long && pairing_.recording == Recording::while_short) throw TooLongToRecord{};
  }

  void follow_interactor() {
    interactor_.run = interactor_.station.receive();
    if (!interactor_.run) return;
    quiet_since_ = Clock::now();
    interactor_decided_ = !solution_.line.is_hung_up() && !interactor_.was_stopped;
    solution_.line.lose_listener();
    if (interactor_.was_stopped) return;
    pairing_.lets_solution_finish(*interactor_.run) ? interactor_.line.hang_up() : solution_.stop();
  }

  void follow_solution() {
    solution_.run = solution_.station.receive();
    if (!solution_.run) return;
    quiet_since_ = Clock::now();
    interactor_.line.lose_listener();
    // After a bad ending, the interactor first gets to judge all that was said. Whether a wrong
    // reply and then a crash is WA or RE would otherwise depend on who is quicker.
    const bool ended_well = solution_.run->usage.succeeded() &&
                            !find_limit_fault(*solution_.run, pairing_.solution.limits);
    if (ended_well) solution_.line.hang_up();
  }

  /// The time since the last call in which no program that is still running used the CPU, and
  /// nothing was said.
  Seconds take_silence() {
    if (solution_.line.can_advance() || interactor_.line.can_advance()) return {};
    Clock::time_point from = quiet_since_;
    Clock::time_point until = Clock::now();
    for (const Party* const party : {&solution_, &interactor_}) {
      if (party->run) continue;
      const Pulse& pulse = party->station.pulse();
      if (!pulse.is_idle()) return {};
      from = std::max(from, pulse.since);
      until = std::min(until, pulse.at);
    }
    if (until <= from) return {};
    quiet_since_ = until;
    return until - from;
  }

  void break_silence() {
    using Stall = Conversation::Stall;
    if (solution_.was_stopped || interactor_.was_stopped || (solution_.run && interactor_.run))
      return;
    const Seconds silence = take_silence();
    if (silence == Seconds::zero()) return;
    if (solution_.run && !solution_.line.is_hung_up()) return solution_.line.hang_up();
    // The interactor may have closed its output, and be waiting for the reply to all that it said.
    if (!interactor_.run && !interactor_.line.is_hung_up()) {
      quiet_since_ = Clock::now();
      return interactor_.line.hang_up();
    }
    silence_ += silence;
    const auto reads = [](const Party& party) {
      return !party.run && party.station.pulse().activity == Activity::reading;
    };
    const bool is_certain = reads(solution_) && reads(interactor_);
    if (!is_certain && silence_ <= pairing_.solution.limits.wall()) return;
    stall_ = solution_.run     ? Stall::interactor_never_ended
             : interactor_.run ? Stall::solution_never_ended
             : interactor_.line.has_unread_words() && !reads(solution_) ? Stall::solution_never_read
                                                                        : Stall::both_waited;
    solution_.stop();
    interactor_.stop();
  }

  const Pairing& pairing_;
  Transcript& transcript_;
  Party solution_;
  Party interactor_;
  int messages_ = 0;
  std::size_t bytes_ = 0;
  Clock::time_point quiet_since_ = Clock::now();
  Seconds silence_{};
  bool interactor_decided_ = false;
  Conversation::Stall stall_ = Conversation::Stall::none;
};

}  // namespace

void Transcript::add(Speaker speaker, std::string_view words) {
  if (std::exchange(speaker_, speaker) != speaker) end_line();
  while (!words.empty()) {
    if (text_.empty() || text_.back() == '\n') text_ += static_cast<char>(speaker);
    const std::size_t length = std::min(words.find('\n'), words.size() - 1) + 1;
    text_ += words.substr(0, length);
    words.remove_prefix(length);
  }
  // Cutting only now and then keeps the work in proportion to the words.
  if (text_.size() < 2 * largest) return;
  text_.erase(largest / 2, text_.size() - largest);
  has_lost_middle_ = true;
}

void Transcript::start_next_pass() {
  end_line();
  text_ += "---\n";
}

void Transcript::end_line() {
  if (!text_.empty() && text_.back() != '\n') text_ += '\n';
}

std::string Transcript::text() const {
  const std::string_view all = text_;
  const char* const ending = all.empty() || all.back() == '\n' ? "" : "\n";
  if (!has_lost_middle_ && all.size() <= largest) return text_ + ending;
  return concat(all.substr(0, largest / 2), "\n[the middle is left out]\n",
                all.substr(all.size() - largest / 2), ending);
}

Conversation hold_conversation(Station& of_solution, Station& of_interactor, const Pairing& pairing,
                               Transcript& transcript, const Waiter& wait) {
  return Moderator(of_solution, of_interactor, pairing, transcript).hold(wait);
}

}  // namespace maze::harness
