#include "harness/input/generate/test_styles.hpp"

#include <algorithm>
#include <array>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::input {
namespace {

/// Whether `other` must be large for `count` to be large, as n must be for "k: 1..n".
bool raises_bound_of(const Survey& survey, const Variable& other, const Variable& count) {
  const auto bound_with = [&](Wide value) {
    return interval_of(count.node->most,
                       [&](const Expression& name) {
                         const bool is_other =
                             name.operation == Operation::variable && name.slot == other.node->slot;
                         return is_other ? Interval{value, value} : survey.range_of(name);
                       })
        .most;
  };
  return bound_with(other.range.least) < bound_with(other.range.most);
}

/// The style words that make the other counts 1, so that this one gets all the room.
std::string room_for(const Survey& survey, const Features& has, const Variable& count) {
  std::string words;
  for (const Variable* other : has.counts) {
    if (other->node->name != count.node->name && !raises_bound_of(survey, *other, count))
      words += concat(' ', other->node->name, ".size=1");
  }
  return words;
}

/// The expression's value with one case, every count at `size` and all else at its lower bound.
Interval value_at_size(const Survey& survey, const Expression& expression, Wide size) {
  const auto value_of = [&](const Variable& each) {
    if (each.is_computed()) return value_at_size(survey, each.node->least, size).least;
    if (each.node == nullptr && each.list == nullptr) return each.range.most;  // A token set.
    return each.is_count && !each.counts_cases
               ? std::max(each.range.least, std::min(size, each.range.most))
               : each.range.least;
  };
  return interval_of(expression, [&](const Expression& name) {
    Wide value = name.operation != Operation::total ? value_of(survey[name.slot]) : 0;
    for (const Variable& each : survey.variables()) {
      if (name.operation != Operation::total || each.node == nullptr ||
          each.node->total != name.slot)
        continue;
      Wide sum = value_of(each);
      for (const Node* list = each.list; list != nullptr; list = survey[list->slot].list)
        sum = sum * value_of(survey[list->slot]);
      value = value + sum;
    }
    return Interval{value, value};
  });
}

/// The largest size that all counts can have at once, if they share a bound that keeps it low.
std::optional<std::int64_t> balanced_size(const Survey& survey, const Features& has) {
  if (has.counts.size() < 2) return std::nullopt;
  const auto fits = [&](Wide size) {
    return std::ranges::all_of(has.counts, [&](const Variable* count) {
      const auto is_broken = [&](const Constraint& constraint) {
        return constraint.condition.operation == Operation::less_or_equal &&
               value_at_size(survey, constraint.condition, size).most == 0;
      };
      return count->counts_edges || (std::ranges::none_of(count->constraints, is_broken) &&
                                     value_at_size(survey, count->node->most, size).most >=
                                         std::min(size, count->range.most));
    });
  };
  if (!fits(2) || fits(most_values)) return std::nullopt;
  return last_good(2, most_values, fits);
}

/// The style words that give each count after the first half of its bound, or else `most`.
std::string shorter_later_counts(const Features& has, std::int64_t most = Style::largest) {
  std::string words;
  for (std::size_t i = 1; i < has.counts.size(); ++i)
    words += concat(' ', has.counts[i]->node->name,
                    ".size=", std::min(most, has.counts[i]->range.most.clamped() / 2));
  return words;
}

/// The lists below are written as a plan would write them.
NamedStyle named(std::string name, const std::string& words, std::string purpose) {
  return {std::move(name), parse_style(words_of(words)), std::move(purpose)};
}

}  // namespace

Features::Features(const Survey& survey)
    : brackets(survey.has(Kind::brackets)),
      grids(survey.has(Kind::grid)),
      trees(survey.has(Kind::graph)) {
  for (const Variable& each : survey.variables()) {
    if (each.node == nullptr) continue;
    const Node& node = *each.node;
    const bool is_in_a_list = each.list != nullptr && !survey.holds_cases(*each.list);
    const bool is_parent = each.is_bounded_by_index();
    const bool is_free_number = node.kind == Kind::number && !node.is_end && !is_parent;
    const bool is_word =
        node.kind == Kind::word && (each.list == nullptr || each.list->kind != Kind::grid);
    const bool can_vary = each.range.least < each.range.most;
    trees |= is_parent;
    numbers |= is_free_number && is_in_a_list;
    // Colliding keys need values above the size of the table, and are only slow in a long list.
    keys |= is_free_number && is_in_a_list && each.range.most > 150'000 &&
            survey[each.list->slot].range.most >= 10'000;
    words |= is_word && each.range.most > 1;
    listed_words |= is_word && each.list != nullptr;
    cases |= each.counts_cases;
    sized_elements |= survey.holds_cases(node);
    edges |= each.counts_edges;
    sizes |= each.is_count && can_vary;
    if (each.is_count && can_vary && !each.counts_cases && !node.name.empty())
      counts.push_back(&each);
    if (is_word || node.kind == Kind::big || node.kind == Kind::reference ||
        (is_free_number && !each.is_count))
      free_items.push_back(&each);
  }
}

