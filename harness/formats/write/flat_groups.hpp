// A tree of groups, in the simpler terms that a judge has.
#pragma once

#include "common/note.hpp"
#include "harness/formats/write/abilities.hpp"
#include "harness/problem/test.hpp"

namespace maze::harness {

/// What a problem's checker or interactor says besides right and wrong.
enum class PartMarks {
  none,
  possible,  // It has testlib's protocol, and was not seen to give part points.
  shares,    // Likewise, and it gives them.
  scores     // Under Kattis's protocol.
};

/// Groups that such a judge can hold, and for which it gives the same marks. Its rules are tried
/// against the set's own on several hundred patterns of results, and a doubt gives a mark that
/// would change. Throws UsageError if the judge cannot hold the points at all.
TestSet flat_groups(const TestSet& set, GroupAbilities abilities, PartMarks part_marks,
                    Notes& notes);

}  // namespace maze::harness
