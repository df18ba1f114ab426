// What a run does about wrong solutions and mutants that pass every test.
#include "harness/testset/audit.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/guess/guess.hpp"

namespace maze::harness {
namespace {

constexpr std::uint64_t most_rounds = 3000;
constexpr Seconds time_for_a_wrong_solution(60);
constexpr Seconds time_for_all_mutants(30);

/// For a problem that has only its tests. Null if nothing could vouch for what the guess draws.
input::SharedSurvey guess_from_tests(const Jury& jury, const TestSet& set) {
  if (!jury.can_validate()) return nullptr;
  std::vector<Test> tests = set.tests;
  std::ranges::stable_sort(tests, {}, [](const Test& test) { return test.input.size(); });
  std::vector<std::string> samples;
  std::uint64_t bytes = 0;
  for (const Test& test : tests) {
    if ((bytes += test.input.size()) < 2'000'000)
      samples.insert(samples.begin(), test.input.text());
  }
  try {
    const std::vector<std::string> guesses =
        samples.empty() ? samples : guess_descriptions(samples, 0);
    return guesses.empty() ? nullptr : input::load_description(guesses.front());
  } catch (const InputError&) {
    return nullptr;
  }
}

/// Returns what the reader must know about the search.
Notes break_survivors(Workers& workers, const SurvivorSearch& searcher,
                      std::vector<Survivor>& survivors, Seconds budget) {
  if (survivors.empty()) return {};
  const input::SharedSurvey& guess = searcher.inputs.guess;
  const std::string remedy = "describe the input with --input";
  if (!searcher.jury.can_answer() || !InputSource(searcher.jury, searcher.inputs).makes_inputs())
    return {
        doubt(Doubt::Kind::untried_solutions,
              "nothing makes and answers new inputs, so the survivors were NOT searched; give a "
              "--reference, and " +
                  remedy)};
  try {
    searcher.run(workers, survivors, budget);
  } catch (const JuryFault& fault) {
    if (!guess) throw;
    return {doubt(Doubt::Kind::untried_solutions,
                  concat("the search ended early, on inputs that were guessed from the tests; ",
                         remedy, ": ", first_line(fault.what())))};
  }
  if (!guess) return {};
  return {
      {concat("new inputs were drawn from a guess, and kept if the validators took them; to search "
              "better, correct it: --input ",
              shell_command({guess->description().text}))}};
}

}  // namespace

std::vector<Strengthening> SurvivorWork::run(Engine& engine, const Jury& jury, Audit& audit,
                                             TestSet& set, Notes& notes) const {
  if (set.tests.empty()) return {};
  SurvivorSearch searcher{jury,
                          set,
                          {.new_rounds = most_rounds,
                           .first_seed = seed * most_rounds,
                           .pace = input::Pace::hurried,
                           .examples = set.tests,
                           .plan = plan}};
  const InputSource own_inputs(jury, searcher.inputs);
  append(notes, own_inputs.notes());
  if (!own_inputs.makes_inputs()) searcher.inputs.guess = guess_from_tests(jury, set);
  std::vector<Survivor> wrong;
  for (const KnownSolution& known : strengthens ? audit.survivors() : std::vector<KnownSolution>())
    wrong.push_back({known.name,
                     {engine.builder.build(engine.workers.runner(), known.path,
                                           jury.problem().build_options())}});
  Notes on_search = break_survivors(engine.workers, searcher, wrong,
                                    time.value_or(time_for_a_wrong_solution * wrong.size()));

  if (most_mutants) {
    Mutants& mutants = audit.mutants.emplace(try_mutants(engine, jury, set, *most_mutants));
    append(notes, mutants.notes);
    std::vector<Survivor> passing;
    for (const Mutant& mutant : mutants.tried) {
      if (mutant.fate == Mutant::Fate::survives) passing.push_back(mutant.survivor);
    }
    searcher.control = mutants.control;
    if (!passing.empty())
      on_search =
          break_survivors(engine.workers, searcher, passing, time.value_or(time_for_all_mutants));

    auto pursued = passing.begin();
    for (Mutant& mutant : mutants.tried) {
      if (mutant.fate != Mutant::Fate::survives) continue;
      mutant.survivor = *pursued++;
      if (!mutant.survivor.failure) continue;
      mutant.fate = strengthens ? Mutant::Fate::closed : Mutant::Fate::hole;
      wrong.push_back(mutant.survivor);
    }
  }
  append(notes, on_search);
  return strengthens ? strengthen(engine.workers, searcher, wrong, set)
                     : std::vector<Strengthening>();
}

}  // namespace maze::harness
