#include "harness/judge/roster/attendance.hpp"

#include <algorithm>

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
  explicit Matching(const Roster& roster) : roster_(roster), index_(roster) {}

  [[nodiscard]] Claim claim_of(const Entrant& row) const {
    const People by_id = shares_ids(row) ? index_.with_own_id(row.student_id)
                         : row.exporter == Exporter::blackboard
                             ? index_.with_other_id(row.student_id)
                             : People();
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

 private:
  [[nodiscard]] bool shares_ids(const Entrant& row) const {
    return roster_.exporter != Exporter::none && roster_.exporter == row.exporter;
  }

  static Claim by_id_alone(const Entrant& row, const Person& person, const People& by_name) {
    const Arguments words = plain_words(row.own_name);
    if (person.is_anonymous && by_name.empty()) return {{&person}, MatchedBy::id};
    if (words == plain_words(person.team + ' ' + person.name))
      return {{&person}, MatchedBy::id_and_name};
    if (by_name.empty() && is_longer_or_shorter(row.own_name, person.name))
      return {{&person},
              MatchedBy::id,
              concat("the roster gives its ID to ", person.name, ", who gets the grade")};
    return no_claim(concat("the roster gives its ID to ", person.name, ", and its name is ",
                           by_name.empty() ? "not theirs" : "another person's"));
  }

  const Roster& roster_;
  PeopleIndex index_;
};

}  // namespace

Attendance take_attendance(const Roster& roster, std::vector<Entrant>& rows) {
  const Matching matching(roster);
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
    if (claims[row].ground != MatchedBy::team) continue;
    Arguments names;
    for (const Person* const person : claims[row].people) names.push_back(person->name);
    rows[row].hand_in_notes.push_back({"the team of " + join(names, "; ")});
  }
  return attendance;
}

}  // namespace maze::harness
