// Reads a contest's folder as the ICPC tools do.
#include "common/lines.hpp"
#include "common/text.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/testset/contest.hpp"

namespace maze::harness {
namespace {

bool is_problems_folder(const fs::path& folder) {
  return fs::exists(folder / "problem.yaml") || fs::exists(folder / "problem.xml");
}

/// A to Z, then AA.
std::string label_at(std::size_t index) {
  return concat(index >= 26 ? label_at(index / 26 - 1) : "", static_cast<char>('A' + index % 26));
}

Yaml read_if_there(const fs::path& file) {
  return fs::exists(file) ? Yaml::read(file, shown_path(file)) : Yaml();
}

std::vector<fs::path> packages_in(const fs::path& folder) {
  std::vector<fs::path> packages = visible_entries(folder);
  if (!is_problems_folder(folder / "problems"))
    append(packages, visible_entries(folder / "problems"));
  // One that lacks its problem.yaml must not just vanish from the contest.
  std::erase_if(packages, [](const fs::path& each) {
    return !is_problems_folder(each) && !fs::is_directory(each / "submissions");
  });
  return packages;
}

void read_listed(const Yaml& listed, Contest& contest) {
  for (const Yaml& entry : listed.items()) {
    const std::string id = entry.is_map() ? entry["id"].text(entry["short-name"].text()) : "";
    if (!is_plain_file_name(id)) entry.fail("each problem needs an id, which is its folder's name");
    const fs::path nested = contest.folder / "problems" / id;
    const fs::path package =
        (fs::exists(nested) && !fs::exists(contest.folder / id) ? nested : contest.folder / id)
            .lexically_normal();
    const std::string label =
        entry["label"].text(entry["letter"].text(label_at(contest.problems.size())));
    if (std::ranges::count(contest.problems, package, &Contest::Entry::package) > 0)
      entry.fail("this problem is listed twice");
    if (std::ranges::count(contest.problems, label, &Contest::Entry::label) > 0)
      entry.fail("an earlier problem has this label");
    contest.problems.push_back({label, package});
  }
}

}  // namespace

std::optional<Contest> find_contest(const CommonOptions& options) {
  const fs::path folder = options.path("problem").value_or(".");
  const bool is_declared =
      fs::exists(folder / "problems.yaml") || fs::exists(folder / "contest.yaml");
  constexpr std::string_view for_one_problem =
      "input generator reference validator checker interactor plan tests verify solutions "
      "statement name";
  if (!fs::is_directory(folder) || is_problems_folder(folder) ||
      (!options.has("problem") && (!is_declared || options.has_any(for_one_problem))))
    return std::nullopt;
  const std::vector<fs::path> packages = packages_in(folder);
  // A folder around one package, as an archive leaves it, is that package.
  if (!is_declared && packages.size() < 2 &&
      (packages.empty() || visible_entries(folder).size() == 1))
    return std::nullopt;
  for (const std::string_view name : split(for_one_problem, " ")) {
    if (options.has(name))
      throw UsageError(
          concat("--", name, " is for one problem, and ", shown_path(folder), " is a contest"));
  }

  const Yaml settings = read_if_there(folder / "contest.yaml");
  Contest contest{folder, settings["formal_name"].text(settings["title"].text(
                              settings["name"].text(real_path(folder).filename())))};
  contest.subtitles = {settings["subtitle"].text(),
                       settings["start_time"].text(settings["start-time"].text()).substr(0, 10)};
  std::erase(contest.subtitles, "");
  const Yaml listed = read_if_there(folder / "problems.yaml");
  read_listed(listed.is_map() ? listed["problems"] : listed, contest);
  const bool has_list = !contest.problems.empty();
  for (const fs::path& package : packages) {
    if (std::ranges::count(contest.problems, package.lexically_normal(), &Contest::Entry::package) >
        0)
      continue;
    if (has_list)
      options.on_note(
          {concat(shown_path(package), " is left out, since problems.yaml does not list it")});
    if (!has_list)
      contest.problems.push_back({label_at(contest.problems.size()), package.lexically_normal()});
  }
  // BAPCtools may list the labels in another order.
  const std::string order = join(settings["order"].words(), "");
  std::ranges::stable_sort(contest.problems, {},
                           [&order](const Contest::Entry& each) { return order.find(each.label); });
  if (contest.problems.empty()) throw InputError(shown_path(folder) + " holds no package");
  return contest;
}

}  // namespace maze::harness
