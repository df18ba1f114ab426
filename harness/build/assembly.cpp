#include "harness/build/assembly.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/build/source_code.hpp"
#include "harness/build/sources.hpp"

namespace maze::harness {
namespace {

/// The functions that have a body, outside any class or other function.
void find_functions(const SourceCode& code, std::set<std::string>& defined) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code.is(at, "(") && code[at - 1].kind == SourceToken::Kind::name) {
      const std::size_t after = code.find_end(code.find_end(at + 1) + 1, "{ ;");
      if (code.is(after, "{")) defined.emplace(code[at - 1].text);
      at = code.is(after, "{") ? code.find_end(after + 1) : after;
    } else if (code.is(at, "{") && !code.is(at - 2, "namespace extern")) {
      at = code.find_end(at + 1);
    }
  }
}

/// Comments and strings do not count. The languages that are linked all spell them as C does.
void read_linked(CodeFile& file, const std::string& text) {
  const bool is_c =
      file.language == nullptr || has_item(Arguments{"c", "cpp"}, file.language->code);
  const SourceCode code(text, is_c ? Syntax::cpp : Syntax::java);
  std::string bare;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at].kind != SourceToken::Kind::quoted) bare += concat(code[at].text, ' ');
    if (code[at].kind != SourceToken::Kind::name) continue;
    file.used.emplace(code[at].text);
    if (!is_c && code.is(at - 1, "class interface enum record struct object type func fun"))
      file.defined.emplace(code[at].text);
  }
  file.has_main = file.language != nullptr && file.language->main_pattern.find_in(bare);
  if (!is_c) {
    file.used.merge(imported_words(text));
    return;
  }
  find_functions(code, file.defined);
  static const Pattern directive("^[ \t]*#[ \t]*include[ \t]*[\"<]([^\">]+)");
  for (const std::string_view line : split(text, "\n")) {
    if (const auto name = directive.find_in(std::string(line))) file.included.emplace_back(*name);
  }
}

/// Any word may name a module, since imports can span lines, and a needless file does no harm.
void read_module(CodeFile& file, const std::string& text) {
  const std::string stem = lower_case(file.name.stem());
  file.defined = {stem};
  if (has_item(Arguments{"__init__", "mod", "index"}, stem))
    file.defined.insert(lower_case(file.name.parent_path().filename()));
  const std::string lower = lower_case(text);
  file.used = file.imported = imported_words(lower);
  for (const std::string_view word : split(lower, " \t\r\n,;:.()[]{}/\\'\"<>="))
    file.used.emplace(word);
  file.has_main = has_item(file.language->run, "{main}")
                      ? !trimmed(text).empty()
                      : file.language->main_pattern.find_in(text).has_value();
}

using CodeFiles = std::vector<const CodeFile*>;

std::ptrdiff_t depth_of(const fs::path& path) {
  return std::distance(path.begin(), path.end());
}

