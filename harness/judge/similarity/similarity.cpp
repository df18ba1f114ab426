#include "harness/judge/similarity/similarity.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze::harness {
namespace {

constexpr std::size_t run_length = 10;
constexpr std::size_t window_length = 3;

bool is_keyword(std::string_view name) {
  static const auto words = split(
      "and auto bool boolean break case catch char class const continue def default del delete do "
      "double elif else enum except extends false False float for if in int is lambda long new "
      "None not null nullptr or pass private public return short sizeof static struct switch "
      "template this throw true True try typedef unsigned using void while with yield",
      " ");
  static const std::set<std::string_view> keywords(words.begin(), words.end());
  return keywords.contains(name);
}

struct PlainToken {
  std::string_view text;     // Where it stands.
  std::string_view meaning;  // Empty for a name that the author may have chosen.
};

/// The tokens without layout, braces, std:: and the contents of strings, which a copier can change.
std::vector<PlainToken> plain_tokens(std::string_view text, Syntax syntax) {
  using Kind = SourceToken::Kind;
  const SourceCode code(text, syntax);
  std::vector<PlainToken> tokens;
  for (std::size_t i = 0; i < code.size(); ++i) {
    const SourceToken& token = code[i];
    const bool is_between_statements = tokens.empty() || tokens.back().meaning == ";";
    if (token.text == "std" && code[i + 1].text == "::") {
      ++i;
    } else if (token.kind == Kind::line_end || token.text == ";") {
      if (!is_between_statements) tokens.push_back({token.text, ";"});
    } else if (token.kind == Kind::quoted) {
      const bool is_docstring =
          syntax == Syntax::python && is_between_statements && code[i + 1].kind == Kind::line_end;
      if (!is_docstring) tokens.push_back({token.text, "\""});
    } else if (syntax == Syntax::python && token.text == ":") {
      // A short body may stand on the same line, or on the next.
      tokens.push_back({token.text, ";"});
    } else if (syntax == Syntax::python || (token.text != "{" && token.text != "}")) {
      tokens.push_back(
          {token.text, token.kind == Kind::name && !is_keyword(token.text) ? "" : token.text});
    }
  }
  return tokens;
}

/// FNV-1a, since a report must not depend on the standard library that built the kit.
void mix(std::uint64_t& hash, unsigned char byte) {
  hash = (hash ^ byte) * 0x100000001B3;
}

/// A run of tokens, and the bytes of the text that it covers.
struct Fingerprint {
  std::uint64_t hash = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

/// One for each run of tokens, in order. As in Baker's parameterized matching, a name counts only
/// by where it stood earlier in the run, so renaming changes nothing.
std::vector<Fingerprint> fingerprints_of(std::string_view text, Syntax syntax) {
  const std::vector<PlainToken> tokens = plain_tokens(text, syntax);
  std::vector<Fingerprint> all;
  for (std::size_t first = 0; first + run_length <= tokens.size(); ++first) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (std::size_t at = first; at < first + run_length; ++at) {
      const PlainToken& token = tokens[at];
      std::size_t earliest = first;
      while (token.meaning.empty() && tokens[earliest].text != token.text) ++earliest;
      for (const char letter : token.meaning) mix(hash, letter);
      mix(hash, token.meaning.empty() ? 1 + at - earliest : 0);
    }
    const std::string_view last = tokens[first + run_length - 1].text;
    all.push_back({hash, static_cast<std::size_t>(tokens[first].text.data() - text.data()),
                   static_cast<std::size_t>(last.data() - text.data()) + last.size()});
  }
  return all;
}

/// Keeps the least hash of every window (Schleimer, Wilkerson and Aiken, 2003). Two texts that
/// share 12 tokens therefore share one of these.
std::vector<Fingerprint> winnowed(const std::vector<Fingerprint>& all) {
  std::vector<Fingerprint> chosen;
  for (auto first = all.begin(); all.end() - first >= std::ptrdiff_t{window_length}; ++first) {
    const Fingerprint& least =
        *std::ranges::min_element(first, first + window_length, {}, &Fingerprint::hash);
    if (chosen.empty() || chosen.back().begin != least.begin) chosen.push_back(least);
  }
  return chosen;
}

constexpr std::size_t fewest_fingerprints = 20;  // Some 50 tokens.
constexpr double least_share = 0.5;
constexpr std::size_t most_pairs_with_code = 50;
constexpr std::size_t fewest_owners_of_common_code = 4;  // Two of three are no majority to go by.

class CodeComparison {
 public:
  CodeComparison(const std::vector<ComparedProgram>& programs,
                 const std::vector<ComparedProgram>& starter, std::size_t class_size)
      : programs_(programs), counted_(programs.size()), weights_(programs.size()) {
    std::unordered_set<std::uint64_t> given;
    for (const ComparedProgram& each : starter) {
      for (const Fingerprint& print : fingerprints_of(each.text, each.syntax))
        given.insert(print.hash);
    }
    for (std::size_t i = 0; i < programs.size(); ++i) {
      for (const Fingerprint& print :
           winnowed(fingerprints_of(programs[i].text, programs[i].syntax))) {
        if (given.contains(print.hash)) continue;
        Holders& holders = holders_[print.hash];
        if (!holders.programs.empty() && holders.programs.back() == i) continue;
        if (holders.programs.empty() ||
            programs[holders.programs.back()].owner != programs[i].owner)
          ++holders.owners;
        holders.programs.push_back(i);
        counted_[i].push_back(print.hash);
      }
    }
    const std::size_t common = std::max(class_size / 2 + 1, fewest_owners_of_common_code);
    for (std::size_t i = 0; i < programs.size(); ++i) {
      std::erase_if(counted_[i],
                    [&](std::uint64_t hash) { return holders_.at(hash).owners >= common; });
      for (const std::uint64_t hash : counted_[i]) weights_[i] += holders_.at(hash).weight();
    }
  }

