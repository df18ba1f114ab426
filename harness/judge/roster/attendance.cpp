#include "harness/judge/roster/attendance.hpp"

#include <algorithm>
#include <array>

#include "common/lines.hpp"
#include "common/text.hpp"

namespace maze::harness {
namespace {

struct Claim {
  People people = {};  // Several only for a team.
  MatchedBy ground = MatchedBy::name;
  std::string doubt = {};
};

Claim no_claim(const std::string& why) {
  return {.doubt = why + ", so nobody gets its grade"};
}

/// One name is the other with more words, such as a middle name.
bool is_longer_or_shorter(const std::string& a, const std::string& b) {
  Arguments fewer = plain_words(a);
  Arguments more = plain_words(b);
  if (fewer.size() > more.size()) fewer.swap(more);
  return fewer.size() >= 2 && std::ranges::all_of(fewer, [&more](const std::string& word) {
           return has_item(more, word);
         });
}

class Matching {
 public:
  Matching(const Roster& roster, const std::vector<Entrant>& rows)
      : roster_(roster), index_(roster) {
    if (!rows.empty()) assignment_ = fs::path(rows.front().origin).filename();
    for (const Entrant& row : rows)
      assignment_.resize(common_prefix(assignment_, fs::path(row.origin).filename().string()));
  }

  [[nodiscard]] Claim claim_of(const Entrant& row) const {
    if (!row.submitters.empty()) return claim_of_submitters(row.submitters);
    // A login is all that GitHub says, and anyone's profile may show it as their name.
    if (row.exporter == Exporter::github && roster_.find_column("githubusername"))
      return claim_by_login(row.student_id)
          .value_or(Claim{.doubt = "no login or team in the roster matches it"});
    const Claim claim = claim_of_one(row);
    return claim.people.empty() ? claim_by_repository(row).value_or(claim) : claim;
  }

 private:
  [[nodiscard]] Claim claim_of_submitters(const std::vector<Submitter>& submitters) const {
    Claim all;
    Arguments doubts;
    for (const auto& [name, ids] : submitters) {
      Entrant one{.submission = {}, .own_name = name, .exporter = Exporter::gradescope};
      for (const std::string& id : ids) {
        const People people = index_.with_other_id(id);
        if (people.size() == 1 && (one.student_id.empty() || people == index_.with_name(name)))
          one.student_id = id;
      }
      Claim claim = claim_of_one(one);
      if (submitters.size() == 1) return claim;
      all.people.merge(claim.people);
      if (!claim.doubt.empty()) doubts.push_back(concat("as to ", name, ", ", claim.doubt));
    }
    return {all.people, MatchedBy::team, join(doubts, "; ")};
  }

  [[nodiscard]] std::optional<Claim> claim_by_login(const std::string& login) const {
    People people = index_.with_other_id(login);
    std::erase_if(people, [&login](const Person* person) {
      return !has_item(person->logins, lower_case(login));
    });
    if (people.size() == 1) return Claim{people, MatchedBy::id};
    const People team = index_.in_team(login);
    return team.empty() ? std::nullopt : std::optional(Claim{team, MatchedBy::team});
  }

  /// GitHub calls a repository ASSIGNMENT-LOGIN or ASSIGNMENT-TEAM, and each part may hold hyphens.
  [[nodiscard]] std::optional<Claim> claim_by_repository(const Entrant& row) const {
    if (!roster_.find_column("githubusername")) return std::nullopt;
    const std::string name = fs::path(row.origin).filename();
    for (std::size_t at = 0; (at = name.find('-', at)) != std::string::npos;) {
      // "lab-new-eve" is not eve's if the class's other repositories start with "lab-" alone.
      if (++at > assignment_.size()) break;
      if (auto claim = claim_by_login(name.substr(at))) return claim;
    }
    return std::nullopt;
  }

