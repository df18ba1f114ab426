#include "harness/build/builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/build/by_hand.hpp"
#include "harness/build/program_files.hpp"
#include "harness/build/recipe.hpp"

namespace maze::harness {
namespace {

// What a cache entry records besides the program's files.
constexpr const char* includes_file = ".includes";
constexpr const char* warnings_file = ".warnings";
constexpr const char* fallback_file = ".fallback";
constexpr const char* folder_file = ".folder";

void require_within_limits(const Execution& execution, const Limits& limits) {
  const std::string& errors = execution.errors;
  if (const auto fault = find_limit_fault(execution, limits)) {
    if (fault->verdict == Verdict::jury_error) throw std::runtime_error(fault->reason);
    throw CompileError("the compiler was stopped: " + fault->reason);
  }
  if (execution.usage.succeeded()) return;
  const bool disk_is_full = contains(errors, "No space left on device");
  if (contains(errors, "File size limit exceeded") || contains(errors, "File too large") ||
      (disk_is_full && execution.sandbox_scratch)) {
    throw CompileError(
        fmt::format("the compiler was stopped: it may write {} MiB to a file, and {} MiB in all",
                    limits.file / mebibyte, limits.scratch / mebibyte));
  }
  if (disk_is_full) throw std::runtime_error("cannot compile: the cache's disk is full");
}

struct Compilation {
  Execution execution;
  std::string fallback = {};  // The flag without which it failed.
};

Compilation compile(Runner& runner, const Command& command, const Program& program,
                    const Arguments& flags) {
  const Language& language = *program.language;
  Execution execution = runner.run(command);
  require_within_limits(execution, command.limits);
  const bool picks_standard = std::any_of(flags.begin(), flags.end(), [](const std::string& flag) {
    return flag.starts_with("-std=");
  });
  std::string fallback;
  for (const std::string& flag : language.fallback_flags) {
    const bool is_sound =
        execution.usage.succeeded() && !language.fallback_warning.position_in(execution.errors);
    if (is_sound || picks_standard) break;
    Execution other = runner.run(command.with({flag}));
    if (!other.usage.succeeded()) continue;
    execution = std::move(other);
    fallback = flag;
  }
  return {std::move(execution), fallback};
}

std::string hint_on_failure(const std::string& message, const Program& program,
                            const SourceRules& rules) {
  static const Pattern missing_header("fatal error: .*: No such file or directory");
  if (!rules.include_advice.empty() && missing_header.find_in(message))
    return rules.include_advice + ": ";
  if (rules.graders.empty()) return program.hint_for(message);
  if (contains(message, "multiple definition of `main'"))
    return "the grader has the main function, so the solution must have none: ";
  const auto lacks_grader = [](const Note& note) { return note.text.starts_with(no_grader_note); };
  if (contains(message, "undefined reference to `main'") &&
      std::ranges::any_of(program.notes, lacks_grader))
    return concat(no_grader_note, program.language->name,
                  ", so it lacks the main function that a grader has: ");
  return program.hint_for(message);
}

/// The cache entry for a compilation. Throws CompileError if it failed.
FileTree collect(const Compilation& compilation, const Program& program, const SourceRules& rules) {
  const auto& [execution, fallback] = compilation;
  const Language& language = *program.language;
  const std::string output = execution.output.contents();
  std::string message =
      program.in_users_terms((language.lists_includes ? "" : output) + execution.errors);
  if (!execution.usage.succeeded()) {
    if (message.empty()) message = "the compiler failed: " + describe_ending(execution.usage);
    const std::string hint = hint_on_failure(message, program, rules);
    throw CompileError(hint.empty()
                           ? message
                           : concat("error: ", hint, compile_error(message).reason, '\n', message));
  }

  // Only plain files are taken: a link made by a hostile compilation could point anywhere.
  const fs::path products =
      execution.sandbox_scratch
          ? fs::path(concat("/proc/self/fd/", execution.sandbox_scratch.get(), "/."))
          : program.folder;
  FileTree entry;
  for (const fs::path& file : visible_files(products, false))
    entry[file] = read_stored_file(products / file);
  entry[includes_file] = {
      record_includes(language.lists_includes ? output : "", program.former_folders.front())};
  std::string& warnings = entry[warnings_file].contents;
  for (const std::string_view line : split(message, "\n")) {
    if (language.warning_flags.empty()) break;
    if (!contains(line, ": warning: ") || line.starts_with('/')) continue;
    // "May be" is the compiler's guess, so those go last.
    warnings.insert(contains(line, "-Wmaybe-") ? warnings.size() : 0, first_lines(line, 1));
  }
  entry[fallback_file] = {fallback};
  entry[folder_file] = {program.former_folders.front()};
  return entry;
}

/// Moves the entry's records into `program`.
void take_records(FileTree& entry, Program& program) {
  const auto take = [&entry](const char* name) { return entry.extract(name).mapped().contents; };
  program.former_folders.push_back(take(folder_file));
  program.warnings = take(warnings_file);
  if (const std::string flag = take(fallback_file); !flag.empty()) {
    const std::string standard = replace_all(replace_all(flag, "-std=gnu", "C"), "-std=c", "C");
    program.fallback_flag = flag;
    program.notes.push_back({concat("it compiles only as ", standard, " (", flag, ")")});
  }
  program.includes = take(includes_file);
}

/// Empty if the main file has no #! line.
std::string shebang_of(const Sources& sources) {
  if (sources.units.empty()) return "";
  const std::string& text = sources.files.at(sources.main).contents;
  return text.starts_with("#!") ? text.substr(0, text.find('\n')) : "";
}

}  // namespace

void Builder::follow_shebang(Sources& sources, const Sandbox* sandbox) const {
  for (const Language& language : languages_.all()) {
    if (language.shebang.empty() || !contains(shebang_of(sources), language.shebang)) continue;
    try {
      locate_tool(language, language.run.front(), sandbox);
      sources.language = &language;
    } catch (const MissingTool& missing) {
      sources.notes.push_back({concat(missing.what(), "; it is run as ", sources.language->name)});
    }
  }
}

std::optional<std::string> Builder::find_obstacle(const fs::path& path,
                                                  const SourceRules& rules) const {
  try {
    const Sources sources = read_sources(languages_, path, rules, true);
    const Language& language = *sources.language;
    // The ICPC format tells the two Pythons apart by this line alone.
    if (language.code == "python3" && contains(shebang_of(sources), "python2"))
      return "Python 2 is not supported";
    for (const Arguments& command : {language.compile, language.run}) {
      if (!command.empty() && !command.front().starts_with('{'))
        locate_tool(language, command.front(), nullptr);
    }
  } catch (const MissingTool& missing) {
    return missing.what();
  } catch (const UsageError&) {
    return "the kit does not know its language";
  } catch (const CompileError&) {
    // Building it will report that.
  }
  return std::nullopt;
}

FileTree Builder::compile_entry(Runner& runner, const Recipe& recipe, const Program& program,
                                const BuildOptions& options) {
  if (auto quick = headers_.compile(runner, recipe, program.folder, options.one_of_many)) {
    FileTree entry = collect({std::move(quick->execution)}, program, options.rules);
    entry[includes_file].contents += quick->header_includes;
    return entry;
  }
  // A failure with the precompiled header may be the header's, so only this command's counts.
  write_tree(program.language->helpers, program.folder / Recipe::helpers_folder);
  return collect(compile(runner, recipe.compile_command(), program, options.flags), program,
                 options.rules);
}

Program Builder::build(Runner& runner, const fs::path& path, const BuildOptions& options) {
  Sources sources = read_sources(languages_, path, options.rules, options.sandbox == nullptr);
  follow_shebang(sources, options.sandbox);
  const Language& language = *sources.language;
  Program program{.source = path,
                  .language = &language,
                  .notes = sources.notes,
                  .folder = work_.path() / concat(++built_),
                  .users_names = sources.users_names};
  for (const auto& [name, file] : sources.files) program.users_names.emplace(name, name);
  const Recipe recipe(runner, toolchain_, sources, path, program.folder, options);
  // Go's messages give paths relative to the folder in which the compiler runs.
  const fs::path compilers_folder =
      options.sandbox != nullptr ? fs::path(Sandbox::scratch_folder) : fs::current_path();
  const fs::path relative = recipe.visible_folder().lexically_relative(compilers_folder);
  program.former_folders = {recipe.visible_folder(), relative};
  write_tree(sources.files, program.folder);

  if (!language.compile.empty()) {
    const std::string name = "programs/" + recipe.fingerprint();
    auto entry = cache_.fetch(name);
    if (!entry || !includes_are_unchanged(entry->at(includes_file).contents)) {
      const auto started = fs::file_time_type::clock::now();
      entry = compile_entry(runner, recipe, program, options);
      // A header that was saved meanwhile may have been read in either state.
      const auto was_saved_meanwhile = [started](const std::string& file) {
        std::error_code missing;
        return fs::last_write_time(file, missing) >= started;
      };
      const Arguments files = included_files(entry->at(includes_file).contents);
      if (std::none_of(files.begin(), files.end(), was_saved_meanwhile)) cache_.store(name, *entry);
    }
    // A package's runner may take any other source beside it for a part of the solution.
    fs::remove_all(program.folder / Recipe::helpers_folder);
    take_records(*entry, program);
    write_tree(*entry, program.folder);
  }
  if (const auto files = local_files(program.includes); !files.empty()) {
    // A library's header, such as atcoder/all, says little without its folder.
    const fs::path& file = files.front();
    const fs::path name =
        file.has_extension() ? file.filename() : file.parent_path().filename() / file.filename();
    program.notes.push_back({concat("it is not self-contained: it uses ", printable(name.string()),
                                    ", so it runs only on a judge that has that file")});
  }
  program.gets_slow_allowance = !options.exact_time && language.time_factor > 1;
  program.command = recipe.run_command(included_files(program.includes));
  Arguments real_words = language.compile;
  append(real_words, {program.fallback_flag});
  append(real_words, program.command.arguments);
  if (!sources.has_jurys_files) program.by_hand = command_by_hand(sources, real_words);
  return program;
}

}  // namespace maze::harness
