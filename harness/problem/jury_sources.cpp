#include "harness/problem/jury_sources.hpp"

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

Arguments Generator::seeded(Arguments arguments, std::uint64_t seed) const {
  const auto rules_out_a_seed = [this](const std::string& word) {
    const std::string option = word.substr(0, word.find('='));
    return has_item(unseeded_with, option) || (!option.empty() && option == seed_option);
  };
  if (!contains(join(arguments, " "), "{seed}")) {
    if (std::ranges::any_of(arguments, rules_out_a_seed)) return arguments;
    if (!seed_option.empty()) arguments.push_back(seed_option);
    arguments.emplace_back("{seed}");
  }
  const std::string number = concat(seed & (~std::uint64_t{0} >> (64 - seed_bits)));
  for (std::string& word : arguments) word = replace_all(word, "{seed}", number);
  return arguments;
}

std::vector<JuryProgram> JurySources::judges() const {
  std::vector<JuryProgram> programs = checkers();
  if (const auto first = interactor()) programs.insert(programs.begin(), *first);
  return programs;
}

Arguments InputSources::narrowing_of(const Group& group) const {
  const auto names_a_bound = [this](const std::string& word) {
    return description && !is_learnt && contains(word, ":");
  };
  return {std::ranges::find_if(group.bounds, names_a_bound), group.bounds.end()};
}

Arguments InputSources::validator_bounds_of(const Group& group) const {
  Arguments words = group.bounds;
  words.resize(words.size() - narrowing_of(group).size());
  return words;
}

std::optional<JuryProgram> JurySources::interactor() const {
  return holds_dialogue() ? std::get<ByDialogue>(judging).interactor : std::nullopt;
}

std::vector<JuryProgram> JurySources::checkers() const {
  if (compares_tokens()) return {};
  return holds_dialogue() ? std::get<ByDialogue>(judging).checkers
                          : std::get<ByCheckers>(judging).checkers;
}

int JurySources::most_passes() const {
  return holds_dialogue() ? std::get<ByDialogue>(judging).most_passes : 1;
}

bool JurySources::has_code_for_points() const {
  static const Pattern by_testlib("quitp *\\(|\\( *_points *,");
  static const Pattern by_status("(return|exit|[?:]) *\\(? *7 *[;:)]");
  return std::ranges::any_of(judges(), [](const JuryProgram& judge) {
    const std::string code = fs::is_regular_file(judge.path) ? read_file(judge.path) : "";
    return by_testlib.position_in(code) ||
           (contains(code, "points") && by_status.position_in(code));
  });
}

}  // namespace maze::harness
