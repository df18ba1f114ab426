// Small changes to a right program, of the kinds that contestants make by mistake.
#include "harness/search/mutants.hpp"

#include <map>
#include <set>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

constexpr const char* comparison = "a comparison";
constexpr const char* off_by_one = "a bound off by one";
constexpr const char* other_operator = "an operator";
constexpr const char* narrower = "a narrower number";
constexpr const char* smaller = "a smaller array or constant";
constexpr const char* opposite = "the opposite choice";
constexpr const char* dropped_reset = "a dropped reset or step";
constexpr const char* dropped_modulus = "a dropped modulus";
constexpr const char* dropped_case = "a dropped case";

/// Pairs "old new", separated by commas.
struct Swaps {
  const char* kind;
  std::string_view pairs;
};

constexpr std::array sign_swaps = {Swaps{comparison, "< <=,<= <,> >=,>= >,== !=,!= =="},
                                   Swaps{other_operator,
                                         "+ -,- +,* +,/ *,// *,+= -=,-= +=,+= =,*= +=,&& ||,|| "
                                         "&&,and or,or and,| &,& |,^ |,|= =,^= |="}};

constexpr std::array name_swaps = {
    Swaps{opposite,
          "min max,max min,fmin fmax,fmax fmin,min_element max_element,max_element min_element,"
          "lower_bound upper_bound,upper_bound lower_bound,bisect_left bisect_right,"
          "bisect_right bisect_left,floor ceil,ceil floor,any all,true false,false true,"
          "True False,False True,break continue,continue break"},
    Swaps{narrower, "double float,__int128 long,LLONG_MAX INT_MAX,LLONG_MIN INT_MIN,Long Integer"}};

class Mutator {
 public:
  Mutator(std::string_view source, Syntax syntax) : source_(source), code_(source, syntax) {}

