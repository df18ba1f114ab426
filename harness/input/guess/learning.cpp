#include "harness/input/guess/learning.hpp"

#include <unordered_map>

#include "common/lines.hpp"
#include "harness/input/language/parser.hpp"
#include "harness/input/language/reader.hpp"
#include "harness/input/language/scanner.hpp"

namespace maze::harness {
namespace {

Numbers landmarks_with(const input::Vocabulary& stated) {
  std::set<std::int64_t> all = {0};
  for (std::int64_t unit = 1; unit < 1'000'000'000'000'000'000;) {
    for (const int tenths : {15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100})
      all.insert(unit < 10 ? tenths / 10 : unit / 10 * tenths);
    unit *= 10;
    all.insert(unit - 1);
  }
  for (const std::int64_t number : stated.numbers) {
    if (number > 0 && number < power(input::Wide(10), 18)) all.insert({number - 1, number});
  }
  all.insert(9'000'000'000'000'000'000);
  return {all.begin(), all.end()};
}

Sizes wider_sizes(const Inquiry& inquiry) {
  constexpr std::int64_t room = 8;
  Sizes wider;
  for (const auto& [name, seen] : inquiry.guess(Fit::exact).sizes)
    wider[name] = {seen.least, (input::Wide(seen.most) + room).clamped()};
  return wider;
}

/// The exact guess without one of its rules, for each rule.
std::vector<input::SharedSurvey> generalisations(const Inquiry& inquiry) {
  const std::string text = inquiry.guess(Fit::exact, wider_sizes(inquiry)).text;
  std::vector<input::SharedSurvey> all;
  for (const std::string_view rule :
       {" sorted", " distinct", " simple", " connected", " directed", " acyclic", "; require "}) {
    for (std::size_t at = 0; (at = text.find(rule, at)) != std::string::npos; ++at) {
      const std::size_t end =
          rule.starts_with(';') ? text.find_first_of(";}", at + 1) : at + rule.size();
      all.push_back(survey_of_guess(std::string(text).erase(at, end - at)));
    }
  }
  std::erase(all, nullptr);
  return all;
}

/// Offers the validator small inputs that break the exact guess, a few for each way to break it.
void challenge_rules(Inquiry& inquiry, Random& random) {
  constexpr int relaxed_candidates = 500;
  constexpr int candidates_for_a_rule = 60;
  constexpr int most_of_a_kind = 14;  // A true rule costs this many runs of the validator.
  const auto challenge_with = [&](const input::Survey& wider, int candidates, int draw_period,
                                  const Sizes& sizes) {
    input::SharedSurvey exact = survey_of_guess(inquiry.guess(Fit::exact, sizes).text);
    std::map<std::string, int> refusals;
    for (int turn = 0; turn < candidates && exact; ++turn) {
      const std::string& example =
          inquiry.examples()[random.below(static_cast<int>(inquiry.examples().size()))];
      const std::uint64_t seed = random.next();
      const auto candidate =
          turn % draw_period == 0 || example.size() > input::longest_example
              ? draw_once(wider, {.seed = seed, .size = 1 + turn / draw_period % 7})
              : input::vary(wider, example, random);
      auto kind = candidate ? find_violation(exact->description(), *candidate) : std::nullopt;
      if (!kind) continue;
      std::erase_if(*kind, [](char letter) { return input::is_digit(letter) || letter == '-'; });
      kind->resize(std::min(kind->find('"'), kind->size()));
      if (refusals[*kind] == most_of_a_kind) continue;
      if (inquiry.offer(*candidate) == nullptr) {
        ++refusals[*kind];
      } else {
        exact = survey_of_guess(inquiry.guess(Fit::exact, sizes).text);
      }
    }
  };
  if (const auto relaxed = survey_of_guess(inquiry.guess(Fit::relaxed).text))
    challenge_with(*relaxed, relaxed_candidates, 4, {});
  for (const input::SharedSurvey& wider : generalisations(inquiry))
    challenge_with(*wider, candidates_for_a_rule, 2, wider_sizes(inquiry));
}

LearntDescription learn_for(Inquiry inquiry) {
  constexpr std::size_t most_probed_samples =
      3;  // And as many of the last, which may have new rows.
  Random random(0);
  for (std::size_t i = 0, samples = inquiry.examples().size(); i < samples; ++i) {
    if (i < most_probed_samples || i + most_probed_samples >= samples)
      probe_tokens(inquiry, inquiry.examples()[i], i == 0);
  }
  const std::size_t first_new = inquiry.examples().size();
  challenge_rules(inquiry, random);
  // Inputs with other counts tell a bound such as n from the constant that n was in the samples.
  std::map<std::size_t, const std::string*> by_tokens;
  for (std::size_t i = first_new; i < inquiry.examples().size(); ++i)
    by_tokens.emplace(split(inquiry.examples()[i], whitespace).size(), &inquiry.examples()[i]);
  if (by_tokens.empty()) by_tokens = {{0, &inquiry.examples().back()}};
  probe_tokens(inquiry, *by_tokens.begin()->second, true);
  probe_tokens(inquiry, *by_tokens.rbegin()->second, true);
  challenge_rules(inquiry, random);
  LearntDescription learnt = probe_sizes(inquiry);
  append(learnt.shortfalls, find_outliers(inquiry));
  return learnt;
}

constexpr int merit_draws = 24;

/// How many of a few small draws are legal, less a half for each sign of a wrong layout. One that
/// only ever gives the samples' sizes has many legal draws too. Nothing if it is not sound.
std::optional<int> merit_of(const LearntDescription& learnt, const input::Validator& accepts) try {
  const input::SharedSurvey survey = input::load_description(learnt.text);
  const auto constants =
      std::ranges::count_if(survey->variables(), [](const input::Variable& each) {
        return each.node != nullptr && !each.is_computed() &&
               each.node->kind != input::Kind::word && each.range.is_point();
      });
  int merit = -merit_draws / 2 * static_cast<int>(constants + std::ssize(learnt.shortfalls));
  for (int turn = 0; turn < merit_draws; ++turn) {
    const auto drawn = draw_once(*survey, {.seed = turn, .size = 2 + turn % 8});
    merit += drawn && accepts(*drawn) ? 1 : 0;
  }
  return merit;
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace

Inquiry::Inquiry(Layout layout, const std::vector<std::string>& samples, input::Validator accepts,
                 const input::Vocabulary& vocabulary)
    : stated(vocabulary),
      layout_(std::move(layout)),
      accepts_(std::move(accepts)),
      landmarks_(landmarks_with(vocabulary)) {
  for (Section& section : layout_.sections)
    section.may_have_blanks = section.width.kind == Extent::Kind::free;
  for (const std::string& sample : samples)
    rows_.push_back(rows_of(examples_.emplace_back(sample)));
}

const std::string* Inquiry::offer(std::string input) {
  if (const auto known = std::ranges::find(examples_, input); known != examples_.end())
    return &*known;
  if (!match_layout(layout_, rows_of(input)) || !accepts(input)) return nullptr;
  rows_.push_back(rows_of(examples_.emplace_back(std::move(input))));
  return &examples_.back();
}

input::SharedSurvey survey_of_guess(const std::string& text) try {
  return std::make_shared<const input::Survey>(input::parse_description(text));
} catch (const InputError&) {
  return nullptr;  // The language has no words for some inputs, such as one with control
                   // characters.
}

std::optional<std::string> draw_once(const input::Survey& survey, const input::Style& style) {
  input::Retries retries(style);
  input::Attempt attempt = input::attempt_input(survey, style, retries);
  if (attempt.dead_end != nullptr || find_violation(survey.description(), attempt.text))
    return std::nullopt;
  return std::move(attempt.text);
}

LearntDescription learn_description(const std::vector<std::string>& samples,
                                    const input::Validator& accepts,
                                    const input::Vocabulary& stated) {
  constexpr std::size_t most_learnt = 3;  // Each takes hundreds of the validator's runs.
  std::unordered_map<std::size_t, bool> answers;
  const input::Validator ask = [&](const std::string& input) {
    const auto [known, is_new] = answers.emplace(std::hash<std::string>()(input), false);
    if (is_new) known->second = accepts(input);
    return known->second;
  };
  std::vector<std::string> legal;
  std::ranges::copy_if(samples, std::back_inserter(legal), ask);
  // A validator that takes nonsense vouches for nothing.
  if (legal.empty() || (ask("\1 \1\n") && ask("-987654321987654321\n"))) return {};

  const std::multimap<double, Layout> layouts = rank_layouts(legal, ask, stated);
  LearntDescription best;
  std::optional<int> best_merit;
  std::size_t learnt_layouts = 0;
  for (const auto& [cost, layout] : layouts) {
    if (learnt_layouts++ == most_learnt ||
        (best_merit && cost > layouts.begin()->first + close_in_cost))
      break;
    LearntDescription learnt = learn_for({layout, legal, ask, stated});
    const std::optional<int> merit = merit_of(learnt, ask);
    if (merit && (!best_merit || *merit > *best_merit + merit_draws / 3))
      std::tie(best, best_merit) = std::pair(std::move(learnt), merit);
    if (best_merit >= merit_draws / 2) break;
  }
  return best;
}

}  // namespace maze::harness
