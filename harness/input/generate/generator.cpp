#include "harness/input/generate/generator.hpp"

#include <algorithm>
#include <map>

#include "common/text.hpp"
#include "harness/input/language/parser.hpp"
#include "harness/input/language/reader.hpp"

namespace maze::input {
namespace {

/// Throws InputError for overflow, for bounds that plainly nothing satisfies, and for a description
/// whose inputs can be too large.
class Soundness {
 public:
  explicit Soundness(const Survey& survey) : survey_(survey), text_(survey.description().text) {
    // A requirement may keep a list far shorter than its bounds do, and drawing has its own limit.
    for_each_node(survey.description().root, [&](const Node& node) {
      if (node.kind != Kind::requirement) return;
      for (const std::size_t slot : survey.inputs_of(node.least))
        is_limited_ |= survey[slot].is_count && survey[slot].node != nullptr;
    });
  }

  void check(const Node& node) const {
    for (const Expression* const expression : {&node.least, &node.most, &node.vertices}) {
      require_exact(*expression);
      const Interval range = survey_.interval(*expression);
      if (!range.least.narrow() || !range.most.narrow())
        refuse(text_, expression->position, "this can overflow 64 bits");
    }
    require_satisfiable(node);
    for (const Node& each : node.derived) check(each);
    // A subtask may leave one of a token's alternatives without any value.
    for (const Node& child : node.children) {
      if (!node.is_choice_of_tokens() || !child.is_narrowed) check(child);
    }
    const bool has_size = node.is_list() || &node == &survey_.description().root;
    if (has_size && (can_be_too_large(node) || fewest_values_in(node) > most_values))
      refuse(text_, node.position,
             concat("this can make the input too large: the limit is ", most_values, " values"));
  }

 private:
  /// Refuses arithmetic on an overflowed value, which Wide can compare but not make small again.
  void require_exact(const Expression& expression) const {
    using enum Operation;
    for (const Expression& operand : expression.operands) {
      require_exact(operand);
      const Interval range = survey_.interval(operand);
      const Operation operation = expression.operation;
      const bool needs_exact_value =
          operation == subtract || operation == divide || operation == remainder;
      if (needs_exact_value && (range.least.is_huge() || range.most.is_huge()))
        refuse(text_, operand.position, "this can overflow 64 bits");
    }
  }

  void require_satisfiable(const Node& node) const {
    // A condition on elements is always satisfiable, by a list that has none.
    if (node.quantifier != Quantifier::none) return;
    for (const Expression& condition : conditions_of(survey_, node)) {
      if (survey_.interval(condition).most != 0) continue;
      if (node.kind != Kind::number && node.kind != Kind::big)
        refuse(text_, node.position, "no input satisfies this");
      refuse(text_, node.kind == Kind::big ? node.position : node.least.position,
             concat("no value of ", node.name, " satisfies these bounds: ", node.text));
    }
  }

  /// The number of values in the node if the counts before `first_large` are at their least, and
  /// each of the others is at the most that those before it allow.
  [[nodiscard]] Wide values_with(const Node& node, std::size_t first_large) const {
    std::vector<Interval> known;
    const Ranges ranges = [&](const Expression& name) {
      return name.operation != Operation::total && name.slot < known.size()
                 ? known[name.slot]
                 : survey_.range_of(name);
    };
    for (const Variable& each : survey_.variables()) {
      Interval range = each.range;
      if (each.is_count && each.node != nullptr && each.node->kind != Kind::reference)
        range.least = range.most = known.size() < first_large
                                       ? interval_of(each.node->least, ranges).least
                                       : interval_of(each.node->most, ranges).most;
      known.push_back(range);
    }
    return survey_.most_values_in(node, ranges);
  }

  /// One count's bound may fall as another rises, so their largest values need not come together.
  [[nodiscard]] bool can_be_too_large(const Node& node) const {
    constexpr int most_counts_tried = 8;  // Each try goes through the whole description.
    if (is_limited_ || survey_.most_values_in(node, Wide::huge()) <= most_values) return false;
    int tried = 0;
    for (std::size_t slot = 0; slot < survey_.variables().size(); ++slot) {
      if (slot > 0 && (!survey_[slot].is_count || ++tried > most_counts_tried)) continue;
      if (values_with(node, slot) > most_values) return true;
    }
    return false;
  }

  [[nodiscard]] Wide fewest_values_in(const Node& node) const {
    Wide inside = node.children.empty() && node.kind != Kind::line_end ? 1 : 0;
    for (const Node& child : node.children) {
      const Wide own = fewest_values_in(child);
      inside = node.kind == Kind::choice ? std::max(inside, own) : inside + own;
    }
    return node.is_list() ? std::max<Wide>(inside, 1) * survey_[node.slot].range.least : inside;
  }

  const Survey& survey_;
  const std::string& text_;
  bool is_limited_ = false;
};

/// A way to grow is tried at this size first, since a validator may take long over a large input.
constexpr std::int64_t trial_size = 40;

class Generation {
 public:
  Generation(const Survey& survey, const DrawRequest& request, Retries& retries,
             const Validator& accepts, const Oracle& answer_to)
      : survey_(survey),
        request_(request),
        retries_(retries),
        accepts_(accepts),
        answer_to_(answer_to),
        random_(~request.style.seed.value_or(0)) {}

