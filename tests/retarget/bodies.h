// The built-in dancer in other shapes, and playing dances on them.
#pragma once

#include "formats/mmd/vmd.h"
#include "player/analysis/bake.h"
#include "player/demo/demo.h"
#include "tests/support/model_entries.h"
#include "tests/support/models.h"

namespace odori::test {

// In the corpus's motions.
inline constexpr std::array kDances{"wavefile/wavefile_v2.vmd", "galaxias/galaxias_miku_v2.vmd",
                                    "magic-of-xyz/magic_of_xyz.vmd", "suki-yuki/suki_yuki_maji_magic.vmd"};

inline Model usual_body() { return demo::make_dancer()->model; }

// Only its bones and its skin.
inline Model body_scaled(float scale) {
  Model model = usual_body();
  for (Bone& bone : model.bones) bone.position *= scale;
  for (Vertex& vertex : model.vertices) vertex.position *= scale;
  return model;
}

inline ModelEntry entry_of(const Model& model, const Motion& motion, RetargetSettings retarget = {}) {
  ModelEntry entry = make_entry(asset_of(model), {asset_of(motion)});
  entry.retarget = std::move(retarget);
  return entry;
}

inline RetargetSettings fit_from(const Model& source) {
  return {.fits = true, .made_for = std::make_shared<PreparedModel>(asset_of(source))};
}

class Dancing {
 public:
  explicit Dancing(const ModelEntry& entry, Physics physics = Physics::kOff)
      : actor_(bind_model(entry, warnings), physics) {}

  const BoundModel& bound_model() const { return actor_.bound_model(); }
  uint32_t last_frame() const { return bound_model().clip.last_frame; }

  const Pose& pose(Frame at) {
    if (std::exchange(posed_at_, at) != at) actor_.pose_at(at);
    return actor_.pose();
  }
  glm::vec3 place(const std::string& bone, Frame at) {
    return pose(at).model_from_bone.at(index_of(bound_model().prepared->model().bones, bone)).translation;
  }

  Warnings warnings;

 private:
  Actor actor_;
  Frame posed_at_ = -1;
};

inline Bake baked(const ModelEntry& entry, const BakePlan& plan) {
  Progress progress;
  return bake_entry(entry, plan, progress);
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
