// The options that --write-back was given, which the package keeps for every later command.
#include "harness/testset/testset.hpp"

#include "common/text.hpp"
#include "harness/build/program_files.hpp"
#include "harness/build/sources.hpp"
#include "harness/command/stored_options.hpp"

namespace maze::harness {
namespace {

FileTree files_of_option(Runner& runner, const Jury& jury, const std::string& option,
                         const fs::path& program) {
  if (option == "grader") return files_of_grader(program);
  return jury.files_of(runner, program,
                       option == "generator"   ? Role::generator
                       : option == "reference" ? Role::reference
                                               : Role::judge);
}

}  // namespace

FileTree files_to_keep_options(const Options& options, Runner& runner, const Jury& jury,
                               Notes& notes) {
  const fs::path package = real_path(jury.problem().folder);
  const fs::path file = package / kept_options_path;
  FileTree files;
  Options wanted(options.tools());
  const auto keep_path = [&](const std::string& option, const fs::path& path) -> fs::path {
    fs::path real = real_path(path);
    if (lies_in(real, package)) return real.lexically_relative(file.parent_path());
    // A library of headers is the user's own, and may be large.
    if (options.row(option).value.kind == ValueType::Kind::folders) return real;
    // A copy is named for its contents, so it replaces no other.
    const FileTree own = files_of_option(runner, jury, option, path);
    const fs::path folder =
        concat("kept/", real.stem().string(), '-', digest_of_files(own).substr(0, 6));
    for (const auto& [name, contents] : own) files["generators" / folder / name] = contents;
    notes.push_back({concat("the package now has its own copy of ", shown_path(path),
                            ", in generators/", folder.string(), "; edit that one")});
    return fs::is_directory(path) ? folder : folder / path.filename();
  };
  const Options keepable = options.only(kept::in_package);
  for (const auto& [name, values] : keepable.all()) {
    if (!options.row(name).value.is_path()) {
      wanted.add(name, name == "input" ? options.description().value() : values.front());
      continue;
    }
    for (const fs::path& path : options.paths(name)) wanted.add(name, keep_path(name, path));
  }

  // The file is left alone if it can be, since the setter may have added comments.
  const Options stored = fs::exists(file)
                             ? read_stored_options(file, kept::in_package, options.tools()).options
                             : Options();
  if (wanted.all() == stored.all()) return {};
  std::erase_if(files, [&package](const auto& each) { return fs::exists(package / each.first); });
  files[kept_options_path] = {
      stored_options_text(wanted, "Options that every command applies to this package")};
  notes.push_back({concat("from now on the package keeps ", names_of_stored(wanted, Options()),
                          " in ", kept_options_path)});
  return files;
}

}  // namespace maze::harness
