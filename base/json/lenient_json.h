#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/transform.h"

namespace odori {

// A view of a value in JSON that another program wrote, and that must outlive it. Whatever is missing, or is
// of the wrong type, reads as the default that the caller gives.
class LenientJson {
 public:
  LenientJson() = default;
  explicit LenientJson(const nlohmann::json& value) : value_(&value) {}

  explicit operator bool() const;
  LenientJson operator[](std::string_view key) const;
  LenientJson item(int64_t index) const;

  // Of a list.
  int32_t size() const;
  std::vector<LenientJson> items() const;
  // Of an object, in the order of their keys.
  std::vector<std::pair<std::string, LenientJson>> members() const;

  // No larger than ten million either way.
  float number(float otherwise = 0) const;
  // A whole number that is not negative.
  uint64_t count(uint64_t otherwise = 0) const;
  // The same, or -1.
  int32_t index() const;
  bool flag(bool otherwise = false) const;
  std::string_view text(std::string_view otherwise = {}) const;

  // From a list of numbers, or from an object with x, y and z.
  template <glm::length_t kSize>
  glm::vec<kSize, float> vector(glm::vec<kSize, float> otherwise) const {
    for (glm::length_t axis = 0; axis < kSize; ++axis)
      otherwise[axis] =
          item(axis).number((*this)[std::string_view("xyzw").substr(axis, 1)].number(otherwise[axis]));
    return otherwise;
  }

 private:
  const nlohmann::json* value_ = nullptr;
};

}  // namespace odori
