#include "harness/problem/group.hpp"

#include "common/errors.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

const Group* find_group(const std::vector<Group>& groups, const std::string& name) {
  const auto found = std::find_if(groups.begin(), groups.end(),
                                  [&name](const Group& group) { return group.name == name; });
  return found == groups.end() ? nullptr : &*found;
}

std::vector<Group> named_groups(const std::vector<Group>& groups, const Arguments& wanted) {
  Arguments known;
  for (const Group& group : groups) known.push_back(group.name);
  Arguments names = wanted;
  for (std::string& name : names) {
    if (has_item(known, name)) continue;
    const std::uint64_t number = parse_decimal(name).value_or(0);
    if (number < 1 || number > known.size()) {
      throw UsageError(known.empty() ? "--groups: these tests have no groups"
                                     : concat("there is no group '", name,
                                              "'; choose from: ", join(known, " ")));
    }
    name = known[number - 1];
  }
  std::vector<Group> chosen = groups;
  std::erase_if(chosen, [&names](const Group& group) { return !has_item(names, group.name); });
  return chosen;
}

}  // namespace maze::harness
