// The programs in an ICPC package: validators in Kattis's protocol, and solutions by verdict.
#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/solutions.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/judges/judges.hpp"

namespace maze::harness::formats {
namespace {

/// The format takes no - in a program's name.
std::string folder_name(const JuryProgram& program) {
  return replace_all(portable_name(program.path.stem()), "-", "_");
}

/// Lines for `build` and `run` scripts. The second needs $here, the scripts' folder.
struct Launcher {
  std::string build;
  std::string run;  // Empty if a script cannot start the program.
};

Launcher launcher_of(const PortableProgram& program, const std::string& executable) {
  if (program.has_scripts() || program.sources.empty()) return {};
  Arguments paths = program.sources;
  for (std::string& path : paths) path.insert(0, "./");
  const std::string sources = shell_command(paths);
  const std::string main = "\"$here\"/" + shell_command({program.sources[0]});
  const std::string extension = fs::path(program.sources[0]).extension();
  const std::string compiled = "\"$here\"/" + executable;
  if (program.is_cpp())
    return {concat("c++ -std=gnu++20 -O2 -o ", executable, ' ', sources, '\n'), compiled};
  if (extension == ".c")
    return {concat("cc -O2 -o ", executable, ' ', sources, " -lm\n"), compiled};
  if (extension == ".py") return {"", "python3 " + main};
  if (extension == ".java" && program.sources.size() == 1) return {"", "java " + main};
  if (program.files.at(program.sources[0]).contents.starts_with("#!"))
    return {"chmod +x " + sources + '\n', main};
  return {};
}

void add_scripts(FileTree& files, const std::string& build, const std::string& run) {
  files["build"] = {concat("#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n", build), true};
  if (!run.empty())
    files["run"] = {concat("#!/bin/sh\nhere=$(cd \"$(dirname \"$0\")\" && pwd)\n", run), true};
}

/// A program that speaks Kattis's protocol already. DOMjudge would compile only its first source.
FileTree native_files(const PortableProgram& program) {
  FileTree files = program.files;
  const Launcher launcher = launcher_of(program, "run");
  if (program.sources.size() > 1 && !launcher.build.empty()) add_scripts(files, launcher.build, "");
  return files;
}

void add_input_validator(Export& job, const JuryProgram& validator) {
  const std::string folder = concat("input_validators/", folder_name(validator), '/');
  if (!validator.sources.empty())
    return job.add_program(single_file(validator, "kattis"), folder + "validator.cpp");
  PortableProgram program = portable_program(job, validator);
  for (auto& [name, file] : program.files) {
    if (name.ends_with(".ctd")) file.contents = normalize_text(file.contents);
  }
  if (validator.protocol == Protocol::kattis) {
    const std::string own_folder = "input_validators/" + portable_name(validator.path.stem()) + '/';
    const bool is_one_file = program.files.size() == 1 && !fs::is_directory(validator.path);
    return job.add_files(native_files(program), is_one_file ? "input_validators/" : own_folder);
  }
  const auto [build, run] = launcher_of(program, "program");
  if (run.empty()) {
    return job.note(concat("left out the validator ", validator.path.filename().string(),
                           ": it must be C, C++, Python, Java or a script"));
  }
  add_scripts(
      program.files, build,
      concat("cd \"$here\"\n", run, " \"$@\"\ncase $? in 0 | 42) exit 42 ;; *) exit 43 ;; esac\n"));
  job.add_files(program.files, folder);
}

constexpr const char* chain_opening = R"(input=$1 answer=$2 feedback=$3
shift 3
output=$feedback/output.tmp message=$feedback/judgemessage.txt
trap 'rm -f "$output"' EXIT

# Returns only if a program with testlib's protocol gave full points. Its status is $1.
testlib_verdict() {{
  if grep -q -e '^Traceback (most recent' -e '^Exception in thread' "$message"; then exit 1; fi
  "$here"/testlib_verdict "$1" "$message" {} || exit
}}

)";

/// One script that runs the interactor, if there is one, and then each checker.
FileTree chained_files(Export& job) {
  const JurySources& jury = job.problem.jury;
  const std::vector<JuryProgram> chain = jury.judges();
  FileTree files;
  std::string build;
  std::string run = fmt::format(chain_opening, jury.points.full_points.value_or(0));
  if (!jury.interactor()) run += "cat >\"$output\"\n";
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const PortableProgram program = portable_program(job, chain[i]);
    const Launcher launcher = launcher_of(program, concat("program", i + 1));
    if (launcher.run.empty())
      throw UsageError(concat("this format cannot carry ", shown_path(chain[i].path),
                              ": to be wrapped, it must be C, C++, Python, Java or one script"));
    for (const auto& [name, file] : program.files) {
      if (files.emplace(name, file).first->second.contents != file.contents)
        throw UsageError("this format cannot carry two jury programs that both have a file " +
                         name);
    }
    build += launcher.build;
    run += launcher.run;
    if (chain[i].protocol == Protocol::kattis) {
      run +=
          " \"$input\" \"$answer\" \"$feedback\" \"$@\" <\"$output\"\nstatus=$?\n[ $status = 42 ] "
          "|| exit $status\n";
    } else {
      const bool talks = i == 0 && jury.interactor();
      run += concat(R"( "$input" "$output" "$answer" 2>"$message")", talks ? "" : " >&2",
                    "\ntestlib_verdict $?\n");
    }
  }
  if (std::ranges::count(chain, Protocol::testlib, &JuryProgram::protocol) > 0) {
    files["testlib_verdict.cpp"] = {source_for_judges("testlib_verdict.cpp")};
    build += "c++ -std=c++11 -o testlib_verdict testlib_verdict.cpp\n";
  }
  add_scripts(files, build, run + "exit 42\n");
  if (jury.interactor())
    job.note(
        "DOMjudge may copy the interactor's run script without its other files; one C++ file is "
        "safe there");
  return files;
}

