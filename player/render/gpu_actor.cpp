#include "player/render/gpu_actor.h"

#include <algorithm>
#include <cmath>

namespace odori {
namespace {

// MMD takes this alpha to mean that a material casts no self shadow, in every format.
bool has_shadowless_alpha(const Shading& shading) { return std::abs(shading.diffuse.a - 0.98f) < 1e-4f; }

// What the user's glow of 1 gives: about as much as AutoLuminous's power of 105.
glm::vec3 emission_of_slider(const Material& material) {
  constexpr float kStrength = 0.4f;
  const glm::vec3 colour = glm::vec3(material.shading.diffuse) * Light{}.colour + material.shading.ambient;
  return kStrength *
         (material.shading_model == ShadingModel::kMToon ? glm::vec3(1) : glm::clamp(colour, 0.0f, 1.0f));
}

}  // namespace

GpuActor::GpuActor(std::shared_ptr<const PreparedModel> prepared, std::shared_ptr<const GpuModel> model)
    : prepared_(std::move(prepared)),
      model_(std::move(model)),
      mesh_(prepared_->model(), model_->mesh),
      light_morphs_(prepared_->model()),
      glowing_vertices_(prepared_->model()),
      lacks_memory_(gl_has_run_out_of_memory() || model_->lacks_memory),
      pose_(prepared_->model()),
      morphed_(prepared_->model().materials.size()) {
  drawn_.reserve(morphed_.size());
}

Role GpuActor::find_role(bool is_carried) const {
  if (!prepared_->is_scenery) return Role::kDancer;
  // A scythe may be longer than any prop that stands, and a whole stage may hang from a bone that moves it.
  const float widest = PreparedModel::kWidestProp * (is_carried ? 2.0f : 1.0f);
  if (std::ranges::count(prepared_->sky, true) > 0 || std::max(bounds_.size().x, bounds_.size().z) > widest)
    return Role::kStage;
  return is_carried ? Role::kCarriedProp : Role::kStandingProp;
}

DrawnMaterial GpuActor::describe(MaterialIndex index, bool splits) {
  const Material& material = prepared_->model().materials[index];
  const MaterialAppearance chosen = appearance_.of(index);
  const MaterialTextures& textures = model_->textures.of(index);
  Shading& shading = morphed_[index].shading;
  const bool casts_self_shadow = material.casts_self_shadow && !has_shadowless_alpha(shading);
  const float opacity = chosen.is_hidden ? 0 : chosen.opacity * pose_.opacity;
  shading.diffuse.a = std::min(shading.diffuse.a, 1.0f) * opacity;

  DrawnMaterial drawn{index, &material, &morphed_[index], &textures, opacity};
  drawn.is_additive = chosen.is_additive || appearance_.is_additive;
  drawn.is_sky = prepared_->sky[index];
  const bool may_come_late = (splits && !drawn.is_sky) || chosen.opacity < 1;
  drawn.has_solid_part = !drawn.is_additive && (!may_come_late || shading.diffuse.a >= kSolidAlpha);
  drawn.has_see_through_part =
      !drawn.has_solid_part || (may_come_late && shading.diffuse.a * textures.least_alpha < kSolidAlpha);
  drawn.is_opaque = !drawn.is_additive && shading.diffuse.a == 1 && textures.least_alpha == 1 &&
                    !textures.has_clear_sphere && !material.uses_vertex_colour;
  drawn.blocks_light = !drawn.is_sky && !drawn.is_additive && shading.diffuse.a >= 0.5f;
  const bool has_self_shadow = pose_.has_shadows && appearance_.has_self_shadow;
  drawn.casts_ground_shadow =
      drawn.blocks_light && chosen.has_shadows.value_or(pose_.has_shadows && material.casts_ground_shadow);
  drawn.casts_self_shadow =
      drawn.blocks_light && chosen.has_shadows.value_or(has_self_shadow && casts_self_shadow);
  drawn.receives_shadow = !drawn.is_sky && !drawn.is_additive &&
                          chosen.has_shadows.value_or(has_self_shadow && material.receives_self_shadow);
  drawn.emission = emission_of(material.shading, shading) + chosen.glow * emission_of_slider(material);
  return drawn;
}

void GpuActor::show(const ActorView& view, Frame frame, bool is_alone, SkinningPrograms& programs) {
  static uint64_t last_revision = 0;  // Only one thread draws.
  const Model& model = prepared_->model();
  if (revision_ == 0 || pose_ != *view.pose || appearance_ != view.appearance ||
      has_dual_quaternions_ != programs.dual_quaternions) {
    revision_ = ++last_revision;
    pose_ = *view.pose;
    appearance_ = view.appearance;
    has_dual_quaternions_ = programs.dual_quaternions;
    mesh_.skin(pose_, programs);
    bounds_ = prepared_->bounds(pose_);
    face_ = prepared_->is_scenery ? std::nullopt : locate_face(*prepared_, pose_);
  }
  role_ = find_role(view.is_carried);

  morph_materials(model, pose_.morph_weights, morphed_);
  const bool splits = !is_alone && role_ != Role::kDancer && order() == DrawOrder::kAutomatic;
  const float gain = light_morphs_.gain(pose_.morph_weights, frame);
  const Seconds clock = light_morphs_.clock(pose_.morph_weights, frame);
  mesh_.set_glows(glowing_vertices_.at(model, pose_.morph_weights, clock));
  drawn_.clear();
  for (MaterialIndex index = 0; index < count_of(morphed_); ++index) {
    DrawnMaterial drawn = describe(index, splits);
    drawn.emission *= gain * drawn.textures->glow_colours.at(clock);
    if (!glowing_vertices_.empty()) drawn.vertex_glow = gain * vertex_glow_gain(drawn.morphed->shading);
    if (drawn.material->index_count > 0 && drawn.morphed->shading.diffuse.a > 0) drawn_.push_back(drawn);
  }
}

}  // namespace odori