Style Features::relevant_part_of(Style style) const {
  const auto is_listed = [](const Variable* item) {
    return item->list != nullptr || item->node->is_text();
  };
  if (!sizes) style.fill.reset();
  if (free_items.empty() && !grids) style.values.reset();
  if (std::ranges::none_of(free_items, is_listed)) style.order.reset();
  if (!trees && !brackets) style.shape.reset();
  if (!edges) style.density.reset();
  if (!grids) style.texture.reset();
  if (!cases && !sized_elements) style.cases.reset();
  if (!words && !listed_words) style.words.reset();
  return style;
}

// Each style is one case of the largest size, unless its words say otherwise.
std::vector<NamedStyle> full_size_styles(const Survey& survey) {
  const Features has(survey);
  std::vector<NamedStyle> styles;
  const auto add = [&](bool applies, const std::string& name, const std::string& words,
                       const std::string& purpose) {
    if (applies)
      styles.push_back(
          {"max-" + name,
           has.relevant_part_of(parse_style(words_of("size=max fill=most cases=one " + words))),
           "the largest size, " + purpose});
  };
  const bool lists = has.numbers || has.words;
  add(true, "random", "values=any order=random shape=random grid=random", "at random");
  add(true, "large-values", "values=large order=random grid=sparse",
      "with large values and wide ranges, for overflow");
  add(true, "upper-bounds", "values=most", "with every value at its upper bound");
  add(true, "lower-bounds", "values=least", "with every value at its lower bound");
  add(has.trees || has.brackets, "path", "values=large order=random shape=path",
      "as deep as it can be, for recursion");
  for (std::size_t i = 0; i < std::min<std::size_t>(has.counts.size(), 3); ++i) {
    const std::string& name = has.counts[i]->node->name;
    const std::string room =
        has.counts[i]->counts_edges ? "" : room_for(survey, has, *has.counts[i]);
    add(!room.empty(), "only-" + name, "values=any order=random" + room,
        concat("spent on ", name, " alone"));
  }
  const auto balanced = balanced_size(survey, has);
  add(balanced.has_value(), "balanced",
      concat("values=any order=random size=", balanced.value_or(0)),
      "shared evenly among its counts");
  const bool has_pattern = has.words && has.counts.size() > 1;
  add(has_pattern, "one-letter", "values=least" + shorter_later_counts(has),
      "in one letter and with shorter later words, against naive matching");
  add(has_pattern, "thue-morse-block",
      "values=any order=thue-morse" + shorter_later_counts(has, 4096),
      "with a pattern that defeats hashes modulo 2^64");
  add(has.listed_words, "reused-words", "values=any order=random words=reused",
      "with words that repeat earlier ones");
  add(has.grids, "open", "values=any grid=empty", "with an empty grid, for recursion");
  add(lists || has.trees, "rising", "values=any order=rising shape=caterpillar",
      "in rising order, against a first-element pivot");
  add(has.cases, "many-cases", "cases=many",
      "in as many tiny cases as there can be, for work that each case repeats");
  add(has.keys, "cpp-hash", "values=any order=cpp-hash",
      "with keys that collide in C++'s hash tables");
  add(has.keys, "python-set", "values=any order=python-hash",
      "with keys that collide in Python's sets");
  add(has.keys, "python-dict", "values=small order=python-hash",
      "with keys that collide in Python's dictionaries");
  add(lists, "falling", "values=any order=falling shape=broom", "in falling order");
  add(has.trees || has.brackets, "star", "values=any order=random shape=star",
      "as flat as it can be");
  add(has.grids, "snake", "values=any grid=snake", "with one long corridor");
  add(lists, "few-values", "values=small order=random shape=binary", "with few different values");
  add(has.edges, "sparse", "density=sparse shape=deep values=any", "with few edges");
  add(has.edges, "layered", "shape=layered values=least",
      "in layers, with very many shortest paths");
  add(has.edges, "cliques", "shape=cliques values=any order=random", "as a union of cliques");
  add(has.grids, "maze", "values=any grid=maze", "with winding corridors");
  add(has_pattern, "nearly-one-letter",
      "values=small order=nearly-equal" + shorter_later_counts(has),
      "with late mismatches, against naive matching");
  add(has.words, "periodic", "values=small order=periodic", "with a short period");
  add(has.words, "palindrome", "values=small order=palindrome", "the same from both ends");
  add(has.words, "thue-morse", "values=any order=thue-morse",
      "with the word that defeats hashes modulo 2^64");
  add(has.cases, "large-then-small", "cases=large-first",
      "before small cases, for state that is left over");
  add(has.cases, "full-cases", "cases=full", "spread over as many cases as there can be");
  add(has.numbers, "extremes", "values=extremes order=random", "with only the ends of each range");
  return styles;
}

