#pragma once

#include <memory>
#include <vector>

#include "player/animation/face.h"
#include "player/animation/frame_view.h"
#include "player/animation/luminous.h"
#include "player/animation/material_morphs.h"
#include "player/render/model_textures.h"
#include "player/render/skinned_mesh.h"

namespace odori {

// What is see-through is drawn in a second layer, after everything solid, so that it hides nothing.
enum class Layer : uint8_t { kSolid, kSeeThrough };

// A stage is scenery too large to share the dancers' fine shadow map.
enum class Role : uint8_t { kDancer, kCarriedProp, kStandingProp, kStage };

// One material as this frame draws it, after its morphs and the user's changes.
struct DrawnMaterial {
  bool emits() const { return emission != glm::vec3(0) || vertex_glow > 0; }
  bool is_in(Layer layer) const { return layer == Layer::kSolid ? has_solid_part : has_see_through_part; }

  MaterialIndex index = kNone;
  const Material* material = nullptr;
  const MorphedMaterial* morphed = nullptr;
  const MaterialTextures* textures = nullptr;
  float opacity = 1;       // As the user and the keys have it. The morphed alpha has it too.
  bool is_opaque = false;  // It covers all that is behind it, so it needs no blending.
  bool has_solid_part = true;
  bool has_see_through_part = false;
  bool is_additive = false;
  bool is_sky = false;
  bool blocks_light = true;
  bool casts_ground_shadow = true;
  bool casts_self_shadow = true;
  bool receives_shadow = true;
  glm::vec3 emission{0};
  float vertex_glow = 0;  // What its vertices' own glow is multiplied by.
};

// What the renderer keeps once for a model, however many actors play it.
struct GpuModel {
  GpuModel(const Model& model, DecodedTextures decoded)
      : textures(model, std::move(decoded)),
        mesh(model),
        lacks_memory(gl_has_run_out_of_memory() || textures.lacks_memory()) {}

  ModelTextures textures;
  RestMesh mesh;
  bool lacks_memory;
};

// What the renderer keeps for one actor.
class GpuActor {
 public:
  // A fragment with less alpha than this is see-through.
  static constexpr float kSolidAlpha = 0.9f;

  GpuActor(std::shared_ptr<const PreparedModel> prepared, std::shared_ptr<const GpuModel> model);

  // Skins it, unless it stands as it did. A model that is alone keeps MMD's order of drawing. A framebuffer
  // must be bound.
  void show(const ActorView& view, Frame frame, bool is_alone, SkinningPrograms& programs);

  const std::shared_ptr<const PreparedModel>& prepared() const { return prepared_; }
  const std::shared_ptr<const GpuModel>& model() const { return model_; }
  const Warnings& warnings() const { return model_->textures.warnings(); }
  // Some of it could not be decoded or uploaded.
  bool lacks_memory() const { return lacks_memory_; }

  // The rest are as of the last show().

  // Those that can be seen, in file order.
  std::span<const DrawnMaterial> materials() const { return drawn_; }
  void draw(const DrawnMaterial& material) const { mesh_.draw(material.index); }

  const Pose& pose() const { return pose_; }
  const Box& bounds() const { return bounds_; }
  const std::optional<Face>& face() const { return face_; }
  Role role() const { return role_; }
  DrawOrder order() const { return appearance_.order; }
  const Appearance& appearance() const { return appearance_; }
  // No other actor has this number, and it changes whenever the pose or the appearance does.
  uint64_t revision() const { return revision_; }

 private:
  Role find_role(bool is_carried) const;
  DrawnMaterial describe(MaterialIndex index, bool splits);

  std::shared_ptr<const PreparedModel> prepared_;
  std::shared_ptr<const GpuModel> model_;
  SkinnedMesh mesh_;
  LightMorphs light_morphs_;
  GlowingVertices glowing_vertices_;
  bool lacks_memory_;
  Pose pose_;
  Appearance appearance_;
  bool has_dual_quaternions_ = false;
  uint64_t revision_ = 0;
  Box bounds_;
  std::optional<Face> face_;
  Role role_ = Role::kDancer;
  std::vector<MorphedMaterial> morphed_;
  std::vector<DrawnMaterial> drawn_;
};

}  // namespace odori
