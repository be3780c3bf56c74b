#include "tests/fuzz/playing.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "player/animation/camera/camera.h"
#include "player/animation/material_morphs.h"
#include "player/animation/mesh_morphs.h"
#include "player/animation/skinning.h"
#include "player/doctor/doctor.h"
#include "player/project/opening/loaded_assets.h"
#include "player/runtime/scene.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

template <typename Vector>
bool is_finite(const Vector& vector) {
  return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

void check_mesh(const Model& model, const Pose& pose) {
  std::vector<Transform> skins;
  for (size_t bone = 0; bone < model.bones.size(); ++bone) {
    const Transform& place = pose.model_from_bone[bone];
    require(is_finite(place.translation) && std::abs(glm::length(place.rotation) - 1) < 0.1f,
            "bones are finite and rigid");
    skins.push_back(skin_transform(place, model.bones[bone].position));
  }
  MeshMorphs morphs(model);
  morphs.set_weights(model, pose.morph_weights);
  for (size_t vertex = 0; vertex < model.vertices.size(); ++vertex) {
    const SkinnedVertex skinned =
        skin_vertex(model.vertices[vertex], morphs.offsets()[vertex].position, skins);
    require(is_finite(skinned.position) && is_finite(skinned.normal), "vertices are finite");
  }
  std::vector<MorphedMaterial> materials(model.materials.size());
  morph_materials(model, pose.morph_weights, materials);
  for (const auto& [shading, texture, sphere, toon, mtoon] : materials) {
    require(std::ranges::all_of(mtoon, is_finite<glm::vec4>), "materials are finite");
    for (const glm::vec4& values :
         {shading.diffuse, shading.edge_colour, glm::vec4(shading.ambient, shading.edge_size),
          glm::vec4(shading.specular, shading.specular_power), texture.multiply, sphere.multiply,
          toon.multiply})
      require(is_finite(values), "materials are finite");
  }
}

void check_camera(const Camera& camera) {
  const glm::mat4 clip_from_world = projection_matrix(camera, 1.5f) * view_matrix(camera);
  for (int column = 0; column < 4; ++column)
    require(is_finite(clip_from_world[column]), "the camera is finite");
}

}  // namespace

void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("a broken promise: ") + promise);
}

Motion kitchen_sink_motion() {
  Motion motion{.bones = {moving_track("センター", {{0, {0, -1, 0}}, {3, {2, -2, 0}}}),
                          moving_track("左足ＩＫ", {{2, {0, 1, 1}}}), turned_track("頭", turn(40, kAxisZ)),
                          turned_track("髪1", turn(20, kAxisX))},
                .ik_switches = {{.name = "左足ＩＫ", .keys = {{0, true}, {3, false}}}},
                .visibility = {{0, true}, {3, true}},
                .camera = {{0}, {3, {.distance = -20}}},
                .light = {{0}},
                .self_shadow = {{0}}};
  motion.bones.back().keys.push_back({.frame = 2, .physics = false});
  for (const Morph& morph : kitchen_sink_model().morphs)
    motion.morphs.push_back({.name = morph.name, .keys = {{0, 0.6f}, {3, 1}}});
  return motion;
}

void play_and_check(Model model, Motion motion, uint8_t ways) {
  constexpr uint32_t kLongestSurveyed = 200;
  const bool is_short = last_frame(motion) <= kLongestSurveyed;
  Project project = assemble_project({{asset_of(std::move(model)), asset_of(std::move(motion))}});
  ModelEntry& entry = project.models.front();
  entry.retarget.fits = ways & 16;
  entry.retarget.locks_feet = (ways & 32) && is_short;
  const SceneSettings settings{.physics = static_cast<Physics>(ways & 3),
                               .ik = {.solver = static_cast<IkSolver>(ways >> 2 & 3)}};
  Scene scene(project, settings, 1);
  for (const Frame frame : {0.0, 1.25, 4.0}) {
    scene.pose_at(frame);
    check_mesh(entry.prepared->model(), scene.actors().front().pose());
    check_camera(scene.motion_camera(frame));
    require(is_finite(scene.light().colour) && is_finite(scene.light().direction), "the light is finite");
  }
  if (is_short) check_camera(scene.framing_camera(0, 1.5f));
  scene.swing_warnings();
  if (ways & 64) examine_rig(entry);
  if (Progress progress; (ways & 128) && is_short) survey_motions(entry, settings.ik, progress);
}

}  // namespace odori::test
