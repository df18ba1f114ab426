// What happens between a failure and its report: does it repeat, and how small can it get?
#include "harness/search/search.hpp"

#include "common/terminal.hpp"
#include "harness/input/guess/guess.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/input/shrink/passes.hpp"
#include "harness/run/earliest.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/search/shrinker.hpp"

namespace maze::harness {
namespace {

struct OutOfTime {};

/// Reruns a failure, often if that is cheap. Returns the first verdict that differs.
std::optional<Verdict> find_other_verdict(Workers& workers, const Trial& trial,
                                          const Round& failure) {
  const Verdict usual = failure.result.judgement.verdict;
  const auto enough = Clock::now() + Seconds(0.5);
  const auto other = find_earliest(workers, 8, [&](std::uint64_t rerun, Runner& runner) {
    const bool has_time = rerun == 0 || Clock::now() < enough;
    const Verdict verdict =
        has_time ? trial.play(runner, {failure.test}).result.judgement.verdict : usual;
    return verdict != usual ? std::optional(verdict) : std::nullopt;
  });
  return other ? std::optional(other->found) : std::nullopt;
}

class Reduction {
 public:
  Reduction(Workers& workers, const Trial& trial, Seconds budget, const InputFilter& is_allowed,
            Counterexample& example)
      : workers_(workers),
        trial_(trial),
        is_allowed_(is_allowed),
        example_(example),
        original_(example.original.result),
        budget_(budget) {}

  void run(const FurtherSeeds& further_seeds) {
    const FailedRun texts = texts_of(example_.original.test, original_);
    const Jury& jury = trial_.jury;
    auto plan = jury.extras().shrink_plan(texts);
    validates_ = !plan || jury.sources().inputs.validates_rounds;
    if (const auto description =
            plan ? nullptr : jury.description_of(example_.original.test.group)) {
      if (!input::find_violation(description->description(),
                                 input::tidied_for(description->description(), texts.input)))
        plan = described_shrink_plan(description, validator());
    }
    // The description alone makes an input legal, and a crash needs no answer.
    compares_ = !jury.sources().inputs.description || texts.output_was_judged() ||
                jury.sources().holds_dialogue();
    const bool is_checked = plan || jury.can_validate();
    example_.shrinking = Shrinking::interrupted;
    if (!plan) plan = guess_plan(is_checked ? FurtherSeeds() : further_seeds);
    const bool finished = follow(*plan, is_checked);
    example_.shrinking = plan->passes.empty() ? Shrinking::not_tried
                         : finished           ? Shrinking::finished
                                              : Shrinking::out_of_time;
    Test& minimal = example_.minimal.test;
    if (!minimal.answer.exists())
      minimal.answer = prepare_round(workers_.runner(), jury, {minimal}).test.answer;
  }

 private:
  [[nodiscard]] Verdict verdict() const { return original_.judgement.verdict; }

  /// For the passes that look for a legal value before they propose it. Null if there is none.
  [[nodiscard]] input::Validator validator() const {
    if (trial_.jury.sources().inputs.validators.empty()) return {};
    return [this](const std::string& input) {
      check_time(1);
      return !trial_.jury.validate(workers_.runner(), example_.original.test.with_input(input));
    };
  }

  /// First takes the shortest failure among the generator's own inputs, which are legal whatever an
  /// edit may be. They are also the evidence for the guess.
  ShrinkPlan guess_plan(const FurtherSeeds& further_seeds) {
    std::vector<std::string> samples = generate_samples(further_seeds);
    const auto shorter_samples = [&samples](const std::string& best) {
      std::vector<Proposal> proposals;
      for (const std::string& input : samples) {
        if (input.size() < best.size()) proposals.emplace_back([&input] { return input; });
      }
      return proposals;
    };
    if (!samples.empty()) follow({{shorter_samples}}, true, 0.6);
    samples.insert(samples.begin(), example_.minimal.test.input.text());
    // The samples are in order of size, and a few megabytes of them say enough.
    std::size_t bytes = 0;
    std::erase_if(samples, [&bytes](const std::string& each) {
      return std::exchange(bytes, bytes + each.size()) > 1'000'000;
    });
    GuessedPlan guessed = guessed_shrink_plan(samples, trial_.jury.can_validate());
    example_.guessed_description = guessed.description;
    // A reference may never end on an illegal edit, and needs no longer for a legal one than for
    // the failure itself.
    const auto asked = Clock::now();
    give_answer(
        workers_.runner(), trial_.jury,
        {.test = example_.original.test.with_input(samples.front()), .is_answer_new = true});
    answer_time_ = Seconds(0.05) + 4 * Seconds(Clock::now() - asked);
    return guessed.plan;
  }

