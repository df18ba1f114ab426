#include "harness/search/search.hpp"

#include <deque>
#include <limits>

#include "common/terminal.hpp"
#include "harness/run/earliest.hpp"
#include "harness/run/interrupt.hpp"

namespace maze::harness {
namespace {

struct Failure {
  Round round;
  bool was_never_played = false;
};

bool is_plain_pass(const Round& round) {
  return round.result.judgement.accepted() && round.set_aside.empty();
}

/// One target's rounds. They end in any order, and are counted in their own.
class Scorecard {
 public:
  explicit Scorecard(const Jury& jury)
      : evidence{.statistics = jury.extras().no_statistics()},
        extras_(jury.extras()),
        is_learnt_(jury.sources().inputs.is_learnt) {}

  [[nodiscard]] PassedRound pass_of(Round round) const {
    return {std::move(round), !inputs_differ_};
  }

  void add_pass(std::uint64_t position, PassedRound passed) {
    const std::scoped_lock lock(mutex_);
    uncounted_.emplace(position, std::move(passed));
    for (auto next = uncounted_.begin(); next != uncounted_.end() && next->first == counted();
         next = uncounted_.erase(next)) {
      evidence.add(next->second, extras_);
      if (counted() >= telling_rounds || (evidence.set_aside > 0 && Clock::now() > patient_until_))
        blame_jury_if_it_mostly_failed();
    }
    inputs_differ_ = evidence.inputs_differ;
  }

  void blame_jury_if_it_mostly_failed() {
    // Nobody has said that the inputs of a learnt description have answers.
    if (evidence.set_aside <= evidence.passed || (is_learnt_ && evidence.passed > 0)) return;
    Round round = evidence.shortest_set_aside;
    round.result.judgement = jury_error(round.set_aside);
    failure.offer(counted() - 1, {std::move(round), true});
  }

  Earliest<Failure> failure;
  Evidence evidence;

 private:
  [[nodiscard]] std::uint64_t counted() const { return evidence.passed + evidence.set_aside; }

  // The first rounds are tiny and alike, so a sound reference may reject many of them. One that
  // never ends is not waited for on that many.
  static constexpr std::uint64_t telling_rounds = 60;
  Clock::time_point patient_until_ = Clock::now() + std::chrono::seconds(10);
  const Extras& extras_;
  bool is_learnt_;
  std::mutex mutex_;
  std::map<std::uint64_t, PassedRound> uncounted_;
  std::atomic<bool> inputs_differ_ = false;
};

class Search {
 public:
  Search(Workers& workers, InputSource& source, const std::vector<Target>& targets,
         const SearchOptions& options)
      : workers_(workers),
        source_(source),
        jury_(source.jury()),
        targets_(targets),
        options_(options) {
    while (cards_.size() < targets.size()) cards_.emplace_back(jury_);
    if (options.duration)
      deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(*options.duration);
  }

  void play_rounds() try {
    Progress progress(options_.progress, source_.count().value_or(0));
    workers_.for_each(
        source_.count().value_or(std::numeric_limits<std::uint64_t>::max()),
        [&](std::uint64_t position, Runner& runner) {
          if (!take_turn(position, runner)) return false;
          progress.advance();
          return has_time() &&
                 (cards_.empty() || std::ranges::any_of(cards_, [position](const Scorecard& card) {
                    return card.failure.is_open_at(position + 1);
                  }));
        });
  } catch (const Interrupted&) {
    // What was found until now is still worth reporting.
  }

  std::vector<Finding> conclude() {
    std::vector<std::optional<Placed<Failure>>> failures;
    for (Scorecard& card : cards_) {
      if (card.failure.is_open_at(std::numeric_limits<std::uint64_t>::max() - 1))
        card.blame_jury_if_it_mostly_failed();
      failures.push_back(card.failure.take());
    }
    auto left =
        std::ranges::count_if(failures, [](const auto& failure) { return failure.has_value(); });
    const auto end = Clock::now() + options_.shrink_time;
    std::vector<Finding> findings;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
      Finding& finding = findings.emplace_back(Finding{.evidence = std::move(cards_[i].evidence)});
      if (!failures[i]) continue;
      // Most take far less than their share, so each may take twice that, and none gets nothing.
      const Seconds share = std::max(2 * Seconds(end - Clock::now()) / (1 + left--),
                                     std::min(options_.shrink_time, Seconds(0.3)));
      finding.jury_made_no_round = failures[i]->found.was_never_played;
      finding.example = shrink_failure(targets_[i], std::move(failures[i]->found.round), share);
    }
    return findings;
  }

 private:
  [[nodiscard]] bool has_time() const { return !deadline_ || Clock::now() < *deadline_; }

  /// What came of a small input, which a description often gives again.
  struct Memory {
    bool is_kept = false;
    std::mutex mutex = {};  // Held while a round plays it.
    std::optional<Content> answer = std::nullopt;
    std::map<std::size_t, PassedRound> passes = {};  // By target.
  };

  std::shared_ptr<Memory> memory_of(const Round& round) {
    constexpr std::size_t most_memories = 20'000;  // Each takes some kilobytes.
    constexpr std::uint64_t longest_repeated = 200;
    auto fresh = std::make_shared<Memory>();
    const Test& test = round.test;
    if (!test.is_described() || !round.is_answer_new || test.input.size() > longest_repeated)
      return fresh;
    const std::string key = test.group.name + '\n' + test.input.text();
    const std::scoped_lock lock(memories_mutex_);
    if (const auto known = memories_.find(key); known != memories_.end()) return known->second;
    fresh->is_kept = memories_.size() < most_memories;
    if (fresh->is_kept) memories_[key] = fresh;
    return fresh;
  }