  std::optional<Drawn> run() {
    if (auto edited = derived()) return edited;
    while (const std::optional<Style> style = retries_.next_style()) {
      std::optional<std::string> text = attempt(*style);
      if (!text) continue;
      if (retries_.note_draw(accepts_(*text))) {
        const bool fell_short =
            style->size < request_.style.size && retries_.refusals().by_validator > 0;
        if (auto larger =
                fell_short ? grown({std::make_shared<const std::string>(*text)}) : std::nullopt)
          return larger;
        return Drawn{std::move(*text), *style, Derivation::drawn, coverage_};
      }
      if (!retries_.is_time_for_examples()) continue;
      if (auto larger = grown(request_.examples)) return larger;
      if (auto edited = varied()) return edited;
    }
    if (retries_.refusals().by_validator == 0) refuse_description();
    return std::nullopt;
  }

 private:
  /// Every drawn text is read back, so that no bug in drawing can give an invalid input.
  std::optional<std::string> attempt(const Style& style) {
    Attempt attempt = attempt_input(survey_, style, retries_);
    if (attempt.dead_end != nullptr) {
      ++dead_ends_[attempt.dead_end->position];
    } else if (auto found = coverage_.read(survey_, attempt.text)) {
      violation_ = std::move(*found);
    } else {
      return std::move(attempt.text);
    }
    retries_.note_refusal_by_description(attempt.effort);
    return std::nullopt;
  }

  std::optional<Drawn> derived() {
    if (request_.derivation == Derivation::drawn) return std::nullopt;
    const auto answer_if_legal = [this](const std::string& text) {
      return accepts_(text) ? answer_to_(text) : std::nullopt;
    };
    if (request_.derivation == Derivation::bisected && answer_to_ && !request_.examples.empty()) {
      if (auto text = bisect(survey_, *request_.examples.front(), random_, answer_if_legal))
        return Drawn{std::move(*text), request_.style, Derivation::varied};
    }
    return varied();
  }

  std::optional<Drawn> varied() {
    // Only edits that reach the validator are costly, so eight times as many may be tried in all.
    for (int edits = 0, asked = 0; !request_.examples.empty() && edits < 8 * Retries::most_edits &&
                                   asked < Retries::most_edits;
         ++edits) {
      std::optional<std::string> text =
          vary(survey_, *random_.pick(request_.examples), random_, request_.vocabulary.get());
      asked += text ? 1 : 0;
      if (text && retries_.note_edit(accepts_(*text)))
        return Drawn{std::move(*text), request_.style, Derivation::varied};
    }
    return std::nullopt;
  }

  std::optional<std::string> grown_to(const std::string& example, std::int64_t size,
                                      std::uint64_t seed) {
    std::optional<std::string> text = grow(survey_, example, size, seed);
    return text && retries_.note_edit(accepts_(*text)) ? text : std::nullopt;
  }

  std::optional<Drawn> grown(const Examples& examples) {
    std::int64_t wanted = 0;
    for (const Variable& each : survey_.variables()) {
      if (each.is_count)
        wanted = std::max(wanted, std::min(each.range.most.clamped(),
                                           std::min(request_.style.size, most_values)));
    }
    std::optional<std::string> best;
    std::int64_t reached = 0;
    for (int edits = 0, large_edits = 0;
         !examples.empty() && wanted >= trial_size / 2 && reached < wanted &&
         edits < 2 * Retries::most_edits && large_edits < Retries::most_edits;
         ++edits) {
      const std::string& example = *random_.pick(examples);
      const std::uint64_t seed = random_.next();
      std::optional<std::string> text = grown_to(example, std::min(wanted, trial_size), seed);
      if (!text) continue;
      if (!best) std::tie(best, reached) = std::pair(std::move(text), std::min(wanted, trial_size));
      // Growth that passed the trial may still fail at the wanted size, so smaller ones follow.
      for (std::int64_t size = wanted; size > reached; size /= 6, ++large_edits) {
        if ((text = grown_to(example, size, seed)))
          std::tie(best, reached) = std::pair(std::move(text), size);
      }
    }
    return best ? std::optional(Drawn{std::move(*best), request_.style, Derivation::grown})
                : std::nullopt;
  }

  [[noreturn]] void refuse_description() const {
    const std::string& text = survey_.description().text;
    if (dead_ends_.empty())
      refuse(text, 0,
             "found no input that satisfies this; the last one failed at its " + violation_);
    const auto commonest =
        std::ranges::max_element(dead_ends_, {}, &std::pair<const std::size_t, int>::second);
    refuse(text, commonest->first,
           "found no input that satisfies this and the conditions on it.\nTo go on, correct them, "
           "or leave the hardest to a --validator and give a sample with --tests");
  }

  const Survey& survey_;
  const DrawRequest& request_;
  Retries& retries_;
  const Validator& accepts_;
  const Oracle& answer_to_;
  Random random_;
  std::map<std::size_t, int> dead_ends_;  // By position.
  std::string violation_;
  Coverage coverage_;  // Of the latest attempt.
};

}  // namespace

std::optional<Drawn> draw(const Survey& survey, const DrawRequest& request, Retries& retries,
                          const Validator& accepts, const Oracle& answer_to) {
  return Generation(survey, request, retries, accepts, answer_to).run();
}

std::string generate(const Survey& survey, const Style& style) {
  Retries retries(style);
  return draw(survey, {style}, retries, [](const std::string&) { return true; }).value().text;
}

SharedSurvey load_description(const std::string& text, const std::string& narrowing) {
  auto survey = std::make_shared<const Survey>(parse_with_advice(text, narrowing));
  Soundness(*survey).check(survey->description().root);
  generate(*survey, {.size = 3});  // Throws if no input can be found.
  return survey;
}

}  // namespace maze::input
