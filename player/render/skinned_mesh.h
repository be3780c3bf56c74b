#pragma once

#include <vector>

#include "player/animation/luminous.h"
#include "player/animation/mesh_morphs.h"
#include "player/animation/pose.h"
#include "player/render/gl/gl_object.h"
#include "player/render/gl/program.h"
#include "player/render/skinning_programs.h"

namespace odori {

// What shaders/skin.vert writes, and the other vertex shaders read at locations 0 to 3.
struct PosedVertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 uv;
  glm::vec4 extra_uv;
};

// A model's mesh on the GPU as it was modelled, which any number of dancers can share.
struct RestMesh {
  explicit RestMesh(const Model& model);

  GlBuffer vertices;
  GlBuffer indices;
  std::vector<size_t> first_indices;  // By material.
};

// That mesh in one pose at a time. Both arguments must outlive it.
class SkinnedMesh {
 public:
  SkinnedMesh(const Model& model, const RestMesh& rest);

  // A framebuffer must be bound, though nothing is drawn to it.
  void skin(const Pose& pose, SkinningPrograms& programs);

  // By vertex, or empty.
  void set_glows(std::span<const VertexGlow> glows);

  // Draws the triangles of one material, with whatever program is in use.
  void draw(MaterialIndex material) const;

  std::vector<PosedVertex> read_back() const;

 private:
  void upload_pose(const Pose& pose);

  const Model& model_;
  SkinningNeeds needs_;
  const RestMesh& rest_;
  MeshMorphs morphs_;
  std::vector<glm::vec4> skin_texels_;

  GlBuffer morph_offsets_;
  GlBuffer posed_vertices_;
  GlBuffer glows_;

  GlBuffer skins_;
  GlTexture skins_texture_;
  GlVertexArray skinning_inputs_;
  GlVertexArray drawing_inputs_;
};

}  // namespace odori
