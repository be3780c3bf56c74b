#include "player/scene/scene.h"

#include <algorithm>

namespace odori {
namespace {

template <typename LoadedAsset>
void add_file_warnings(const LoadedAsset& asset, Warnings& warnings) {
  for (const std::string& warning : asset.warnings)
    warnings.push_back(about_file(asset.path.filename(), warning));
}

}  // namespace

Scene::Scene(const Cast& cast, const SceneSettings& settings) : cuts_(settings.cuts) {
  for (const Role& role : cast.roles) add_file_warnings(*role.rig->asset, warnings_);
  for (const auto& motion : all_motions(cast)) {
    add_file_warnings(*motion, warnings_);
    last_frame_ = std::max<Frame>(last_frame_, odori::last_frame(motion->motion));
  }
  for (const auto& asset : cast.view_motions) {
    const Motion& motion = asset->motion;
    if (!motion.camera.empty()) camera_keys_ = motion.camera;
    if (!motion.light.empty()) light_keys_ = motion.light;
    if (!motion.self_shadow.empty()) shadow_keys_ = motion.self_shadow;
  }

  const Seconds memory = std::min(settings.swing_memory, last_frame_ / kFramesPerSecond);
  actors_.reserve(cast.roles.size());  // The view points into them.
  for (const Role& role : cast.roles) {
    Performance performance = bind_role(role, warnings_);
    if (!settings.ik) std::ranges::fill(performance.clip.ik_switches, std::vector{SwitchKey{.on = false}});
    const Actor& actor = actors_.emplace_back(std::move(performance), settings.physics, memory);
    view_.actors.push_back({role.rig, &actor.pose()});
  }
}

void Scene::pose_at(Frame at, Seek seek) {
  for (Actor& actor : actors_) actor.pose_at(at, seek);
  view_.light = sample_light(light_keys_, at);
  view_.self_shadow = sample_self_shadow(shadow_keys_, at);
}

Camera Scene::framing_camera(Frame at, float aspect) {
  if (!framing_) framing_.emplace(actors_, last_frame_);
  return framing_->camera(at, aspect);
}

const FrameView& Scene::view(const Camera& camera) {
  view_.camera = camera;
  return view_;
}

}  // namespace odori
