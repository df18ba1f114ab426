// The part of learning that finds how large the counts may be.
#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/input/guess/learning.hpp"
#include "harness/input/language/reader.hpp"

namespace maze::harness {
namespace {

// Statements seldom allow more, and each probe beyond it takes seconds.
constexpr std::int64_t largest_count = 2'000'000;
constexpr std::int64_t most_values_in_a_probe = 3 * largest_count;

class SizeProbes {
 public:
  explicit SizeProbes(Inquiry& inquiry) : inquiry_(inquiry) {}

  LearntDescription run() {
    const Guess first = inquiry_.guess(Fit::exact);
    sizes_.insert(first.sizes.begin(), first.sizes.end());
    // One count may only fall once another has.
    for (std::size_t turn = 0; turn < 2 * first.sizes.size(); ++turn) {
      const std::string& name = first.sizes[turn % first.sizes.size()].first;
      std::int64_t& least = sizes_[name].least;
      least = input::last_good(least, -1, [&](std::int64_t count) { return allows(name, count); });
    }
    for (const auto& [name, seen] : first.sizes) {
      const std::int64_t most =
          furthest(seen.most, [&, &key = name](std::int64_t count) { return allows(key, count); });
      const bool is_bounded = most < largest_count || is_stated(most);
      sizes_[name].most = is_bounded ? most : seen.most;
      if (!is_bounded) inquiry_.unbounded.insert(name);
      settled_.insert(name);
    }
    LearntDescription learnt{with_totals(inquiry_.guess(Fit::exact, sizes_).text, first.totals)};
    for (const std::string& name : inquiry_.unbounded)
      learnt.shortfalls.push_back(concat("the validator sets no bound on ", name));
    const std::int64_t unexplained = largest_unexplained(learnt.text);
    for (const auto& [name, range] : sizes_) {
      const bool may_go_far_beyond =
          inquiry_.stated.numbers.empty() ? range.most % 10 != 0 : unexplained > 4 * range.most;
      if (may_go_far_beyond && (range.most < 10 || !is_stated(range.most)) &&
          !inquiry_.unbounded.contains(name))
        learnt.shortfalls.push_back(
            concat("no legal input was found with ", name, " above ", with_commas(range.most)));
    }
    return learnt;
  }

 private:
  [[nodiscard]] bool is_stated(std::int64_t bound) const {
    const auto next = inquiry_.stated.numbers.lower_bound(bound - 1);
    // Every source has some small numbers, for other purposes.
    return bound > 3 && next != inquiry_.stated.numbers.end() && *next <= bound + 1;
  }

  /// Of the stated numbers that could bound a size, the largest that the description does not use.
  [[nodiscard]] std::int64_t largest_unexplained(const std::string& text) const {
    constexpr std::int64_t exit_status = 43;
    input::Vocabulary used;
    used.add_source(text);
    std::int64_t largest = 0;
    for (const std::int64_t number : inquiry_.stated.numbers) {
      const auto next = used.numbers.lower_bound(number - 2);
      if (number > exit_status && number <= largest_count &&
          (next == used.numbers.end() || *next > number + 2))
        largest = number;
    }
    return largest;
  }

  /// Large inputs are costly, so the steps rise slowly until one is refused.
  [[nodiscard]] std::int64_t furthest(std::int64_t start,
                                      const std::function<bool(std::int64_t)>& is_allowed) const {
    const Numbers& landmarks = inquiry_.landmarks();
    Numbers steps;
    std::ranges::copy_if(landmarks, std::back_inserter(steps), [&](std::int64_t step) {
      return step > start && step <= largest_count &&
             (step % 10 == 0 || step < 30 || inquiry_.stated.numbers.contains(step));
    });
    std::int64_t good = -1;
    std::int64_t bad = std::ssize(steps);
    for (std::int64_t wanted = 10; good + 1 < bad; wanted *= 10) {
      const std::int64_t step =
          std::min(std::ranges::lower_bound(steps, wanted) - steps.begin(), bad - 1);
      if (wanted <= start) continue;
      (is_allowed(steps[step]) ? good : bad) = step;
      if (bad == step) break;
    }
    good = input::last_good(good, bad, [&](std::int64_t step) { return is_allowed(steps[step]); });
    const std::int64_t reached = good < 0 ? start : steps[good];
    constexpr std::int64_t cheap = 10'000;
    const bool may_lie_between =
        reached < cheap && good + 1 < std::ssize(steps) && is_allowed(reached + 1);
    return may_lie_between ? input::last_good(reached + 1, steps[good + 1], is_allowed) : reached;
  }