  Similarity run() {
    std::map<std::size_t, bool> is_compared;  // By owner.
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      is_compared[programs_[i].owner] |= is_long_enough(i);
      if (is_long_enough(i)) compare_with_later(i);
    }
    Similarity result;
    for (const auto& [owner, was_compared] : is_compared) {
      if (!was_compared) result.too_short.push_back(owner);
    }
    result.compared = is_compared.size() - result.too_short.size();
    std::vector<Match> ranked;
    ranked.reserve(best_.size());
    for (const auto& [owners, match] : best_) ranked.push_back(match);
    std::ranges::stable_sort(ranked, std::greater(), &Match::share);
    for (const auto& [first, second, share] : ranked) {
      SimilarPair& pair = result.pairs.emplace_back(
          SimilarPair{programs_[first].owner, programs_[second].owner, share});
      if (result.pairs.size() > most_pairs_with_code) continue;
      pair.first_code = marked(first, second);
      pair.second_code = marked(second, first);
    }
    return result;
  }

 private:
  struct Holders {
    std::vector<std::size_t> programs;  // In ascending order.
    std::size_t owners = 0;

    [[nodiscard]] double weight() const {
      return 1 / std::sqrt(static_cast<double>(std::max<std::size_t>(owners, 2) - 1));
    }
  };

  struct Match {
    std::size_t first = 0;  // Programs.
    std::size_t second = 0;
    double share = 0;
  };

  [[nodiscard]] bool is_long_enough(std::size_t program) const {
    return counted_[program].size() >= fewest_fingerprints;
  }

  void compare_with_later(std::size_t first) {
    std::vector<double> shared(programs_.size());
    for (const std::uint64_t hash : counted_[first]) {
      const Holders& holders = holders_.at(hash);
      const double weight = holders.weight();
      for (auto other = std::ranges::upper_bound(holders.programs, first);
           other != holders.programs.end(); ++other)
        shared[*other] += weight;
    }
    for (std::size_t second = first + 1; second < programs_.size(); ++second) {
      if (programs_[first].owner == programs_[second].owner || !is_long_enough(second)) continue;
      const double share =
          std::min(shared[second] / std::min(weights_[first], weights_[second]), 1.0);
      // Short programs are alike by chance more often.
      const auto fewer =
          static_cast<double>(std::min(counted_[first].size(), counted_[second].size()));
      if (share < least_share + 3 / fewer) continue;
      Match& best = best_[{programs_[first].owner, programs_[second].owner}];
      if (share > best.share) best = {first, second, share};
    }
  }

