#include "harness/build/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "harness/run/verdict.hpp"

namespace maze::harness {
namespace {

constexpr Limits compiler_limits{
    .cpu = Seconds(20), .memory = 1024 * mebibyte, .output = 256 * mebibyte};
constexpr std::uint64_t largest_file = 64 * mebibyte;
constexpr int sanitizer_time_factor = 3;
constexpr int sanitizer_allowance_mib = 256;

using Placeholders = std::map<std::string, std::string, std::less<>>;

/// One pass, so that a path which itself holds "{build}" stays as it is.
std::string substitute(std::string_view pattern, const Placeholders& values) {
  const std::size_t open = pattern.find('{');
  if (open == std::string_view::npos) return std::string(pattern);
  const std::size_t close = pattern.find('}', open);
  return concat(pattern.substr(0, open),
                values.at(std::string(pattern.substr(open + 1, close - open - 1))),
                substitute(pattern.substr(close + 1), values));
}

/// Copies only plain files: a link made by a hostile compilation could point anywhere.
void copy_out_of_sandbox(const Descriptor& scratch, const fs::path& destination) {
  const fs::path root = concat("/proc/self/fd/", scratch.get(), "/.");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    const fs::path copy = destination / entry.path().lexically_relative(root);
    fs::create_directories(copy.parent_path());
    fs::copy_file(entry, copy, fs::copy_options::skip_existing);
  }
}

/// A sanitizer puts the cause first and pages of detail after it; otherwise the end says most.
std::string telling_part(std::string_view errors) {
  for (const std::string_view marker : {"ERROR: AddressSanitizer", ": runtime error: "}) {
    const std::size_t at = errors.find(marker);
    if (at != std::string_view::npos) {
      return first_lines(errors.substr(errors.rfind('\n', at) + 1), 12);
    }
  }
  return last_lines(errors, 10);
}

/// One file on its way to being a command.
class Build {
 public:
  Build(Runner& runner, Toolchain& toolchain, const Language& language, const fs::path& file,
        const BuildOptions& options)
      : runner_(runner),
        toolchain_(toolchain),
        language_(language),
        options_(options),
        file_(fs::absolute(file)),
        sanitized_(options.sanitize && language.sanitizable) {
    if (sanitized_) {
      flags_ = {"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g",
                "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"};
    }
    flags_.insert(flags_.end(), options.flags.begin(), options.flags.end());
  }

  /// Makes sure that the cache has this file's folder, and returns it.
  fs::path compile_into(const fs::path& cache) {
    if (fs::file_size(file_) > largest_file) {
      throw CompileError(fmt::format("the file is larger than {} MiB", largest_file / mebibyte));
    }
    const std::string text = read_file(file_);
    names_ = language_.name_source != nullptr
                 ? language_.name_source(text)
                 : SourceNames{"source" + file_.extension().string(), ""};
    fs::path folder = cache / cache_key(text);
    if (fs::exists(folder)) return folder;

    fs::create_directories(cache);
    const TemporaryFolder work(cache);
    const fs::path draft = work.path() / "build";
    fs::create_directory(draft);
    write_file(draft / names_.file, text);
    if (!language_.compile.empty()) compile(draft, work.path());
    // If another process got there first, its folder is as good as ours. A source that was saved
    // again meanwhile may have been compiled in either state, and must not be filed as the old one.
    if (read_file(file_) != text) return compile_into(cache);
    publish_folder(draft, folder);
    return folder;
  }

  Command run_command(const fs::path& folder) {
    Command command = expand(language_.run, folder, Sandbox::program_folder);
    command.in_scratch_folder = true;
    command.limits = options_.limits;
    command.limits.memory += language_.memory_allowance_mib * mebibyte;
    if (!options_.exact_time) command.limits.cpu *= language_.time_factor;
    if (sanitized_) {
      command.limits.memory += sanitizer_allowance_mib * mebibyte;
      if (!options_.exact_time) command.limits.cpu *= sanitizer_time_factor;
      // A leak is no fault in a contest, and the default quarantine alone would use 256 MiB.
      command.environment = {"ASAN_OPTIONS=detect_leaks=0:quarantine_size_mb=32",
                             "UBSAN_OPTIONS=print_stacktrace=1"};
    }
    return command;
  }

 private:
  const Tool& tool(const std::string& name) {
    return toolchain_.find(runner_, language_, name, options_.sandbox);
  }

  /// The user's own file where possible, so that its headers and modules are found.
  [[nodiscard]] fs::path source_path(const fs::path& folder) const {
    if (options_.sandbox != nullptr) return fs::path(Sandbox::program_folder) / names_.file;
    return language_.name_source != nullptr ? folder / names_.file : file_;
  }

