// Small changes to a right program, of the kinds that contestants make by mistake.
#pragma once

#include "harness/build/source_code.hpp"

namespace maze::harness {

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

}  // namespace maze::harness
