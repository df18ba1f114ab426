// Measures a test set against mutants of a right solution: which of them do the tests catch?
#pragma once

#include "harness/build/builder.hpp"
#include "harness/build/source_code.hpp"
#include "harness/search/survivor.hpp"

namespace maze::harness {

/// Small changes to a right program, of the kinds that contestants make by mistake.
struct Mutation {
  std::string kind;  // Such as "a comparison".
  std::size_t position = 0;
  std::size_t length = 0;
  std::string replacement = {};
  std::size_t line = 0;  // From 1.
  std::string old_line = {};
  std::string new_line = {};

  [[nodiscard]] std::string applied_to(std::string source) const {
    return source.replace(position, length, replacement);
  }
};

/// In the order of the source. Some will not compile, since no type is known.
std::vector<Mutation> find_mutations(std::string_view source, Syntax syntax);

/// Takes the kinds in turn, so that a rare one is not crowded out, and spreads each over the
/// source.
std::vector<Mutation> choose_mutations(const std::vector<Mutation>& all, std::size_t most);

struct Mutant {
  enum class Fate {
    not_compiled,
    same_program,  // The compiler made of it just what it made of the original.
    caught,
    survives,  // It may be equivalent to the original.
    hole,      // It survives, but fails a legal input.
    closed     // It was a hole until a test was added.
  };

  Mutation mutation;
  Fate fate = Fate::not_compiled;
  Survivor survivor = {};  // It has a program only if it passed the tests.
};

struct Mutants {
  std::string original;  // The solution's name.
  Solution control;      // That solution as it is, built in the way of its mutants.
  std::size_t possible = 0;
  std::vector<Mutant> tried = {};
  Notes notes = {};

  [[nodiscard]] std::size_t count(Mutant::Fate fate) const;
};

/// Changes the first right solution that is one file of C, C++, Java or Python, and runs up to
/// `most` mutants on the set. Throws UsageError if there is no such solution that passes the set.
Mutants try_mutants(Engine& engine, const Jury& jury, const TestSet& set, std::size_t most);

}  // namespace maze::harness
