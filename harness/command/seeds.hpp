// Where the seeds of secret tests come from. With a seed that a stranger can know, the statement's
// bounds are enough to rebuild every test.
#pragma once

#include <cstdint>

namespace maze::harness {

std::uint64_t random_seed();

/// The same on every call by this user, so that grading again gives the same marks. It is kept
/// outside the cache, which may be emptied at any time. Throws UsageError if it cannot be kept.
std::uint64_t users_seed();

}  // namespace maze::harness
