// A jury program's files, made ready for a judge that knows nothing of where they lay.
#pragma once

#include "harness/formats/write/export.hpp"
#include "harness/input/language/description.hpp"

namespace maze::harness {

struct PortableProgram {
  FileTree files;
  Arguments sources;  // Those that are compiled or run, the main one first.

  [[nodiscard]] bool has_scripts() const {
    return files.contains("build") || files.contains("run");
  }
  [[nodiscard]] bool is_cpp() const;
};

/// One of the kit's sources for judges, with the headers of ours that it includes pasted in.
std::string source_for_judges(const char* file);

/// A header from outside the program's folder moves into it.
PortableProgram portable_program(const Export& job, const JuryProgram& program);

/// The problem's checker or interactor as the one C++ file `name`, and the headers beside it. It
/// speaks the protocol of the `judge`, which is one of those in protocol_adapter.hpp. Throws
/// UsageError if it cannot be had in that form.
FileTree adapted_program(Export& job, const std::string& name, std::string_view judge);

/// Adds the checker, the interactor or the comparison of tokens as `folder` and `name`, and returns
/// the names of its headers.
Arguments add_jury_program(Export& job, const std::string& folder, const std::string& name,
                           std::string_view judge);

/// Builds such files as one static executable.
StoredFile compile_static(Export& job, FileTree files);

/// One C++17 file. Throws UsageError unless the protocol is testlib or kattis.
std::string described_validator(const input::Description& description, std::string_view protocol);

}  // namespace maze::harness
