#include "harness/formats/write/adapted_program.hpp"

#include <fmt/format.h>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/run/installation.hpp"

namespace maze::harness {
namespace {

/// Octal escapes leave no doubt where a character ends.
std::string cpp_string(const std::string& text) {
  std::string literal = "\"";
  for (const unsigned char letter : text) {
    const bool is_plain =
        std::isalnum(letter) != 0 || contains("_-.= ", concat(static_cast<char>(letter)));
    literal += is_plain ? concat(static_cast<char>(letter)) : fmt::format("\\{:03o}", letter);
  }
  return literal + '"';
}

Program build_files(Export& job, const FileTree& files, const Arguments& flags) {
  const TemporaryFolder folder;
  write_tree(files, folder.path());
  return job.engine.builder.build(job.engine.workers.runner(), folder.path(),
                                  {.limits = {}, .flags = flags});
}

std::string with_adapter(const Export& job, const JuryProgram& program, const std::string& source,
                         std::string_view judge) {
  const JurySources& jury = job.problem.jury;
  const bool is_kattis = program.protocol == Protocol::kattis;
  Arguments flags = is_kattis ? job.problem.arguments.checker : Arguments();
  std::ranges::transform(flags, flags.begin(), cpp_string);
  // The settings come before the source, whose macros might change any word of them.
  return fmt::format(
      "{}\nstatic protocol_adapter::Settings adapter_settings() {{\n"
      "  using protocol_adapter::Protocol;\n  return {{Protocol::{}, Protocol::{}, {}, {}, "
      "{{{}}}}};\n}}\n\n"
      "// The program's own source starts here.\n{}\n\n"
      "static protocol_adapter::Start adapter_start(adapter_settings());\n",
      source_for_judges("protocol_adapter.hpp"), is_kattis ? "kattis" : "testlib", judge,
      jury.interactor().has_value(), jury.points.full_points.value_or(0), join(flags, ", "),
      normalize_text(source));
}

/// With testlib's protocol: the problem's checker if that is the kit's, or else its comparison.
std::string kits_checker(const Export& job) {
  if (job.checking == Checking::any_protocol) return job.checker_for("testlib").contents;
  const token_match::Rules rules = Comparison(job.problem.arguments.checker).rules();
  return replace_all(
      source_for_judges("token_checker.cpp"), "/* the rules */",
      fmt::format("{}, {}, {}, {}, {}, {:.17e}, {:.17e}", rules.is_case_sensitive,
                  rules.is_space_sensitive, rules.compares_lines, rules.ignores_bom,
                  rules.has_tolerance, rules.absolute_tolerance, rules.relative_tolerance));
}

/// A literal for each line, in pure ASCII. In C++17 a ? may still start a trigraph for some judges.
std::string string_literals(std::string_view text) {
  std::string code = "\n        \"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (letter == '\n') {
      code += "\\n\"\n        \"";
    } else if (byte < ' ' || byte > '~') {
      code += fmt::format("\\{:03o}", byte);
    } else {
      if (letter == '"' || letter == '\\' || letter == '?') code += '\\';
      code += letter;
    }
  }
  return code + '"';
}

}  // namespace

std::string source_for_judges(const char* file) {
  const fs::path folder = installation::data_folder();
  std::string source = read_file(folder / file);
  for (const char* header : {"checker_reply.hpp", "token_match.hpp"})
    source = replace_all(source, concat("#include \"harness/problem/", header, "\"\n"),
                         read_file(folder / header));
  return source;
}

bool PortableProgram::is_cpp() const {
  return !has_scripts() && !sources.empty() &&
         has_item(Arguments{".cpp", ".cc", ".cxx", ".c++", ".C"},
                  fs::path(sources.front()).extension());
}

