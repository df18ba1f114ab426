// What the rounds that a solution has passed show about it.
#include "harness/search/search.hpp"

namespace maze::harness {

PassedRound::PassedRound(Round played, bool is_compared) : round(std::move(played)) {
  Test& test = round.test;
  if (round.has_answer) answer.emplace(test.answer.text());
  if (is_compared && round.number > 0) input_hash = std::hash<std::string>()(test.input.text());
  const auto* const drawn = std::get_if<FromDescription>(&test.recipe);
  if (!round.set_aside.empty() ||
      (drawn != nullptr && drawn->derivation != input::Derivation::drawn)) {
    test.input = Content(test.input.text());
  } else if (round.number > 0 && test.is_generated()) {
    test.input = {};
  }
  if (round.is_answer_new) test.answer = {};
  round.output_hash = std::hash<std::string>()(round.result.output.text());
  round.result.output = round.result.transcript = {};
}

void Evidence::add(const PassedRound& passed_round, const Extras& extras) {
  const Round& round = passed_round.round;
  if (!round.set_aside.empty()) {
    if (set_aside++ == 0 || round.test.input.size() < shortest_set_aside.test.input.size())
      shortest_set_aside = round;
    return;
  }
  const std::uint64_t position = passed++;
  longest_lists.insert(std::ranges::upper_bound(longest_lists, round.longest_list, std::greater()),
                       round.longest_list);
  if (longest_lists.size() > most_longest_lists) longest_lists.pop_back();
  const auto keep_if_greater = [&](Record& record, auto measure) {
    if (position == 0 || round.result.usage.*measure > record.round.result.usage.*measure)
      record = {position, round};
  };
  keep_if_greater(slowest, &Usage::cpu);
  keep_if_greater(hungriest, &Usage::peak_memory);
  keep_if_greater(longest_output, &Usage::output_bytes);
  extras.add_statistics(statistics, round.statistics);
  if (first_rounds.size() < most_first_rounds) first_rounds.push_back(round);
  coverage += round.coverage;
  failed_when_forked |= round.failed_when_forked;
  if (round.number > 0) ++new_rounds;
  if (passed_round.answer) answers.add(*passed_round.answer);
  if (!passed_round.answer) ++unchecked;
  if (!passed_round.input_hash || inputs_differ) return;
  inputs_differ = one_input && one_input->second != passed_round.input_hash;
  one_input = {round.test, *passed_round.input_hash};
}

}  // namespace maze::harness
