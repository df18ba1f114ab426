// Prepares a TeX statement for pandoc, which reads no file here and numbers nothing.
#include <cctype>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/write/statement.hpp"

namespace maze::harness {
namespace {

// Private letters stand for straight quotes while pandoc reads the text.
constexpr std::string_view single_quote = "\uE000";
constexpr std::string_view double_quote = "\uE001";

/// \endinput ends only the file that it is in, once its line has been read.
std::string before_endinput(const std::string& tex) {
  static const Pattern ending(R"(^[^%]*\\endinput)");
  const auto line = ending.position_in(tex);
  return line ? replace_all(tex.substr(0, tex.find('\n', tex.find("\\endinput", *line))),
                            "\\endinput", "")
              : tex;
}

class TexPreparation {
 public:
  /// `labels` are those that an earlier pass has found, since a reference may come first.
  TexPreparation(Statement& statement, std::string tex, std::map<std::string, std::string> known)
      : labels(std::move(known)), statement_(statement), tex_(std::move(tex)) {
    while (at_ < tex_.size()) read_piece();
  }

  std::string result;
  std::map<std::string, std::string> labels;
  std::set<std::string> undefined;

 private:
  struct Environment {
    std::string name;
    std::string number = {};  // What a label in it stands for.
    int parts = 0;            // Its items or subfigures so far.
    bool is_numbered = false;
  };

  static bool is_one_of(std::string_view name, std::string_view names) {
    return has_item(split(names, " "), name);
  }
  static bool is_float(std::string_view name) {
    return is_one_of(name, "figure wrapfigure SCfigure table wraptable");
  }
  static bool is_formula(std::string_view name) {
    return is_one_of(name, "equation align gather eqnarray multline");
  }

  std::string take_until(std::string_view end) {
    const std::size_t start = at_;
    at_ = std::min(tex_.find(end, at_), tex_.size());
    return tex_.substr(start, at_ - start);
  }

  /// The next argument without its brackets. Nothing is read if it has others.
  std::string argument(char opening = '{') {
    const std::size_t start = tex_.find_first_not_of(" \t", at_);
    if (start == std::string::npos || tex_[start] != opening) return "";
    int depth = 0;
    for (at_ = start + 1;
         at_ < tex_.size() && (depth > 0 || tex_[at_] != (opening == '{' ? '}' : ']')); ++at_) {
      depth += tex_[at_] == '{' ? 1 : tex_[at_] == '}' ? -1 : 0;
      if (tex_[at_] == '\\') ++at_;
    }
    at_ = std::min(at_ + 1, tex_.size());
    return tex_.substr(start + 1, at_ - start - 2);
  }

  bool take_star() {
    const bool has_star = tex_[at_] == '*';
    at_ += has_star ? 1 : 0;
    return has_star;
  }

  void read_piece() {
    const char letter = tex_[at_++];
    result += letter == '\\' ? "" : std::string(1, letter);
    if (letter == '%') take_until("\n");
    if (letter != '\\') return;
    const std::size_t start = at_;
    while (std::isalpha(static_cast<unsigned char>(tex_[at_])) != 0) ++at_;
    if (at_ == start && at_ < tex_.size()) ++at_;
    const std::string name = tex_.substr(start, at_ - start);
    if (is_one_of(name, "verb lstinline") && !contains("{[", tex_.substr(at_, 1))) {
      read_verbatim();
    } else if (!read_file_command(name) && !read_fragile_command(name) &&
               !read_numbering_command(name)) {
      result += '\\' + name;
    }
  }

  /// Pandoc takes it only outside formulas, so one that is a whole formula loses its dollar signs.
  void read_verbatim() {
    take_star();
    const std::string delimiter = tex_.substr(at_, 1);
    at_ += delimiter.size();
    const std::string text = take_until(delimiter);
    at_ = std::min(at_ + 1, tex_.size());
    if (result.ends_with('$') && tex_[at_] == '$') {
      result.pop_back();
      ++at_;
    }
    result += concat("\\verb", delimiter, text, delimiter);
  }

  bool read_file_command(const std::string& command) {
    const bool is_listing =
        is_one_of(command, "lstinputlisting verbatiminput VerbatimInput inputminted");
    if (!is_listing && !is_one_of(command, "input include")) return false;
    read_listing_options();
    if (command == "inputminted") argument();
    const std::string name = argument();
    const auto file = statement_.find_file(name, {"", ".tex"});
    // The budget ends a circle of files.
    if (!file || --files_left_ < 0 || tex_.size() > 4 * mebibyte) {
      statement_.lost.insert(concat("the file ", quoted_name(name)));
    } else if (const std::string text = normalize_text(file->second); is_listing) {
      result += concat("\\begin{verbatim}\n",
                       replace_all(text, "\\end{verbatim}", "\\end {verbatim}"), "\\end{verbatim}");
    } else {
      tex_.insert(at_, before_endinput(text) + '\n');
    }
    return true;
  }