  Command expand(const Language::Template& pattern, const fs::path& folder,
                 const char* folder_in_sandbox) {
    const Placeholders values = {
        {"source", source_path(folder)},
        {"build", options_.sandbox != nullptr ? folder_in_sandbox : folder.c_str()},
        {"entry", names_.entry_point},
        {"memory", concat(options_.limits.memory / mebibyte)}};
    Command command{.arguments = {},
                    .limits = compiler_limits,
                    .sandbox = options_.sandbox,
                    .sandbox_files = folder};
    for (const std::string& word : pattern) command.arguments.push_back(substitute(word, values));
    if (!pattern.front().starts_with('{')) command.arguments[0] = tool(pattern.front()).path;
    return command;
  }

  std::string cache_key(const std::string& text) {
    std::string key = concat(sha256(text), language_.name, '\0', names_.file, '\0',
                             options_.sandbox != nullptr ? "sandboxed" : "unconfined");
    if (!language_.compile.empty()) key += tool(language_.compile.front()).identity;
    for (const std::string& word : language_.compile) key += word + '\0';
    for (const std::string& flag : flags_) key += flag + '\0';
    // A sandbox shows no headers of the user's.
    if (!language_.preprocess.empty() && options_.sandbox == nullptr) {
      const Execution execution = runner_.run(expand(language_.preprocess, {}, "").with(flags_));
      key += execution.output.contents() + (execution.usage.succeeded() ? "" : "failed");
    }
    return sha256(key);
  }

  void compile(const fs::path& draft, const fs::path& temporary) {
    Command command = expand(language_.compile, draft, Sandbox::scratch_folder).with(flags_);
    if (options_.sandbox == nullptr) command.environment = {"TMPDIR=" + temporary.string()};

    Execution execution = runner_.run(command);
    if (const auto fault = find_limit_fault(execution, command.limits)) {
      throw CompileError("the compiler was stopped: " + fault->reason);
    }
    const auto picks_standard = [](const std::string& flag) { return flag.starts_with("-std="); };
    if (!execution.usage.succeeded() && !language_.second_try.empty() &&
        std::none_of(flags_.begin(), flags_.end(), picks_standard)) {
      Execution second = runner_.run(command.with(language_.second_try));
      if (second.usage.succeeded()) execution = std::move(second);
    }
    if (!execution.usage.succeeded()) throw CompileError(compiler_message(execution, draft));
    if (execution.sandbox_scratch) copy_out_of_sandbox(execution.sandbox_scratch, draft);
  }

  /// Names the user's file, not our copy of it.
  [[nodiscard]] std::string compiler_message(const Execution& execution,
                                             const fs::path& draft) const {
    std::string message = execution.errors;
    if (message.empty()) return "the compiler failed: " + describe_ending(execution.usage);
    const std::string copy = source_path(draft);
    const std::string name = file_.filename();
    for (std::size_t at = 0; (at = message.find(copy, at)) != std::string::npos;
         at += name.size()) {
      message.replace(at, copy.size(), name);
    }
    return message;
  }

  Runner& runner_;
  Toolchain& toolchain_;
  const Language& language_;
  const BuildOptions& options_;
  fs::path file_;
  bool sanitized_;
  std::vector<std::string> flags_;
  SourceNames names_;
};

}  // namespace

std::optional<Judgement> Program::find_fault(const Execution& execution,
                                             const Limits& limits) const {
  if (auto fault = find_limit_fault(execution, limits)) return fault;
  if (execution.usage.succeeded()) return std::nullopt;

  Judgement crash{Verdict::runtime_error, describe_ending(execution.usage),
                  telling_part(execution.errors)};
  for (const std::string_view marker : language->out_of_memory_markers) {
    if (execution.errors.find(marker) == std::string::npos) continue;
    crash.verdict = Verdict::memory_limit;
    crash.reason = concat("ran out of memory: ", marker.substr(marker.find_first_not_of('\n')));
  }
  return crash;
}

Program Builder::build(Runner& runner, const fs::path& file, const BuildOptions& options) {
  if (!fs::is_regular_file(file)) {
    throw UsageError(
        concat(file.string(), fs::exists(file) ? " is not a file" : " does not exist"));
  }
  const Language* const language = find_language(file);
  if (language == nullptr) {
    throw UsageError(concat(file.string(), " is neither source code (", known_extensions(),
                            ") nor an executable binary or #! script"));
  }
  Build build(runner, toolchain_, *language, file, options);
  const bool runs_in_place = language->compile.empty() && options.sandbox == nullptr;
  return {file, language,
          build.run_command(runs_in_place ? fs::path() : build.compile_into(cache_))};
}

}  // namespace maze::harness
