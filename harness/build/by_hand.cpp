#include "harness/build/by_hand.hpp"

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// Of several that set one thing, such as -std=, only the last counts.
Arguments flags_starting_with(std::string_view prefix, const Arguments& real_words) {
  Arguments flags;
  for (const std::string& word : real_words) {
    if (!word.starts_with(prefix) || has_item(flags, word)) continue;
    if (prefix.ends_with('=')) flags.clear();
    flags.push_back(word);
  }
  return flags;
}

std::string as_argument(const std::string& file) {
  return shell_command({file.starts_with('-') ? "./" + file : file});
}

}  // namespace

std::string command_by_hand(const Sources& sources, const Arguments& real_words) {
  const auto authors = [&sources](const std::string& file) {
    return as_argument(sources.users_names.contains(file) ? sources.users_names.at(file) : file);
  };
  Arguments words;
  Arguments files;
  for (const std::string& unit : sources.units) {
    files.push_back(authors(unit));
    // javac wants a public class in a file of its name, which may already exist beside this one.
    if (!sources.language->java_naming || !sources.users_names.contains(unit) ||
        name_java_source(sources.files.at(unit).contents).public_type.empty())
      continue;
    const std::string copy = as_argument(fs::path("renamed") / fs::path(unit).filename());
    words.push_back(
        concat("mkdir -p renamed && cp ", std::exchange(files.back(), copy), ' ', copy, " &&"));
  }
  for (const std::string& unit : sources.c_units)
    files.push_back(concat("-x c ", authors(unit), " -x none"));
  const std::map<std::string, std::string> values = {{"{main}", authors(sources.main)},
                                                     {"{sources}", join(files, " ")},
                                                     {"{entry}", as_argument(sources.entry_point)}};
  const std::string& pattern = sources.language->by_hand;
  for (const std::string& word : words_of(pattern.empty() ? "./program" : pattern)) {
    if (!word.starts_with('-') || !word.ends_with('*')) {
      words.push_back(values.contains(word) ? values.at(word) : word);
    } else if (const Arguments flags =
                   flags_starting_with(word.substr(0, word.size() - 1), real_words);
               !flags.empty()) {
      words.push_back(shell_command(flags));
    }
  }
  return join(words, " ");
}

}  // namespace maze::harness