/// How many folders the two files share.
std::ptrdiff_t shared_depth(const fs::path& first, const fs::path& second) {
  const fs::path a = first.parent_path();
  const fs::path b = second.parent_path();
  return std::distance(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
}

fs::path without_first(const fs::path& path, std::ptrdiff_t parts) {
  fs::path rest;
  for (auto part = std::next(path.begin(), parts); part != path.end(); ++part) rest /= *part;
  return rest;
}

class Linker {
 public:
  Linker(const std::vector<CodeFile>& code, const CodeFile& main, Gathering gathering,
         const CodeFile* favourite)
      : code_(code), main_(main), gathering_(gathering), favourite_(favourite) {}

  Assembly run() {
    take(main_);
    while (take_a_helper()) {
    }

    std::ptrdiff_t common = depth_of(main_.name);
    for (const CodeFile* file : taken_)
      common = std::min(common, shared_depth(file->name, main_.name));
    for (const CodeFile* file : taken_)
      assembly_.files.emplace(without_first(file->name, common), file);
    assembly_.files.merge(found_elsewhere_);
    assembly_.main = without_first(main_.name, common);
    return assembly_;
  }

 private:
  void take(const CodeFile& file) {
    if (has_item(taken_, &file)) return;
    taken_.push_back(&file);
    defined_.insert(file.defined.begin(), file.defined.end());
    const std::set<std::string>& used =
        gathering_ == Gathering::imported ? file.imported : file.used;
    used_.insert(used.begin(), used.end());
    for (const fs::path& name : file.included) include(file, name);
  }

  /// A header is looked for in every folder and in any case of letters, because the program's
  /// author may have had an include folder, or a disk that ignores capitals.
  void include(const CodeFile& includer, const fs::path& name) {
    const fs::path beside = (includer.name.parent_path() / name).lexically_normal();
    const std::string ending = lower_case('/' + name.string());
    CodeFiles matches;
    for (const CodeFile& file : code_) {
      if (file.name == beside || lower_case('/' + file.name.string()).ends_with(ending))
        matches.push_back(&file);
    }
    prefer(matches, [&beside](const CodeFile* file) { return file->name == beside; });
    if (matches.empty()) return;
    const CodeFile& chosen = choose(matches);
    if (chosen.name != beside && name.is_relative() && !has_item(name, ".."))
      found_elsewhere_.emplace(name, &chosen);
    take(chosen);
  }

  const CodeFile& choose(CodeFiles files) {
    prefer(files, [](const CodeFile* file) { return !file->has_main || !file->is_linked(); });
    const auto nearness = [this](const CodeFile* file) {
      return std::pair(shared_depth(file->name, main_.name), -depth_of(file->name));
    };
    const auto best = nearness(*std::ranges::max_element(files, {}, nearness));
    prefer(files, [&](const CodeFile* file) { return nearness(file) == best; });
    const CodeFile* const chosen =
        *std::ranges::max_element(files, {}, [this](const CodeFile* file) {
          return std::tuple(file == favourite_, file->origin.upload,
                            -std::ssize(file->name.native()));
        });
    for (const CodeFile* file : files) {
      if (file != chosen && !has_item(assembly_.rivals, file)) assembly_.rivals.push_back(file);
    }
    return *chosen;
  }

  [[nodiscard]] bool could_help(const CodeFile& file) const {
    const auto has_its_place = [&file](const CodeFile* other) { return other->name == file.name; };
    if (file.language == nullptr || std::ranges::any_of(taken_, has_its_place)) return false;
    const std::string& code = main_.language->code;
    const bool is_alike = file.language == main_.language ||
                          (main_.language == &Languages::executable() && !file.is_linked()) ||
                          (!code.empty() && file.language->code == code) ||
                          (code == "cpp" && file.language->code == "c");
    if (main_.is_linked()) return is_alike && (gathering_ == Gathering::needed || !file.has_main);
    // A module in another folder is found only if the program names the way there.
    const fs::path way =
        without_first(file.name.parent_path(), shared_depth(file.name, main_.name));
    return is_alike && std::ranges::all_of(way, [this](const fs::path& folder) {
             return used_.contains(lower_case(folder));
           });
  }

  /// Modules in different folders may have one name, but a linked program defines each name once.
  [[nodiscard]] bool is_wanted(const std::string& name) const {
    return used_.contains(name) && (!main_.is_linked() || !defined_.contains(name));
  }

  bool take_a_helper() {
    if (gathering_ == Gathering::none) return false;
    for (const CodeFile& file : code_) {
      const auto name = std::ranges::find_if(
          file.defined, [this](const std::string& each) { return is_wanted(each); });
      const bool is_needed = name != file.defined.end();
      if ((!is_needed && gathering_ != Gathering::all_without_main) || !could_help(file)) continue;
      CodeFiles providers;
      for (const CodeFile& other : code_) {
        const bool would_do = other.name == file.name ||
                              (is_needed && main_.is_linked() && other.defined.contains(*name));
        if (would_do && could_help(other)) providers.push_back(&other);
      }
      take(choose(providers));
      return true;
    }
    return false;
  }

  const std::vector<CodeFile>& code_;
  const CodeFile& main_;
  Gathering gathering_;
  const CodeFile* favourite_;
  CodeFiles taken_;
  std::map<fs::path, const CodeFile*> found_elsewhere_;  // By the name that an #include gives.
  std::set<std::string> defined_;
  std::set<std::string> used_;
  Assembly assembly_;
};

}  // namespace

bool CodeFile::is_linked() const {
  return language == nullptr || has_item(language->compile, "{sources}");
}

CodeFile read_code_file(FoundFile origin, fs::path name, const Language* language) {
  CodeFile file{std::move(origin), std::move(name), language};
  file.stored = read_stored_file(file.origin.file);
  const std::string text = normalize_text(file.stored.contents);
  file.is_linked() ? read_linked(file, text) : read_module(file, text);
  return file;
}

std::set<const CodeFile*> Assembly::parts() const {
  std::set<std::string> imported;
  for (const auto& [place, file] : files)
    imported.insert(file->imported.begin(), file->imported.end());
  const auto is_imported = [&imported](const std::string& name) { return imported.contains(name); };
  std::set<const CodeFile*> used;
  for (const auto& [place, file] : files) {
    if (place == main || file->is_linked() || std::ranges::any_of(file->defined, is_imported))
      used.insert(file);
  }
  return used;
}

Assembly assemble(const std::vector<CodeFile>& code, const CodeFile& main, Gathering gathering,
                  const CodeFile* favourite) {
  return Linker(code, main, gathering, favourite).run();
}

}  // namespace maze::harness
