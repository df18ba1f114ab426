// What the names in a learning system's export say about whose each file is.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/build/language.hpp"

namespace maze::harness {

enum class Exporter {
  none,
  moodle,
  canvas,
  blackboard,
  brightspace,
  classroom,
  github,
  gradescope
};

/// Throws UsageError for an unknown name.
Exporter exporter_named(const std::string& name);

/// One of those who handed in a Gradescope submission, as its index has them.
struct Submitter {
  std::string name;
  Arguments ids = {};  // A student number and an address, as far as they are given.
};

/// A top-level file or folder of a class. Labels with the same `student` and `id` are one person's.
struct Label {
  fs::path entry;
  Exporter exporter = Exporter::none;
  std::string student = {};
  std::string id = {};
  fs::path file = {};        // Its name within the student's hand-in.
  std::uint64_t upload = 0;  // Grows with time; 0 if the export does not say.
  bool is_late = false;
  bool is_receipt = false;  // The system wrote it, not the student.
  std::string doubt = {};   // About whose it is.
  /// A doubt that matters only if the student turns out to have several working programs.
  std::string doubt_if_several = {};
  std::vector<Submitter> submitters = {};
};

/// The submissions that Gradescope's index among the `entries` lists, and the index itself.
std::vector<Label> read_gradescope(const std::vector<Label>& entries, bool is_stated);

struct Naming {
  std::optional<Exporter> exporter;     // If the user has stated it.
  std::optional<std::string> encoding;  // Of the names that are not UTF-8.

  [[nodiscard]] std::string decode(const std::string& name) const;
};

/// One label for each entry but an index. A form that ordinary file names have too counts only with
/// evidence from the whole class.
std::vector<Label> read_labels(const Languages& languages, const std::vector<fs::path>& entries,
                               const Naming& naming);

}  // namespace maze::harness
