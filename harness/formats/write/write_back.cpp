#include "harness/formats/write/write_back.hpp"

#include <fmt/format.h>

#include "common/pattern.hpp"
#include "common/sha256.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/formats/read/plan.hpp"
#include "harness/formats/write/adapted_program.hpp"
#include "harness/formats/write/export.hpp"
#include "harness/input/generate/test_styles.hpp"

namespace maze::harness {
namespace {

PackageKind kind_of(const Problem& problem) {
  const fs::path file = problem.folder / "problem.yaml";
  return read_package_kind(Yaml::read(file, shown_path(file)));
}

/// The group whose name differs from a folder's at most in the number before it. Null if there is
/// none.
const Group* find_renumbered(const TestSet& set, const std::string& folder) {
  const auto bare = [](const std::string& name) {
    const std::size_t digits = name.find_first_not_of("0123456789");
    return digits > 0 && digits != std::string::npos && name[digits] == '-'
               ? name.substr(digits + 1)
               : name;
  };
  const auto found = std::ranges::find(set.groups, bare(folder),
                                       [&](const Group& group) { return bare(group.name); });
  return found != set.groups.end() ? &*found : nullptr;
}

/// The group that a folder of data/secret is now: the one of its name, or else a new one in its
/// place, as after renaming. Null if there is none.
const Group* find_successor(const Problem& problem, const TestSet& set, const std::string& folder) {
  if (const Group* const same = find_renumbered(set, folder)) return same;
  // Each stored test asks, so the folders are listed only for a group that has the right number.
  const auto is_new = [&](const Group& group) {
    return std::ranges::none_of(
        visible_entries(problem.folder / "data/secret"),
        [&](const fs::path& each) { return find_renumbered(set, each.filename()) == &group; });
  };
  const auto successor = std::ranges::find_if(set.groups, [&](const Group& group) {
    return contains(folder, "-") &&
           group.name.starts_with(folder.substr(0, folder.find('-') + 1)) && is_new(group);
  });
  return successor != set.groups.end() ? &*successor : nullptr;
}

class Writing {
 public:
  Writing(const Problem& problem, const TestSet& set, Notes& notes)
      : problem_(problem), set_(set), notes_(notes) {}

  std::vector<Test> run(std::uint64_t seed, const FileTree& settings) {
    record_.seed = seed;
    if (is_scored_ && !problem_.plan.groups.empty()) move_own_files();
    std::vector<Test> written;
    for (const Test& test : set_.tests) {
      if (test.is_in_package && !is_found(test)) keep(test);
    }
    settle_moves();
    for (const Test& test : set_.tests) {
      if (test.is_in_package && !is_found(test)) continue;
      add(written.emplace_back(is_found(test) ? put_into_plan(test) : test));
    }
    if (record_.paths.empty()) {
      if (!settings.empty()) apply_update({settings}, problem_.folder, notes_);
      return written;
    }
    if (is_scored_ && !problem_.plan.groups.empty()) add_points();
    if (problem_.jury.inputs.description && fs::exists(problem_.folder / "generators/input.txt")) {
      offer(concat(described_validator_folder, "/validator.cpp"),
            described_validator(problem_.jury.inputs.description->description(), "kattis"));
    }
    keep_unknown_files();
    for (const auto& [path, file] : files_) {
      if (!path.starts_with('.')) record_.digests[path] = sha256(file.contents);
    }
    record_.digests.merge(digests_of_generators(problem_.folder));
    for (const auto& [path, file] : settings) {
      record_.digests[path] = sha256(file.contents);
      files_[path] = file;
    }
    record_.sources_digest = digest_of_sources(problem_, record_);
    commit();
    return written;
  }

 private:
  [[nodiscard]] bool is_free(const std::string& path) const {
    const bool is_kits = replaceable_.contains(path) || moves_.contains(path);
    return !files_.contains(path) && !arrivals_.contains(path) &&
           (is_kits || !fs::exists(fs::symlink_status(problem_.folder / path)));
  }

  void enter(const Test& test, const std::string& stem) {
    record_.set.tests.push_back(test);
    record_.paths.push_back({stem + ".in", stem + ".ans"});
  }

  /// The folders' numbers follow the plan, so a group's folder may get another name, or go.
  void move_own_files() {
    for (const fs::path& folder : visible_entries(problem_.folder / "data/secret")) {
      const Group* const same = find_successor(problem_, set_, folder.filename());
      const std::string from = "data/secret" / folder.filename();
      const std::string to =
          "data/" + path_of_group((same != nullptr ? *same : set_.groups.back()).name);
      if (from == to || !fs::is_directory(problem_.folder / from)) continue;
      for (const fs::path& file : visible_files(problem_.folder / from, false)) {
        const bool is_about_group = file == "test_group.yaml" || file == "testdata.yaml";
        const std::string path = from / file;
        if (is_about_group && replaceable_.contains(path)) continue;
        if (is_about_group && same == nullptr)
          throw UsageError(concat(
              path, " is yours or was edited, and the plan no longer has its group; remove it"));
        moves_[path] = to / file;
      }
    }
  }