  [[nodiscard]] Claim claim_of_one(const Entrant& row) const {
    const bool has_schools_id = has_item(
        std::array{Exporter::blackboard, Exporter::github, Exporter::gradescope}, row.exporter);
    const People by_id = shares_ids(row)  ? index_.with_own_id(row.student_id)
                         : has_schools_id ? index_.with_other_id(row.student_id)
                                          : People();
    if (row.exporter == Exporter::canvas && row.student_id.starts_with("anon_"))
      return no_claim(
          "it was downloaded under anonymous grading, whose codes are not in Canvas's gradebook");
    const bool may_be_an_id = row.student_id.empty() || row.student_id == row.own_name;
    const People by_name =
        may_be_an_id ? index_.called(row.own_name) : index_.with_name(row.own_name);
    if (by_id.size() == 1 && by_name.contains(*by_id.begin()))
      return {by_id, may_be_an_id ? MatchedBy::id : MatchedBy::id_and_name};
    // The number in a team's hand-in is the team's, whoever else may have it.
    if (const People team = index_.in_team(row.own_name); !team.empty())
      return by_name.empty() || by_name == team
                 ? Claim{team, MatchedBy::team}
                 : no_claim("it is the name of both a team and a person");
    if (by_id.size() == 1) return by_id_alone(row, **by_id.begin(), by_name);
    if (by_name.empty()) return {.doubt = "it matches nobody in the roster"};
    if (by_name.size() > 1)
      return {.doubt = concat("it matches ", by_name.size(),
                              " people in the roster, so none gets its grade")};
    const Person& person = **by_name.begin();
    if (shares_ids(row) ||
        (row.exporter == Exporter::blackboard && !may_be_an_id && !person.logins.empty()))
      return no_claim("the roster has this name under another ID");
    return {by_name};
  }

  [[nodiscard]] bool shares_ids(const Entrant& row) const {
    return roster_.exporter != Exporter::none && roster_.exporter == row.exporter;
  }

  static Claim by_id_alone(const Entrant& row, const Person& person, const People& by_name) {
    const Arguments words = plain_words(row.own_name);
    const std::string alias = join(plain_words(person.alias), "");
    const bool has_alias = !alias.empty() && join(words, "").ends_with(alias);
    if ((person.is_anonymous || has_alias) && by_name.empty()) return {{&person}, MatchedBy::id};
    if (words == plain_words(person.team + ' ' + person.name))
      return {{&person}, MatchedBy::id_and_name};
    if (by_name.empty() && is_longer_or_shorter(row.own_name, person.name))
      return {{&person},
              MatchedBy::id,
              concat("the roster gives its ID to ", person.name, ", who gets the grade")};
    // Canvas's IDs are the same in every assignment. A group's hand-in has that of one member.
    if (by_name.empty() && row.exporter == Exporter::canvas)
      return {{&person},
              MatchedBy::id,
              concat("the roster gives its ID to ", person.name,
                     ", who gets the grade; if it is a group's, the "
                     "other members need --overrides, or a Group column in the roster")};
    return no_claim(concat("the roster gives its ID to ", person.name, ", and its name is ",
                           by_name.empty() ? "not theirs" : "another person's"));
  }

  const Roster& roster_;
  PeopleIndex index_;
  std::string assignment_;  // What the names of all hand-ins start with.
};

}  // namespace

Attendance take_attendance(const Roster& roster, std::vector<Entrant>& rows) {
  const Matching matching(roster, rows);
  std::vector<Claim> claims;
  std::map<const Person*, std::vector<std::size_t>> claimants;
  for (Entrant& row : rows) {
    const Claim& claim = claims.emplace_back(matching.claim_of(row));
    if (!claim.doubt.empty())
      row.doubts.push_back({Doubt::Kind::uncertain_name, "uncertain name: " + claim.doubt});
    for (const Person* const person : claim.people) claimants[person].push_back(claims.size() - 1);
  }

  Attendance attendance;
  for (const Person& person : roster.people) {
    const std::vector<std::size_t>& all = claimants[&person];
    std::vector<std::size_t> strongest = all;
    prefer(strongest, [&claims](std::size_t row) { return claims[row].ground <= MatchedBy::id; });
    if (all.empty()) attendance.absent.push_back(name_with_id(person));
    if (strongest.size() == 1) {
      attendance.hand_ins[person.row] = strongest[0];
      attendance.grounds[strongest[0]] = claims[strongest[0]].ground;
    }
    for (const std::size_t row : all) {
      if (strongest != std::vector{row})
        rows[row].doubts.push_back({Doubt::Kind::uncertain_name,
                                    concat("uncertain name: another hand-in matches ", person.name,
                                           " too, so this one's grade is not entered for them")});
    }
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (!attendance.grounds.contains(row)) attendance.unmatched.push_back(rows[row].student);
    if (rows[row].exporter == Exporter::github && claims[row].ground == MatchedBy::id)
      rows[row].hand_in_notes.push_back(
          {"the login of " + name_with_id(**claims[row].people.begin())});
    if (claims[row].ground != MatchedBy::team) continue;
    Arguments names;
    for (const Person* const person : claims[row].people) names.push_back(person->name);
    rows[row].hand_in_notes.push_back({"the team of " + join(names, "; ")});
  }
  return attendance;
}

}  // namespace maze::harness
