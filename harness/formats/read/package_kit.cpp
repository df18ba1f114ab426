#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/plan.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

void refuse_other_keys(const Yaml& map, std::string_view known) {
  for (const std::string& key : map.keys()) {
    if (!has_item(split(known, " "), key))
      map[key].fail(concat("no such key; choose from: ", known));
  }
}

/// A path from generators/, or else the name of a program that is installed with the kit.
fs::path program_named(const Yaml& name, Problem& problem) {
  fs::path own = (problem.folder / "generators" / name.text()).lexically_normal();
  if (name && fs::exists(own)) return own;
  fs::path installed = installation::program(name.text());
  if (!name || !fs::exists(installed)) name.fail("there is no such program in generators/");
  append(problem.secrets, installation::copies_of(name.text()));
  return installed;
}

std::string file_name_in(const Yaml& name) {
  if (name && !is_plain_file_name(name.text()))
    name.fail("it must be a file's name with no folder, such as data.in");
  return name.text();
}

JuryProgram read_program(const Yaml& yaml, Problem& problem) {
  JuryProgram program{program_named(yaml["program"], problem)};
  if (yaml["sources"]) program.sources = installation::data_folder() / yaml["sources"].text();
  return program;
}

Generator read_generator(const Yaml& yaml, Problem& problem) {
  refuse_other_keys(yaml, "program round_args seed_option seed_bits unseeded_with");
  Generator generator{.path = program_named(yaml["program"], problem),
                      .seed_option = yaml["seed_option"].text(),
                      .unseeded_with = yaml["unseeded_with"].words()};
  generator.seed_bits = static_cast<int>(yaml["seed_bits"].number(1, 64).value_or(31));
  if (yaml["round_args"]) generator.round_arguments = yaml["round_args"].words();
  return generator;
}

void read_jury(const Yaml& yaml, Problem& problem) {
  JurySources& jury = problem.jury;
  if (yaml["generator"]) jury.inputs.generator = read_generator(yaml["generator"], problem);
  if (const Yaml validator = yaml["validator"]) {
    refuse_other_keys(validator, "program sources judge_data_args in_rounds");
    jury.inputs.validators.push_back(read_program(validator, problem));
    jury.inputs.judge_data_arguments = validator["judge_data_args"].words();
    jury.inputs.validates_rounds = validator["in_rounds"].truth().value_or(true);
  }
  if (const Yaml checker = yaml["checker"]) {
    refuse_other_keys(checker, "program sources");
    const std::vector checkers = {read_program(checker, problem)};
    if (auto* const dialogue = std::get_if<ByDialogue>(&jury.judging)) {
      dialogue->checkers = checkers;
    } else {
      jury.judging = ByCheckers{checkers};
    }
  }
  if (yaml["references"]) jury.answers.references.clear();
  if (yaml["references"] && yaml["references"].items().empty()) jury.answers.are_needed = false;
  for (const Yaml& name : yaml["references"].items())
    jury.answers.references.push_back(program_named(name, problem));
  jury.answers.statistics_option = yaml["statistics_option"].text();
  jury.name = yaml["jury_name"].text(jury.name);
}

}  // namespace

std::uint64_t read_seed_file(const fs::path& file) {
  const std::string text = normalize_text(read_file(file, 4096));
  Arguments words;
  for (const std::string_view line : split(text, "\n"))
    append(words, words_of(line.substr(0, line.find('#'))));
  const auto seed = words.size() == 1 ? parse_decimal(words.front()) : std::nullopt;
  if (!seed) throw InputError(shown_path(file) + " must hold one whole number, the tests' seed");
  return *seed;
}

std::string seed_file_text(std::uint64_t seed) {
  return concat("# The seed of the tests. Keep it as secret as they are.\n", seed, '\n');
}

void read_kit_settings(Problem& problem, const Languages& languages) {
  if (const fs::path file = problem.folder / "generators/kit.yaml"; fs::exists(file)) {
    const Yaml yaml = Yaml::read(file, shown_path(file));
    refuse_other_keys(yaml,
                      "short_name extras native_limits solution generator validator checker "
                      "references statistics_option jury_name input_file output_file");
    problem.files = {file_name_in(yaml["input_file"]), file_name_in(yaml["output_file"])};
    problem.credits.short_name = yaml["short_name"].text(problem.credits.short_name);
    if (contains(problem.credits.short_name, "/") || problem.credits.short_name.starts_with('.'))
      yaml["short_name"].fail("it must be a plain name for a folder");
    problem.extras_name = yaml["extras"].text();
    problem.has_native_limits = yaml["native_limits"].truth().value_or(false);
    if (yaml["solution"]) problem.own_solution = program_named(yaml["solution"], problem);
    read_jury(yaml, problem);
  }
  if (const fs::path file = problem.folder / "generators/input.txt"; fs::exists(file)) {
    try {
      problem.jury.inputs.description = input::load_description(problem.jury.rules.with_constants(
          normalize_text(read_file(file, input::longest_description))));
    } catch (const InputError& error) {
      throw InputError(concat(shown_path(file), ": ", error.what()));
    }
  }
  if (fs::exists(plan_file_of(problem)))
    problem.plan = read_plan(plan_file_of(problem), problem, languages);
  if (fs::exists(problem.folder / seed_path))
    problem.seed = read_seed_file(problem.folder / seed_path);
  recognise_written_tests(problem);
  complete_plan(problem);
}

}  // namespace maze::harness
