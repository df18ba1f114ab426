// Fills in the templates under pages/, and has the values that both pages share.
#pragma once

#include <string>

#include "common/json.hpp"
#include "harness/judge/entrant.hpp"

namespace maze::harness {

/// The text, or its name in brackets if a box would look empty with it.
std::string visible_text(const std::string& text);

Json verdict_values(Verdict verdict);
/// Its verdict and its mark.
Json outcome_values(const Entrant& row);
Json picture_values(const std::optional<Picture>& picture);

/// Empty if there is no bound, which a template takes for false.
std::string format_most(double points);

/// A sentence on how the tests' results become a mark.
std::string marking_rule(const TestSet& set);

/// A long input is left out, unless it is offered `as_download`. A short one always is.
Json example_values(const Example& example, bool as_download);

/// The templates are Mustache. Null and an empty text count as false.
std::string fill_page(const std::string& file, const Json& values);

}  // namespace maze::harness
