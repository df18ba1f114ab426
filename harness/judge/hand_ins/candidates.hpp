// The programs that a hand-in could mean. Names of files play no part: any file with an entry
// point starts one.

#pragma once

#include "harness/build/assembly.hpp"
#include "harness/build/sources.hpp"

namespace maze::harness {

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
};

/// The files that could start a program, the likeliest first. Those that another file imports come
/// last, or not at all without `with_helpers`.
std::vector<const CodeFile*> find_main_files(const std::vector<CodeFile>& code, bool with_helpers);

/// Copies each different program to a place below `folder`. If there are too many, `gaps` says so.
std::vector<Candidate> stage_candidates(const std::vector<CodeFile>& code, const fs::path& folder,
                                        std::vector<std::string>& gaps);

}  // namespace maze::harness
