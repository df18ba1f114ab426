#include "harness/command/seeds.hpp"

#include <cstdlib>
#include <random>

#include "common/text.hpp"
#include "harness/formats/read/package.hpp"
#include "harness/run/temporary_folder.hpp"

namespace maze::harness {
namespace {

fs::path state_folder() {
  for (const auto& [name, below] : {std::pair("XDG_STATE_HOME", ""), {"HOME", ".local/state"}}) {
    const char* const base = std::getenv(name);
    if (base != nullptr && *base != '\0') return fs::absolute(base) / below / "maze-judge-kit";
  }
  throw UsageError("there is no HOME in which to keep the tests' secret seed; give a --seed");
}

}  // namespace

std::uint64_t random_seed() {
  std::random_device device;
  // Tools that read JSON's numbers as doubles would round a larger one.
  return std::uniform_int_distribution<std::uint64_t>(1ULL << 32, (1ULL << 53) - 1)(device);
}

std::uint64_t users_seed() try {
  const fs::path file = state_folder() / "seed.txt";
  if (!fs::exists(file)) {
    fs::create_directories(file.parent_path());
    const TemporaryFolder drafts(file.parent_path());
    const fs::path draft = drafts.path() / "seed";
    write_file(draft, seed_file_text(random_seed()));
    fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write);
    // Unlike a rename, a link leaves alone the seed of a run that came first.
    std::error_code error;
    fs::create_hard_link(draft, file, error);
    if (error && !fs::exists(file)) fs::rename(draft, file);
  }
  return read_seed_file(file);
} catch (const std::system_error& error) {
  throw UsageError(concat("cannot keep the tests' secret seed: ", error.what(), "; give a --seed"));
}

}  // namespace maze::harness
