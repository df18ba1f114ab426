// Each struct is taken apart with a structured binding. A new field therefore stops the build here,
// until it is either hashed or left out with a reason.
#include "harness/problem/loading.hpp"

#include "common/json.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/build/program_files.hpp"
#include "harness/build/sources.hpp"

namespace maze::harness {
namespace {

class Digester {
 public:
  Digester(Runner& runner, const Jury& jury) : runner_(runner), jury_(jury) {}

  /// What is left out: the problem's own tests and plan, since a set is hashed by itself; the
  /// solutions; and what only audits, reports and exports use.
  Json of(const Problem& problem) {
    const auto& [credits, limits, stated_limits, has_native_limits, exact_output, exact_time,
                 time_rule, margins, files, jury, arguments, stored, plan, seed, written_seed,
                 jury_tests, answer_validators, documents, solutions, own_solution, folder,
                 unpacked, secrets, extras_name, extras, notes, assumptions, choice, missing_data,
                 is_default, is_assumed, comparison_changes] = problem;
    return {of(limits), exact_output, exact_time, files.input, files.output, of(jury), extras_name};
  }

  Json of(const TestSet& set) {
    Json parts;
    std::set<fs::path> generators;
    for (const Group& group : set.groups) parts.push_back(group_json(group));
    for (const Test& test : set.tests) {
      parts.push_back({test_json(test), test.answer.exists(), sha256(test.input.text()),
                       sha256(test.answer.text())});
      if (!test.input.exists() && !test.own_generator().empty())
        generators.insert(test.own_generator());
      if (const auto* const recipe = std::get_if<FromGenerator>(&test.recipe))
        parts.push_back(recipe->output_file);
    }
    for (const fs::path& generator : generators) parts.push_back(of(generator, Role::generator));
    return parts;
  }

  /// A second reference must confirm the answer to a new input.
  Json of_new_inputs(const JurySources& jury) {
    const auto& [generator, description, validators, judge_data_arguments, validates_rounds,
                 skipped_validators, is_learnt] = jury.inputs;
    const std::vector<fs::path>& references = jury.answers.references;
    return {generator ? of(*generator) : Json(),
            description ? description->description().text : "",
            of(validators),
            judge_data_arguments,
            validates_rounds,
            references.size() > 1 ? of(references[1], Role::reference) : Json()};
  }

  static Json of(const TestArguments& arguments) {
    const auto& [solution, checker, validators] = arguments;
    return Json::array({solution, checker, validators});
  }

 private:
  /// Ready-made tests need no source of inputs, which therefore is not even built.
  Json of(const JurySources& jury) {
    const auto& [name, inputs, answers, judging, points, limits, rules] = jury;
    const auto& [references, statistics_option, patience, are_checked, are_needed] = answers;
    const auto& [may_give_scores, lower_is_better, full_points, full_points_advice, are_tests_own,
                 script] = points;
    return {references.empty() ? Json() : of(references.front(), Role::reference),
            patience.count(),
            are_checked,
            are_needed,
            std::visit([this](const auto& way) { return this->of(way); }, judging),
            may_give_scores,
            lower_is_better,
            or_null(full_points),
            are_tests_own,
            script.empty() ? Json() : of(script, Role::judge),
            of(limits),
            of(rules)};
  }

  static Json of(const ByTokens& way) {
    const auto& [near_miss_advice] = way;
    return {"tokens", near_miss_advice};
  }

  Json of(const ByCheckers& way) {
    const auto& [checkers] = way;
    return {"checkers", of(checkers)};
  }

  Json of(const ByDialogue& way) {
    const auto& [interactor, checkers, most_passes] = way;
    return {"dialogue", interactor ? of(std::vector{*interactor}) : Json(), of(checkers),
            most_passes};
  }

  static Json of(const Limits& limits) {
    const auto& [cpu, memory, output, file, scratch, stack, overtime, output_includes_errors,
                 may_write_files, ignores_exit_code] = limits;
    return {cpu.count(),     memory,
            output,          file,
            scratch,         stack,
            overtime,        output_includes_errors,
            may_write_files, ignores_exit_code};
  }

  /// Places are left out, since an archive is unpacked to a new one on each run.
  static Json of(const SourceRules& rules) {
    const auto& [is_jury_program, constants, package, declarations, languages, largest_code,
                 include_folders, graders, is_reference, include_advice, least_compile_time,
                 least_compile_memory, rewrites] = rules;
    Json parts = {constants,
                  languages,
                  or_null(largest_code),
                  least_compile_time.count(),
                  least_compile_memory,
                  rewrites};
    for (const fs::path& folder : include_folders) parts.push_back(digest_of(folder));
    for (const fs::path& grader : graders)
      parts.push_back(digest_of_files(files_of_grader(grader)));
    if (!package.empty() && fs::exists(package / "include"))
      parts.push_back(digest_of(package / "include"));
    for (const auto& [path, declared] : declarations) {
      const auto& [language, entry_point, links_c, linked_files] = declared;
      parts.push_back({path.filename(), language, entry_point, links_c});
      for (const fs::path& file : linked_files) parts.push_back(digest_of(file));
    }
    return parts;
  }

  Json of(const Generator& generator) {
    const auto& [path, round_arguments, seed_option, seed_bits, unseeded_with] = generator;
    return {of(path, Role::generator), or_null(round_arguments), seed_option, seed_bits,
            unseeded_with};
  }

  Json of(const std::vector<JuryProgram>& programs) {
    Json parts;
    for (const auto& [path, protocol, single_files, asks_for_group] : programs)
      parts.push_back({of(path, Role::judge), protocol, asks_for_group});
    return parts;
  }

  Json of(const fs::path& program, Role role) try {
    const FileTree files = jury_.files_of(runner_, program, role);
    // Nothing tells which modules such a program loads, so what it made serves this run only.
    const bool moves_its_path = std::ranges::any_of(files, [](const auto& file) {
      return file.first.ends_with(".py") && contains(file.second.contents, "sys.path");
    });
    static const auto this_run = std::chrono::system_clock::now().time_since_epoch().count();
    return digest_of_files(files) + (moves_its_path ? concat(this_run) : "");
  } catch (const JuryFault&) {
    return "it does not compile";
  }

  Runner& runner_;
  const Jury& jury_;
};

std::string hashed(const Json& parts) {
  const std::vector<std::uint8_t> bytes = Json::to_cbor(parts);  // It takes text in any encoding.
  return sha256({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace

std::string digest_of_tests(Runner& runner, const Jury& jury, const TestSet& set) {
  static const std::string kit = digest_of("/proc/self/exe");
  Digester digester(runner, jury);
  const bool makes_inputs = std::ranges::any_of(
      set.tests, [](const Test& test) { return !test.input.exists() || test.is_generated(); });
  return hashed({kit, jury.languages().digest(), digester.of(jury.problem()), digester.of(set),
                 makes_inputs ? digester.of_new_inputs(jury.sources()) : Json()});
}

std::string digest_of_new_inputs(Runner& runner, const Jury& jury) {
  const Problem& problem = jury.problem();
  Digester digester(runner, jury);
  return hashed({digest_of_tests(runner, jury, problem.plan), digester.of(problem.stored),
                 digester.of_new_inputs(problem.jury), Digester::of(problem.arguments)});
}

}  // namespace maze::harness
