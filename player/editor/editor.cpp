#include "player/editor/editor.h"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/translation.h"

namespace odori {
namespace {

bool has_other_motions(const Project& before, const Project& project) {
  return std::ranges::any_of(project.models, [&](const ModelEntry& entry) {
    const ModelEntry* old = find_model(before, entry.id);
    return old && old->motions != entry.motions;
  });
}

bool has_new_view_motion(const Project& before, const Project& project) {
  return std::ranges::any_of(project.view_motions, [&](const MotionSource& motion) {
    return std::ranges::count(before.view_motions, motion.file(), &MotionSource::file) == 0;
  });
}

bool has_stale_foot_plan(const Actor& actor) {
  return actor.bound_model().feet && actor.bound_model().feet_ik_settings != actor.bound_model().ik_settings;
}

}  // namespace

Editor::Editor(const SavedScene& scene)
    : history_(
          {scene.project, std::make_shared<OpenScene>(OpenScene{SceneDocument(scene.project), scene.view})}) {
  go_to(history_.present());
}

const ModelEntry* Editor::selected_entry() const {
  assert(project_.models.empty() || selection.entry < project_.models.size());
  return project_.models.empty() ? nullptr : &project_.models[selection.entry];
}

const Actor* Editor::selected_actor() const {
  return selected_entry() ? &scene_->actors()[selection.entry] : nullptr;
}

ModelEntry& Editor::edit_model() {
  assert(selected_entry());
  ModelEntry* entry = find_model(draft_, selected_entry()->id);
  assert(entry && "a model must not be taken out of the draft while panels are drawn");
  return *entry;
}

// Playing ends a closer look at a fault, and a jump shows its frame as it is.
void Editor::follow_transport() {
  const Transport::Events events = transport.take_events();
  if (events.has_jumped) crossfade_.reset();
  if (!events.has_started) return;
  for (ModelEntry& entry : draft_.models) entry.adjustments.end_test_pose();
  viewpoint.end_detour();
}

void Editor::apply() {
  follow_transport();
  if (draft_ == project_) return;
  const Project before = std::exchange(project_, draft_);
  selection = follow_selection(selection, before, project_);
  if (can_adjust_scene(before, project_)) {
    adjust_scene();
    return;
  }

  closed_models.follow(before, project_);
  if (has_new_view_motion(before, project_)) viewpoint.set_mode(CameraMode::kMotion);
  std::unique_ptr<Scene> earlier = build_scene();
  if (transport.is_playing() && earlier->has_been_shown() && has_other_motions(before, project_))
    crossfade_.emplace(std::move(earlier), transport.speed);
}

void Editor::commit() {
  apply();
  // This runs on every frame, so it copies the project only if there is something to record.
  if (project_ != committed()) history_.record({project_, open_});
  // Planning the feet takes too long to follow a slider, so it waits until now.
  if (std::ranges::any_of(scene_->actors(), has_stale_foot_plan)) build_scene();
}

void Editor::undo() {
  commit();
  history_.undo();
  go_to(history_.present());
}

void Editor::redo() {
  commit();
  history_.redo();
  go_to(history_.present());
}

void Editor::open_scene(SavedScene scene, SceneDocument document) {
  commit();
  history_.record(
      {std::move(scene.project), std::make_shared<OpenScene>(OpenScene{std::move(document), scene.view})});
  go_to(history_.present());
}

void Editor::go_to(const Step& step) {
  draft_ = step.project;
  if (step.open == open_) {
    apply();
    return;
  }

  // Another scene takes over. The user was asked about the old one as a whole, so its models are not counted
  // as closed.
  if (open_) open_->view = view();
  open_ = step.open;
  wants_shots = false;
  project_ = draft_;
  selection = follow_selection({}, {}, project_);
  viewpoint = Viewpoint(open_->view.camera);
  build_scene();
  transport.set_loop_range(open_->view.loop);
  transport.seek(open_->view.frame);
}

void Editor::reload_model(const std::filesystem::path& path) {
  const Asset asset = load_asset(path);
  const auto* model = std::get_if<ModelPointer>(&asset);
  if (!model) throw Error(about_file(path, tr("it is no longer a model")));

  commit();
  History<Step> history = history_;
  SceneDocument document = open_->document;
  for (const ModelEntry& earlier : project_.models) {
    if (earlier.prepared->asset->path != path) continue;
    const ModelEntry remade = remake_entry(*model, earlier);
    const auto carry_on = [&](Project& project) {
      if (ModelEntry* entry = find_model(project, earlier.id)) *entry = carry_over(*entry, remade);
    };
    history.rewrite([&](Step& step) { carry_on(step.project); });
    document.rewrite(carry_on);
  }
  history_ = std::move(history);
  open_->document = std::move(document);
  draft_ = committed();
  apply();
}

std::unique_ptr<Scene> Editor::build_scene() {
  pause_.reset();
  crossfade_.reset();
  std::unique_ptr<Scene> before = std::exchange(scene_, std::make_unique<Scene>(project_));
  scene_->start_swing_player();
  transport.set_last_frame(scene_->last_frame());
  ++scene_revision_;
  return before;
}

void Editor::adjust_scene() {
  Project shown = project_;
  if (pause_) shown.models[selection.entry].adjustments.pause = pause_;
  scene_->adjust(shown);
}

void Editor::pause_solve(std::optional<IkPause> pause) {
  assert(!pause || selected_entry());
  if (std::exchange(pause_, pause) != pause) adjust_scene();
}

void Editor::advance(Seconds elapsed, std::optional<Seconds> sound_step) {
  apply();
  const Transport::Tick tick = transport.tick(elapsed, sound_step);
  follow_transport();
  if (tick.has_wrapped) scene_->loop();
  const Fading fading = crossfade_ ? crossfade_->advance(elapsed) : Fading{};
  const Moment moment{transport.frame(), tick.arrival, elapsed,
                      live.swings_while_paused && !transport.is_scrubbing(), live.locks_feet};
  if (scene_->show(moment, fading)) ++pose_revision_;
  if (fading.share == 0) crossfade_.reset();
}

}  // namespace odori
