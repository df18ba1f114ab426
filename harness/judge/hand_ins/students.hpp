// A class's hand-ins, sorted by student.
#pragma once

#include <span>

#include "harness/build/assembly.hpp"
#include "harness/build/sources.hpp"
#include "harness/judge/entrant.hpp"

namespace maze::harness {

/// The programs that a hand-in could mean. Names of files play no part: any file with an entry
/// point starts one.
inline constexpr std::size_t most_candidates = 12;

/// A program's files, copied to a place of their own.
struct StagedProgram {
  fs::path path;
  Declaration declaration = {};
};

struct Candidate {
  std::string name;                      // "maze.c", or "maze.c with bfs_old.c".
  fs::path main;                         // Within the hand-in.
  std::set<fs::path> parts = {};         // The files that it uses, within the hand-in.
  std::vector<StagedProgram> ways = {};  // Other sets of its files; the first that builds counts.
  std::uint64_t upload = 0;
  fs::file_time_type modified = fs::file_time_type::min();
  std::uint64_t bytes = 0;
  std::string renaming = {};  // Commands that give a file such as a.c.txt a name that compiles.
};

/// The files that could start a program, the likeliest first. Those that another file imports come
/// last, or not at all without `with_helpers`.
std::vector<const CodeFile*> find_main_files(const std::vector<CodeFile>& code, bool with_helpers);

/// Copies each different program to a place below `folder`. If there are too many, `gaps` says so.
std::vector<Candidate> stage_candidates(const std::vector<CodeFile>& code, const fs::path& folder,
                                        std::vector<std::string>& gaps);

struct Student {
  Entrant row;  // It has a build failure if there is no candidate.
  std::vector<Candidate> candidates = {};
  // What was not read or not graded, and might have earned more.
  std::vector<std::string> gaps = {};
  std::string doubt_if_several = {};  // As in Label.
};

/// In natural order. Their programs are copied to places below `staging`.
std::vector<Student> find_students(const Languages& languages, const fs::path& folder,
                                   const Naming& naming, const fs::path& staging, Notes& notes);

/// Makes one row of a student's graded programs, and says what became of the others.
enum class Counting { best, latest };

/// `graded` has an entry for each of the student's candidates, or just their row if there is none.
Entrant choose_version(const Student& student, std::span<const Entrant> graded, Counting counting,
                       bool lower_is_better);

}  // namespace maze::harness
