// Fits the tests that the kit has chosen to the problem at hand.
#include "harness/testset/testset.hpp"

#include <fmt/format.h>

#include <set>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/input/generate/style.hpp"
#include "harness/problem/answer_spread.hpp"
#include "harness/problem/loading.hpp"
#include "harness/run/interrupt.hpp"
#include "harness/search/search.hpp"

namespace maze::harness {
namespace {

/// Changes one setting. Returns false if the style is tiny already.
bool make_smaller(input::Style& style) {
  if (style.size > 16) {
    style.size = style.size > 2000 ? 2000 : style.size > 200 ? 200 : 16;
  } else if (style.cases != input::Cases::one) {
    style.cases = input::Cases::one;
  } else if (style.values != input::Values::small) {
    style.values = input::Values::small;
  } else if (style.size > 6) {
    style.size = 6;
  } else {
    return false;
  }
  return true;
}

/// Draws tests, and makes each smaller until the reference answers it in time.
class ReferenceFit {
 public:
  ReferenceFit(const Jury& jury, Seconds patience) : jury_(jury), patience_(patience) {}

  void draw(Runner& runner, Test& test) {
    Test wanted = test;
    input::Style& style = std::get<FromDescription>(wanted.recipe).style;
    const input::Style planned = style;
    do {
      test = wanted;
      jury_.make_input(runner, test, Rules::judge_data);
    } while (is_too_slow(runner, test) && make_smaller(style));
    test.input = Content(test.input.text());
    if (const auto change = find_change_of_style(wanted, test)) test.purpose += "; " + *change;
    if (style == planned) return;
    test.name = replace_all(test.name, "max-", "reduced-");
    test.purpose += "; made smaller for the reference";
    ++reduced_;
  }

  [[nodiscard]] Notes notes() const {
    if (reduced_ == 0) return {};
    return {doubt(
        Doubt::Kind::unreached_bounds,
        fmt::format("the reference takes more than {:g} s on the test {}, so {} smaller than "
                    "planned; the data will not catch slow "
                    "solutions until you give a faster reference, or a longer --jury-time-limit",
                    patience_.count(), first_too_slow_,
                    reduced_ == 1 ? "1 test is" : concat(reduced_.load(), " tests are")))};
  }

 private:
  bool is_too_slow(Runner& runner, const Test& test) {
    if (!jury_.has_reference() || jury_.sources().holds_dialogue()) return false;
    const InputSize size =
        input_size(*jury_.sources().inputs.description, jury_.coverage_of(test.input));
    std::unique_lock lock(mutex_);
    if (std::ranges::any_of(too_large_,
                            [&size](const InputSize& each) { return size.is_at_least(each); }))
      return true;
    lock.unlock();

    Command command = jury_.reference(runner).command.with(test.arguments.solution);
    command.limits.cpu = patience_;
    const auto fault = find_limit_fault(runner.run(command, test.input.file()), command.limits);
    if (!fault || fault->verdict == Verdict::output_limit) return false;
    lock.lock();
    if (too_large_.empty()) first_too_slow_ = test.name;
    too_large_.push_back(size);
    return true;
  }

