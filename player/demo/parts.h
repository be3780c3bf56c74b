// The parts of the dancer. Each adds its mesh, and any morphs, bones and bodies that are its own, to a model
// that has its skeleton.
#pragma once

#include "player/demo/figure.h"
#include "player/demo/mesh_builder.h"

namespace odori::demo {

void add_face(Model& model, MeshBuilder& mesh);
void add_hair(Model& model, MeshBuilder& mesh);
void add_trunk(Model& model, MeshBuilder& mesh);
void add_limbs(const Model& model, MeshBuilder& mesh);
void add_skirt(Model& model, MeshBuilder& mesh);

// Two loops and a knot, `size` from the knot to each end. Unturned, it faces forwards.
void add_bow(MeshBuilder& mesh, const Transform& place, float size, BoneIndex bone);

}  // namespace odori::demo
