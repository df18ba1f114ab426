// How every JSON file of ours is written.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace maze {

using Json = nlohmann::ordered_json;

/// File names need not be UTF-8; bytes that are not become U+FFFD.
inline std::string json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Null if there is no value.
template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace maze