  /// Pandoc would drop or change what these say. What replaces one is read next.
  bool read_fragile_command(const std::string& command) {
    std::string text;
    if (command == "texttt" && tex_[at_] == '{') {
      // A contestant may copy it, so it keeps its dashes and quotes.
      const std::string code = replace_all(replace_all(argument(), "\\'", "\1"), "'", single_quote);
      result += "\\texttt";
      text = concat(
          '{', replace_all(replace_all(replace_all(code, "\1", "\\'"), "--", "-{}-"), "--", "-{}-"),
          '}');
    } else if (is_one_of(command, "textquotesingle textquotedbl")) {
      text = command == "textquotesingle" ? single_quote : double_quote;
    } else if (is_one_of(command, "makecell shortstack thead")) {
      argument('[');
      text = concat('{', replace_all(argument(), "\\\\", " "), '}');
    } else if (is_one_of(command, "url href") && tex_[at_] == '{') {
      // A % in an address starts no comment.
      result += concat('\\', command, '{',
                       replace_all(replace_all(argument(), "\\%", "%"), "%", "\\%"), '}');
    } else if (is_one_of(command, "excludecomment excludeversion")) {
      hidden_.insert(argument());
    } else if (command == "cmidrule") {
      if (tex_[at_] == '(') take_until("{");
      argument();
    } else if (command == "symbol") {
      const std::string code = argument();
      const std::uint64_t letter = parse_decimal(code).value_or(0);
      if (letter <= ' ' || letter > '~')
        statement_.lost.insert(concat("\\symbol{", printable(code), '}'));
      if (letter > ' ' && letter <= '~')
        result += concat("\\verb\1", static_cast<char>(letter), '\1');
    } else if (command == "not" && tex_.compare(at_, 4, "\\mid") == 0) {
      at_ += 4;
      text = "\\nmid";
    } else {
      return false;
    }
    tex_.insert(at_, text);
    return true;
  }

  /// A listing's caption goes above it.
  void read_listing_options() {
    static const Pattern caption_option(R"(caption *= *(\{([^}]*)\}|([^,]*)))");
    static const Pattern label_option(R"(label *= *\{?([^,}]*))");
    const std::string options = argument('[');
    const std::vector<std::string> words = caption_option.groups_in(options);
    if (words.empty()) return;
    const std::string number = concat("Listing ", ++counts_["Listing"]);
    if (const auto name = label_option.find_in(options)) labels[*name] = number;
    result += concat("\\kitcaption{", number, ": }{", words[1], words[2], '}');
  }

  bool read_numbering_command(const std::string& command) {
    Environment& inner = open_.back();
    if (command == "begin") {
      begin(argument());
    } else if (command == "end") {
      end(argument());
    } else if (is_one_of(command, "caption captionof subcaption")) {
      caption(command);
    } else if (command == "label") {
      label(argument());
    } else if (is_one_of(command, "ref eqref autoref cref Cref")) {
      refer(command, argument());
    } else if (is_one_of(command, "nonumber notag")) {
      inner.is_numbered = false;
    } else if (command == "tag") {
      take_star();
      inner.is_numbered = false;
      inner.number = argument();
      result += concat(" \\qquad (", inner.number, ") ");
    } else if (command == "item" && inner.name != "description" && tex_[at_] == '[') {
      result += "\\item{}";
      const std::string mark = argument('[');
      tex_.insert(at_, mark + ' ');
    } else {
      if (command == "\\" && is_formula(inner.name) && inner.parts == 0) end_row();
      if (command == "item" && inner.name == "enumerate") inner.number = concat(++inner.parts);
      if (command == "section" && tex_[at_] != '*')
        open_.front().number = concat(++counts_["Section"]);
      return false;
    }
    return true;
  }