/// The format knows only four verdicts: malformed output is a wrong answer, and running out of
/// memory is a crash.
void add_solutions(Export& job) {
  for (const KnownSolution& solution : job.solutions) {
    const std::string name = portable_name(solution.path.filename());
    if (solution.expectation.is_partial && job.has_points) {
      job.add_program(solution.path, "submissions/partially_accepted/" + name);
    } else if (solution.expectation.is_partial) {
      job.note(concat("left out ", solution.name, ": this format has no part marks"));
    }
    if (!solution.expectation.filed_as && !solution.expectation.is_partial &&
        !job.problem.is_default)
      job.note(
          concat("left out ", printable(solution.name), ": it is filed under no single verdict"));
    if (!solution.expectation.filed_as || !solution.ships) continue;
    Verdict verdict = *solution.expectation.filed_as;
    if (verdict == Verdict::presentation_error) verdict = Verdict::wrong_answer;
    if (verdict == Verdict::memory_limit) verdict = Verdict::runtime_error;
    job.add_program(solution.path, concat("submissions/", folder_of(verdict), '/', name));
  }
}

}  // namespace

bool has_output_validator(const Export& job) {
  return !job.problem.jury.compares_tokens() || has_item(job.problem.arguments.checker, lines_flag);
}

Arguments icpc_checker_flags(Arguments flags) {
  if (has_item(flags, lines_flag)) return {};  // The kit's checker has its rules built in.
  std::erase(flags, "ignore_bom");
  return flags;
}

void add_icpc_programs(Export& job, bool is_legacy) {
  const JurySources& jury = job.problem.jury;
  for (const JuryProgram& validator : jury.inputs.validators) add_input_validator(job, validator);
  if (jury.inputs.description) {
    // A generated validator that the setter has edited is theirs, and goes along as any other.
    const bool is_taken = std::ranges::any_of(job.files, [](const auto& file) {
      return file.first.starts_with(concat(described_validator_folder, '/'));
    });
    job.add_files({{"/validator.cpp",
                    {described_validator(jury.inputs.description->description(), "kattis")}}},
                  concat(described_validator_folder, is_taken ? "_generated" : ""));
  }
  if (!job.jury.can_validate())
    job.note("the package has no input validator; add one that exits with 42 to input_validators/");
  add_solutions(job);
  if (!has_output_validator(job)) return;
  if (jury.compares_tokens()) {
    add_jury_program(job, is_legacy ? "output_validators/lines/" : "output_validator/",
                     "validator.cpp", "kattis");
    return;
  }

  const std::vector<JuryProgram> judges = jury.judges();
  const JuryProgram& first = judges.front();
  const std::string folder =
      is_legacy ? concat("output_validators/", folder_name(first), '/') : "output_validator/";
  if (job.checking == Checking::any_protocol)
    return job.add_files({{"checker.cpp", job.checker_for("kattis")}}, folder);
  const bool is_alone = judges.size() == 1;
  const PortableProgram program = portable_program(job, first);
  if (is_alone && first.protocol == Protocol::kattis)
    return job.add_files(native_files(program), folder);
  const bool is_one_cpp_file = is_alone && program.is_cpp() && program.sources.size() == 1;
  job.add_files(
      is_one_cpp_file ? adapted_program(job, "validator.cpp", "kattis") : chained_files(job),
      folder);
}

}  // namespace maze::harness::formats
