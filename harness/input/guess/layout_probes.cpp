// The part of learning that chooses among the layouts which fit the samples.
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/input/guess/learning.hpp"

namespace maze::harness {
namespace {

/// The sizes that differ in no legal edit of the samples. A layout has such a size if it takes a
/// constant for a count that the samples happen to equal.
int fixed_sizes(const Layout& layout, const std::vector<std::string>& examples,
                const input::Validator& accepts) {
  constexpr int most_edits = 200;
  const auto guess = [&](const std::vector<std::string>& texts, Fit fit) {
    return write_guess(layout, rows_of_each(texts), fit);
  };
  const Guess first = guess(examples, Fit::relaxed);
  const input::SharedSurvey relaxed = survey_of_guess(first.text);
  Sizes fixed;
  for (const auto& [name, range] : first.sizes) {
    if (range.span() == 0) fixed[name] = range;
  }
  Random random(0);
  for (int turn = 0; turn < most_edits && relaxed && !fixed.empty(); ++turn) {
    const auto edit = input::vary(*relaxed, examples[turn % examples.size()], random);
    if (!edit || !match_layout(layout, rows_of(*edit))) continue;
    for (const auto& [name, range] : guess({examples.front(), *edit}, Fit::relaxed).sizes) {
      if (fixed.contains(name) && range.span() > 0 && accepts(*edit)) fixed.erase(name);
    }
  }
  return static_cast<int>(fixed.size());
}

/// A validator refuses any change of a count alone, and seldom every change of another number.
/// Returns how many of the layout's single numbers behave otherwise.
int misfits_of(const Layout& layout, const std::vector<std::string>& samples,
               const input::Validator& accepts) {
  constexpr int false_count = 100;  // That is a proof, where a number that cannot change is a hint.
  const std::vector<Rows> rows = rows_of_each(samples);
  int misfits = 0;
  for (const auto& [name, column, is_count] : write_guess(layout, rows, Fit::relaxed).items) {
    if (!column.integers() || column.tokens().size() > column.by_case.size()) continue;
    bool can_rise = false;
    bool can_fall = false;
    for (const std::string& sample : samples) {
      const auto tokens = column.tokens();
      const auto token = std::ranges::find_if(
          tokens, [&](std::string_view each) { return lies_in_text(each, sample); });
      if (token == tokens.end()) continue;
      const auto accepts_change = [&](int step) {
        const input::Wide value = input::Wide(input::parse_strictly(*token).value_or(0)) + step;
        return accepts(TokenSite{&sample, *token}.with(concat(value.clamped())));
      };
      can_rise |= accepts_change(1) || accepts_change(2);
      can_fall |= accepts_change(-1);
    }
    misfits += is_count ? (can_rise ? false_count : 0) : (can_rise || can_fall ? 0 : 2);
  }
  return misfits >= false_count ? misfits : misfits + 4 * fixed_sizes(layout, samples, accepts);
}

/// Legal inputs with a kind of row that no sample has, such as a third kind of query.
std::vector<std::string> with_other_rows(const Layout& layout,
                                         const std::vector<std::string>& samples,
                                         const input::Validator& accepts,
                                         const input::Vocabulary& stated) {
  constexpr std::size_t most_kinds = 25;
  constexpr int most_arguments = 4;
  const Rows rows = rows_of(samples.front());
  const std::vector<std::size_t> starts = match_layout(layout, rows).value();
  const auto section = std::ranges::find_if(
      layout.sections.rbegin(), layout.sections.rend(), [](const Section& each) {
        return !each.is_one_line() && each.width.kind != Extent::Kind::counted;
      });
  const std::size_t index = layout.sections.rend() - section - 1;
  if (section == layout.sections.rend() || starts[index] == starts[index + 1] ||
      rows[starts[index]].empty())
    return {};
  std::set<std::pair<std::string, std::size_t>> seen;
  const auto form_of = [](std::string_view first, std::size_t width) {
    return std::pair(std::string(input::parse_strictly(first) ? "" : first), width);
  };
  for (std::size_t line = starts[index]; line < starts[index + 1]; ++line)
    seen.insert(form_of(rows[line].empty() ? "" : rows[line][0], rows[line].size()));
  const Row& last =
      rows[starts[index + 1] - 1].empty() ? rows[starts[index]] : rows[starts[index + 1] - 1];
  const TokenSite site{samples.data(), {last.front().begin(), last.back().end()}};
  std::vector<std::string> kinds = {"0", "1", "2", "3", "4", "5"};
  if (!input::parse_strictly(last[0])) kinds.assign(stated.words.begin(), stated.words.end());
  kinds.resize(std::min(kinds.size(), most_kinds));
  if (accepts(site.with("qzj"))) return {};
  std::vector<std::string> found;
  for (const std::string& kind : kinds) {
    std::string equal = kind;
    std::string rising = kind;
    for (int count = 0; count <= most_arguments; equal += " 1", rising += concat(' ', ++count)) {
      const bool is_new = !seen.contains(form_of(kind, count + 1)) && !contains(kind, " ");
      if (const std::string text =
              is_new ? site.with(accepts(site.with(rising)) ? rising : equal) : "";
          is_new && accepts(text)) {
        found.push_back(text);
        break;
      }
    }
  }
  return found;
}

/// Legal edits of the samples under one layout that refute another. A sample's last line may look
/// like a part of its own, and be just one more row.
std::vector<std::string> refutations(const std::vector<Layout>& layouts,
                                     const std::vector<std::string>& samples,
                                     const input::Validator& accepts) {
  constexpr std::size_t most_asked = 10;
  constexpr int edits = 24;
  const std::vector<Rows> rows = rows_of_each(samples);
  Random random(0);
  for (std::size_t other = 1; other < std::min(layouts.size(), most_asked); ++other) {
    const input::SharedSurvey relaxed =
        survey_of_guess(write_guess(layouts[other], rows, Fit::relaxed).text);
    for (int turn = 0; turn < edits && relaxed; ++turn) {
      const auto edit = input::vary(*relaxed, samples[turn % samples.size()], random);
      if (edit && !match_layout(layouts[0], rows_of(*edit)) && accepts(*edit)) return {*edit};
    }
  }
  return {};
}

/// The likeliest layouts of the `legal` inputs, to which it adds those that rule out others.
std::vector<Layout> settle_layouts(std::vector<std::string>& legal, const input::Validator& accepts,
                                   const input::Vocabulary& stated) {
  constexpr std::size_t most_layouts = 40;
  constexpr int most_refutations = 4;
  // A validator that ignores what follows the input takes many edits that are not legal.
  const bool is_strict = !accepts(legal.front() + "1 x\n");
  std::vector<Layout> layouts;
  for (int turn = 0, known = 0; turn <= most_refutations; ++turn) {
    const std::vector<Rows> rows = rows_of_each(legal);
    std::vector<Layout> fitting = infer_layouts(rows.front(), most_layouts, rows);
    if (fitting.empty() && turn > 0) legal.resize(known);
    if (fitting.empty()) break;
    layouts = std::move(fitting);
    known = static_cast<int>(legal.size());
    if (!is_strict || turn == most_refutations) break;
    std::vector<std::string> more = refutations(layouts, legal, accepts);
    if (more.empty()) more = with_other_rows(layouts[0], legal, accepts, stated);
    std::erase_if(more, [&legal](const std::string& each) { return has_item(legal, each); });
    if (more.empty()) break;
    append(legal, more);
  }
  return layouts;
}

}  // namespace

std::multimap<double, Layout> rank_layouts(std::vector<std::string>& legal,
                                           const input::Validator& accepts,
                                           const input::Vocabulary& stated) {
  std::multimap<double, Layout> layouts;
  for (const Layout& layout : settle_layouts(legal, accepts, stated)) {
    if (!layouts.empty() && layout.cost > layouts.begin()->first + close_in_cost) break;
    layouts.emplace(layout.cost + misfits_of(layout, legal, accepts), layout);
  }
  return layouts;
}

}  // namespace maze::harness
