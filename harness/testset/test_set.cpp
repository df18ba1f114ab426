#include "harness/testset/test_set.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "harness/kit.hpp"
#include "harness/run/lines.hpp"
#include "harness/run/sha256.hpp"
#include "maze/maze_reader.hpp"

namespace maze::harness {
namespace {

constexpr Seconds jury_time(60);

std::vector<std::string> seeded_arguments(const PlannedTest& test, std::uint64_t set_seed) {
  std::vector<std::string> arguments = test.arguments;
  const bool needs_seed =
      !test.file && std::none_of(arguments.begin(), arguments.end(), [](const std::string& word) {
        return word.starts_with("--seed") || word.starts_with("--exhaustive");
      });
  if (needs_seed) {
    const std::string digest = sha256(concat(set_seed, ' ', test.name));
    arguments.insert(arguments.end(),
                     {"--seed", concat(std::stoull(digest.substr(0, 15), nullptr, 16))});
  }
  return arguments;
}

/// The output of a jury program for which `refusal` means that the plan is at fault.
std::string run_or_refuse(Runner& runner, const Program& program,
                          const std::vector<std::string>& arguments, const MemoryFile& input,
                          int refusal) {
  const Execution execution = runner.run(program.command.with(arguments), input);
  if (execution.usage.ending == Ending::exited && execution.usage.code == refusal) {
    throw InputError(first_line(execution.errors));
  }
  require_success(program, execution);
  return execution.output.contents();
}

}  // namespace

Verifier::Verifier(Workbench& bench)
    : validator_(bench.build_jury(kit::program("maze-validator"), jury_time)),
      solver_(bench.build_jury(kit::program("maze-solver"), jury_time)),
      brute_(bench.build_jury(kit::program("maze-brute"), jury_time)),
      checker_(bench.build_jury(kit::program("maze-checker"), jury_time)) {}

std::string Verifier::verified_answer(Runner& runner, const std::string& input) const {
  const MemoryFile file(input);
  constexpr int invalid = 3;
  run_or_refuse(runner, validator_, {"--judge-data"}, file, invalid);
  const MemoryFile solved = run_jury_program(runner, solver_, {}, file);
  const MemoryFile enumerated = run_jury_program(runner, brute_, {}, file);
  const Judgement judgement = run_checker(runner, checker_, file, solved, enumerated);
  if (!judgement.accepted()) {
    throw JuryFault("the checker rejects maze-solver's answer: " + judgement.reason);
  }
  std::string answer = solved.contents();
  if (answer != enumerated.contents()) throw JuryFault("maze-solver and maze-brute disagree");
  return answer;
}

std::vector<MadeTest> make_tests(Workbench& bench, const std::vector<PlannedTest>& plan,
                                 std::uint64_t seed) {
  const Program generator = bench.build_jury(kit::program("maze-generator"), jury_time);
  const Verifier verifier(bench);
  std::vector<MadeTest> tests(plan.size());
  bench.in_parallel(plan.size(), [&](std::uint64_t index, Runner& runner) {
    const PlannedTest& planned = plan[index];
    MadeTest& test = tests[index];
    test = {{planned.name, "", ""}, seeded_arguments(planned, seed), planned.purpose};
    const std::string where = concat(planned.origin, ", test ", planned.name, ": ");
    try {
      test.input = planned.file ? format_input(read_mazes(ByteSource::open(*planned.file)))
                                : run_or_refuse(runner, generator, test.arguments,
                                                runner.no_input(), exit_status::bad_usage);
      test.answer = verifier.verified_answer(runner, test.input);
    } catch (const InputError& error) {
      throw InputError(where + error.what());
    } catch (const JuryFault& fault) {
      throw JuryFault(where + fault.what());
    }
    return true;
  });
  return tests;
}

}  // namespace maze::harness
