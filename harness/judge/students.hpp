// A class's hand-ins, as a learning system exports them, sorted into one program for each student.
#pragma once

#include "harness/build/language.hpp"
#include "harness/judge/entrant.hpp"

namespace maze::harness {

/// One submission for each student under `folder`, in natural order. Each program is copied to a
/// folder of its own in `staging`. One who has none, or no clear one, has a build failure.
std::vector<Entrant> find_students(const Languages& languages, const fs::path& folder,
                                   const fs::path& staging);

// The parts of find_students().

/// One of a student's files.
struct HandedIn {
  fs::path name;  // Within the hand-in. An archive counts as a folder.
  fs::path file;
  std::uint64_t upload = 0;  // Canvas's number for it, which grows with time.
};

/// Picks the program among a student's files, and copies it to `folder`.
void choose_program(const Languages& languages, std::vector<HandedIn> files, const fs::path& folder,
                    Entrant& student);

}  // namespace maze::harness