  /// Of the files that were marked for moving, only the setter's own and the kept tests do.
  void settle_moves() {
    std::erase_if(moves_, [this](const auto& move) { return replaceable_.contains(move.first); });
    for (const auto& [from, to] : moves_) {
      if (!is_free(to))
        throw UsageError(
            concat(from, " must follow its group to ", to, ", which is taken; rename one of them"));
      arrivals_.insert(to);
    }
    auto followers = moves_;
    std::erase_if(followers, [](const auto& move) {
      return fs::path(move.first).parent_path() == fs::path(move.second).parent_path();
    });
    if (!followers.empty())
      notes_.push_back({concat("moved ", counted(followers.size(), "file"),
                               " of your own along with the group, such as ",
                               followers.begin()->first, " to ", followers.begin()->second)});
  }

  [[nodiscard]] std::string new_path_of(const std::string& path) const {
    return moves_.contains(path) ? moves_.at(path) : path;
  }

  /// If one of a test's files was edited, both are the user's now.
  void keep(const Test& test) {
    const std::string stem = "data/" + test.name;
    const auto is_its_twin = [&test](const Test& other) {
      return !other.is_in_package && other.input.text() == test.input.text();
    };
    if (before_.edited.contains(stem + ".in") && std::ranges::any_of(set_.tests, is_its_twin))
      return replaceable_.insert({stem + ".in", stem + ".ans"});
    const fs::path place = new_path_of(stem + ".in");
    std::string own_stem = place.parent_path() / place.stem();
    if (const std::string name = place.stem(); name.starts_with(written_prefix)) {
      const std::string usual =
          concat((place.parent_path() / name.substr(written_prefix.size())).string(), "-edited");
      own_stem = free_stem(usual);
      notes_.push_back({concat(stem, " was edited, so it is now yours, as ", own_stem)});
    }
    for (const char* const ending : {".in", ".ans"}) {
      const std::string path = stem + ending;
      if (own_stem != stem && fs::exists(problem_.folder / path)) moves_[path] = own_stem + ending;
      if (replaceable_.erase(path) > 0 && !test.catches.empty())
        record_.digests[new_path_of(path)] = sha256(read_file(problem_.folder / path));
    }
    if (!test.catches.empty()) enter(test, fs::path(new_path_of(stem + ".in")).replace_extension());
  }

  [[nodiscard]] std::string free_stem(const std::string& usual) const {
    std::string stem = usual;
    for (int copy = 2; !is_free(stem + ".in") || !is_free(stem + ".ans"); ++copy)
      stem = concat(usual, '-', copy);
    return stem;
  }

  /// A package without a plan keeps such a test in data/, as it does all others.
  [[nodiscard]] bool is_found(const Test& test) const {
    return !test.catches.empty() && !problem_.plan.tests.empty();
  }

  /// Two authors' tests get different names, and the one line that lists them all is the same for
  /// both, so that git merges either.
  Test put_into_plan(Test test) {
    const Group* const planned = find_renumbered(problem_.plan, test.group.name);
    const std::string group = planned != nullptr ? planned->name : "";
    const std::string folder = group.empty() ? "found/" : concat("found/", group, '/');
    const std::string line_name = group.empty() ? "found" : "found-" + group.substr(0, 30);
    const std::string stem = sha256(test.input.text()).substr(0, 8);
    files_[concat("generators/", folder, stem, ".in")] = {test.input.text()};
    const fs::path file = plan_file_of(problem_);
    const std::string path = file.lexically_relative(problem_.folder);
    std::string plan = files_.contains(path) ? files_[path].contents
                       : fs::exists(file)    ? normalize_text(read_file(file))
                                             : concat("_ | input tests=", input::most_chosen_tests,
                                                      " | the tests that the kit chooses\n");
    if (const std::string source = concat('@', folder, "*.in"); !contains(plan, source)) {
      const auto heading = Pattern(concat("^ *group +", group, " *(\\||$)")).position_in(plan);
      if (!plan.ends_with('\n')) plan += '\n';
      if (!heading && !group.empty()) plan += concat("group ", group, '\n');
      plan.insert(heading         ? plan.find('\n', *heading) + 1
                  : group.empty() ? 0
                                  : plan.size(),
                  concat(line_name, " | ", source, " | inputs that --strengthen found\n"));
      files_[path] = {plan};
    }
    test.name = concat(line_name, '-', stem);
    test.recipe = FromFile{concat(folder, stem, ".in")};
    test.catches.clear();
    return test;
  }

