// Where the students' pages go, and which earlier ones are out of date.
#include "harness/judge/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/lines.hpp"
#include "common/output_guard.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

std::string safe_file_name(const std::string& owner) {
  std::string name = printable(owner).substr(0, 200);
  std::ranges::replace_if(
      name, [](char letter) { return contains("/\\:*?\"<>|", std::string(1, letter)); }, '_');
  if (name.empty() || name[0] == '.' || name[0] == '-') name.insert(0, "_");
  return name;
}

bool is_students_page(const fs::path& file) {
  return file.extension() == ".html" && fs::is_regular_file(fs::symlink_status(file)) &&
         is_report(file) && contains(read_file(file, 20'000), ": feedback</title>");
}

}  // namespace

PageFiles plan_pages(const fs::path& folder, const std::vector<Entrant>& rows) {
  PageFiles files;
  std::set<std::string> taken;  // In lower case, since the pages may be copied to any disk.
  std::set<std::string> former_names;
  for (const Entrant& row : rows) {
    const std::string name =
        safe_file_name(row.student.empty() ? row.submission.path.filename().string() : row.student);
    std::string unique = name;
    for (int copy = 2; !taken.insert(lower_case(unique)).second; ++copy)
      unique = concat(name, '-', copy);
    files.pages.push_back(folder / (unique + ".html"));
    if (!row.student.empty())
      former_names.insert({safe_file_name(row.own_name),
                           safe_file_name(concat(row.own_name, " (", row.student_id, ')'))});
  }

  Arguments strangers;
  for (const fs::path& file : visible_entries(folder)) {
    if (has_item(files.pages, file) || !is_students_page(file)) continue;
    former_names.contains(file.stem()) ? files.outdated.push_back(file)
                                       : strangers.push_back(file.filename());
  }
  if (!strangers.empty())
    files.notes.push_back({printable(
        concat(folder.string(),
               " also holds pages that are not from this run: ", join(strangers, ", ")))});
  return files;
}

std::string link_between(const fs::path& page, const fs::path& target) {
  std::string address;
  for (const char byte :
       real_path(target).lexically_relative(real_path(page).parent_path()).string()) {
    const auto code = static_cast<unsigned char>(byte);
    const bool is_plain = std::isalnum(code) != 0 || contains("/.-_", std::string(1, byte));
    address += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", code);
  }
  return address;
}

}  // namespace maze::harness