std::vector<NamedStyle> styles_for_tests(const Survey& survey, std::size_t count) {
  const Features has(survey);
  // A file of many cases is many chances to meet a rare mistake.
  const char* const cases = has.cases ? " cases=hundreds" : "";
  std::vector<NamedStyle> styles = {
      named("smallest", "fill=least values=least",
            "the smallest size, with every value at its lower bound"),
      named("smallest-upper-bounds", "fill=least values=most",
            "the smallest size, with every value at its upper bound"),
      named("tiny-pair", concat("size=2 fill=most values=small", cases), "size 2"),
      named("tiny-equal", "size=4 fill=most values=small order=equal", "tiny, with equal values"),
      named("tiny-large-values", "size=5 fill=most values=large order=random",
            "tiny, with large values, for overflow"),
      named("tiny-lower-bounds", "size=5 fill=most values=least",
            "tiny, with every value at its lower bound"),
      named("small-extremes", concat("size=8 values=extremes", cases),
            "small, with only the ends of each range"),
      named("small-special", "size=12 fill=most values=special order=random",
            "small, with values beside powers and squares"),
      named("small-multiples", "size=12 fill=most values=multiples order=random",
            "small, with a common factor")};
  const auto add = [&styles](bool applies, const char* name, const std::string& words,
                             const char* purpose) {
    if (applies)
      styles.push_back(named(concat("small-", name), concat("size=9 fill=most ", words),
                             concat("small, ", purpose)));
  };
  add(has.numbers || has.words, "rising", "values=medium order=rising", "in rising order");
  add(has.numbers || has.words, "falling", "values=medium order=falling", "in falling order");
  add(has.words, "palindrome", "values=small order=palindrome", "the same from both ends");
  add(has.words, "periodic", "values=small order=periodic", "with a short period");
  add(has.words && has.counts.size() > 1, "short-pattern",
      "values=least" + shorter_later_counts(has, 2), "one letter, with short later words");
  add(has.words, "nearly-equal", "values=small order=nearly-equal", "with one odd letter");
  add(has.trees, "path", "shape=path", "a path");
  add(has.edges, "long-way", "density=sparse shape=path values=large", "a path with large values");
  add(has.trees, "star", "shape=star", "a star");
  add(has.edges, "sparse", "density=sparse shape=random", "with few edges");
  add(has.edges, "dense", "density=dense", "with many edges");
  // Two fifths of the tests are full-size and a third are small. Random tests fill the rest.
  std::vector<NamedStyle> largest = full_size_styles(survey);
  largest.resize(std::min(largest.size(), (2 * count + 4) / 5));
  styles.resize(std::min(styles.size(), (count + 1) / 3));
  constexpr std::array sizes = {3, 4, 6, 8, 10, 20, 5, 15, 30, 7, 12, 50, 100, 1000};
  constexpr std::array values = {"small", "medium", "small", "any", "small"};
  for (std::size_t i = 0; styles.size() + largest.size() < count; ++i) {
    const int size = sizes.at(i % sizes.size());
    const char* const kind = !has.sizes && i % 2 == 1 ? "special" : values.at(i % values.size());
    styles.push_back(
        named(concat("random-", i + 1, "-size-", size),
              concat("size=", size, " values=", kind, i % 3 == 2 ? "" : " order=random",
                     size <= 50 && i % 2 == 0 ? cases : ""),
              concat("size ", size, " at random, with ", kind, " values")));
  }
  for (NamedStyle& each : styles) each.style = has.relevant_part_of(each.style);
  styles.insert(styles.end(), largest.begin(), largest.end());
  return styles;
}

}  // namespace maze::input