  std::vector<Mutation> run() {
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (code_.is(at, "{")) ++open_braces_;
      if (code_.is(at, "}")) --open_braces_;
      if (open_braces_ == 0 && is_name(at) && code_.is(at + 1, "(")) function_ = code_[at].text;
      swap_token(at);
      shift_bound(at);
      change_number(at);
      narrow_type(at);
      halve_array(at);
      drop_statement(at);
      keep_between_calls(at);
      drop_modulus(at);
      drop_case(at);
    }
    return std::move(found_);
  }

 private:
  using Kind = SourceToken::Kind;

  [[nodiscard]] bool is_python() const { return code_.syntax() == Syntax::python; }
  [[nodiscard]] bool is_java() const { return code_.syntax() == Syntax::java; }
  [[nodiscard]] bool is_name(std::size_t at) const { return code_[at].kind == Kind::name; }

  void replace(const char* kind, std::size_t first, std::size_t last, std::string text) {
    if (last < first || last >= code_.size()) return;
    const std::string_view old = code_.span(first, last);
    found_.push_back(
        {kind, static_cast<std::size_t>(old.data() - source_.data()), old.size(), std::move(text)});
  }

  /// Takes the blank before them too.
  void remove(const char* kind, std::size_t first, std::size_t last) {
    if (last < code_.size()) replace(kind, first - 1, last, std::string(code_[first - 1].text));
  }

  void swap_token(std::size_t at) {
    const bool is_binary = code_.ends_value(at - 1) && !code_[at].is_angle_bracket;
    for (const Swaps& swaps : is_binary ? std::vector{sign_swaps[0], sign_swaps[1], name_swaps[0]}
                                        : std::vector{name_swaps[0], name_swaps[1]}) {
      for (const std::string_view pair : split(swaps.pairs, ",")) {
        const std::vector<std::string_view> sides = split(pair, " ");
        if (code_[at].text == sides[0] && !is_only_for_speed(at))
          replace(swaps.kind, at, at, std::string(sides[1]));
      }
    }
  }

  [[nodiscard]] bool is_only_for_speed(std::size_t at) const {
    return code_.is(at - 2, "sync_with_stdio tie exit __name__");
  }

  /// Loops lose their last turn, and a "+ 1" or "- 1" is forgotten.
  void shift_bound(std::size_t at) {
    const bool adds_one = code_.is(at, "+ -") && code_.ends_value(at - 1) && code_.is(at + 1, "1");
    if (adds_one && !code_.is(at + 2, "* / << %")) remove(off_by_one, at, at + 1);

    std::size_t last = 0;
    if (is_python() && code_.is(at, "range") && code_.is(at + 1, "(")) {
      const std::size_t first_end = code_.find_end(at + 2, ",");
      last = (code_.is(first_end, ",") ? code_.find_end(first_end + 1, ",") : first_end) - 1;
    } else if (code_.is(at, "<") && code_.is(at - 2, ";") && !code_[at].is_angle_bracket) {
      last = code_.find_end(at, "; &&") - 1;
    }
    if (last > at) replace(off_by_one, last, last, concat(code_[last].text, " - 1"));
  }

  /// Python's 10**9 is one number, as 1e9 is.
  [[nodiscard]] bool is_power_of_ten(std::size_t at) const {
    return code_.is(at, "10") && code_.is(at + 1, "**") && code_[at + 2].kind == Kind::number;
  }

  void change_number(std::size_t at) {
    if (code_[at].kind != Kind::number || is_only_for_speed(at)) return;
    if (is_power_of_ten(at - 2)) return;
    const std::size_t last = is_power_of_ten(at) ? at + 2 : at;
    const std::string_view text = code_[at].text;
    std::string digits = replace_all(replace_all(text, "'", ""), "_", "");
    const bool is_long = digits.ends_with('L') || digits.ends_with('l');
    digits.erase(digits.find_last_not_of("uUlL") + 1);
    if (is_long) replace(narrower, at, at, digits);
    if (last != at) digits = concat("1e", code_[last].text);

    const double value = std::strtod(digits.c_str(), nullptr);
    const auto whole = parse_decimal(digits);
    const bool is_last_return = code_.is(at - 1, "return") && at + 4 >= code_.size();
    const bool is_added_one = value == 1 && code_.is(at - 1, "+ -") && code_.ends_value(at - 2);
    if (value >= 4e9) {
      replace(narrower, at, last, "1000000000");
    } else if (value >= 50 && value < 1e8) {
      replace(smaller, at, last, concat(static_cast<std::int64_t>(value) / 2));
    } else if (whole && value < 50 && !is_last_return && !is_added_one) {
      replace(off_by_one, at, at, concat(*whole == 0 ? 1 : *whole - 1));
      if (value >= 1) replace(off_by_one, at, at, concat(*whole + 1));
    }
  }

  void narrow_type(std::size_t at) {
    if (is_python() || code_.is(at - 1, "long define")) return;
    std::size_t last = at;
    while (code_.is(last, "long") && code_.is(last + 1, "long int")) ++last;
    if (code_.is(at, "long") || wide_types_.contains(code_[at].text)) {
      if (code_.is(last + 1, "double") || code_.is(at - 1, "using")) return;
      const bool is_alias = code_.is(at - 2, "define") || code_.is(at - 3, "using");
      if (is_alias) wide_types_.insert(code_[code_.is(at - 1, "=") ? at - 2 : at - 1].text);
      const bool is_typedef = code_.is(at - 1, "typedef");
      if (!is_typedef && !is_alias && code_.is(at + 1, ";")) return;
      if (is_typedef) wide_types_.insert(code_[last + 1].text);
      // After "#define int long long", only "signed" still means 32 bits.
      replace(narrower, at, last, wide_types_.contains("int") ? "signed" : "int");
    } else if (code_.is(at, "int") && (code_[at - 1].is_angle_bracket || code_.is(at + 2, "["))) {
      replace(narrower, at, at, "short");
    }
  }

  void halve_array(std::size_t at) {
    const bool follows_declaration =
        is_name(at - 1) &&
        (code_.is(at - 2, "new int long char bool double short") ||
         code_[at - 2].is_angle_bracket || (is_name(at - 2) && code_.ends_value(at - 2)) ||
         (code_.is(at - 2, ",") && open_braces_ == 0));
    if (is_python() || !code_.is(at, "[") || !follows_declaration) return;
    const std::size_t last = code_.find_end(at + 1) - 1;
    if (last == at || (last == at + 1 && code_[last].kind == Kind::number)) return;
    const std::string_view size = code_.span(at + 1, last);
    replace(smaller, at + 1, last,
            last == at + 1 ? concat(size, " / 2") : concat('(', size, ") / 2"));
  }

  /// Whether the tokens up to `end` are a value that something starts from, such as 0 or [].
  [[nodiscard]] bool is_blank_value(std::size_t at, std::size_t end) const {
    if (code_.is(at, "-")) ++at;
    const bool is_constant = code_[at].kind == Kind::number ||
                             code_.is(at, "false False true True None INF inf \"\" ''");
    return (is_constant && end == at + 1) || code_.is(at, "[ { new set dict deque defaultdict");
  }

  void drop_statement(std::size_t at) {
    if (!is_name(at) || !code_.starts_statement(at) ||
        code_.is(at, "else return if while for do print"))
      return;
    const std::size_t end = code_.find_end(at, ";");
    if (!code_.is(end, ";") && code_[end].kind != Kind::line_end) return;

    std::size_t target_end = at + 1;  // After a name with its members and indexes.
    while (code_.is(target_end, ". -> :: ["))
      target_end = code_.is(target_end, "[") ? code_.find_end(target_end + 1) + 1 : target_end + 2;
    const bool is_first_use =
        is_python() && target_end == at + 1 && seen_.insert(code_[at].text).second;
    const bool resets =
        code_.is(target_end, "=") && is_blank_value(target_end + 1, end) && !is_first_use;
    const bool tidies =
        code_.is(target_end, "(") &&
        code_.is(target_end - 1,
                 "clear memset fill fill_n assign reset sort reverse swap setrecursionlimit");
    if (resets || tidies) replace(dropped_reset, at, end - 1, is_python() ? "pass" : "");
    if (code_.is(target_end, "%="))
      replace(dropped_modulus, at, end - 1, is_python() ? "pass" : "");
  }

  /// A local variable that is made static keeps its value for the next case.
  void keep_between_calls(std::size_t at) {
    if (is_python() || is_java() || open_braces_ == 0 || !is_name(at) || !code_.is(at - 1, "; { }"))
      return;
    const bool runs_once = function_ == "main" && open_braces_ == 1;
    if (runs_once || code_.is(at, "static const constexpr using typedef return else delete"))
      return;
    const std::size_t end = code_.find_end(at, "= ; (");
    const bool declares =
        is_name(end - 1) && end > at + 1 && (is_name(end - 2) || code_[end - 2].is_angle_bracket);
    const bool starts_blank = code_.is(end, "=")
                                  ? is_blank_value(end + 1, code_.find_end(end, "; ,"))
                                  : code_[end - 2].is_angle_bracket;
    if (declares && starts_blank) replace(dropped_reset, at, at, concat("static ", code_[at].text));
  }

  void drop_modulus(std::size_t at) {
    if (!code_.is(at, "%") || !code_.ends_value(at - 1) || code_[at - 1].kind == Kind::quoted)
      return;
    std::size_t last = code_.is(at + 1, "(") ? code_.find_end(at + 2) : at + 1;
    while (code_.is(last + 1, "( [ ."))
      last = code_.is(last + 1, ".") ? last + 2 : code_.find_end(last + 2);
    remove(dropped_modulus, at, last);
  }

  void drop_case(std::size_t at) {
    if (!code_.is(at, "if elif") || code_.is(at + 1, "__name__")) return;
    if (is_python()) {
      if (code_.starts_statement(at))
        replace(dropped_case, at + 1, code_.find_end(at, ":") - 1, "False");
    } else if (code_.is(at + 1, "(")) {
      replace(dropped_case, at + 2, code_.find_end(at + 2) - 1,
              code_.syntax() == Syntax::c ? "0" : "false");
    }
  }

  std::string_view source_;
  SourceCode code_;
  int open_braces_ = 0;
  std::string_view function_;  // The last that was opened outside any braces.
  std::set<std::string_view> wide_types_ = {"int64_t", "uint64_t"};
  std::set<std::string_view> seen_;  // Python's names that have been assigned.
  std::vector<Mutation> found_;
};

