#include "harness/formats/read/set_folder.hpp"

#include <pugixml.hpp>

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

FileTree read_fps(const fs::path& file) {
  std::string whole = read_file(file);
  pugi::xml_document xml;
  const pugi::xml_parse_result parsed = xml.load_buffer(
      whole.data(), whole.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  if (!parsed)
    throw InputError(concat(shown_path(file), " is not valid XML: ", parsed.description(),
                            " at byte ", parsed.offset));
  const pugi::xml_node item = xml.child("fps").child("item");
  if (!item || !item.next_sibling("item").empty())
    throw InputError(shown_path(file) + " is not an FPS file with one problem");
  FileTree files;
  for (const auto& [element, extension] :
       {std::pair("test_input", ".in"), {"test_output", ".out"}}) {
    int number = 0;
    for (const pugi::xml_node test : item.children(element)) {
      std::string& text = files[concat(++number, extension)].contents;
      for (const pugi::xml_node part : test.children()) text += part.value();
    }
  }
  if (const pugi::xml_node manifest = xml.child("fps").child(manifest_name)) {
    files[manifest_name] = {manifest.text().get()};
    const std::size_t start = std::min(whole.rfind("<manifest>"), whole.size());
    files[fps_file] = {whole.erase(start, whole.rfind("</fps>") - start)};
  }
  return files;
}

FileTree read_luogu_config(const std::string& text) {
  const std::size_t mark = text.find(luogu_manifest_mark);
  std::string manifest;
  for (const std::string_view line :
       split(std::string_view(text).substr(mark + luogu_manifest_mark.size()), "\n")) {
    manifest += concat(line.substr(1), '\n');
  }
  return {{luogu_file, {text.substr(0, mark)}}, {manifest_name, {manifest}}};
}

/// The tests that the manifest lists and that still exist. Their files leave `unused`.
TestSet listed_tests(const Manifest& manifest, const fs::path& folder, std::set<fs::path>& unused,
                     Notes& notes) {
  TestSet set{manifest.set.groups};
  for (std::size_t i = 0; i < manifest.paths.size(); ++i) {
    const auto& [input, answer] = manifest.paths[i];
    if (unused.erase(input) == 0) {
      notes.push_back(doubt(Doubt::Kind::missing_tests,
                            concat("the manifest lists ", input, ", which is missing")));
      continue;
    }
    Test& test = set.tests.emplace_back(manifest.set.tests[i]);
    test.title = std::exchange(test.name, fs::path(input).replace_extension());
    test.input = Content::of_file(folder / input);
    // An X.ans that the setter has put beside X.out comes first, as it does without a manifest.
    for (const fs::path& file : {fs::path(answer), fs::path(input).replace_extension(".ans")}) {
      if (unused.erase(file) > 0) test.answer = Content::of_file(folder / file);
    }
    for (const char* extension : shown_extensions) {
      const std::string file = test.name + extension;
      if (manifest.digests.contains(file) && unused.erase(file) > 0)
        test.shown_files[extension] = Content::of_file(folder / file);
    }
  }
  return set;
}

/// Windows ignores the case of an extension, and Notepad adds .txt.
std::pair<std::string, std::string> name_and_extension(fs::path file) {
  if (lower_case(file.extension()) == ".txt") file.replace_extension();
  const std::string extension = lower_case(file.extension());
  return {file.replace_extension(), extension};
}

std::vector<Test> unlisted_tests(const fs::path& folder, const std::set<fs::path>& files,
                                 Notes& notes) {
  using ByExtension = std::map<std::string, fs::path>;
  std::map<std::string, ByExtension, decltype(&natural_less)> by_name(natural_less);
  for (const fs::path& file : files) {
    const auto [name, extension] = name_and_extension(file);
    if (extension != ".in" && extension != ".ans" && extension != ".out") continue;
    const auto [known, is_new] = by_name[name].emplace(extension, folder / file);
    if (is_new) continue;
    // The file that has the usual name counts.
    const fs::path other =
        file == name + extension ? std::exchange(known->second, folder / file) : folder / file;
    notes.push_back(doubt(Doubt::Kind::missing_tests,
                          concat(shown_path(other), " is not used, since there is also ",
                                 known->second.filename().string())));
  }
  std::vector<Test> tests;
  for (const auto& [name, found] : by_name) {
    if (!found.contains(".in")) {
      notes.push_back(doubt(Doubt::Kind::missing_tests,
                            shown_path(found.begin()->second) + " is not used: it has no input"));
      continue;
    }
    Test& test = tests.emplace_back(Test{name, Content::of_file(found.at(".in"))});
    for (const char* extension : {".out", ".ans"}) {
      if (found.contains(extension)) test.answer = Content::of_file(found.at(extension));
    }
  }
  return tests;
}

}  // namespace

