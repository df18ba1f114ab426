#include "harness/testset/chosen_tests.hpp"

#include <fmt/format.h>

#include <set>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/input/generate/style.hpp"
#include "harness/problem/loading.hpp"
#include "harness/problem/seed_inputs.hpp"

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

class Settling {
 public:
  Settling(const Jury& jury, Seconds patience) : jury_(jury), patience_(patience) {}

  void settle(Runner& runner, Test& test) {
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

}  // namespace

Notes settle_chosen_tests(Workers& workers, const Jury& jury, Seconds patience, TestSet& set) {
  Settling settling(jury, patience);
  offer_samples(jury, set);
  workers.for_each(set.tests.size(), [&](std::uint64_t index, Runner& runner) {
    if (set.tests[index].is_kits_choice) settling.settle(runner, set.tests[index]);
    return true;
  });

  std::set<std::string> seen;
  std::vector<Test> different;
  for (const Test& test : set.tests) {
    const bool is_new = seen.insert(sha256(test.input.text()) + test.group.name).second;
    if (is_new || !test.is_kits_choice) different.push_back(test);
  }
  set.tests = std::move(different);
  return settling.notes();
}

}  // namespace maze::harness
