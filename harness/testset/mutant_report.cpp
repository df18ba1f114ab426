#include "common/json.hpp"
#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {
namespace {

using Fate = Mutant::Fate;

const char* name_of(Fate fate) {
  constexpr std::array names = {"not_compiled",       "same_program", "caught",
                                "perhaps_equivalent", "hole",         "closed"};
  return names.at(static_cast<std::size_t>(fate));
}

std::string format_hole(const Mutants& mutants, const Mutant& hole) {
  const Mutation& mutation = hole.mutation;
  const Round& failure = hole.survivor.failure.value();
  const Judgement& judgement = failure.result.judgement;
  return concat(painted("HOLE", Verdict::wrong_answer), ": every test passes with ", mutation.kind,
                " in line ", mutation.line, " of ", printable(mutants.original), "\n  was  ",
                first_line(mutation.old_line), "\n  now  ", first_line(mutation.new_line),
                "\nIt gets ", code_of(judgement.verdict),
                " on this legal input: ", judgement.reason, '\n',
                indented(first_lines(failure.test.input.text(), 12)), '\n');
}

}  // namespace

std::string format_mutants(const Mutants& mutants) {
  std::string text;
  Table survivors;
  for (const Mutant& mutant : mutants.tried) {
    if (mutant.fate == Fate::hole) text += format_hole(mutants, mutant);
    if (mutant.fate != Fate::survives) continue;
    survivors.push_back({concat("  line ", mutant.mutation.line),
                         counted(mutant.survivor.rounds_passed, "round"),
                         first_line(mutant.mutation.new_line)});
  }
  if (!survivors.empty())
    text += concat(
        "These mutants pass every test and every round that was tried, so they are perhaps "
        "equivalent:\n",
        aligned(survivors), '\n');

  text += concat(counted(mutants.tried.size(), "mutant"), " of ", printable(mutants.original), ": ",
                 mutants.count(Fate::caught), " caught, ",
                 counted(mutants.count(Fate::hole), "hole"), ", ");
  if (const std::size_t closed = mutants.count(Fate::closed); closed > 0)
    text += concat(closed, " caught by new tests, ");
  text += concat(survivors.size(), " perhaps equivalent, ", mutants.count(Fate::same_program),
                 " compiled to the same program, ", mutants.count(Fate::not_compiled),
                 " did not compile.\n");
  if (mutants.possible > mutants.tried.size())
    text += concat(mutants.possible - mutants.tried.size(), " more were not tried; --most-mutants ",
                   mutants.possible, " tries all.\n");
  return text;
}

Json mutants_json(const Mutants& mutants) {
  Json json = {{"solution", mutants.original},
               {"possible", mutants.possible},
               {"holes", mutants.count(Fate::hole)},
               {"tried", Json::array()}};
  for (const auto& [mutation, fate, survivor] : mutants.tried) {
    Json entry = {{"result", name_of(fate)},
                  {"kind", mutation.kind},
                  {"line", mutation.line},
                  {"was", mutation.old_line},
                  {"now", mutation.new_line}};
    if (fate == Fate::survives) entry["rounds"] = survivor.rounds_passed;
    if (const auto& failure = survivor.failure) {
      entry["verdict"] = code_of(failure->result.judgement.verdict);
      entry["reason"] = failure->result.judgement.reason;
      entry["input"] = failure->test.input.text();
    }
    json["tried"].push_back(std::move(entry));
  }
  return json;
}

}  // namespace maze::harness
