// Reads a package of Codeforces's Polygon. Programs are built from their sources, and tests that
// the package leaves out are made by their commands.
#pragma once

#include <pugixml.hpp>

#include "common/note.hpp"
#include "harness/build/language.hpp"
#include "harness/problem/problem.hpp"

namespace maze::harness::polygon {

/// A Polygon package's problem.xml, with errors that name the line, and paths that stay inside.
inline constexpr const char* descriptor_name = "problem.xml";

class Descriptor {
 public:
  /// Throws InputError past 16 MiB, and for a DOCTYPE, which alone could declare an entity.
  explicit Descriptor(fs::path folder);

  [[nodiscard]] pugi::xml_node root() const { return document_.child("problem"); }

  [[noreturn]] void fail(pugi::xml_node node, const std::string& cause) const;

  /// These throw InputError.
  [[nodiscard]] double number(pugi::xml_node node, std::string_view text, double least,
                              double most) const;
  [[nodiscard]] fs::path inside(pugi::xml_node node, const std::string& path) const;
  /// The file of a program's <source>, which must exist.
  [[nodiscard]] fs::path source_of(pugi::xml_node program) const;
  /// From a testset's child such as <input-path-pattern>tests/%02d</input-path-pattern>.
  [[nodiscard]] fs::path numbered_file(pugi::xml_node testset, const char* pattern,
                                       std::size_t number) const;

  /// Names each element and attribute that is not read. Throws InputError for one that lies where
  /// it could change a score.
  void name_unread_settings(Notes& notes) const;

 private:
  [[nodiscard]] std::string place_of(std::ptrdiff_t offset) const;
  void name_unread_below(pugi::xml_node node, bool may_change_score, Arguments& unread) const;

  fs::path folder_;
  std::string text_;
  pugi::xml_document document_;
};

/// Fills in a problem whose folder holds a problem.xml. Throws InputError, naming the line and the
/// cause, if it is broken, or has a setting that could change a score and that we do not honour.
void read_problem(Problem& problem, const Builder& builder);

// The parts of read_problem().

/// Fills in the stored tests, named "07" or "GROUP/07", and their groups if they have points.
void read_tests(Problem& problem, const Descriptor& xml, pugi::xml_node testset);

/// A test's file, with Windows's line ends undone, since testlib refuses them here.
Content test_file(const fs::path& path);

/// Fills in the known solutions, and makes the main one the reference.
void read_solutions(Problem& problem, const Descriptor& xml, const Builder& builder);

/// Fills in the title and the documents. Samples get what the statement shows in their place.
void read_statements(Problem& problem, const Descriptor& xml);

}  // namespace maze::harness::polygon
