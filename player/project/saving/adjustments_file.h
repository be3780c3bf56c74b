// The part of a model's entry in a scene file that names its bones and morphs: what the user has set by hand.
#pragma once

#include "base/json/json_fields.h"
#include "player/project/model_entry.h"

namespace odori {

// What is about a bone or morph that the model lacks is set aside, with a warning. Throws an Error.
void read_adjustments(const JsonValue& saved, ModelEntry& entry, Warnings& warnings);

void write_adjustments(FieldWriter& fields, const ModelEntry& entry);

template <typename Items, typename Write>
std::vector<std::string> objects_of(const Items& items, Write write) {
  std::vector<std::string> objects;
  for (const auto& item : items) {
    FieldWriter fields;
    write(fields, item);
    objects.push_back(fields.finish());
  }
  return objects;
}

}  // namespace odori
