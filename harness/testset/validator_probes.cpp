#include <array>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/generate/generator.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {
namespace {

struct InputDamage {
  const char* name;
  std::string (*apply)(std::string);  // Gives the text back if it does not apply.
};

/// Blanks and zeros are damage only at a number that is short enough not to be a string of digits.
std::size_t length_of_first_number(const std::string& text) {
  const std::size_t length = text.find_first_not_of("0123456789");
  return length < 10 && (text[length] == ' ' || text[length] == '\n') ? length : 0;
}

const std::array<InputDamage, 7> input_damages = {
    {{"junk alone", [](std::string text) { return text = "\x01\xFF?! junk\n"; }},
     {"a line of junk after the end", [](std::string text) { return text += "\x01?! junk\n"; }},
     {"junk in the place of the first token",
      [](std::string text) { return text.replace(0, text.find_first_of(" \n"), "\x01?!"); }},
     {"a cut before the last token",
      [](std::string text) {
        const std::size_t blank = text.find_last_of(" \n", text.find_last_not_of(" \n"));
        return text.erase(blank == std::string::npos ? 0 : blank);
      }},
     {"a blank too many",
      [](std::string text) {
        return length_of_first_number(text) == 0 ? text
                                                 : text.insert(length_of_first_number(text), " ");
      }},
     {"a blank before the first number",
      [](std::string text) {
        return length_of_first_number(text) == 0 ? text : text.insert(0, " ");
      }},
     {"a zero before the first number", [](std::string text) {
        return length_of_first_number(text) == 0 ? text : text.insert(0, "0");
      }}}};

struct InputProbe {
  std::string damage;
  Test test;
  std::vector<bool> accepted = {};  // By validator.
};

std::vector<InputProbe> make_input_probes(const Jury& jury, const TestSet& set) {
  constexpr std::size_t most_tests = 3;
  constexpr std::size_t most_bounds = 40;
  std::vector<Test> tests = set.tests;
  std::ranges::stable_sort(tests, {}, [](const Test& test) {
    return std::pair(test.input.size() < 4, test.input.size());
  });
  tests.resize(std::min(tests.size(), most_tests));
  const input::SharedSurvey& description = jury.sources().inputs.description;
  std::vector<InputProbe> probes;
  for (const InputDamage& damage : input_damages) {
    for (const Test& test : tests) {
      const std::string text = damage.apply(test.input.text());
      if (text != test.input.text() &&
          (!description || find_violation(description->description(), text)))
        probes.push_back({damage.name, test.with_input(text)});
    }
  }
  if (!description) return probes;
  for (const auto& [bound, text] : inputs_past_bounds(description->description(), most_bounds))
    probes.push_back({"a number just past " + bound, set.tests.back().with_input(text)});
  return probes;
}

}  // namespace

Notes probe_validators(Engine& engine, const Jury& jury, const TestSet& set, std::size_t& probes) {
  const InputSources& inputs = jury.sources().inputs;
  if (inputs.validators.empty() || set.tests.empty()) return {};
  std::vector<InputProbe> all = make_input_probes(jury, set);
  probes += all.size();
  engine.workers.for_each(all.size(), [&](std::uint64_t index, Runner& runner) {
    for (const JuryProgram& validator : inputs.validators) {
      try {
        all[index].accepted.push_back(!jury.ask_validator(runner, validator, all[index].test,
                                                          Rules::judge_data, Seconds(10)));
      } catch (const JuryFault&) {
        all[index].accepted.push_back(false);  // To pass a limit is one more way to refuse.
      }
    }
    return true;
  });

  Notes notes;
  Arguments names;
  for (std::size_t i = 0; i < inputs.validators.size() && !all.empty(); ++i) {
    names.push_back(printable(inputs.validators[i].path.filename().string()));
    if (std::ranges::all_of(all, [i](const InputProbe& probe) { return probe.accepted[i]; }))
      notes.push_back(
          doubt(Doubt::Kind::validator,
                concat("the validator ", names.back(), " accepts anything: it refused none of ",
                       counted(all.size(), "damaged input"), ", such as ",
                       excerpt(all.front().test.input.text()))));
  }
  // Validators may share their work, so the others are only to blame together, and if all were run.
  if (notes.size() == names.size() || inputs.skipped_validators > 0) return notes;
  for (auto first = all.begin(); first != all.end();) {
    const auto last = std::find_if(
        first, all.end(), [&](const InputProbe& probe) { return probe.damage != first->damage; });
    if (std::none_of(first, last,
                     [](const InputProbe& probe) { return has_item(probe.accepted, false); }))
      notes.push_back(doubt(Doubt::Kind::validator,
                            concat(names.size() == 1 ? "the validator " : "each of the validators ",
                                   join(names, ", "), " accepts an input with ", first->damage,
                                   ": ", excerpt(first->test.input.text()),
                                   inputs.description ? "; only the description refuses it" : "")));
    first = last;
  }
  return notes;
}

}  // namespace maze::harness
