// From the options to a Problem. This is the only place that knows that there is a default one.
#pragma once

#include "harness/build/engine.hpp"
#include "harness/command/command.hpp"

namespace maze::harness {

/// The package that the options name; or else a problem of the user's loose files, if they give
/// both inputs and answers; or else the default package. Then changed as the options ask.
Problem choose_problem(Engine& engine, const CommonOptions& options);

Problem default_problem(const Engine& engine, const CommonOptions& options);

/// The chosen groups of `set`, under the chosen way of checking outputs.
TestSet choose_tests(const TestSet& set, const Problem& problem, const CommonOptions& options);

}  // namespace maze::harness
