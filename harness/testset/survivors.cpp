// What a run does about wrong solutions and mutants that pass every test.
#include "harness/testset/audit.hpp"

#include "common/lines.hpp"
#include "harness/search/search_jury.hpp"

namespace maze::harness {
namespace {

constexpr std::uint64_t most_rounds = 3000;
constexpr Seconds time_for_a_wrong_solution(60);
constexpr Seconds time_for_all_mutants(30);

/// Returns what the reader must know about the search.
Notes break_survivors(Workers& workers, const SearchJury& jury, const SurvivorSearch& searcher,
                      std::vector<Survivor>& survivors, Seconds budget) {
  if (survivors.empty()) return {};
  if (!searcher.jury.can_answer() || !InputSource(searcher.jury, searcher.inputs).makes_inputs())
    return {doubt(Doubt::Kind::untried_solutions,
                  "nothing makes and answers new inputs, so the survivors were NOT searched",
                  advice_on_new_inputs(searcher.jury, searcher.set.tests))};
  Notes notes = jury.doubts();
  if (jury.learnt_line().empty()) {
    searcher.run(workers, survivors, budget);
    return notes;
  }
  try {
    notes.push_back({jury.learnt_line()});
    searcher.run(workers, survivors, budget);
  } catch (const JuryFault& fault) {
    notes.push_back(
        doubt(Doubt::Kind::untried_solutions,
              "the search on a learnt description ended early: " + first_line(fault.what()),
              "correct it, and give it as --input"));
  }
  return notes;
}

}  // namespace

std::vector<Strengthening> SurvivorWork::run(Engine& engine, const Jury& jury, Audit& audit,
                                             TestSet& set, Notes& notes) const {
  if (set.tests.empty()) return {};
  const bool may_search = most_mutants || (strengthens && !audit.survivors().empty());
  const SearchJury search_jury(engine, jury, may_search ? set.tests : std::vector<Test>());
  SurvivorSearch searcher{search_jury.get(),
                          set,
                          {.new_rounds = most_rounds,
                           .first_seed = seed * most_rounds,
                           .pace = input::Pace::hurried,
                           .examples = set.tests,
                           .plan = plan}};
  append(notes, InputSource(searcher.jury, searcher.inputs).notes());
  std::vector<Survivor> wrong;
  for (const KnownSolution& known : strengthens ? audit.survivors() : std::vector<KnownSolution>())
    wrong.push_back({known.name,
                     {engine.builder.build(engine.workers.runner(), known.path,
                                           jury.problem().build_options())}});
  Notes on_search = break_survivors(engine.workers, search_jury, searcher, wrong,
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
      on_search = break_survivors(engine.workers, search_jury, searcher, passing,
                                  time.value_or(time_for_all_mutants));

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
