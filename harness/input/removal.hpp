// Removes elements from everything that one number counts, and mends what referred to them.
#pragma once

#include "harness/input/columns.hpp"

namespace maze::harness {

/// What becomes of values that index the elements. With all but the first and the last, those that
/// name a remaining element follow it to its new number.
enum class References {
  cap,       // They stay as they are, unless they are now too large.
  contract,  // A removed vertex merges into a neighbour, and the edge between them goes.
  shift,     // A removed element's place is taken by the one before it.
  drop,      // Each edge or query that names a removed element goes with it.
  ignore
};

/// `removed` has a flag for each element of `variable`. Nothing if the result would not add up.
std::optional<Case> remove_elements(const Columns& columns, Case each, Variable variable,
                                    const std::vector<bool>& removed, References references);

template <typename Items>
void remove_flagged(Items& items, const std::vector<bool>& removed) {
  Items kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i >= removed.size() || !removed[i]) kept.push_back(std::move(items[i]));
  }
  items = std::move(kept);
}

}  // namespace maze::harness
