#include "harness/build/java_source.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "harness/build/source_code.hpp"

namespace maze::harness {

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
