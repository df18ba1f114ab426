#include "harness/judge/roster/roster.hpp"

#include <algorithm>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/lines.hpp"
#include "common/text.hpp"
#include "common/unicode.hpp"

namespace maze::harness {
namespace {

constexpr const char* id_headings =
    "identifier id studentid userid idnumber studentnumber number orgdefinedid sisuserid "
    "sid sisloginid githubusername username user login emailaddress email";
constexpr const char* name_headings = "fullname name student studentname rosteridentifier";
constexpr const char* first_name_headings = "firstname givenname first";
constexpr const char* last_name_headings = "lastname surname familyname last";

/// Without headings, any cell may be the name or an ID, and a name may be spread over several.
void read_bare_row(const Spreadsheet& sheet, Person& person) {
  static const Pattern like_an_id("[0-9@]");
  Arguments words;
  for (std::size_t column = 0; column < sheet.width(person.row); ++column) {
    const std::string cell = sheet.cell(person.row, column);
    if (cell.empty()) continue;
    person.other_ids.push_back(cell);
    if (!like_an_id.find_in(cell)) words.push_back(cell);
  }
  person.name = join(words, " ");
  person.other_names = words;
}

/// The row with the most known headings. A title may lie above it.
std::optional<std::size_t> find_header(const Spreadsheet& sheet) {
  const Arguments known =
      words_of(concat(id_headings, ' ', name_headings, ' ', last_name_headings));
  std::optional<std::size_t> header;
  int most = 0;
  for (std::size_t row = 0; row < std::min(sheet.height(), Spreadsheet::most_title_rows + 1);
       ++row) {
    int count = 0;
    for (std::size_t column = 0; column < sheet.width(row); ++column)
      count += has_item(known, join(plain_words(sheet.cell(row, column)), "")) ? 1 : 0;
    // Below the first row, one known word is not enough: "student" may be a person's role.
    if (count > std::max(most, row == 0 ? 0 : 1)) header = row;
    most = std::max(most, count);
  }
  return header;
}

/// Moodle's first column has "Participant 123", in the teacher's language.
Arguments participant_in(const std::string& cell) {
  static const Pattern participant("^([^0-9@a-z][^0-9@]{2,})([0-9]+)$");
  return participant.groups_in(cell);
}

/// In any language a worksheet is wide, and all its participants have the same word before their
/// number.
bool has_moodles_shape(const Spreadsheet& sheet) {
  constexpr std::size_t fewest_columns = 7;
  if (sheet.height() < 2 || sheet.width(0) < fewest_columns ||
      !participant_in(sheet.cell(0, 0)).empty())
    return false;
  std::set<std::string> words;
  for (std::size_t row = 1; row < sheet.height(); ++row) {
    const Arguments parts = participant_in(sheet.cell(row, 0));
    words.insert(parts.empty() ? "" : parts[0]);
  }
  return words.size() == 1 && !words.contains("");
}

/// An anonymous worksheet has the status in the place of the name. People share a status.
bool has_names_second(const Spreadsheet& sheet) {
  std::set<std::string> cells;
  for (std::size_t row = 1; row < sheet.height(); ++row) cells.insert(sheet.cell(row, 1));
  const bool is_status =
      has_item(split("status statut estado stato", " "), lower_case(sheet.cell(0, 1)));
  return !is_status && 2 * cells.size() >= sheet.height() - 1;
}

void recognise_system(Roster& roster) {
  const auto id = roster.find_column("id");
  if (roster.find_column("identifier") && roster.find_column("fullname status")) {
    roster.exporter = Exporter::moodle;
  } else if (((roster.find_column("student") == 0 && id == 1) ||
              (roster.find_column("lastname") == 0 && id == 2)) &&
             roster.find_column("section sisuserid sisloginid") &&
             (id == 1 || roster.find_column("section"))) {
    roster.exporter = Exporter::canvas;
  } else if (!roster.find_column(concat(name_headings, ' ', last_name_headings)) &&
             has_moodles_shape(roster.sheet)) {
    roster.exporter = Exporter::moodle;
    roster.header = 0;
  }
}

class PersonReader {
 public:
  explicit PersonReader(const Roster& roster)
      : sheet_(roster.sheet),
        has_header_(roster.header.has_value()),
        name_(roster.find_column(name_headings)),
        first_name_(roster.find_column(first_name_headings)),
        last_name_(roster.find_column(last_name_headings)),
        team_(roster.find_column(
            "group team groupname teamname gruppe groupe grupo gruppo groep grupp")) {
    for (const std::string_view heading : split(id_headings, " ")) {
      if (const auto column = roster.find_column(heading)) ids_.push_back(*column);
    }
    for (const std::string_view heading :
         split("sisloginid githubusername username user login", " ")) {
      if (const auto column = roster.find_column(heading)) logins_.push_back(*column);
    }
    if (roster.exporter == Exporter::canvas) own_id_ = roster.find_column("id");
    if (roster.exporter != Exporter::moodle) return;
    own_id_ = roster.find_column("identifier").value_or(0);
    if (!roster.find_column("identifier") && has_names_second(sheet_)) name_ = 1;
  }

