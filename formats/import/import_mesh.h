#pragma once

#include "formats/import/imported_file.h"

namespace odori {

// Gives the model the file's vertices, triangles, materials, textures and morph targets, with the nodes
// placed so. `bone_of` is by node. The materials stay in the file's order.
void add_meshes(const ImportedFile& file, const Placings& placings, std::span<const BoneIndex> bone_of,
                Model& model);

// MMD draws materials in their order, so this puts them in the one that MToon asks for. It drops those that
// nothing uses.
void sort_materials(Model& model);

}  // namespace odori
