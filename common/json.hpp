// How every JSON file of ours is written.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace maze {

using Json = nlohmann::ordered_json;

// These two are not inline, because the library's parser and printer are slow to compile.

/// Throws Json::exception.
Json parse_json(const std::string& text);

/// File names need not be UTF-8; bytes that are not become U+FFFD.
std::string json_text(const Json& json);

/// Null if there is no value.
template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace maze
