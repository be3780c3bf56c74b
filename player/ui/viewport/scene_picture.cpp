#include "player/ui/viewport/scene_picture.h"

#include <imgui.h>

#include "base/files/file_io.h"
#include "player/project/saving/safe_output.h"

namespace odori {

ScenePicture::Contents ScenePicture::contents_for(App& app, glm::ivec2 size, bool may_be_rough) const {
  Editor& editor = app.editor;
  RenderSettings settings = editor.project().picture;
  // A camera that is worked out for a shape is shown as the export will have it, whatever the window's.
  const bool is_steered =
      editor.viewpoint.mode() == CameraMode::kFollow || editor.viewpoint.mode() == CameraMode::kFree;
  const glm::ivec2 shape = is_steered ? size : output_size(editor.project());
  const glm::vec2 pane = pane_size(shape, editor.scene().sides().size(), settings.layout);
  const QualityGovernor governor = may_be_rough ? governor_ : QualityGovernor{};
  settings.look = governor.lighten(settings.look);
  // In software, smoothing triples the time of a picture.
  const bool is_moving = editor.transport.is_playing() || editor.is_moving();
  const int automatic =
      governor.has_lowered() || (may_be_rough && software_ && is_moving) ? 1 : kDefaultSamples;
  const bool marks = app.overlays.crossings && app.shows(Tab::kCompare) &&
                     editor.scene().sides().size() > 1 && editor.selected_actor();
  return {editor.pose_revision(),
          editor.viewpoint.aim(editor.scene(), editor.scene().frame(), pane.x / pane.y),
          std::move(settings),
          glm::ceil(glm::vec2(size) * governor.scale()),
          app.preferences.samples == kAutomaticSamples ? automatic : app.preferences.samples,
          marks ? std::optional<size_t>(editor.selection.entry) : std::nullopt};
}

bool ScenePicture::draw(App& app, const Contents& wanted) {
  if (std::exchange(drawn_, wanted) == wanted) return false;
  Scene& scene = app.editor.scene();
  const std::span<const FrameView> views =
      wanted.marked_model ? marks_.marked_views(scene, *wanted.marked_model, wanted.camera)
                          : scene.views(wanted.camera);
  target_ = &picture_.draw(views, wanted.settings, wanted.size, wanted.samples);
  if (told_problem_ != picture_.look_problem()) {
    told_problem_ = picture_.look_problem();
    if (!told_problem_.empty()) app.messages.errors = {told_problem_};
  }
  return true;
}

void ScenePicture::show(App& app, glm::ivec2 corner, glm::ivec2 size) {
  const Editor& editor = app.editor;
  const Load load{editor.scene_revision(), editor.scene().is_caching(), editor.project().picture.look, size};
  if (std::exchange(load_, load) != load) governor_ = {};
  // A slider that is being dragged must show what it does, but a camera or the timeline need only keep up.
  const bool is_steered = editor.transport.is_scrubbing() || ImGui::IsMouseDown(ImGuiMouseButton_Right) ||
                          ImGui::IsMouseDown(ImGuiMouseButton_Middle);
  const bool may_be_rough = editor.transport.is_playing() || editor.is_moving() || is_steered;
  if (has_just_drawn_ && may_be_rough && load.look != Look{})
    governor_.note(static_cast<Seconds>(ImGui::GetIO().DeltaTime));
  app.look_preview.is_lowered = editor.transport.is_playing() && governor_.has_lowered();

  has_just_drawn_ = draw(app, contents_for(app, size, may_be_rough)) && may_be_rough;
  is_behind_ = thumbnails_.draw_next(app, picture_);
  has_just_drawn_ = has_just_drawn_ && !is_behind_;
  target_->copy_to_window(corner, size);
}

void ScenePicture::save(const std::filesystem::path& path, App& app) {
  require_safe_output(path, OutputKind::kPicture, app.editor.project());
  if (!target_) return;
  // If it fails, what was drawn before is gone too.
  drawn_ = {};
  draw(app, contents_for(app, app.window.saved_size, false));
  picture_.require_whole();
  write_file(path, encode_png(target_->read()));
}

}  // namespace odori