void quote_lines_of(Mutation& mutation, std::string_view source) {
  const std::string_view before = source.substr(0, mutation.position);
  const std::string_view opening = before.substr(before.rfind('\n') + 1);
  const std::string_view after = source.substr(mutation.position + mutation.length);
  const std::string_view closing = after.substr(0, after.find('\n'));
  const auto line_with = [&](std::string_view middle) {
    return join(words_of(concat(opening, middle, closing)), " ");
  };
  mutation.old_line = line_with(source.substr(mutation.position, mutation.length));
  mutation.new_line = line_with(mutation.replacement);
}

}  // namespace

std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax) {
  std::vector<Mutation> mutations = Mutator(source, syntax).run();
  std::ranges::stable_sort(mutations, {}, &Mutation::position);
  std::size_t line = 1;
  std::size_t counted_to = 0;
  for (Mutation& mutation : mutations) {
    line += std::ranges::count(source.substr(counted_to, mutation.position - counted_to), '\n');
    counted_to = mutation.position;
    mutation.line = line;
    quote_lines_of(mutation, source);
  }
  return mutations;
}

std::vector<Mutation> choose_mutations(const std::vector<Mutation>& all, std::size_t most) {
  std::map<std::string, std::size_t> offered;
  for (const Mutation& mutation : all) ++offered[mutation.kind];
  std::map<std::string, std::size_t> quotas;
  for (std::size_t left = std::min(most, all.size()); left > 0;) {
    for (const auto& [kind, count] : offered) {
      if (left == 0 || quotas[kind] == count) continue;
      ++quotas[kind];
      --left;
    }
  }

  std::vector<Mutation> chosen;
  std::map<std::string, std::size_t> credits;
  for (const Mutation& mutation : all) {
    std::size_t& credit = credits[mutation.kind] += quotas[mutation.kind];
    if (credit < offered[mutation.kind]) continue;
    credit -= offered[mutation.kind];
    chosen.push_back(mutation);
  }
  return chosen;
}

}  // namespace maze::harness
