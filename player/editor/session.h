#pragma once

#include <memory>

#include "player/editor/history.h"
#include "player/project/opening/opening.h"
#include "player/runtime/crossfade.h"
#include "player/runtime/viewpoint.h"

namespace odori {

struct Selection {
  size_t entry = 0;
  BoneIndex bone = kNone;
  BodyIndex body = kNone;
  int32_t collider = kNone;  // Of its SwingSettings, as is the link.
  int32_t link = kNone;

  bool operator==(const Selection&) const = default;
};

// What the window shows and what the user can do to it, without the window: the project and its history, the
// scene, the clock, the camera and the selection.
class Session {
 public:
  explicit Session(SavedScene scene);
  Session(Project project, const SceneSettings& settings)
      : Session(SavedScene{std::move(project), settings}) {}

  SavedScene snapshot() const {
    return {project_, settings_, picture, viewpoint.steering(), loop_range_, frame_, leftovers_};
  }

  const Project& project() const { return project_; }
  Scene& scene() { return *scene_; }
  const Scene& scene() const { return *scene_; }
  const SceneSettings& settings() const { return settings_; }
  void set_settings(const SceneSettings& settings);

  // These count how often the scene has been built and posed, so that what derives from it can keep up.
  uint64_t scene_revision() const { return scene_revision_; }
  uint64_t pose_revision() const { return pose_revision_; }

  // A new dancer, dance or sound starts everything again from frame 0. A change of motion is crossfaded.
  // Returns what the user should be told.
  Warnings add(std::span<const Asset> assets, NewDancers new_dancers = NewDancers::kReplace) {
    return add_to(project_, LoadedAssets(one_by_one(assets), new_dancers));
  }
  // The same. A scene replaces all that is open, and cannot be undone. There is also a line for each file
  // that could not be read.
  Warnings take(const Opened& opened);
  // As the window does, but without a thread.
  Warnings open(std::span<const std::filesystem::path> paths, NewDancers new_dancers = NewDancers::kReplace);
  void remove_entry(size_t entry);
  void line_up_dancers();
  // As with the changes below, commit() ends the step of undo.
  void set_sound(const Soundtrack& sound);
  // None gives the light back to its keys.
  void set_light(const std::optional<Light>& light);
  // Reads a model again. The pose, the camera, the selection, undo and the `saved` project carry on with it.
  // Throws an Error, and then changes nothing.
  void reload_model(const std::filesystem::path& path, Project* saved = nullptr);
  // From `entry`, or with none from the motions that belong to no model.
  void remove_motion(std::optional<size_t> entry, const MotionSource& motion);

  // These are for the selected model, and take effect at once. A run of them is one step of undo, which
  // commit() ends.
  void set_placement(const Placement& placement);
  // It starts out right on the bone, or with none at the origin.
  void set_links(const std::vector<ParentLink>& links);
  void set_physics(std::optional<Physics> physics);
  // No weight gives the morph back to its keys.
  void set_morph(MorphIndex morph, std::optional<float> weight);
  void set_swing_settings(SwingSettings swing_settings);
  void set_ik_settings(IkSettings ik_settings);
  void set_pose(const ManualPose& pose);
  void set_retarget(const RetargetSettings& retarget);
  // The user's own pose comes back on leaving, which playing does too.
  void enter_test_pose(const ManualPose& pose);
  void leave_test_pose();
  bool is_in_test_pose() const { return selected_entry() && selected_entry()->adjustments.pose_before_test; }
  void set_trails(std::span<const BoneIndex> bones, bool shown);
  // Makes the present settings the ones to compare later ones with.
  void remember_swing_settings();
  void commit();

  // For the selected model. Any file but its own is taken as an edit, so that saving leaves that file alone.
  // Throws an Error.
  void open_settings(const std::filesystem::path& path, SettingsKind kind);
  // To the model entry's own file, unless another program has changed that. Both return what the user should
  // be told, or throw an Error.
  Warnings save_settings(const ModelEntry& entry, SettingsKind kind) const;
  Warnings save_settings_as(const ModelEntry& entry, SettingsKind kind,
                            const std::filesystem::path& path) const;

  // Stops a solve of the selected model part way, or with nothing lets it finish. This is no step of undo.
  void pause_solve(std::optional<IkPause> pause);

  // A model that was closed or replaced with its settings unsaved, until it is forgotten. Otherwise null.
  const ModelEntry* closed_unsaved_entry() const;
  void forget_closed_entry(const ModelEntry& entry);

  // The selected model's, as they were before this run of changes.
  const SwingSettings& committed_swing_settings() const {
    return *history_.present().models[selection_.entry].swing_settings;
  }

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo();
  void redo();

  // Moves the clock on if it is running, and poses the scene if anything has changed. If a sound is playing,
  // the clock goes by `sound_step` instead, however long that is.
  void advance(Seconds elapsed, std::optional<Seconds> sound_step = {});

  // Whether advance() has more to do while the clock stands: soon, for things that swing, or now and then.
  bool is_moving() const;
  bool is_recording() const;
  // How far every actor's swing is recorded, and the least true of their sources.
  Frame recorded_reach() const;
  SwingSource swing_source() const;

  Frame frame() const { return frame_; }
  bool is_playing() const { return playing_; }
  bool is_running() const { return playing_ && !scrubbing_; }
  void set_playing(bool playing);
  void seek(Frame frame);
  // The same while the user drags: the clock waits, and nothing is simulated, until the drag ends.
  void scrub(Frame frame);
  void end_scrub();
  // These two pause. Keys are those of the selected bone, or else of the whole model.
  void step(Towards direction);
  void step_to_key(Towards direction);

  // Each puts that end of the loop at the present frame, and moves the other out of the way if need be.
  void set_loop_start();
  void set_loop_end();
  void clear_loop_range() { loop_range_.reset(); }
  const std::optional<LoopRange>& loop_range() const { return loop_range_; }

  const Selection& selection() const { return selection_; }
  void select(const Selection& selection) { selection_ = selection; }
  void select_next_entry();
  // Null if there is no model.
  const Actor* selected_actor() const;
  const ModelEntry* selected_entry() const {
    return project_.models.empty() ? nullptr : &project_.models[selection_.entry];
  }
  void frame_selected_actor();

  // Supplies a dancer when motions are opened and there is none.
  std::shared_ptr<const ModelAsset> (*make_default_dancer)() = nullptr;

  bool loops = true;
  bool swings_while_paused = false;
  bool locks_feet_live = false;
  float speed = 1;
  Viewpoint viewpoint;
  RenderSettings picture;

 private:
  void change_project(Project project);
  void replace_scene(SavedScene scene);
  Warnings add_to(Project project, const LoadedAssets& loaded);
  template <typename Change>
  void change_selected_entry(Change change);
  std::unique_ptr<Scene> build_scene();  // Returns the one before.
  void adjust_scene();
  void run_clock(Seconds step);

  Project project_;
  History<Project> history_;
  std::vector<ModelEntry> closed_entries_;
  SceneSettings settings_;
  Leftovers leftovers_;
  std::unique_ptr<Scene> scene_;
  std::optional<Crossfade> crossfade_;
  Selection selection_;
  std::optional<IkPause> pause_;
  Frame frame_ = 0;
  bool playing_ = true;
  bool scrubbing_ = false;
  Moment::Arrival arrival_ = Moment::Arrival::kJumping;
  std::optional<LoopRange> loop_range_;
  uint64_t scene_revision_ = 0;
  uint64_t pose_revision_ = 0;
};

}  // namespace odori
