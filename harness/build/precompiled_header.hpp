// Spares most C++ programs the parsing of bits/stdc++.h, which is most of their compile time.
#pragma once

#include <mutex>
#include <set>

#include "harness/build/cache.hpp"
#include "harness/run/runner.hpp"

namespace maze::harness {

class Recipe;

/// Whether nothing but blanks and plain comments comes before `#include <header>`. Only then does
/// the program mean the same with that header read in advance.
bool starts_by_including(std::string_view source, std::string_view header);

/// Safe to share between threads.
class PrecompiledHeaders {
 public:
  explicit PrecompiledHeaders(const Cache& cache) : cache_(cache) {}

  /// Puts the header into the program's `folder`, and returns the record of the files that it was
  /// made from. Making it costs two compilations, so that waits for the second run that wants it,
  /// unless the program is `one_of_many`. Nothing means that the program is compiled as usual.
  std::optional<std::string> supply(Runner& runner, const Recipe& recipe, const fs::path& folder,
                                    bool one_of_many);

 private:
  [[nodiscard]] std::optional<std::string> link(const std::string& entry,
                                                const fs::path& helpers) const;
  void make(Runner& runner, const Recipe& recipe, const std::string& entry) const;

  const Cache& cache_;
  std::mutex mutex_;
  std::set<std::string> considered_;
};

}  // namespace maze::harness
