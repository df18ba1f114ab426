// Spares most C++ programs the parsing of bits/stdc++.h, which is most of their compile time.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "harness/build/cache.hpp"
#include "harness/run/runner.hpp"

namespace maze::harness {

class Recipe;

/// Whether nothing but blanks and plain comments comes before `#include <header>`. Only then does
/// the program mean the same with that header read in advance.
bool starts_by_including(std::string_view source, std::string_view header);

/// A compilation that succeeded with the header.
struct QuickCompilation {
  Execution execution;
  std::string header_includes;  // The record of the files that the header was made from.
};

/// Safe to share between threads.
class PrecompiledHeaders {
 public:
  explicit PrecompiledHeaders(const Cache& cache) : cache_(cache) {}

  /// Nothing means that the program has to be compiled as usual. Making the header costs three
  /// compilations, so that waits for the second run that wants it, unless the program is
  /// `one_of_many`.
  std::optional<QuickCompilation> compile(Runner& runner, const Recipe& recipe,
                                          const fs::path& folder, bool one_of_many);

 private:
  struct Image {
    Descriptor file;  // It stays readable if the entry is evicted.
    std::string stamp;
    std::string includes;
  };

  std::optional<Image> obtain(Runner& runner, const Recipe& recipe, bool one_of_many);
  [[nodiscard]] std::optional<Image> open(const std::string& entry) const;
  void make(Runner& runner, const Recipe& recipe, const std::string& entry) const;
  Descriptor sealed_copy(const Image& image);

  const Cache& cache_;
  std::mutex mutex_;
  std::set<std::string> considered_;
  std::map<std::string, MemoryFile> sealed_;  // By stamp.
};

}  // namespace maze::harness
