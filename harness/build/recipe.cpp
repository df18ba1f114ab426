#include "harness/build/recipe.hpp"

#include <algorithm>
#include <cstdlib>

#include <set>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

constexpr int sanitizer_time_factor = 3;
constexpr int sanitizer_stack_factor = 8;
constexpr std::uint64_t sanitizer_allowance = 256 * mebibyte;

// A description's exported validator is large, and takes a busy machine over 20 s.
constexpr Seconds jury_compile_time{120};

// Assembly, object file and program may each come close to the limit on one file.
Limits compile_limits(const Language& language, const SourceRules& rules) {
  const Seconds least = rules.is_jury_program ? jury_compile_time : Seconds(0);
  return {.cpu = std::max({language.compile_time, rules.least_compile_time, least}),
          .memory = std::max(1024 * mebibyte, rules.least_compile_memory),
          .output = 16 * mebibyte,
          .file = 256 * mebibyte,
          .scratch = 768 * mebibyte};
}

/// One word for each value of its placeholders. A value that itself holds "{build}" stays as it is,
/// and so do braces around anything else.
Arguments substitute(std::string_view word, const Placeholders& placeholders) {
  for (std::size_t open = 0; (open = word.find('{', open)) != std::string_view::npos; ++open) {
    const std::size_t close = word.find('}', open);
    const auto known = placeholders.find(word.substr(open + 1, close - open - 1));
    if (close == std::string_view::npos || known == placeholders.end()) continue;
    Arguments words;
    for (const std::string& value : known->second) {
      for (const std::string& rest : substitute(word.substr(close + 1), placeholders)) {
        words.push_back(concat(word.substr(0, open), value, rest));
      }
    }
    return words;
  }
  return {std::string(word)};
}

/// The caller's variables that say where tools are installed. No other reaches a program's build.
Arguments tool_variables() {
  Arguments variables;
  for (const char* name : {"PATH", "HOME", "LD_LIBRARY_PATH", "LIBRARY_PATH", "RUSTUP_HOME"}) {
    if (const char* const value = std::getenv(name)) variables.push_back(concat(name, '=', value));
  }
  return variables;
}

}  // namespace

Recipe::Recipe(Runner& runner, Toolchain& toolchain, const Sources& sources, const fs::path& path,
               fs::path folder, const BuildOptions& options)
    : runner_(runner),
      toolchain_(toolchain),
      sources_(sources),
      language_(*sources.language),
      options_(options),
      path_(fs::absolute(path)),
      folder_(std::move(folder)),
      sanitized_(options.sanitize && !language_.checking_flags.empty()) {
  if (!has_item(options.flags, "-Werror")) flags_ = language_.warning_flags;
  if (sanitized_) append(flags_, language_.checking_flags);
  if (sanitized_ && options.is_strict) append(flags_, language_.strict_flags);
  append(flags_, options.flags);
  const std::vector<fs::path>& folders = options.rules.include_folders;
  for (std::size_t i = 0; i < folders.size() && !language_.library_paths.empty(); ++i)
    libraries_.push_back(options.sandbox != nullptr ? visible_folder() / copied_include_folder(i)
                                                    : folders[i]);
  if (options.sandbox != nullptr) return;

  origin_ = {fs::is_directory(path_) ? path_ : path_.parent_path()};
  for (const std::string& variable : language_.library_paths) {
    const char* const value = std::getenv(variable.c_str());
    for (const std::string_view library : split(value != nullptr ? value : "", ":")) {
      libraries_.push_back(fs::absolute(library));
    }
  }
}

const Tool& Recipe::tool(const std::string& name) const {
  return toolchain_.find(runner_, language_, name, options_.sandbox);
}

fs::path Recipe::visible_folder() const {
  return options_.sandbox != nullptr ? Sandbox::program_folder : folder_;
}

