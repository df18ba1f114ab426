// The values of options, from a command line or from a file, held to their rows in the table.
#pragma once

#include <optional>

#include "common/files.hpp"
#include "harness/build/language.hpp"
#include "harness/command/option_table.hpp"

namespace maze::harness {

/// A name that is in no row is a mistake in the kit, and throws std::logic_error.
class Options {
 public:
  /// Throws UsageError for a value that does not fit its type.
  explicit Options(unsigned tools = tool::all, const CommandLine& typed = {{}, {}});

  /// These throw likewise. A switch has an empty value.
  void add(const std::string& name, const std::string& value = "");
  void set(const std::string& name, const std::string& value = "");
  void erase(const std::string& name) { values_.erase(name); }

  [[nodiscard]] unsigned tools() const { return tools_; }
  [[nodiscard]] const OptionRow& row(std::string_view name) const;
  [[nodiscard]] const std::map<std::string, Arguments>& all() const { return values_; }

  [[nodiscard]] bool has(std::string_view name) const { return !texts(name).empty(); }
  /// `names` are separated by blanks.
  [[nodiscard]] bool has_any(std::string_view names) const;

  [[nodiscard]] Arguments texts(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<fs::path> path(std::string_view name) const { return text(name); }
  [[nodiscard]] std::vector<fs::path> paths(std::string_view name) const;
  /// Memory is in bytes.
  [[nodiscard]] std::optional<std::uint64_t> whole(std::string_view name) const;
  [[nodiscard]] std::optional<double> real(std::string_view name) const;
  [[nodiscard]] std::optional<Seconds> seconds(std::string_view name) const;

  /// The text of --input, whether that was typed or names a file.
  [[nodiscard]] std::optional<std::string> description() const;
  [[nodiscard]] Arguments groups() const;
  [[nodiscard]] Arguments compiler_flags() const;

  /// What the options on comparing tokens ask for, as flags of the Comparison.
  [[nodiscard]] Arguments comparison_flags() const;

  /// Whether outputs are judged in some other way than the problem's own.
  [[nodiscard]] bool replaces_judging() const;

  /// Whether the option can have an effect beside the others.
  [[nodiscard]] bool meets_needs_of(const OptionRow& option) const;

  /// Throws UsageError if two options exclude each other, if one has no effect, or if a file that
  /// must exist does not.
  void require_sense() const;

  /// The same options, with `change` applied to each path in them. Whether a description or a
  /// compiler flag holds a path is decided by looking for it in `folder`.
  [[nodiscard]] Options with_paths(const fs::path& folder,
                                   const std::function<fs::path(const fs::path&)>& change) const;

  /// Those that are kept in one of the `places`.
  [[nodiscard]] Options only(unsigned places) const;

 private:
  unsigned tools_;
  std::map<std::string, Arguments> values_;
};

bool exclude_each_other(const OptionRow& one, const OptionRow& other);

}  // namespace maze::harness
