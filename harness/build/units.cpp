// How a program's files use one another: which of them are compiled, and which is the main one.
#include "harness/build/sources.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/source_code.hpp"

namespace maze::harness {
namespace {

bool is_mentioned_elsewhere(const Sources& sources, const std::string& name,
                            const std::string& text) {
  return std::any_of(sources.units.begin(), sources.units.end(), [&](const std::string& other) {
    return other != name && contains(sources.files.at(other).contents, text);
  });
}

}  // namespace

std::set<std::string> imported_words(const std::string& source) {
  static const Pattern import("(^|[^[:alnum:]])(import|from|include|require|uses|mod)[^[:alnum:]]");
  std::set<std::string> words;
  for (const std::string_view line : split(source, "\n")) {
    if (!import.position_in(std::string(line))) continue;
    for (const std::string_view word : split(line, " \t\r,;.()/'\"<>")) words.emplace(word);
  }
  return words;
}

bool mentions_module(const std::string& source, const std::string& name) {
  return contains(source, name) && imported_words(source).contains(name);
}

void find_units(const Languages& languages, const Declaration& declared, Sources& sources) {
  for (const auto& [name, file] : sources.files) {
    if (languages.by_extension(name) == sources.language || name == sources.main) {
      sources.units.push_back(name);
    } else if (declared.links_c && name.ends_with(".c")) {
      sources.c_units.push_back(name);
    }
  }
  if (sources.units.empty())
    throw CompileError("it holds no source code in " + sources.language->name);
  for (Arguments* units : {&sources.units, &sources.c_units}) {
    for (const std::string& unit : Arguments(*units)) {
      const std::string directive = concat("include \"", fs::path(unit).filename().string(), '"');
      if (is_mentioned_elsewhere(sources, unit, directive)) std::erase(*units, unit);
    }
  }
}

std::string find_main_file(const Sources& sources) {
  const Language& language = *sources.language;
  Arguments candidates = sources.units;
  for (const std::string& usual : language.main_files) {
    prefer(candidates, [&](const std::string& name) { return fs::path(name).filename() == usual; });
  }
  const auto has_main = [&](const std::string& name) {
    return language.main_pattern.find_in(sources.files.at(name).contents).has_value();
  };
  const auto is_unused = [&](const std::string& name) {
    return std::none_of(sources.units.begin(), sources.units.end(),
                        [&](const std::string& other) {
                          return other != name && mentions_module(sources.files.at(other).contents,
                                                                  fs::path(name).stem());
                        }) &&
           fs::path(name).stem() != "__init__";
  };
  // A Python module often tests itself under `if __name__`, so there the imports say more.
  if (has_item(language.run, "{main}")) prefer(candidates, is_unused);
  prefer(candidates, has_main);
  prefer(candidates, is_unused);
  if (candidates.size() > 1 &&
      (has_main(candidates[0]) || !has_item(language.compile, "{sources}"))) {
    throw CompileError(
        concat("it is unclear which file is the main one: ", join(candidates, ", ")));
  }
  return candidates.front();
}

std::string file_of_entry_point(const Sources& sources, const std::string& entry_point) {
  if (sources.files.contains(entry_point)) return entry_point;
  const std::string last_part = entry_point.substr(entry_point.rfind('.') + 1);
  for (const std::string& unit : sources.units) {
    if (fs::path(unit).stem() == last_part) return unit;
  }
  if (sources.units.size() == 1) return sources.units.front();
  throw CompileError("no source file has the entry point " + excerpt(entry_point));
}

JavaNames name_java_source(std::string_view text) {
  const SourceCode code(text, Syntax::java);
  std::string package;
  std::string public_type;
  std::string declared;            // The type whose opening brace comes next.
  std::vector<std::string> scope;  // For each open brace, its type, or "" if it opens no type.
  bool is_public = false;
  bool is_static = false;  // Of the member that is being declared.
  std::map<std::pair<bool, bool>, std::string> mains;

  for (std::size_t i = 0; i < code.size(); ++i) {
    const std::string_view token = code[i].text;
    const std::string_view next = code[i + 1].text;
    const bool declares_type =
        code.is(i, "class interface enum record") && code[i + 1].kind == SourceToken::Kind::name;
    is_static = token == "static" || (is_static && !code.is(i, "; { }"));
    if (token == "{") {
      scope.push_back(std::exchange(declared, ""));
    } else if (token == "}" && !scope.empty()) {
      scope.pop_back();
    } else if (token == "package" && scope.empty()) {
      for (const std::size_t end = code.find_end(i, ";"); i + 1 < end;) package += code[++i].text;
      package += '.';
    } else if (token == "public" && scope.empty()) {
      is_public = true;
    } else if (declares_type && declared.empty()) {
      declared = scope.empty() ? std::string(next) : scope.back() + '$' + std::string(next);
      if (std::exchange(is_public, false)) public_type = declared;
    } else if (token == "void" && next == "main" && !scope.empty()) {
      // An instance main() starts a program only from Java 21 on, and is more often a helper.
      mains.emplace(std::pair(is_static, scope.back() == public_type), scope.back());
    }
  }
  if (mains.empty()) mains[{}] = public_type.empty() ? "Main" : public_type;
  return {public_type, package + mains.rbegin()->second};
}

}  // namespace maze::harness