Placeholders Recipe::placeholders() const {
  const std::uint64_t memory = options_.limits.memory / mebibyte;
  const std::uint64_t stack = options_.limits.stack > 0 ? options_.limits.stack : runtimes_stack;
  Placeholders values = {{"main", {visible_folder() / sources_.main}},
                         {"sources", {}},
                         {"c_sources", {}},
                         {"folder", {visible_folder()}},
                         {"build", {visible_folder()}},
                         {"entry", {sources_.entry_point}},
                         {"helpers", {visible_folder() / helpers_folder}},
                         {"memory", {concat(memory)}},
                         {"heap", {concat(memory + 32)}},
                         {"stack", {concat(stack / mebibyte)}},
                         {"inner_stack", {concat(stack / 1024 - 512)}},
                         {"libexec", {installation::supervisor().parent_path()}},
                         {"kit", {installation::data_folder()}},
                         {"origin", origin_},
                         {"libraries", libraries_}};
  for (const std::string& unit : sources_.units)
    values["sources"].push_back(visible_folder() / unit);
  for (const std::string& unit : sources_.c_units)
    values["c_sources"].push_back(visible_folder() / unit);
  return values;
}

Command Recipe::expand(const Arguments& pattern, const Placeholders& values,
                       const Sandbox* sandbox) const {
  // A ready-made executable may need any of the caller's variables in order to start at all.
  const bool is_ready_made = &language_ == &Languages::executable();
  Command command{.arguments = {},
                  .limits = {},
                  .environment = {"LANG=C.UTF-8", "LC_ALL=C.UTF-8"},
                  .inherits_environment = is_ready_made || sandbox != nullptr,
                  .sandbox = sandbox,
                  .sandbox_files = folder_};
  if (!command.inherits_environment) append(command.environment, tool_variables());
  for (const std::string& word : language_.environment)
    append(command.environment, substitute(word, values));
  for (const std::string& word : pattern) append(command.arguments, substitute(word, values));
  if (!pattern.front().starts_with('{')) command.arguments[0] = tool(pattern.front()).path;
  return command;
}

Command Recipe::compile_with(const Placeholders& values, const Sandbox* sandbox) const {
  Command command = expand(language_.compile, values, sandbox).with(flags_);
  command.environment.push_back("TMPDIR=" + values.at("build").front());
  command.limits = compile_limits(language_, options_.rules);
  return command;
}

Command Recipe::compile_command() const {
  Placeholders values = placeholders();
  if (options_.sandbox != nullptr) values["build"] = {Sandbox::scratch_folder};
  return compile_with(values, options_.sandbox);
}

bool Recipe::can_use_precompiled_header() const {
  const auto is_harmless = [](const std::string& flag) {
    return flag.starts_with("-O") || flag.starts_with("-std=");
  };
  return !language_.precompiled_header.empty() && sources_.units.size() == 1 &&
         sources_.c_units.empty() &&
         std::all_of(options_.flags.begin(), options_.flags.end(), is_harmless) &&
         starts_by_including(sources_.files.at(sources_.main).contents,
                             language_.precompiled_header);
}

std::string Recipe::prelude() const {
  return concat("#include <", language_.precompiled_header, ">\n");
}

Command Recipe::header_command(const fs::path& folder) const {
  Placeholders values = placeholders();
  for (const char* users_folder : {"origin", "folder", "libraries"}) values[users_folder] = {};
  values["main"] = values["sources"] = {"-xc++-header", folder / prelude_name};
  values["build"] = {folder};
  return compile_with(values, nullptr).with({"-c"});
}

Command Recipe::compile_command_with_header() const {
  return compile_command().with({"-include", visible_folder() / helpers_folder / prelude_name});
}

std::string Recipe::header_fingerprint() const {
  return sha256(concat(tool(language_.compile.front()).identity, prelude(),
                       join(header_command("").arguments, "\n")));
}

