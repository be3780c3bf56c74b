#pragma once

#include <cmath>
#include <string>

#include <nlohmann/json.hpp>

namespace odori {

using Json = nlohmann::ordered_json;

// To six decimals, without the digits that a float grows as a double.
inline double json_number(float value) { return std::round(static_cast<double>(value) * 1e6) / 1e6; }

inline std::string json_text(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace odori
