// Reads an ICPC problem package, in the legacy format or in 2023-07 and 2025-09.
#pragma once

#include "common/yaml.hpp"
#include "harness/problem/problem.hpp"

namespace maze::harness {

/// `path` is a folder or an archive. Throws InputError, naming the file and the cause, for a
/// package that is broken or of a kind that we do not run.
Problem read_package(const fs::path& path, const Builder& builder);

// The parts of read_package().

enum class FormatVersion { legacy, from_2023 };

/// Throws InputError unless the default comparison knows these flags.
void require_comparison_flags(const Yaml& flags);

/// Fills in the tests, and the arguments for generated ones. `checker_flags` come before a test's
/// own.
void read_package_tests(Problem& problem, const Arguments& checker_flags);

/// Fills in the known solutions, and makes the accepted ones the references.
void read_package_submissions(Problem& problem, FormatVersion version, const Builder& builder);

/// Applies generators/kit.yaml and generators/plan.txt, which other tools do not read.
void read_kit_settings(Problem& problem);

}  // namespace maze::harness
