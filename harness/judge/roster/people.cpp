#include "harness/judge/roster/people.hpp"

#include <algorithm>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {

PeopleIndex::PeopleIndex(const Roster& roster) {
  for (const Person& person : roster.people) {
    by_own_id_[person.id].insert(&person);
    for (const std::string& id : person.other_ids) {
      by_other_id_[lower_case(id)].insert(&person);
      by_other_id_[lower_case(id.substr(0, id.find('@')))].insert(&person);
    }
    by_exact_name_[person.name].insert(&person);
    by_team_[join(plain_words(person.team), "")].insert(&person);
    add_name(person.name, person);
    for (const std::string& name : person.other_names) add_name(name, person);
    // Canvas drops the letters outside ASCII from the names of its files.
    std::string in_ascii = person.name;
    if (roster.exporter == Exporter::canvas &&
        std::erase_if(in_ascii, [](unsigned char byte) { return byte >= 0x80; }) > 0)
      add_name(in_ascii, person);
  }
}

People PeopleIndex::look_up(const Index& index, const std::string& key) {
  return !key.empty() && index.contains(key) ? index.at(key) : People();
}

// "Lee, Ann Marie" is also "Ann Marie Lee" and "leeannmarie".
void PeopleIndex::add_name(const std::string& name, const Person& person) {
  constexpr std::size_t most_turns = 8;
  Arguments words = plain_words(name);
  for (std::size_t turn = 0; turn < std::min(words.size(), most_turns); ++turn) {
    by_name_[join(words, "")].insert(&person);
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
}

People PeopleIndex::with_other_id(const std::string& id) const {
  return look_up(by_other_id_, lower_case(id));
}

People PeopleIndex::with_name(const std::string& name) const {
  const People people = look_up(by_exact_name_, name);
  return people.empty() ? look_up(by_name_, join(plain_words(name), "")) : people;
}

People PeopleIndex::in_team(const std::string& name) const {
  return look_up(by_team_, join(plain_words(name), ""));
}

People PeopleIndex::called(const std::string& text) const {
  People people = with_name(text);
  if (!people.empty()) return people;
  people = with_own_id(text);
  people.merge(with_other_id(text));
  return people;
}

std::string name_with_id(const Person& person) {
  const std::string id =
      !person.id.empty() || person.other_ids.empty() || !person.other_names.empty()
          ? person.id
          : person.other_ids.front();
  return id.empty() || id == person.name ? person.name : concat(person.name, " (", id, ')');
}

}  // namespace maze::harness