  /// Counts the round without running anything, if every target has passed its input before.
  bool repeat(std::uint64_t position, Round round, const Memory& memory) {
    if (!memory.answer) return false;
    for (std::size_t i = 0; i < cards_.size(); ++i) {
      if (cards_[i].failure.is_open_at(position) && !memory.passes.contains(i)) return false;
    }
    for (const auto& [target, passed] : memory.passes) {
      if (cards_[target].failure.is_open_at(position)) cards_[target].add_pass(position, passed);
    }
    round.test.answer = *memory.answer;
    source_.learn(position, &round, {});
    return true;
  }

  /// Later rounds wait for this one's lesson, so one is given however the round ends.
  bool take_turn(std::uint64_t position, Runner& runner) try {
    const bool starts = !options_.may_start || options_.may_start(position);
    const Runner::WarmStarts warm(runner);
    if (has_chance_failure_) std::ignore = warm.end();
    Round prepared =
        starts ? give_input(runner, jury_, source_.round_at(position), deadline_) : Round{};
    const std::shared_ptr<Memory> memory = memory_of(prepared);
    const std::scoped_lock lock(memory->mutex);
    if (repeat(position, prepared, *memory)) return true;
    prepared = give_answer(runner, jury_, std::move(prepared));
    if (!is_plain_pass(prepared) && warm.end())
      prepared = prepare_round(runner, jury_, to_confirm(prepared), deadline_);
    const Seconds time = play(position, runner, prepared, warm, *memory);
    const bool is_legal = prepared.test.input.exists() && is_plain_pass(prepared);
    if (memory->is_kept && is_legal && prepared.test.answer.size() <= input::longest_example)
      memory->answer = prepared.has_answer ? Content(prepared.test.answer.text()) : Content();
    source_.learn(position, is_legal ? &prepared : nullptr, time);
    return starts && prepared.result.judgement.accepted();
  } catch (...) {
    source_.learn(position, nullptr, {});
    throw;
  }

  /// Returns the longest time of any target.
  Seconds play(std::uint64_t position, Runner& runner, const Round& prepared,
               const Runner::WarmStarts& warm, Memory& memory) {
    Seconds longest{};
    if (!prepared.result.judgement.accepted()) {
      for (Scorecard& card : cards_) card.failure.offer(position, {prepared, true});
      return longest;
    }
    if (!prepared.test.input.exists()) return longest;
    const bool is_skipped = options_.needs_answers && !prepared.has_answer;
    for (std::size_t i = 0; i < targets_.size() && (i == 0 || has_time()); ++i) {
      if (!cards_[i].failure.is_open_at(position)) continue;
      const auto& [solution, is_wanted] = targets_[i];
      Round round = is_skipped ? prepared : Trial{jury_, solution}.judge(runner, prepared);
      if (!is_skipped && prepared.set_aside.empty() && !is_plain_pass(round) && warm.end())
        round = confirm(runner, solution, prepared, round.result.judgement.verdict);
      longest = std::max(longest, round.result.usage.cpu);
      if (!round.result.judgement.accepted() && (!is_wanted || is_wanted(runner, round))) {
        cards_[i].failure.offer(position, {std::move(round)});
      } else {
        PassedRound passed = cards_[i].pass_of(std::move(round));
        if (memory.is_kept) memory.passes.insert_or_assign(i, passed);
        cards_[i].add_pass(position, std::move(passed));
      }
    }
    return longest;
  }

  /// Plays a round again with ordinary starts. A solution that then passes may fail by chance,
  /// which no rerun could confirm, so all later rounds start in the ordinary way.
  Round confirm(Runner& runner, const Solution& solution, const Round& prepared, Verdict forked) {
    Round round = Trial{jury_, solution}.play(runner, to_confirm(prepared));
    round.failed_when_forked = is_plain_pass(round) && (forked == Verdict::wrong_answer ||
                                                        forked == Verdict::runtime_error);
    if (round.failed_when_forked) has_chance_failure_ = true;
    return round;
  }

  Counterexample shrink_failure(const Target& target, Round failure, Seconds budget) {
    // A report outlives the files of a package that was unpacked.
    for (Content* file : {&failure.test.input, &failure.test.answer}) {
      if (file->path() != nullptr) *file = Content(file->text());
    }
    FurtherSeeds further_seeds = [this, after = failure.number](std::uint64_t index) {
      return source_.new_round(after + 1 + index).test;
    };
    if (!source_.has_further_seeds()) further_seeds = {};
    return reduce_failure(workers_, {jury_, target.solution}, failure, budget, further_seeds,
                          options_.may_shrink_to);
  }

  Workers& workers_;
  InputSource& source_;
  const Jury& jury_;
  const std::vector<Target>& targets_;
  const SearchOptions& options_;
  std::optional<Clock::time_point> deadline_;
  std::deque<Scorecard> cards_;  // By target.
  std::atomic<bool> has_chance_failure_ = false;
  std::mutex memories_mutex_;
  std::map<std::string, std::shared_ptr<Memory>> memories_;
};

}  // namespace

std::vector<Finding> search(Workers& workers, InputSource& source,
                            const std::vector<Target>& targets, const SearchOptions& options) {
  Search run(workers, source, targets, options);
  run.play_rounds();
  return run.conclude();
}

}  // namespace maze::harness
