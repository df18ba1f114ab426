#include <array>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/testset/audit.hpp"

namespace maze::harness {
namespace {

enum class TokenChange { changed, dropped, added };
constexpr std::array change_names = {"a change of", "the loss of", "an extra token after"};

/// An output that the checker accepts.
struct RightOutput {
  Test test;
  std::string text;
  Judgement judgement;
};

/// The places that outputs of any shape have in common, by name: where each such token starts.
std::map<std::string, std::size_t> places_in(std::string_view output) {
  std::vector<std::vector<std::string_view>> lines;
  for (const std::string_view line : split(output, "\n")) {
    if (auto tokens = split(line, whitespace); !tokens.empty()) lines.push_back(std::move(tokens));
  }
  std::map<std::string, std::size_t> places;
  for (std::size_t row = 0; row < lines.size(); ++row) {
    if (row >= 3 && row + 1 < lines.size() && row != lines.size() / 2) continue;
    const std::string line = row < 3                   ? concat("line ", row + 1)
                             : row + 1 == lines.size() ? "the last line"
                                                       : "a middle line";
    const std::vector<std::string_view>& tokens = lines[row];
    const auto add = [&](const char* which, std::size_t index) {
      places[concat(which, " token of ", line)] = tokens[index].data() - output.data();
    };
    add("the first", 0);
    if (tokens.size() > 1) add("the last", tokens.size() - 1);
    if (tokens.size() > 2) add("a middle", tokens.size() / 2);
  }
  return places;
}

/// A changed number is still a number, so that merely reading it is not taken for checking it.
Arguments replacements_for(const std::string& token, TokenChange change) {
  if (change == TokenChange::dropped) return {""};
  if (change == TokenChange::added) return {token + " 1", concat(token, ' ', token)};
  const auto number = parse_real(token);
  if (!number) return {std::string(token.size(), token[0] == 'z' ? 'y' : 'z'), token + token};
  const auto nearby = static_cast<std::int64_t>(std::clamp(*number, -1e15, 1e15));
  return {concat(nearby + 1), concat(nearby - 1), concat(-nearby - 987'654)};
}

class CheckerProbing {
 public:
  CheckerProbing(Engine& engine, const Jury& jury) : engine_(engine), jury_(jury) {}

  /// The tests are spread over the smaller ones, whose outputs are the likeliest to differ in kind.
  void gather_outputs(const TestSet& set) {
    constexpr std::size_t most_tests = 16;
    std::vector<Test> tests = set.tests;
    prefer(tests,
           [](const Test& test) { return test.input.size() + test.answer.size() < 200'000; });
    std::ranges::stable_sort(tests, {}, [](const Test& test) { return test.answer.size(); });
    std::vector<std::optional<RightOutput>> found(std::min(tests.size(), most_tests));
    engine_.workers.for_each(found.size(), [&](std::uint64_t index, Runner& runner) {
      found[index] = right_output(
          runner, tests[index * (tests.size() - 1) / std::max<std::size_t>(found.size() - 1, 1)]);
      return true;
    });
    for (std::optional<RightOutput>& each : found) {
      if (each) outputs_.push_back(std::move(*each));
    }
  }

  Notes probe() {
    if (outputs_.empty()) return {};
    std::vector<OutputTrial> trials = list_trials();
    engine_.workers.for_each(trials.size(), [&](std::uint64_t index, Runner& runner) {
      run(runner, trials[index]);
      return true;
    });
    Notes notes;
    std::map<std::string, Arguments> unrefused;  // By the kind of change.
    bool has_crashed = false;
    for (const OutputTrial& trial : trials) {
      probes += trial.tried;
      // One crash on a damaged token says as much as ten.
      if (!trial.crash.empty() && (trial.place == "output" || !std::exchange(has_crashed, true)))
        notes.push_back(doubt(Doubt::Kind::checker, "jury fault: " + trial.crash));
      if (trial.crash.empty() && !trial.is_refused && trial.tried > 0)
        unrefused[trial.change].push_back(trial.place);
    }
    for (const auto& [change, places] : unrefused) {
      const Arguments shown(places.begin(),
                            places.begin() + std::min<std::ptrdiff_t>(std::ssize(places), 4));
      notes.push_back(doubt(Doubt::Kind::checker,
                            concat("the checker never refuses ", change, ' ', join(shown, ", or "),
                                   places.size() > shown.size() ? ", or other tokens" : "",
                                   ", on any of ", counted(outputs_.size(), "test"))));
    }
    return notes;
  }

  std::size_t probes = 0;

 private:
  /// One kind of damage, on every test that has its place, until it is refused.
  struct OutputTrial {
    std::string change;
    std::string place;
    std::function<Arguments(const std::string&)> damage;
    bool is_refused = false;
    std::size_t tried = 0;
    std::string crash = {};
  };

  /// An answer file may hold hints for the checker, in the place of an output.
  std::optional<RightOutput> right_output(Runner& runner, Test test) const try {
    test.answer_is_accepted = false;
    Content output = test.answer;
    if (jury_.has_reference() &&
        (output.size() == 0 || !jury_.check(runner, test, output).accepted()))
      output = jury_.answer(runner, test);
    if (output.size() == 0) return std::nullopt;
    const Judgement judgement = jury_.check(runner, test, output);
    return judgement.accepted() ? std::optional(RightOutput{test, output.text(), judgement})
                                : std::nullopt;
  } catch (const JuryFault&) {
    return std::nullopt;  // The audit meets this by itself.
  }

  [[nodiscard]] std::vector<OutputTrial> list_trials() const {
    std::vector<OutputTrial> trials;
    for (const auto& [kind, text] : {std::pair<std::string, std::string>("an empty", ""),
                                     {"a huge", std::string(1'000'000, '9') + '\n'},
                                     {"a binary", std::string("\x7F\xFF\xFE\0\x80\n", 6)}})
      trials.push_back(
          {kind, "output", [text = text](const std::string&) { return Arguments{text}; }});
    std::set<std::string> places;
    for (const RightOutput& output : outputs_) {
      for (const auto& [place, start] : places_in(output.text)) places.insert(place);
    }
    for (const std::string& place : places) {
      for (const TokenChange change :
           {TokenChange::changed, TokenChange::dropped, TokenChange::added})
        trials.push_back(
            {change_names.at(static_cast<std::size_t>(change)), place,
             [place, change](const std::string& text) { return damaged_at(text, place, change); }});
    }
    return trials;
  }

  static Arguments damaged_at(const std::string& text, const std::string& place,
                              TokenChange change) {
    const std::map<std::string, std::size_t> places = places_in(text);
    if (!places.contains(place)) return {};
    const std::size_t start = places.at(place);
    const std::string token = text.substr(start, text.find_first_of(whitespace, start) - start);
    Arguments copies = replacements_for(token, change);
    for (std::string& each : copies) each = std::string(text).replace(start, token.size(), each);
    return copies;
  }

  void run(Runner& runner, OutputTrial& trial) const {
    for (const RightOutput& right : outputs_) {
      for (const std::string& text : trial.damage(right.text)) {
        ++trial.tried;
        try {
          const Judgement judgement = jury_.check(runner, right.test, Content(text));
          trial.is_refused = !judgement.accepted() || judgement.points != right.judgement.points ||
                             judgement.share != right.judgement.share;
        } catch (const JuryFault& fault) {
          trial.crash = concat("the checker fails on ", trial.change, ' ', trial.place,
                               " for the test ", printable(right.test.name),
                               ", which a contestant may print: ", first_line(fault.what()));
        }
        if (trial.is_refused || !trial.crash.empty()) return;
      }
    }
  }

  Engine& engine_;
  const Jury& jury_;
  std::vector<RightOutput> outputs_;
};

}  // namespace

Notes probe_checker(Engine& engine, const Jury& jury, const TestSet& set, std::size_t& probes) {
  if (!std::holds_alternative<ByCheckers>(jury.sources().judging)) return {};
  CheckerProbing probing(engine, jury);
  probing.gather_outputs(set);
  Notes notes = probing.probe();
  probes += probing.probes;
  return notes;
}

}  // namespace maze::harness