PortableProgram portable_program(const Export& job, const JuryProgram& program) {
  PortableProgram portable;
  Arguments moved;
  for (auto& [path, file] : job.jury.files_of(job.engine.workers.runner(), program.path)) {
    if (path.starts_with("..")) moved.push_back(path);
    const std::string name = path.starts_with("..") ? fs::path(path).filename().string() : path;
    if (!portable.files.emplace(name, std::move(file)).second)
      throw UsageError(concat(shown_path(program.path), " uses two files that are named ", name));
  }
  for (auto& [name, file] : portable.files) {
    for (const std::string& path : moved)
      file.contents = replace_all(file.contents, concat('"', path, '"'),
                                  concat('"', fs::path(path).filename().string(), '"'));
  }
  if (!fs::is_directory(program.path)) {
    portable.sources = {program.path.filename()};
    for (const fs::path& linked : job.problem.jury.rules.declaration_of(program.path).linked_files)
      portable.sources.push_back(linked.filename());
    return portable;
  }
  const Sources sources =
      read_sources(job.jury.languages(), program.path, {.is_jury_program = true}, true);
  portable.sources = sources.units;
  std::stable_partition(portable.sources.begin(), portable.sources.end(),
                        [&](const std::string& name) { return name == sources.main; });
  return portable;
}

FileTree adapted_program(Export& job, const std::string& name, std::string_view judge) {
  const JurySources& jury = job.problem.jury;
  const std::vector<JuryProgram> judges = jury.judges();
  const JuryProgram& program = judges.at(0);
  const auto refuse = [&](const std::string& why) {
    throw UsageError(concat("this format cannot carry the problem's ",
                            jury.interactor() ? "interactor: " : "checker: ", why));
  };
  PortableProgram portable = portable_program(job, program);
  if (judges.size() > 1) refuse("its judge runs only one jury program");
  if (!portable.is_cpp() || portable.sources.size() > 1) refuse("its judge compiles one C++ file");
  const std::string source = portable.files.extract(portable.sources[0]).mapped().contents;
  FileTree files;
  for (auto& [file, header] : portable.files) {
    if (!contains(source, fs::path(file).filename().string()) &&
        !fs::path(file).extension().string().starts_with(".h"))
      continue;
    if (contains(file, "/")) refuse(concat("its judge has no folder for ", file));
    files[file] = {std::move(header.contents)};
  }
  files["program.cpp"] = {with_adapter(job, program, source, judge)};
  try {
    build_files(job, files, {"-O0"});
  } catch (const CompileError& error) {
    refuse("it does not compile with the adapter for that judge: " +
           compile_error(error.what()).reason);
  }
  files[name] = files.extract("program.cpp").mapped();
  return files;
}

Arguments add_jury_program(Export& job, const std::string& folder, const std::string& name,
                           std::string_view judge) {
  const FileTree files =
      job.checking == Checking::program || job.checking == Checking::interactor
          ? adapted_program(job, name, judge)
          : FileTree{
                {name, {with_adapter(job, {{}, Protocol::testlib}, kits_checker(job), judge)}}};
  job.add_files(files, folder);
  Arguments headers;
  for (const auto& [file, contents] : files) {
    if (file != name) headers.push_back(file);
  }
  return headers;
}

StoredFile compile_static(Export& job, FileTree files) try {
  // An assertion would otherwise name a temporary folder, and no two exports would be the same.
  for (auto& entry : files) {
    std::string& text = entry.second.contents;
    text = concat("#line 1 ", cpp_string(entry.first), '\n', normalize_text(text));
  }
  return {read_file(build_files(job, files, {"-static", "-s"}).command.arguments.front()), true};
} catch (const CompileError& error) {
  throw JuryFault(concat("cannot build a static checker:\n", error.what()));
}

std::string described_validator(const input::Description& description, std::string_view protocol) {
  const JuryProgram program{
      .path = {}, .sources = installation::data_folder() / "standalone/description-validator"};
  return replace_all(read_file(single_file(program, protocol)), "\"THE DESCRIPTION\"",
                     string_literals(description.text));
}

}  // namespace maze::harness