  const Jury& jury_;
  Seconds patience_;
  std::atomic<int> reduced_ = 0;
  std::mutex mutex_;
  std::vector<InputSize> too_large_;
  std::string first_too_slow_;
};

constexpr std::uint64_t exploring_rounds = 600;

/// The small tests that have the commonest answer, the last first, since the first test the bounds.
std::vector<std::size_t> find_surplus(const TestSet& set, const std::vector<std::size_t>& chosen) {
  std::map<std::size_t, std::vector<std::size_t>> by_answer;
  for (const std::size_t index : chosen)
    by_answer[AnswerKey(set.tests[index].answer.text()).hash].push_back(index);
  std::vector<std::size_t> alike = std::ranges::max_element(by_answer, {}, [](const auto& each) {
                                     return each.second.size();
                                   })->second;
  // One answer may keep two fifths of the tests, which leaves a problem of yes and no nearly even.
  const std::size_t most = 2 * alike.size() > chosen.size()
                               ? std::min(alike.size() - 2 * chosen.size() / 5, chosen.size() / 3)
                               : 0;
  std::erase_if(alike, [&set](std::size_t index) {
    return std::get<FromDescription>(set.tests[index].recipe).style.size > 1000;
  });
  std::ranges::reverse(alike);
  alike.resize(std::min(alike.size(), most));
  return alike;
}

/// The kinds of answer that the set has least of come first.
std::vector<std::string> pick_inputs(const input::Pool& pool, const TestSet& set,
                                     const std::string& commonest, std::size_t count) {
  std::map<std::string, input::Examples> shelves = pool.examples();
  shelves.erase(input::kind_of_answer(commonest));
  std::map<std::string, int> in_set;
  std::set<std::string> seen;
  for (const Test& test : set.tests) {
    ++in_set[input::kind_of_answer(test.answer.text())];
    if (test.input.size() <= input::longest_example) seen.insert(test.input.text());
  }
  std::vector<std::string> inputs;
  while (inputs.size() < count && !shelves.empty()) {
    const auto rarest = std::ranges::min_element(
        shelves, {}, [&in_set](const auto& shelf) { return in_set[shelf.first]; });
    ++in_set[rarest->first];
    if (seen.insert(*rarest->second.back()).second) inputs.push_back(*rarest->second.back());
    rarest->second.pop_back();
    if (rarest->second.empty()) shelves.erase(rarest);
  }
  return inputs;
}

void balance_group(Engine& engine, const Jury& jury, std::uint64_t seed,
                   const std::vector<std::size_t>& chosen, TestSet& set) {
  const std::vector<std::size_t> surplus = find_surplus(set, chosen);
  if (surplus.empty()) return;
  const Test model = set.tests[surplus.front()];
  InputSource source(jury, {.new_rounds = exploring_rounds,
                            .first_seed = scramble(seed),
                            .pace = input::Pace::small_only,
                            .examples = set.tests,
                            .group = model.group});
  if (source.pool() == nullptr) return;
  search(engine.workers, source, {}, {.progress = "rounds to find other answers"});
  if (interrupted()) throw Interrupted{};

  TestSet found{set.groups};
  for (const std::string& input :
       pick_inputs(*source.pool(), set, model.answer.text(), surplus.size())) {
    Test& test = found.tests.emplace_back(model.with_input(input));
    test.recipe = FromDescription{{}, input::Derivation::varied};
    test.purpose = "found by searching for an answer that the other tests seldom have";
    test.is_kits_choice = true;
  }
  std::size_t next = 0;
  for (Test& test : load_tests(engine, jury, found, Scrutiny::judge_data).set.tests) {
    Test& replaced = set.tests[surplus[next++]];
    test.name = concat(model.group.name, model.group.name.empty() ? "" : "-", "rare-answer-", next);
    replaced = std::move(test);
  }
}

}  // namespace

Notes settle_chosen_tests(Workers& workers, const Jury& jury, Seconds patience, TestSet& set) {
  ReferenceFit fit(jury, patience);
  offer_samples(jury, set);
  workers.for_each(set.tests.size(), [&](std::uint64_t index, Runner& runner) {
    if (set.tests[index].is_kits_choice) fit.draw(runner, set.tests[index]);
    return true;
  });

  std::set<std::string> seen;
  std::vector<Test> different;
  for (Test& test : set.tests) {
    const auto is_new = [&] {
      return seen.insert(sha256(test.input.text()) + test.group.name).second;
    };
    // Many styles give the same input if that is only a number or two.
    constexpr int most_redraws = 30;
    bool is_kept = is_new() || !test.is_kits_choice;
    for (int redraws = 0;
         !is_kept && test.input.size() <= input::longest_example && redraws < most_redraws;
         ++redraws) {
      input::Style& style = std::get<FromDescription>(test.recipe).style;
      style = {.seed = scramble(style.seed.value_or(0) + 1), .values = input::Values::magnitudes};
      std::get<FromDescription>(test.recipe).derivation = input::Derivation::drawn;
      test.purpose = "at random, since the style that it is named for gave another test's input";
      fit.draw(workers.runner(), test);
      is_kept = is_new();
    }
    if (is_kept) different.push_back(test);
  }
  set.tests = std::move(different);
  return fit.notes();
}

void balance_answers(Engine& engine, const Jury& jury, std::uint64_t seed, TestSet& set) {
  if (!jury.has_reference() || jury.sources().holds_dialogue()) return;
  std::map<std::string, std::vector<std::size_t>> by_group;
  for (std::size_t index = 0; index < set.tests.size(); ++index) {
    if (set.tests[index].is_kits_choice && !set.tests[index].is_sample)
      by_group[set.tests[index].group.name].push_back(index);
  }
  for (const auto& [name, chosen] : by_group) balance_group(engine, jury, seed, chosen, set);
}

}  // namespace maze::harness
