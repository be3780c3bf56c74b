#include "base/json/lenient_json.h"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace odori {

LenientJson::operator bool() const { return value_ && !value_->is_null(); }

LenientJson LenientJson::operator[](std::string_view key) const {
  if (!value_) return {};
  const auto found = value_->find(key);
  return found == value_->end() ? LenientJson() : LenientJson(*found);
}

LenientJson LenientJson::item(int64_t index) const {
  return index >= 0 && index < size() ? LenientJson((*value_)[static_cast<size_t>(index)]) : LenientJson();
}

int32_t LenientJson::size() const {
  return value_ && value_->is_array() ? static_cast<int32_t>(value_->size()) : 0;
}

std::vector<LenientJson> LenientJson::items() const {
  std::vector<LenientJson> all(size());
  for (int32_t place = 0; place < size(); ++place) all[place] = item(place);
  return all;
}

std::vector<std::pair<std::string, LenientJson>> LenientJson::members() const {
  std::vector<std::pair<std::string, LenientJson>> all;
  if (!value_ || !value_->is_object()) return all;
  for (auto member = value_->begin(); member != value_->end(); ++member)
    all.emplace_back(member.key(), *member);
  return all;
}

float LenientJson::number(float otherwise) const {
  return value_ && value_->is_number() ? static_cast<float>(std::clamp(value_->get<double>(), -1e7, 1e7))
                                       : otherwise;
}

// Some programs write every number with a decimal point.
uint64_t LenientJson::count(uint64_t otherwise) const {
  const double value = value_ && value_->is_number() ? value_->get<double>() : -1;
  return value < 0 ? otherwise : static_cast<uint64_t>(std::min(value, double{INT32_MAX}));
}

int32_t LenientJson::index() const { return number(-1) < 0 ? -1 : static_cast<int32_t>(count()); }

bool LenientJson::flag(bool otherwise) const {
  return value_ && value_->is_boolean() ? value_->get<bool>() : otherwise;
}

std::string_view LenientJson::text(std::string_view otherwise) const {
  return value_ && value_->is_string() ? value_->get_ref<const std::string&>() : otherwise;
}

}  // namespace odori
