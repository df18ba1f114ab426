#include "harness/build/language.hpp"

#include <algorithm>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "common/yaml.hpp"
#include "harness/run/search_path.hpp"

namespace maze::harness {
namespace {

Pattern read_pattern(const Yaml& value) {
  try {
    return Pattern(value.text());
  } catch (const InputError& error) {
    value.fail(error.what());
  }
}

void read_key(Language& language, const std::string& key, const Yaml& value,
              const fs::path& folder) {
  using L = Language;
  static const std::map<std::string, std::string L::*> texts = {
      {"name", &L::name},
      {"code", &L::code},
      {"shebang", &L::shebang},
      {"by_hand", &L::by_hand},
      {"package", &L::package},
      {"uncaught", &L::uncaught},
      {"thread_died", &L::thread_died},
      {"precompiled_header", &L::precompiled_header}};
  static const std::map<std::string, Arguments L::*> lists = {
      {"extensions", &L::extensions},
      {"compile", &L::compile},
      {"run", &L::run},
      {"warm_start", &L::warm_start},
      {"environment", &L::environment},
      {"locate", &L::locate},
      {"sandbox_paths", &L::sandbox_paths},
      {"fallback_flags", &L::fallback_flags},
      {"warning_flags", &L::warning_flags},
      {"checking_flags", &L::checking_flags},
      {"strict_flags", &L::strict_flags},
      {"out_of_stack", &L::out_of_stack},
      {"library_paths", &L::library_paths},
      {"own_path_words", &L::own_path_words},
      {"main_files", &L::main_files},
      {"out_of_memory", &L::out_of_memory}};
  static const std::map<std::string, Pattern L::*> patterns = {
      {"main_pattern", &L::main_pattern},
      {"own_encoding", &L::own_encoding},
      {"fallback_warning", &L::fallback_warning},
      {"exception", &L::exception}};
  static const std::map<std::string, bool L::*> switches = {
      {"lists_includes", &L::lists_includes},
      {"traces_end_inside", &L::traces_end_inside},
      {"checks_wrong_answers", &L::checks_wrong_answers},
      {"uses_neighbours", &L::uses_neighbours}};

  if (texts.contains(key)) {
    language.*texts.at(key) = value.text();
  } else if (lists.contains(key)) {
    language.*lists.at(key) = value.words();
  } else if (patterns.contains(key)) {
    language.*patterns.at(key) = read_pattern(value);
  } else if (switches.contains(key)) {
    language.*switches.at(key) = value.truth().value_or(false);
  } else if (key == "naming") {
    language.java_naming = value.text() == "java";
  } else if (key == "compile_seconds") {
    language.compile_time = Seconds(value.number(1, 3600).value_or(20));
  } else if (key == "time_factor") {
    language.time_factor = value.number(0.01, 100).value_or(1);
  } else if (key == "memory_allowance") {
    language.memory_allowance = from_mebibytes(value.number(0, 65536).value_or(0));
  } else if (key == "helpers") {
    for (const std::string& name : value.words())
      language.helpers[name] = {read_file(folder / name)};
  } else if (key == "hints") {
    for (const std::string& text : value.keys()) language.hints[text] = value[text].text();
  } else {
    value.fail("no such key; the kit's languages.yaml lists them");
  }
}

}  // namespace

Languages::Languages(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    const std::string text = read_file(file, Yaml::largest);
    digest_ += sha256(text);
    for (const Yaml& entry : Yaml::parse(text, file).items()) {
      const std::string name = entry["name"].text();
      const auto known = std::find_if(table_.begin(), table_.end(),
                                      [&name](const Language& each) { return each.name == name; });
      Language language;
      if (known != table_.end()) {
        // Another way to run it may be another interpreter.
        if (entry["run"]) known->warm_start.clear();
        language = std::move(*known);
        table_.erase(known);
      }
      for (const std::string& key : entry.keys())
        read_key(language, key, entry[key], file.parent_path());
      if (name.empty() || language.extensions.empty() || language.run.empty()) {
        entry.fail("a language needs name, extensions and run");
      }
      for (std::string& extension : language.extensions) {
        if (!extension.starts_with('.')) extension.insert(0, ".");
      }
      table_.push_back(std::move(language));
    }
  }
}

const Language* Languages::by_extension(const fs::path& file) const {
  for (const std::string& extension : {file.extension().string(), lower_case(file.extension())}) {
    const auto found = std::find_if(
        table_.rbegin(), table_.rend(),
        [&extension](const Language& each) { return has_item(each.extensions, extension); });
    if (found != table_.rend()) return &*found;
  }
  return nullptr;
}

const Language* Languages::of_file(const fs::path& file) const {
  if (const Language* const language = by_extension(file)) return language;
  // The permission alone proves nothing: on a Windows drive every file has it.
  if (!is_executable_file(file)) return nullptr;
  const std::string head = read_file(file, 4);
  return head.starts_with("\177ELF") || head.starts_with("#!") ? &executable() : nullptr;
}

Arguments Languages::sandbox_paths() const {
  Arguments paths;
  for (const Language& language : table_) append(paths, language.sandbox_paths);
  return paths;
}

std::string Languages::known_extensions() const {
  Arguments extensions;
  for (const Language& language : table_) extensions.push_back(language.extensions.front());
  return join(extensions, " ");
}

const Language& Languages::executable() {
  static const Language language = [] {
    Language ready;
    ready.name = "executable";
    ready.run = {"{main}"};
    ready.own_path_words = {"$0",       "${0",       "BASH_SOURCE", "$ORIGIN",
                            "__file__", "\nimport ", "\nfrom "};
    ready.out_of_memory = {"std::bad_alloc"};
    ready.uncaught = "Traceback (most recent call last)";
    return ready;
  }();
  return language;
}

const Language& Languages::scripted() {
  static const Language language = [] {
    Language scripts = executable();
    scripts.compile = {
        "sh", "-c", R"(cd "$0" && if [ -e build ]; then ./build; fi && chmod +x run)", "{build}"};
    scripts.run = {"sh", "-c", R"("$0" "$@")", "{build}/run"};
    scripts.compile_time = Seconds(60);
    return scripts;
  }();
  return language;
}

}  // namespace maze::harness