OpenedFolder open_folder(const fs::path& path, Links links) {
  if (!fs::exists(path)) throw InputError(path.string() + " does not exist");
  if (fs::is_directory(path)) return {path};
  auto scratch = std::make_shared<const TemporaryFolder>();
  const fs::path folder = scratch->path() / path.filename();
  try {
    UnpackBudget budget;
    unpack(path, folder, links, budget);
  } catch (const InputError& error) {
    throw InputError(concat(path.string(), ": ", error.what()));
  }
  return {folder, std::move(scratch)};
}

OpenedFolder open_set(const fs::path& path) {
  const bool is_xml = fs::is_regular_file(path) && lower_case(path.extension()) == ".xml";
  OpenedFolder opened = is_xml ? OpenedFolder{} : open_folder(path);
  const auto holds = [&opened](const char* name, std::string_view text) {
    return fs::is_regular_file(opened.path / name) && contains(read_file(opened.path / name), text);
  };
  FileTree files;
  if (is_xml) {
    files = read_fps(path);
  } else if (holds(fps_file, "<fps ")) {
    files = read_fps(opened.path / fps_file);
  } else if (holds(luogu_file, luogu_manifest_mark)) {
    files = read_luogu_config(read_file(opened.path / luogu_file));
  } else {
    return opened;
  }
  auto scratch = std::make_shared<const TemporaryFolder>();
  const fs::path folder = scratch->path() / real_path(path).filename();
  if (!is_xml)
    fs::copy(opened.path, folder, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  if (!is_xml) fs::permissions(folder, fs::perms::owner_all);
  for (const auto& [name, file] : files) fs::remove(folder / name);
  write_tree(files, folder);
  return {folder, std::move(scratch)};
}

std::optional<Manifest> find_manifest(const fs::path& folder, const TestArguments& usual) try {
  const fs::path file = folder / manifest_name;
  const std::string text = fs::is_regular_file(file) ? read_file(file) : "";
  return contains(text, "maze-testset") ? std::optional(parse_manifest(text, usual)) : std::nullopt;
} catch (const InputError& error) {
  throw InputError(concat(shown_path(folder), ": ", error.what()));
}

TestSet find_tests(const fs::path& folder, const TestArguments& usual, Notes& notes) {
  const std::vector<fs::path> files = visible_files(folder, true);
  std::set<fs::path> unused(files.begin(), files.end());
  TestSet set;
  if (const auto manifest = find_manifest(folder, usual)) {
    set = listed_tests(*manifest, folder, unused, notes);
    if (manifest->has_public_seed()) notes.push_back(doubt_public_seed("--force"));
  }
  // A test that the setter has added joins the last group, whose bounds are usually the widest.
  std::vector<Test> unlisted =
      set.tests.empty() ? take_editor_tests(folder, unused) : std::vector<Test>();
  append(unlisted, unlisted_tests(folder, unused, notes));
  for (Test& test : unlisted) {
    test.arguments = usual;
    test.is_sample = is_sample_name(test.name);
    if (!set.groups.empty()) test.group = set.groups.back();
    set.tests.push_back(std::move(test));
  }
  if (set.tests.empty()) throw UsageError(concat(shown_path(folder), " holds no test (X.in)"));
  return set;
}

}  // namespace maze::harness