  /// Whether any legal input is found in which the named size is `count`.
  bool allows(const std::string& name, std::int64_t count) {
    Sizes sizes = sizes_;
    for (auto& [other, range] : sizes) {
      if (!settled_.contains(other))
        range = {std::min(range.least, count), std::max(range.most, 2 * count)};
    }
    sizes[name] = {count, count};
    const input::SharedSurvey survey = survey_of_guess(inquiry_.guess(Fit::exact, sizes).text);
    if (!survey) return false;
    sizes[name].least = 0;
    return finds_legal(
        name, count, [&](std::size_t way, std::uint64_t seed) -> std::optional<std::string> {
          using input::Fill;
          using input::Values;
          const bool has_room =
              survey->most_values_in(survey->description().root, count) < most_values_in_a_probe;
          input::Style style{
              .seed = seed,
              .size = count,
              .fill = way % 2 == 1 && has_room ? Fill::most : Fill::least,
              .values = std::array{Values::any, Values::small, Values::least}.at(way / 2 % 3),
              .order = input::Order::random};
          if (way == 3) style.shape = input::Shape::cliques;
          if (way < ways - 2) return draw_once(*survey, style);
          const input::SharedSurvey wider = survey_of_guess(inquiry_.guess(Fit::exact, sizes).text);
          auto grown = wider && has_room
                           ? input::grow(*wider, inquiry_.examples().front(), count, seed)
                           : std::nullopt;
          return grown && !find_violation(survey->description(), *grown) ? grown : std::nullopt;
        });
  }

  /// A rule that was not learnt may refuse most inputs of a legal size, so small sizes get many
  /// tries. Large ones are made only in the way that worked last, unless a source states them.
  bool finds_legal(
      const std::string& name, std::int64_t size,
      const std::function<std::optional<std::string>(std::size_t, std::uint64_t)>& make) {
    const std::size_t tries = size <= 100                                              ? 4 * ways
                              : size <= 2000 || inquiry_.stated.numbers.contains(size) ? ways
                                                                                       : 1;
    std::size_t& way = last_way_[name];
    for (std::size_t turn = 0; turn < tries; ++turn) {
      if (const auto text = make((way + turn) % ways, turn); text && inquiry_.accepts(*text)) {
        way = (way + turn) % ways;
        return true;
      }
    }
    return false;
  }

  /// Each total gets the largest bound under which an input that fills it is legal. All start from
  /// what their largest single term needs.
  std::string with_totals(const std::string& text, const std::vector<std::string>& totals) {
    std::map<std::string, std::int64_t> bounds;
    for (const std::string& total : totals) {
      for (const std::string_view name : split(total, "(*)")) {
        if (const auto size = sizes_.find(std::string(name)); size != sizes_.end())
          bounds[total] = std::max(bounds[total], size->second.most);
      }
    }
    const auto written = [&] {
      std::string whole = text;
      for (const auto& [total, bound] : bounds)
        whole += concat("; require ", total, " <= ", short_number(bound));
      return whole;
    };
    if (const auto survey = survey_of_guess(text); !survey || most_values_of(*survey) <= 1000)
      return text;
    for (auto& [total, bound] : bounds) {
      bound = furthest(bound, [&, &name = total, &tried = bound](std::int64_t size) {
        tried = size;
        const input::SharedSurvey survey = survey_of_guess(written());
        return survey && finds_legal(name, size, [&](std::size_t way, std::uint64_t seed) {
                 return draw_once(
                     *survey, {.seed = seed,
                               .size = size,
                               .fill = input::Fill::most,
                               .values = way % 2 == 0 ? input::Values::any : input::Values::small,
                               .order = input::Order::random,
                               .cases = input::Cases::full});
               });
      });
    }
    for (auto& [total, bound] : bounds) {
      // A draw may fall a little short of its bound. One that no source states comes from a rule
      // that was not learnt.
      const auto stated = inquiry_.stated.numbers.lower_bound(bound - bound / 10);
      const bool is_known =
          bound >= 100 && stated != inquiry_.stated.numbers.end() && *stated <= bound;
      bound = is_known ? *stated : largest_count;
    }
    for (const std::string& total : totals) {
      if (bounds[total] < largest_count) continue;
      bounds.erase(total);
      const input::SharedSurvey survey = survey_of_guess(written());
      if (!survey || most_values_of(*survey) > most_values_in_a_probe)
        bounds[total] = largest_count;
    }
    return written();
  }

  static input::Wide most_values_of(const input::Survey& survey) {
    return survey.most_values_in(
        survey.description().root,
        [&survey](const input::Expression& name) { return survey.range_of(name); });
  }

  static constexpr std::size_t ways = 8;  // Six styles of drawing, and two tries at growing.

  Inquiry& inquiry_;
  Sizes sizes_;
  std::set<std::string> settled_;
  std::map<std::string, std::size_t> last_way_;
};

}  // namespace

LearntDescription probe_sizes(Inquiry& inquiry) {
  return SizeProbes(inquiry).run();
}

}  // namespace maze::harness
