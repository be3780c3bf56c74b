#pragma once

#include "formats/model/model.h"

namespace odori {

// Adds it to the model's list if it is new. kNone for no name.
TextureIndex texture_named(std::string_view name, Model& model);

// PMD and .x have one field, which holds "base", "sphere" or "base*sphere".
void assign_textures(std::string_view field, Material& material, Model& model);

}  // namespace odori
