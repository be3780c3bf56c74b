// The built-in dancer in other shapes, and playing dances on them.
#pragma once

#include "formats/mmd/vmd.h"
#include "player/analysis/bake.h"
#include "player/demo/demo.h"
#include "tests/support/models.h"
#include "tests/support/roles.h"

namespace odori::test {

inline Model usual_body() { return demo::make_dancer()->model; }

// Only its bones.
inline Model body_scaled(float scale) {
  Model model = usual_body();
  for (Bone& bone : model.bones) bone.position *= scale;
  return model;
}

inline Role role_of(const Model& model, const Motion& motion, Tailoring tailoring = {}) {
  Role role = make_role(asset_of(model), {asset_of(motion)});
  role.tailoring = std::move(tailoring);
  return role;
}

inline Tailoring fit_from(const Model& source) {
  return {.fits = true, .made_for = std::make_shared<Rig>(asset_of(source))};
}

class Dancing {
 public:
  explicit Dancing(const Role& role, Physics physics = Physics::kOff)
      : actor_(bind_role(role, warnings), physics) {}

  const Performance& performance() const { return actor_.performance(); }
  uint32_t last_frame() const { return performance().clip.last_frame; }

  const Pose& pose(Frame at) {
    if (std::exchange(posed_at_, at) != at) actor_.pose_at(at);
    return actor_.pose();
  }
  glm::vec3 place(const std::string& bone, Frame at) {
    return pose(at).model_from_bone.at(index_of(performance().rig->model().bones, bone)).translation;
  }

  Warnings warnings;

 private:
  Actor actor_;
  Frame posed_at_ = -1;
};

inline Bake baked(const Role& role, const BakePlan& plan) {
  Progress progress;
  return bake_role(role, plan, progress);
}

inline Motion motion_of(const Bake& bake) {
  Warnings warnings;
  return read_vmd(bake.file, warnings);
}

template <typename Loaded>
std::shared_ptr<const Loaded> load(const std::filesystem::path& path) {
  return std::get<std::shared_ptr<const Loaded>>(load_asset(path));
}

}  // namespace odori::test
