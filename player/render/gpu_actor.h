#pragma once

#include <memory>
#include <vector>

#include "player/animation/material_morphs.h"
#include "player/animation/prepared_model.h"
#include "player/render/model_textures.h"
#include "player/render/skinned_mesh.h"

namespace odori {

// What the renderer keeps for one actor.
struct GpuActor {
  GpuActor(std::shared_ptr<const PreparedModel> actor_model, const DecodedTextures& decoded)
      : prepared(std::move(actor_model)),
        textures(prepared->model(), decoded),
        mesh(prepared->model()),
        materials(prepared->model().materials.size()) {}

  // Calls `draw(index, material, shading)` for each material that can be seen, in file order.
  template <typename Draw>
  void for_each_material(Draw draw) const {
    for (MaterialIndex index = 0; index < count_of(materials); ++index) {
      const Material& material = prepared->model().materials[index];
      const Shading& shading = materials[index].shading;
      if (material.index_count > 0 && shading.diffuse.a > 0) draw(index, material, shading);
    }
  }

  std::shared_ptr<const PreparedModel> prepared;
  ModelTextures textures;
  SkinnedMesh mesh;
  std::vector<MorphedMaterial> materials;
  const Pose* pose = nullptr;  // For the frame being drawn.
  bool lacks_memory = false;   // Some of it could not be decoded or uploaded.
  bool is_backdrop = false;    // Scenery that nobody carries.
};

}  // namespace odori
