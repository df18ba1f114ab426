// Fills in the templates under pages/.
#pragma once

#include <string>

#include "common/json.hpp"

namespace maze::harness {

/// {{name}} is a value, escaped, and {{&name}} one that is markup already. {{#name}} ... {{/name}}
/// is repeated for each item of a list, or kept if the value is not empty; {{^name}} ... {{/name}}
/// is kept if it is. {{>file}} is another template. A name is looked up in the innermost item
/// first.
std::string fill_page(const std::string& file, const Json& values);

}  // namespace maze::harness
