// How a scene file names one of a model's materials, bodies or joints.
#pragma once

#include "base/json/json_fields.h"
#include "formats/model/model.h"

namespace odori {

// Names are often repeated, so the number decides as long as it has the name.
template <typename Item>
int32_t read_reference(const JsonValue& saved, const std::vector<Item>& items, Warnings& warnings) {
  const std::string name = saved.require("name").text();
  const std::optional<JsonValue> number = saved.find("number");
  int32_t index = number ? number->whole_number(0, INT32_MAX / 2) : kNone;
  if (!is_index_into(items, index) || items[index].name != name) index = index_of(items, name);
  if (index == kNone) warnings.push_back(tr_format("the model has nothing called \"{}\"", name));
  return index;
}

template <typename Item>
void write_reference(FieldWriter& saved, int32_t index, const std::vector<Item>& items) {
  saved.text("name", items[index].name);
  saved.json("number", fmt::to_string(index));
}

}  // namespace odori
