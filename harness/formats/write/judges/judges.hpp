// The formats. Each judge's file says what it can do, and writes its layout.
#pragma once

#include "harness/formats/write/export.hpp"

namespace maze::harness::formats {

Format icpc_legacy();
Format icpc_2025();
Format icpc_2025_scoring();
Format dmoj();
Format cms();
Format hydro();
Format hustoj();
Format fps();
Format luogu();

// What two files share.
void add_icpc_programs(Export& job, bool is_legacy);
std::string hustoj_name(const Export& job, std::size_t index);

/// The format's own comparison does everything but --compare-lines.
bool has_output_validator(const Export& job);
Arguments icpc_checker_flags(Arguments flags);

TestPaths place_in_scripted_tree(const Test& test);
void add_scripted_scoring(Export& job, Json& problem_yaml);

}  // namespace maze::harness::formats
