#include "harness/evaluate/fresh_rounds.hpp"

#include "harness/problem/planned_tests.hpp"

namespace maze::harness {

Round FreshRounds::round(const Problem& problem, std::uint64_t number) const {
  const std::uint64_t count = plan.tests.size();
  std::uint64_t index = count;
  if (!arguments) {
    index = (number - 1) % count;
  } else if (count > 0) {
    const std::uint64_t period = std::max<std::uint64_t>(1, 500 / count);
    const std::uint64_t in_cycle = (number - 1) % std::max<std::uint64_t>(1000, 2 * count) + 1;
    if (in_cycle % period == 0) index = in_cycle / period - 1;
  }

  Round round{.number = number};
  if (index < count) {
    round.test = outline_test(problem, plan, plan.tests[index], first_seed + number);
    if (plan.tests[index].file) round.start = Round::Start::answer;
  } else {
    round.test.arguments = problem.arguments;
    round.test.generator_arguments =
        with_seed(*arguments, first_seed + number, problem.jury.generator_is_ours);
  }
  return round;
}

}  // namespace maze::harness
