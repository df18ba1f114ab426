#include "harness/sets/set_folder.hpp"

#include <pugixml.hpp>

#include "common/lines.hpp"
#include "common/terminal.hpp"
#include "common/text.hpp"
#include "harness/sets/manifest.hpp"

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

/// Tests that the setter has added or removed since are taken as they are now.
void apply_manifest(const Manifest& manifest, const Problem& problem, const fs::path& folder,
                    StoredTests& stored) {
  std::vector<TestFiles> listed;
  for (const auto& [title, paths, group] : manifest.tests) {
    const fs::path input = folder / paths.input;
    if (!fs::exists(input) || !lies_in(real_path(input), real_path(folder))) {
      print_remark("Warning", concat("the manifest lists ", paths.input, ", which is missing"));
      continue;
    }
    TestFiles test{fs::path(paths.input).replace_extension(), input, std::nullopt,
                   problem.arguments};
    const auto found =
        std::find_if(stored.tests.begin(), stored.tests.end(),
                     [&input](const TestFiles& each) { return each.input == input; });
    if (found != stored.tests.end()) {
      test = *found;
      stored.tests.erase(found);
    } else if (lies_in(real_path(folder / paths.answer), real_path(folder))) {
      test.answer = folder / paths.answer;
    }
    test.title = title;
    test.group = group;
    listed.push_back(test);
  }
  stored.groups = manifest.groups;
  append(listed, stored.tests);
  for (TestFiles& test : listed) {
    if (!stored.groups.empty() && find_group(stored.groups, test.group) == nullptr)
      test.group = stored.groups.back().name;
  }
  stored.tests = std::move(listed);
}

}  // namespace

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

StoredTests find_tests(const Problem& problem, const fs::path& folder) {
  if (!fs::is_directory(folder)) throw UsageError(concat(folder.string(), " is not a folder"));
  StoredTests stored;
  std::vector<TestFiles>& tests = stored.tests;
  for (const fs::path& file : visible_files(folder, true)) {
    if (file.extension() != ".in") continue;
    TestFiles test{fs::path(file).replace_extension(), folder / file, std::nullopt,
                   problem.arguments};
    for (const char* extension : {".out", ".ans"}) {
      if (const fs::path answer = folder / (test.name + extension); fs::exists(answer))
        test.answer = answer;
    }
    tests.push_back(std::move(test));
  }
  std::sort(tests.begin(), tests.end(),
            [](const TestFiles& a, const TestFiles& b) { return natural_less(a.name, b.name); });
  if (fs::is_regular_file(folder / manifest_name) &&
      contains(read_file(folder / manifest_name), "maze-testset")) {
    try {
      apply_manifest(parse_manifest(read_file(folder / manifest_name)), problem, folder, stored);
    } catch (const InputError& error) {
      throw InputError(concat(shown_path(folder), ": ", error.what()));
    }
  }
  if (tests.empty()) throw UsageError(concat(shown_path(folder), " holds no test (X.in)"));
  return stored;
}

}  // namespace maze::harness