bool Recipe::runs_in_place() const {
  const Arguments& words = language_.own_path_words;
  return options_.sandbox == nullptr && fs::is_regular_file(path_) &&
         std::any_of(words.begin(), words.end(), [this](const std::string& word) {
           return contains(sources_.files.at(sources_.main).contents, word);
         });
}

Command Recipe::run_command(const Arguments& includes) const {
  Placeholders values = placeholders();
  // The file in place would lack the package's constants and included files.
  if (runs_in_place() && sources_.files.size() == 1 && options_.rules.constants.empty())
    values["main"] = {path_};
  Command command = expand(language_.run, values, options_.sandbox);
  const auto script = std::ranges::find(command.arguments, values["main"].front());
  if (!language_.warm_start.empty() && script != command.arguments.end()) {
    command.warm_start = expand(language_.warm_start, values, options_.sandbox).arguments;
    command.first_own_argument = script - command.arguments.begin();
  }
  const auto is_in_a_library = [this](const std::string& file) {
    return std::any_of(libraries_.begin(), libraries_.end(),
                       [&file](const std::string& library) { return file.starts_with(library); });
  };
  const bool has_copies = options_.sandbox != nullptr && !libraries_.empty();
  if (has_copies || std::any_of(includes.begin(), includes.end(), is_in_a_library)) {
    command.environment.push_back(language_.library_paths.front() + '=' + join(libraries_, ":"));
  }

  command.in_scratch_folder = true;
  command.files = options_.files;
  // A program of several files runs among them, since some may be data.
  std::set<fs::path> own_files;
  for (const auto& [name, file] : sources_.files)
    own_files.insert(visible_folder() / *fs::path(name).begin());
  if (sources_.files.size() > 1) command.linked_files.assign(own_files.begin(), own_files.end());
  command.limits = options_.limits;
  command.limits.memory += language_.memory_allowance;
  if (!options_.exact_time) command.limits.cpu *= language_.time_factor;
  if (sanitized_) {
    command.limits.memory += sanitizer_allowance;
    command.limits.stack *= sanitizer_stack_factor;
    if (!options_.exact_time) command.limits.cpu *= sanitizer_time_factor;
    // A leak is no fault in a contest, and the default quarantine alone would use 256 MiB.
    append(command.environment, {"ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=32",
                                 "UBSAN_OPTIONS=print_stacktrace=1"});
  }
  return command;
}

std::string Recipe::fingerprint() const {
  Arguments parts = {language_.name, sources_.main,
                     options_.sandbox != nullptr ? "sandboxed" : "unconfined"};
  if (!language_.compile.front().starts_with('{'))
    parts.push_back(tool(language_.compile.front()).identity);
  for (const Arguments& words : {language_.compile, language_.environment, language_.fallback_flags,
                                 flags_, origin_, libraries_}) {
    append(parts, words);
  }
  append(parts, sources_.c_units);
  for (const auto& [name, file] : language_.helpers) parts.push_back(sha256(file.contents));
  for (const auto& [name, file] : sources_.files) {
    append(parts, {name, sha256(file.contents)});
    // No compiler lists the files that it looked for and did not find, so a new file whose name the
    // source mentions has to change the fingerprint.
    const bool may_look_in_vain =
        contains(file.contents, "__has_include") || !language_.helpers.empty();
    if (origin_.empty() || (!may_look_in_vain && libraries_.empty())) continue;
    // With several folders to look in, a new file in one may hide that of the next.
    Arguments folders = origin_;
    append(folders, libraries_);
    for (const std::string& folder : folders) {
      std::error_code unreadable;
      for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable)) {
        const fs::path mention = may_look_in_vain ? entry.path().stem() : entry.path().filename();
        if (contains(file.contents, mention.string())) parts.push_back(entry.path());
      }
    }
  }
  // Relative paths in the flags mean something else in another folder.
  if (!options_.flags.empty()) parts.push_back(fs::current_path());
  return sha256(join(parts, std::string(1, '\0')));
}

}  // namespace maze::harness