  /// They may hold a setter's edits, so a copy stays where no judge and no git looks.
  void keep_unknown_files() {
    // The copies of an earlier run stay too.
    std::string folder = ".replaced/";
    for (int copy = 2; fs::exists(problem_.folder / folder); ++copy)
      folder = concat(".replaced/", copy, '/');
    Arguments kept;
    for (const std::string& path : before_.unknown) {
      std::string old = read_file(problem_.folder / path);
      if (!replaceable_.contains(path) || (files_.contains(path) && files_[path].contents == old))
        continue;
      files_[folder + path] = {std::move(old)};
      files_[folder + ".gitignore"] = {"*\n"};
      kept.push_back(path);
    }
    if (!kept.empty())
      notes_.push_back({concat("replaced ", counted(kept.size(), "file"),
                               " that differed from the record, as after a merge, such as ",
                               printable(kept.back()), "; copies are in ", folder)});
  }

  void add(const Test& test) {
    const std::string folder = test.is_sample ? "sample"
                               : is_scored_ && !test.group.name.empty()
                                   ? path_of_group(test.group.name)
                                   : "secret";
    const std::string stem = free_stem(
        concat("data/", folder, '/', test.catches.empty() ? written_prefix : "", test.name));
    files_[stem + ".in"] = {test.input.text()};
    files_[stem + ".ans"] = {test.answer.text()};
    enter(test, stem);
  }

  void offer(const std::string& path, std::string text) {
    if (is_free(path)) {
      files_[path] = {std::move(text)};
    } else {
      if (before_.edited.contains(path)) record_.digests[path] = before_.record.digests.at(path);
      notes_.push_back(doubt(Doubt::Kind::stale_data,
                             path + " is yours or was edited, so it was not made again"));
    }
  }

  void add_points() {
    double total = 0;
    for (const Group& group : set_.groups) {
      if (group.name == "sample") continue;
      total += group.points;
      offer(concat("data/", path_of_group(group.name), "/test_group.yaml"),
            concat(written_mark, yaml_text({{"max_score", number_json(group.points)},
                                            {"score_aggregation", "pass-fail"}})));
    }
    if (total != 100)
      offer("data/secret/test_group.yaml",
            concat(written_mark, yaml_text({{"max_score", number_json(total)}})));
  }

  void commit() {
    files_[record_path] = {format_manifest(record_)};
    apply_update({std::move(files_), moves_, replaceable_}, problem_.folder, notes_);
  }

  const Problem& problem_;
  const TestSet& set_;
  Notes& notes_;
  bool is_scored_ = kind_of(problem_).is_scored;
  WrittenFiles before_ = find_written_files(problem_.folder);
  std::set<std::string> replaceable_ = before_.own;
  Manifest record_{{set_.groups}, {}, "package"};
  FileTree files_;
  std::map<std::string, std::string> moves_;
  std::set<std::string> arrivals_;  // Where those end.
};

}  // namespace

TestSet tests_to_write_back(const Problem& problem, TestSet plan) {
  if (plan.tests.empty()) return problem.stored;
  const PackageKind kind = kind_of(problem);
  if (kind.is_scored && !plan.groups.empty()) {
    if (kind.version != FormatVersion::of_2025)
      throw UsageError(
          "--write-back can give a plan's points only to a package in the 2025-09 format");
    // Folders are taken in the order of their names.
    int number = 0;
    for (Group& group : plan.groups) {
      if (group.name == "sample") continue;
      const std::string name = fmt::format("{:02}-{}", ++number, group.name);
      for (const std::size_t index : plan.indexes_in(group)) plan.tests[index].group.name = name;
      group.name = name;
    }
  }

  // A file that the plan takes from data/ stays where it is.
  const auto lies_in_data = [&problem](const Test& test) {
    return test.input.path() != nullptr &&
           lies_in(real_path(*test.input.path()), real_path(problem.folder) / "data");
  };
  const bool keeps_own_groups = kind.is_scored && plan.groups.empty();
  TestSet set{keeps_own_groups ? problem.stored.groups : plan.groups};
  for (Test& test : plan.tests) {
    if (lies_in_data(test) && !problem.stored.tests.empty()) continue;
    if (lies_in_data(test)) {
      test.name = real_path(*test.input.path())
                      .lexically_relative(real_path(problem.folder) / "data")
                      .replace_extension();
      test.is_in_package = true;
    }
    set.insert(test);
  }
  for (Test test : problem.stored.tests) {
    const std::string folder = fs::path(test.name).parent_path().filename();
    for (const std::string& name : {folder, test.group.name}) {
      if (const Group* const same = find_successor(problem, set, name)) test.group = *same;
    }
    if (test.is_ready_made()) set.insert(test);
  }
  return set;
}

std::vector<Test> write_back(const Problem& problem, const TestSet& set, std::uint64_t seed,
                             const FileTree& settings, Notes& notes) {
  return Writing(problem, set, notes).run(seed, settings);
}

}  // namespace maze::harness