  void begin(const std::string& written) {
    if (hidden_.contains(written)) {
      take_until(concat("\\end{", written, '}'));
      take_until("{");
      argument();
      return;
    }
    const std::string name = replace_all(written, "*", "");
    if (is_one_of(name, "verbatim Verbatim lstlisting minted alltt comment tikzpicture picture")) {
      if (name == "lstlisting") read_listing_options();
      const std::string body = take_until(concat("\\end{", written, '}'));
      if (name.ends_with("picture")) statement_.lost.insert(concat("a drawing in ", name));
      result +=
          name.ends_with("picture") ? "\\begin{comment}" : concat("\\begin{", written, '}', body);
    } else if (is_float(name) || is_one_of(name, "subfigure minipage")) {
      argument('[');
      const int arguments = name.starts_with("wrap") ? 2 : is_float(name) ? 0 : 1;
      for (int i = 0; i < arguments; ++i) {
        argument();
        argument('[');
      }
      result += "\\par ";
    } else {
      result += concat("\\begin{", written, is_formula(written) ? "*}" : "}");
    }
    // A formula with one number, or none, counts as having parts.
    open_.push_back({name, "", is_formula(name) && (written != name || name == "multline") ? 1 : 0,
                     is_formula(written)});
  }

  void end(const std::string& written) {
    const std::string name = replace_all(written, "*", "");
    if (is_formula(name)) end_row();
    result += is_float(name) || is_one_of(name, "subfigure minipage") ? "\\par "
              : name.ends_with("picture")
                  ? "\\end{comment}"
                  : concat("\\end{", written, is_formula(written) ? "*}" : "}");
    if (open_.size() > 1 && open_.back().name == name) open_.pop_back();
  }

  void end_row() {
    if (std::exchange(open_.back().is_numbered, true))
      result += concat(" \\qquad (", ++counts_["Equation"], ") ");
  }

  static std::string kind_of_float(const std::string& name) {
    return name.ends_with("table") ? "Table" : "Figure";
  }

  void caption(const std::string& command) {
    const bool is_numbered = !take_star();
    const auto outer =
        std::ranges::find_if(open_, [](const Environment& each) { return is_float(each.name); });
    const std::string kind = kind_of_float(command == "captionof" ? argument()
                                           : outer != open_.end() ? outer->name
                                                                  : "");
    argument('[');
    std::string prefix;
    if (outer != open_.end() && (open_.back().name == "subfigure" || command == "subcaption")) {
      const char letter = static_cast<char>('a' + outer->parts++ % 26);
      open_.back().number = concat(kind, ' ', counts_[kind] + 1, letter);
      prefix = concat('(', letter, ") ");
    } else if (is_numbered) {
      open_.back().number = concat(kind, ' ', ++counts_[kind]);
      if (outer != open_.end() && open_.back().name != "minipage")
        outer->number = open_.back().number;
      prefix = open_.back().number + ": ";
    }
    result += concat("\\kitcaption{", prefix, '}');
  }

  void label(const std::string& name) {
    const auto formula =
        std::ranges::find_if(open_, [](const Environment& each) { return is_formula(each.name); });
    const auto numbered = std::find_if(
        open_.rbegin(), open_.rend(), [](const Environment& each) { return !each.number.empty(); });
    if (formula != open_.end() && formula->number.empty()) {
      labels[name] = concat("Equation ", counts_["Equation"] + 1);
    } else if (numbered != open_.rend()) {
      labels[name] = numbered->number;
    }
  }

  void refer(const std::string& command, const std::string& name) {
    if (!labels.contains(name)) undefined.insert(name);
    const std::string whole = labels.contains(name) ? labels.at(name) : "??";
    const std::string number = whole.substr(whole.find(' ') + 1);
    result += command == "ref"     ? concat('{', number, '}')
              : command == "eqref" ? concat('(', number, ')')
                                   : whole;
  }

  Statement& statement_;
  std::string tex_;
  std::size_t at_ = 0;
  std::vector<Environment> open_ = {{"document"}};
  std::map<std::string, int> counts_;
  std::set<std::string> hidden_;  // Environments that the text has switched off.
  int files_left_ = 100;
};

}  // namespace

std::string with_straight_quotes(const std::string& tree) {
  return replace_all(replace_all(tree, single_quote, "'"), double_quote, "\\\"");
}

std::string prepared_tex(Statement& statement, const std::string& tex, Notes& notes) {
  const TexPreparation second(statement, tex, TexPreparation(statement, tex, {}).labels);
  for (const std::string& name : second.undefined)
    notes.push_back(
        doubt(Doubt::Kind::statement, concat("the statement refers to ", quoted_name(name),
                                             ", which labels nothing that has a number")));
  // Pandoc ignores a width such as .4\textwidth.
  return replace_all(second.result, "width=.", "width=0.");
}

}  // namespace maze::harness
