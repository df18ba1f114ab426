#include "harness/build/java_source.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace maze::harness {
namespace {

bool is_word_byte(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return std::isalnum(value) != 0 || value >= 0x80 || byte == '_' || byte == '$' || byte == '.';
}

/// The position just past the `closing` text, from `at` on.
std::size_t skip_past(std::string_view text, std::size_t at, std::string_view closing,
                      bool with_escapes) {
  while (at < text.size() && !text.substr(at).starts_with(closing)) {
    at += with_escapes && text[at] == '\\' ? 2 : 1;
  }
  return at + closing.size();
}

/// Dotted words and single punctuation marks, without comments and literals.
std::vector<std::string_view> tokenize(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//") || rest.starts_with("/*")) {
      at = skip_past(text, at + 2, rest[1] == '/' ? "\n" : "*/", false);
    } else if (rest[0] == '"' || rest[0] == '\'') {
      const std::string_view quote = rest.substr(0, rest.starts_with(R"(""")") ? 3 : 1);
      at = skip_past(text, at + quote.size(), quote, true);
    } else {
      const std::size_t word =
          std::find_if_not(rest.begin(), rest.end(), is_word_byte) - rest.begin();
      const std::string_view token = rest.substr(0, std::max<std::size_t>(word, 1));
      if (std::isspace(static_cast<unsigned char>(token[0])) == 0) tokens.push_back(token);
      at += token.size();
    }
  }
  return tokens;
}

bool declares_type(std::string_view token) {
  return token == "class" || token == "interface" || token == "enum" || token == "record";
}

}  // namespace

JavaNames name_java_source(std::string_view text) {
  const std::vector<std::string_view> tokens = tokenize(text);
  std::string package;
  std::string public_type;
  std::string declared;            // The type whose opening brace comes next.
  std::vector<std::string> scope;  // For each open brace, its type, or "" if it opens no type.
  bool is_public = false;
  bool is_static = false;  // Of the member that is being declared.
  std::map<std::pair<bool, bool>, std::string> mains;

  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const std::string_view next = tokens[i + 1];
    is_static =
        token == "static" || (is_static && token.find_first_of(";{}") == std::string_view::npos);
    if (token == "{") {
      scope.push_back(std::exchange(declared, ""));
    } else if (token == "}" && !scope.empty()) {
      scope.pop_back();
    } else if (token == "package" && scope.empty()) {
      package = std::string(next) + '.';
    } else if (token == "public" && scope.empty()) {
      is_public = true;
    } else if (declares_type(token) && is_word_byte(next[0]) && declared.empty()) {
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