  /// Returns whether it finished within its share of the budget.
  bool follow(const ShrinkPlan& plan, bool results_are_valid, double share_of_budget = 1) {
    on_minimal_ = [this, results_are_valid](const Round& round) {
      if (!results_are_valid && !example_.legal) example_.legal = example_.minimal;
      example_.minimal = round;
      // The report must name the real limit, not the one with the margin.
      if (verdict() == Verdict::memory_limit)
        example_.minimal.result.judgement.reason = original_.judgement.reason;
    };
    if (verdict() == Verdict::time_limit) {
      const Seconds usual = trial_.solution.program.command.limits.cpu;
      return shrink_past_limit(
          with_time_limit(std::min(usual, std::max(usual / 10, Seconds(0.05)))),
          with_time_limit(original_.time_limit), plan, share_of_budget);
    }
    if (verdict() != Verdict::memory_limit)
      return shrink_with(for_shrinking(), plan, share_of_budget, on_minimal_);
    Trial probe = for_shrinking();
    std::uint64_t& memory = probe.solution.program.command.limits.memory;
    const std::uint64_t for_runtime = trial_.solution.program.language->memory_allowance;
    memory = for_runtime + (memory - std::min(memory, for_runtime)) / 10;
    return shrink_past_limit(probe, for_shrinking(), plan, share_of_budget);
  }

  void check_time(double share_of_budget) const {
    if (Clock::now() - started_ > budget_ * share_of_budget) throw OutOfTime{};
  }

  [[nodiscard]] Trial with_time_limit(Seconds limit) const {
    Trial trial{trial_.jury, {trial_.solution.program}, compares_};
    trial.solution.program.command.limits.cpu = limit;
    trial.solution.program.gets_slow_allowance = false;
    *trial.solution.is_known_slow = true;
    return trial;
  }

  /// A candidate that loops is of no use here, and is not waited for. Shrinking heads straight for
  /// the edge of a limit, where noise decides, so an MLE has to be a clear one.
  [[nodiscard]] Trial for_shrinking() const {
    const Seconds usual = trial_.solution.program.command.limits.cpu;
    Trial trial = with_time_limit(
        std::min(original_.time_limit, std::max(usual / 4, 5 * original_.usage.cpu)));
    Limits& limits = trial.solution.program.command.limits;
    if (verdict() == Verdict::memory_limit) limits.memory += limits.memory / 16;
    return trial;
  }

  Round play(Runner& runner, const Trial& trial, const std::string& input) const {
    if (is_allowed_ && !is_allowed_(input)) return {};
    Test test = example_.original.test.with_input(input);
    test.answer_time = answer_time_;
    Round round = trial.play(runner, {std::move(test), 0, validates_});
    round.test.answer_time.reset();
    return round;
  }

  /// Likewise, a TLE that only just is one might pass when it is replayed.
  [[nodiscard]] bool fails_alike(const Result& result) const {
    const bool is_close =
        result.usage.cpu > result.time_limit && result.usage.cpu < result.time_limit * 1.25;
    return result.judgement.verdict == verdict() && !(verdict() == Verdict::time_limit && is_close);
  }

  /// Returns whether it finished within its share of the budget.
  bool shrink_with(const Trial& trial, const ShrinkPlan& plan, double share_of_budget,
                   const std::function<void(const Round&)>& keep) {
    Round latest;
    const auto first_failing = [&](const std::vector<std::string>& candidates) {
      check_time(share_of_budget);
      auto first =
          find_earliest(workers_, candidates.size(), [&](std::uint64_t index, Runner& runner) {
            check_time(share_of_budget);
            const Runner::WarmStarts warm(runner);
            Round round = play(runner, trial, candidates[index]);
            if (fails_alike(round.result) && warm.end())
              round = play(runner, trial, candidates[index]);
            return fails_alike(round.result) ? std::optional(std::move(round)) : std::nullopt;
          });
      for (std::size_t run = 0; run < (first ? first->position + 1 : candidates.size()); ++run) {
        ++example_.shrink_runs;
        progress_.advance();
      }
      if (first) latest = std::move(first->found);
      return first ? std::optional<std::size_t>(first->position) : std::nullopt;
    };
    try {
      shrink(example_.minimal.test.input.text(), plan,
             {first_failing, [&](const std::string&) { keep(latest); }, 4 * workers_.jobs(),
              [&] { check_time(share_of_budget); }});
      return true;
    } catch (const OutOfTime&) {
      return false;
    }
  }

