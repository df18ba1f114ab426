// Programs that are the same but for their layout.
#include "harness/judge/similarity/similarity.hpp"

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

std::string without_blanks(std::string_view code, bool keeps_indents) {
  std::string bare;
  for (const std::string_view line : split(code, "\r\n")) {
    const std::string words = join(words_of(line), "");
    if (keeps_indents && !words.empty())
      bare += concat('\n', line.substr(0, line.find_first_not_of(whitespace)));
    bare += words;
  }
  return bare;
}

}  // namespace

std::string digest_of_code(const Languages& languages, const fs::path& path,
                           const SourceRules& rules) {
  std::multiset<std::string> digests;
  try {
    const Sources sources = read_sources(languages, path, rules, false);
    for (const auto& [name, file] : sources.files)
      digests.insert(sha256(
          without_blanks(file.contents, syntax_of(sources.language->code) == Syntax::python)));
  } catch (const std::runtime_error&) {
    return "";
  }
  return join({digests.begin(), digests.end()}, "");
}

}  // namespace maze::harness
