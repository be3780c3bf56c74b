#pragma once

#include <memory>

#include "player/scene/history.h"
#include "player/scene/scene.h"
#include "player/scene/viewpoint.h"

namespace odori {

struct Selection {
  size_t role = 0;
  BoneIndex bone = kNone;
  BodyIndex body = kNone;
};

// What the window shows and what the user can do to it, without the window: the cast and its history, the
// scene, the clock, the camera and the selection.
class Session {
 public:
  Session(Cast cast, const SceneSettings& settings);

  const Cast& cast() const { return cast_; }
  Scene& scene() { return *scene_; }
  const SceneSettings& settings() const { return settings_; }
  void set_settings(const SceneSettings& settings);

  // These count how often the scene has been built and posed, so that what derives from it can keep up.
  uint64_t scene_revision() const { return scene_revision_; }
  uint64_t pose_revision() const { return pose_revision_; }

  // Starts again from frame 0 with these added.
  void add(std::span<const Asset> assets, NewDancers new_dancers = NewDancers::kReplace);
  // The same for the files that can be read. Returns one line for each that cannot.
  std::vector<std::string> open(std::span<const std::filesystem::path> paths,
                                NewDancers new_dancers = NewDancers::kReplace);
  void remove_role(size_t role);
  // From `role`, or with none from the motions that belong to no model.
  void remove_motion(std::optional<size_t> role, const MotionAsset& motion);

  void place_selected_role(const glm::vec3& position);

  // For the selected model; no weight gives the morph back to its keys. A run of these is one step of undo,
  // which commit() ends.
  void set_morph(MorphIndex morph, std::optional<float> weight);
  void commit() { history_.record(cast_); }

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo();
  void redo();

  // Moves the clock on if it is running, and poses the scene if anything has changed.
  void advance(Seconds elapsed);

  Frame frame() const { return frame_; }
  bool is_playing() const { return playing_; }
  void set_playing(bool playing);
  void seek(Frame frame);
  // The same while the user drags: the clock waits, and nothing is simulated, until the drag ends.
  void scrub(Frame frame);
  void end_scrub();
  // These two pause. Keys are those of the selected bone, or else of the whole model.
  void step(Towards direction);
  void step_to_key(Towards direction);

  const Selection& selection() const { return selection_; }
  void select(const Selection& selection) { selection_ = selection; }
  void select_next_role();
  // Null if there is no model.
  const Actor* selected_actor() const;
  void frame_selected_actor();

  // Supplies a dancer when motions are opened and there is none.
  std::shared_ptr<const ModelAsset> (*make_understudy)() = nullptr;

  bool loops = true;
  float speed = 1;
  Viewpoint viewpoint;

 private:
  void change_cast(Cast cast);
  void build_scene();
  void run_clock(Seconds elapsed);

  Cast cast_;
  History<Cast> history_;
  SceneSettings settings_;
  std::unique_ptr<Scene> scene_;
  Selection selection_;
  Frame frame_ = 0;
  bool playing_ = true;
  bool scrubbing_ = false;
  bool posed_ = false;
  uint64_t scene_revision_ = 0;
  uint64_t pose_revision_ = 0;
};

}  // namespace odori
