// The programs that a hand-in could mean. Names of files play no part: any file with an entry
// point starts one.
#include "harness/judge/hand_ins/students.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/sha256.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

/// Equal for copies of one program, wherever they lie and whatever their main file is called.
std::string digest_of_assembly(const Assembly& assembly) {
  std::string all;
  for (const auto& [place, file] : assembly.files)
    all += concat(place == assembly.main ? place.extension().string() : place.string(), '/',
                  sha256(file->stored.contents));
  return sha256(all);
}

/// C files beside a C++ program are built as C, or with `as_cpp` as g++ would build them.
StagedProgram stage(const Assembly& assembly, const fs::path& folder, bool as_cpp) {
  const Language& language = *assembly.files.at(assembly.main)->language;
  FileTree tree;
  Declaration declaration{language.code, assembly.main};
  for (const auto& [place, file] : assembly.files) {
    tree[place] = file->stored;
    if (language.code != "cpp" || place.extension() != ".c") continue;
    declaration.links_c = !as_cpp;
    if (as_cpp) tree[place.string() + ".cpp"] = file->stored;
  }
  write_tree(tree, folder);
  if (tree.size() == 1) return {folder / assembly.main};
  // Two languages may share a code, as Python and PyPy do, and then the extension says more.
  if (language.code != "cpp") declaration.language.clear();
  return {folder, declaration};
}

std::string renaming_of(const Assembly& assembly) {
  std::string commands;
  for (const auto& [place, file] : assembly.files) {
    if (file->origin.name.extension() == place.extension()) continue;
    const fs::path own = fs::path(place).replace_filename(file->origin.name.filename());
    commands += shell_command({"cp", "-n", "." / own, "." / place}) + "; ";
  }
  return commands;
}

Candidate stage_candidate(const std::vector<CodeFile>& code, const CodeFile& main,
                          const CodeFile* favourite, const fs::path& folder) {
  Candidate candidate{main.origin.name, main.origin.name};
  if (favourite != nullptr) candidate.name += " with " + favourite->origin.name.string();
  std::set<std::string> staged;
  for (const Gathering gathering : {Gathering::needed, Gathering::needed_without_main,
                                    Gathering::none, Gathering::all_without_main}) {
    const Assembly assembly = assemble(code, main, gathering, favourite);
    if (!staged.insert(digest_of_assembly(assembly)).second) continue;
    for (const CodeFile* part :
         candidate.ways.empty() ? assembly.parts() : std::set<const CodeFile*>()) {
      candidate.parts.insert(part->origin.name);
      candidate.upload = std::max(candidate.upload, part->origin.upload);
      candidate.modified = std::max(candidate.modified, fs::last_write_time(part->origin.file));
      candidate.bytes += part->stored.contents.size();
    }
    if (candidate.ways.empty()) candidate.renaming = renaming_of(assembly);
    const auto add_way = [&](bool as_cpp) {
      candidate.ways.push_back(stage(assembly, folder / concat(candidate.ways.size()), as_cpp));
    };
    add_way(false);
    if (candidate.ways.back().declaration.links_c) add_way(true);
    if (!main.is_linked()) break;
  }
  return candidate;
}

}  // namespace

std::vector<const CodeFile*> find_main_files(const std::vector<CodeFile>& code, bool with_helpers) {
  std::set<std::pair<const Language*, std::string>> imported;
  std::set<const Language*> with_main;
  for (const CodeFile& file : code) {
    for (const std::string& name : file.imported) {
      if (!file.defined.contains(name)) imported.emplace(file.language, name);
    }
    if (file.has_main) with_main.insert(file.language);
  }
  const auto is_helper = [&imported](const CodeFile* file) {
    return std::ranges::any_of(file->defined, [&](const std::string& name) {
      return imported.contains({file->language, name});
    });
  };

  // An entry point can be overlooked, so in doubt the compiler is the one to say that there is
  // none.
  const auto is_in_doubt = [&](const CodeFile& file) {
    if (file.language == nullptr) return false;
    if (!with_main.contains(file.language)) return true;
    if (!file.is_linked()) return !is_helper(&file) && !trimmed(file.stored.contents).empty();
    return file.language->main_pattern.find_in(file.stored.contents).has_value();
  };
  std::vector<const CodeFile*> mains;
  for (const CodeFile& file : code) {
    const bool is_likely =
        (file.has_main || (!file.is_linked() && is_in_doubt(file))) && !is_helper(&file);
    if (with_helpers ? file.has_main || is_in_doubt(file) : is_likely) mains.push_back(&file);
  }
  // Folders take turns, so that one full of scripts cannot crowd out the program.
  std::ranges::stable_sort(mains, std::greater(), [](const CodeFile* file) {
    return std::pair(file->origin.upload, file->stored.contents.size());
  });
  std::map<fs::path, int> in_folder;
  std::map<const CodeFile*, int> turn;
  for (const CodeFile* file : mains) turn[file] = in_folder[file->name.parent_path()]++;
  std::ranges::stable_sort(mains, {}, [&](const CodeFile* file) {
    return std::tuple(!file->has_main, is_helper(file), turn[file], file->name.native().size());
  });
  return mains;
}

std::vector<Candidate> stage_candidates(const std::vector<CodeFile>& code, const fs::path& folder,
                                        std::vector<std::string>& gaps) {
  // Each is a main file and a favourite among rival helpers. The variants come last.
  std::vector<std::pair<const CodeFile*, const CodeFile*>> programs;
  for (const CodeFile* main : find_main_files(code, true)) programs.emplace_back(main, nullptr);

  std::vector<Candidate> candidates;
  std::set<std::string> seen;
  for (std::size_t i = 0; i < programs.size(); ++i) {
    const auto [main, favourite] = programs[i];
    const Assembly assembly = assemble(code, *main, Gathering::needed, favourite);
    for (const CodeFile* rival :
         favourite == nullptr ? assembly.rivals : std::vector<const CodeFile*>())
      programs.emplace_back(main, rival);
    if (!seen.insert(digest_of_assembly(assembly)).second) continue;
    if (candidates.size() == most_candidates) {
      gaps.push_back(concat("only ", most_candidates, " programs were graded, and not ",
                            main->origin.name.string(),
                            i + 1 < programs.size() ? " and others" : ""));
      break;
    }
    candidates.push_back(stage_candidate(code, *main, favourite, folder / concat(i)));
  }
  return candidates;
}

}  // namespace maze::harness
