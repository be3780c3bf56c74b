#pragma once

#include <memory>
#include <optional>

#include "player/editor/closed_models.h"
#include "player/editor/history.h"
#include "player/editor/scene_document.h"
#include "player/editor/selection.h"
#include "player/editor/transport.h"
#include "player/runtime/crossfade.h"
#include "player/runtime/viewpoint.h"

namespace odori {

// How the window plays a project. None of this reaches an export.
struct LiveOptions {
  bool swings_while_paused = false;
  bool locks_feet = false;  // As it goes, without looking ahead.
};

// Holds the open project, keeps its scene in step with it, and can undo every change to it.
//
// A change is written to a draft, and takes effect with the next apply(). So project(), scene() and all
// references into them hold still while the panels are drawn. Members that change them at once are marked as
// immediate.
class Editor {
 public:
  explicit Editor(const SavedScene& scene);

  const Project& project() const { return project_; }
  Scene& scene() { return *scene_; }
  const Scene& scene() const { return *scene_; }
  // Each is null if there is no model.
  const ModelEntry* selected_entry() const;
  const Actor* selected_actor() const;

  // The draft, and the selected model in it, of which there must be one.
  Project& edit() { return draft_; }
  ModelEntry& edit_model();

  // Immediate. apply() makes the draft the project. commit() does the same and ends the step of undo, so all
  // that was applied since the last commit(), such as a whole drag, is undone together.
  void apply();
  void commit();
  void undo();
  void redo();
  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  // The project as it was when this step of undo began.
  const Project& committed() const { return history_.present().project; }

  // Immediate. It takes the place of all that is open, as a step of undo.
  void open_scene(SavedScene scene, SceneDocument document);
  // Nothing that was done before this can be undone.
  void forget_history() { history_ = History(history_.present()); }
  // Immediate. Reads a model's file again, which is no step of undo and no unsaved change. Throws an Error,
  // and then changes nothing.
  void reload_model(const std::filesystem::path& path);
  // Immediate. Builds the scene anew, for a change to something other than the project, such as a file's
  // warnings.
  void rebuild_scene() { build_scene(); }

  // Undoing the opening of a scene brings the earlier scene's document back too.
  SceneDocument& document() { return open_->document; }
  const SceneDocument& document() const { return open_->document; }
  bool has_unsaved_changes() const { return document().lacks_changes(draft_); }
  SavedScene snapshot() const { return {draft_, view()}; }

  // Immediate. Applies the draft, moves the transport on, and poses the scene if anything has changed.
  void advance(Seconds elapsed, std::optional<Seconds> sound_step = {});
  // Whether advance() has more to do while the transport stands still.
  bool is_moving() const { return crossfade_ || scene_->is_moving(); }
  // Stops a solve of the selected model part way, or with nothing lets it finish. This is no change to the
  // project.
  void pause_solve(std::optional<IkPause> pause);

  // These count how often the scene has been built and posed, so that what derives from it can keep up.
  uint64_t scene_revision() const { return scene_revision_; }
  uint64_t pose_revision() const { return pose_revision_; }

  Transport transport;
  Selection selection;
  Viewpoint viewpoint;
  LiveOptions live;
  ClosedModels closed_models;
  bool wants_shots = false;  // The automatic camera is to be planned, once the sound has been heard.

 private:
  // Every step of undo that belongs to one scene shares this.
  struct OpenScene {
    SceneDocument document;
    SceneView view;  // As it was when another scene last took its place.
  };

  struct Step {
    Project project;
    std::shared_ptr<OpenScene> open;

    bool operator==(const Step&) const = default;
  };

  SceneView view() const { return {viewpoint.steering(), transport.loop_range(), transport.frame()}; }
  void follow_transport();
  void go_to(const Step& step);
  std::unique_ptr<Scene> build_scene();  // Returns the one before.
  void adjust_scene();

  Project project_;
  Project draft_;
  std::shared_ptr<OpenScene> open_;
  History<Step> history_;
  std::unique_ptr<Scene> scene_;
  std::optional<Crossfade> crossfade_;
  std::optional<IkPause> pause_;
  uint64_t scene_revision_ = 0;
  uint64_t pose_revision_ = 0;
};

}  // namespace odori