  [[nodiscard]] std::vector<CodePiece> marked(std::size_t program, std::size_t other) const {
    const std::unordered_set<std::uint64_t> shared(counted_[other].begin(), counted_[other].end());
    const std::string& text = programs_[program].text;
    std::vector<CodePiece> pieces;
    std::size_t done = 0;
    for (const Fingerprint& print : winnowed(fingerprints_of(text, programs_[program].syntax))) {
      if (!shared.contains(print.hash)) continue;
      if (print.begin > done) pieces.push_back({text.substr(done, print.begin - done)});
      if (pieces.empty() || !pieces.back().is_shared) pieces.push_back({"", true});
      done = std::max(done, print.begin);
      pieces.back().text += text.substr(done, print.end - done);
      done = print.end;
    }
    pieces.push_back({text.substr(done)});
    return pieces;
  }

  const std::vector<ComparedProgram>& programs_;  // Those of one owner lie together.
  std::vector<std::vector<std::uint64_t>> counted_;
  std::vector<double> weights_;
  std::unordered_map<std::uint64_t, Holders> holders_;
  std::map<std::pair<std::size_t, std::size_t>, Match> best_;
};

/// Any file in a known language, or a header, up to 1 MiB.
std::vector<ComparedProgram> read_files(const Languages& languages, const fs::path& path) {
  std::vector<ComparedProgram> files;
  for (const auto& [name, content] : contents_of(path)) {
    const Language* const language = languages.by_extension(name);
    const bool is_header =
        fs::path(name).extension().string().starts_with(".h") && !contains(name, ".htm");
    const auto syntax = is_header             ? Syntax::cpp
                        : language != nullptr ? syntax_of(language->code)
                                              : std::nullopt;
    if (syntax && content.size() <= mebibyte)
      files.push_back({0, *syntax, normalize_text(content.text())});
  }
  return files;
}

}  // namespace

Similarity find_similar(const std::vector<ComparedProgram>& programs,
                        const std::vector<ComparedProgram>& starter,
                        std::size_t uncompared_owners) {
  std::set<std::size_t> owners;
  for (const ComparedProgram& program : programs) owners.insert(program.owner);
  return CodeComparison(programs, starter, owners.size() + uncompared_owners).run();
}

std::vector<ComparedProgram> read_starter(const Languages& languages, const fs::path& path) {
  std::vector<ComparedProgram> files = read_files(languages, path);
  if (files.empty())
    throw UsageError(concat("--starter: ", path.string(), " holds no C, C++, Java or Python code"));
  return files;
}

Similarity compare_class(const Languages& languages, const std::vector<Student>& students,
                         const std::vector<Entrant>& rows,
                         const std::vector<ComparedProgram>& starter) {
  std::vector<ComparedProgram> programs;
  std::vector<std::size_t> unread;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::vector<fs::path> paths;
    if (students.empty()) paths = {rows[row].submission.path};
    for (std::size_t i = 0; !students.empty() && i < students[row].candidates.size(); ++i)
      paths.push_back(students[row].candidates[i].ways.front().path);
    const std::size_t before = programs.size();
    for (const fs::path& path : paths) {
      const std::vector<ComparedProgram> files = read_files(languages, path);
      if (files.empty()) continue;
      ComparedProgram& program = programs.emplace_back(ComparedProgram{row, files.front().syntax});
      for (const ComparedProgram& file : files) program.text += file.text + '\n';
    }
    if (!paths.empty() && programs.size() == before) unread.push_back(row);
  }
  Similarity similarity = find_similar(programs, starter, unread.size());
  similarity.in_other_languages = unread;
  return similarity;
}

}  // namespace maze::harness