  [[nodiscard]] Person read(std::size_t row) const {
    const auto cell = [&](std::optional<std::size_t> column) {
      return column ? sheet_.cell(row, *column) : "";
    };
    Person person{.row = row, .name = cell(name_), .id = cell(own_id_), .team = cell(team_)};
    if (const Arguments parts = participant_in(person.id); !parts.empty()) {
      person.alias = parts[0];
      person.id = parts[1];
    }
    if (last_name_ && (first_name_ || name_))
      person.name = trimmed(concat(cell(first_name_ ? first_name_ : name_), ' ', cell(last_name_)));
    if (!own_id_ && (!has_header_ || (!name_ && !last_name_))) read_bare_row(sheet_, person);
    for (const std::size_t column : ids_) {
      if (!cell(column).empty()) person.other_ids.push_back(cell(column));
    }
    for (const std::size_t column : logins_) {
      if (!cell(column).empty()) person.logins.push_back(lower_case(cell(column)));
    }
    person.is_anonymous = person.name.empty() || (has_header_ && !name_ && !last_name_ &&
                                                  has_item(person.logins, lower_case(person.name)));
    if (person.name.empty() && !person.other_ids.empty()) person.name = person.other_ids.front();
    if (person.name.empty()) person.name = cell(own_id_);
    return person;
  }

 private:
  const Spreadsheet& sheet_;
  bool has_header_;
  std::optional<std::size_t> name_;
  std::optional<std::size_t> first_name_;
  std::optional<std::size_t> last_name_;
  std::optional<std::size_t> team_;
  std::optional<std::size_t> own_id_;
  std::vector<std::size_t> ids_;
  std::vector<std::size_t> logins_;
};

}  // namespace

Arguments plain_words(const std::string& text) {
  const std::string plain = replace_all(replace_all(folded(text), "’", ""), "'", "");
  const auto words = split(plain, " \t\r\n,.;:_-()#\"/");
  return {words.begin(), words.end()};
}

std::optional<std::size_t> Roster::find_column(std::string_view names) const {
  if (!header) return std::nullopt;
  for (const std::string_view name : split(names, " ")) {
    for (std::size_t column = 0; column < sheet.width(*header); ++column) {
      if (join(plain_words(sheet.cell(*header, column)), "") == name) return column;
    }
  }
  return std::nullopt;
}

Spreadsheet read_spreadsheet(const fs::path& file, const Naming& naming) {
  constexpr std::size_t largest = 4 * mebibyte;
  if (!fs::exists(file) || fs::is_directory(file)) throw InputError("there is no such file");
  std::string bytes = read_file(file, largest);
  if (bytes.size() > largest) throw InputError("it may have at most 4 MiB");
  return {std::move(bytes), naming.encoding.value_or("windows-1252")};
}

Roster read_roster(const fs::path& file, const Naming& naming) try {
  Roster roster{read_spreadsheet(file, naming)};
  roster.header = find_header(roster.sheet);
  recognise_system(roster);

  const PersonReader reader(roster);
  for (std::size_t row = roster.header ? *roster.header + 1 : 0; row < roster.sheet.height();
       ++row) {
    const Person person = reader.read(row);
    if (lower_case(person.name) == "points possible") {
      roster.points_possible_row = row;
    } else if (!person.name.empty()) {
      roster.people.push_back(person);
    }
  }
  if (roster.people.empty()) throw InputError("it lists nobody");
  return roster;
} catch (const InputError& error) {
  throw InputError(concat("the roster ", file.string(), ": ", error.what()));
}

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