  /// What loops or grows without end shows as well under a tenth of the limit, which the `probe`
  /// has, and that allows ten times the runs. A program that is merely slow or large passes the end
  /// result, so the steps are then searched for the last that it really fails, and shrinking goes
  /// on from there under the `real` limit.
  bool shrink_past_limit(const Trial& probe, const Trial& real, const ShrinkPlan& plan,
                         double share_of_budget) {
    std::vector<std::string> steps;
    const bool probed =
        shrink_with(probe, plan, 0.7 * share_of_budget,
                    [&steps](const Round& round) { steps.push_back(round.test.input.text()); });
    std::size_t confirmed = 0;  // All steps before this fail, and none from `refuted` on.
    for (std::size_t refuted = steps.size(), step = refuted - 1; confirmed < refuted;
         step = (confirmed + refuted) / 2) {
      const Round round = play(workers_.runner(), real, steps[step]);
      ++example_.shrink_runs;
      if (fails_alike(round.result)) {
        on_minimal_(round);
        confirmed = step + 1;
      } else {
        refuted = step;
      }
    }
    return (probed && confirmed == steps.size()) ||
           shrink_with(real, plan, share_of_budget, on_minimal_);
  }

  /// The shortest comes first.
  std::vector<std::string> generate_samples(const FurtherSeeds& further_seeds) {
    std::vector<std::string> inputs(further_seeds ? 300 : 0);
    std::atomic<std::uint64_t> bytes = 0;
    workers_.for_each(inputs.size(), [&](std::uint64_t index, Runner& runner) {
      try {
        Test test = further_seeds(index);
        if (!test.input.exists()) trial_.jury.make_input(runner, test);
        inputs[index] = test.input.text();
      } catch (const std::runtime_error&) {
        // A seed that the generator fails on gives no input; this run has its failure already.
      }
      return (bytes += inputs[index].size()) < 16 * mebibyte &&
             Clock::now() - started_ < budget_ / 4;
    });
    std::erase(inputs, "");
    std::ranges::stable_sort(inputs, {}, &std::string::size);
    return inputs;
  }

  Workers& workers_;
  const Trial& trial_;
  const InputFilter& is_allowed_;
  Counterexample& example_;
  const Result& original_;
  Seconds budget_;
  Clock::time_point started_ = Clock::now();
  Progress progress_{"runs to shrink the failure", 0};
  std::optional<Seconds> answer_time_;
  bool validates_ = true;
  bool compares_ = true;
  std::function<void(const Round&)> on_minimal_;
};

}  // namespace

Counterexample reduce_failure(Workers& workers, const Trial& trial, const Round& failure,
                              Seconds budget, const FurtherSeeds& further_seeds,
                              const InputFilter& is_allowed) {
  Counterexample example{failure, failure};
  const Verdict verdict = failure.result.judgement.verdict;
  if (verdict == Verdict::jury_error) return example;
  // A timeout has been rerun alone already, and each further run would cost the whole limit.
  const auto check_for_flakiness = [&] {
    if (verdict != Verdict::time_limit)
      example.rerun_verdict = find_other_verdict(workers, trial, example.minimal);
  };
  try {
    check_for_flakiness();
    const bool can_judge_others =
        trial.jury.can_answer() ||
        (!trial.jury.sources().answers.are_checked && !failure.test.answer.exists());
    if (example.rerun_verdict || !can_judge_others || budget <= Seconds::zero()) return example;
    Reduction(workers, trial, budget, is_allowed, example).run(further_seeds);
    check_for_flakiness();
  } catch (const Interrupted&) {
    // The example always holds a real failure, so it can be reported as it stands.
  }
  return example;
}

}  // namespace maze::harness
