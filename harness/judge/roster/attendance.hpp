// Which hand-in is whose, by a roster.
#pragma once

#include "harness/judge/entrant.hpp"
#include "harness/judge/roster/roster.hpp"

namespace maze::harness {

/// What a match rests on, the strongest first.
enum class MatchedBy { id_and_name, id, name, team };

struct Attendance {
  std::map<std::size_t, std::size_t> hand_ins = {};  // By a row of the roster: the row of results.
  std::map<std::size_t, MatchedBy> grounds = {};     // By a row of results that was matched.
  Arguments absent = {};                             // The people who have no hand-in.
  Arguments unmatched = {};                          // The hand-ins that are nobody's for certain.
};

/// An ID is held only against IDs of its own kind, and must agree with the name. Any doubt goes to
/// the row's review.
Attendance take_attendance(const Roster& roster, std::vector<Entrant>& rows);

/// Puts each on its row. Someone of the `roster` who has no row of their own gets a new last one.
/// The roster may be null. Throws InputError for a line that does not name exactly one student.
void apply_overrides(const fs::path& file, const Naming& naming, const Roster* roster,
                     Attendance& attendance, std::vector<Entrant>& rows);

/// Throws InputError for a mark above the tests' `most`, which is more likely on another scale.
void require_overrides_within(double most, const std::vector<Entrant>& rows);

}  // namespace maze::harness
