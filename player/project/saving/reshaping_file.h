#pragma once

#include "base/json/json_fields.h"
#include "base/problems.h"
#include "player/project/reshaping.h"

namespace odori {

inline constexpr size_t kMostLattices = 16;  // For each model.

// From a model's entry in a scene file. What the model lacks is set aside, with a warning. Throws an Error.
Reshaping read_reshaping(const JsonValue& saved, const Model& model, Warnings& warnings);
void write_reshaping(FieldWriter& fields, const Reshaping& reshaping, const Model& model);

}  // namespace odori
