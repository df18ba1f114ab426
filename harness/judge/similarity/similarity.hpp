// Pairs of students whose programs share much code. It is a reason to look, and changes no mark.
#pragma once

#include <string>
#include <vector>

#include "harness/build/source_code.hpp"
#include "harness/judge/hand_ins/students.hpp"

namespace maze::harness {

struct ComparedProgram {
  std::size_t owner = 0;  // A row. One may have several programs.
  Syntax syntax = Syntax::cpp;
  std::string text = {};  // Of all its files.
};

struct CodePiece {
  std::string text;
  bool is_shared = false;
};

struct SimilarPair {
  std::size_t first = 0;  // Owners.
  std::size_t second = 0;
  double share = 0;                        // Of what counts in the smaller program.
  std::vector<CodePiece> first_code = {};  // Only the top pairs have these.
  std::vector<CodePiece> second_code = {};
};

struct Similarity {
  std::vector<SimilarPair> pairs = {};  // The most similar first.
  std::size_t compared = 0;             // Owners.
  std::vector<std::size_t> too_short = {};
  std::vector<std::size_t> in_other_languages = {};
};

/// Code of the `starter` does not count, and neither does code that most of the class has. Of
/// the rest, code that fewer owners have counts for more.
Similarity find_similar(const std::vector<ComparedProgram>& programs,
                        const std::vector<ComparedProgram>& starter,
                        std::size_t uncompared_owners = 0);

/// The same for two programs that differ only in their files' names and in blanks that mean
/// nothing. Empty if it is no program that can be read.
std::string digest_of_code(const Languages& languages, const fs::path& path,
                           const SourceRules& rules);

/// Every source file in a folder, or one file. Throws UsageError if there is none.
std::vector<ComparedProgram> read_starter(const Languages& languages, const fs::path& path);

/// Compares every program of each student. Without students, each row is one program.
Similarity compare_class(const Languages& languages, const std::vector<Student>& students,
                         const std::vector<Entrant>& rows,
                         const std::vector<ComparedProgram>& starter);

}  // namespace maze::harness
