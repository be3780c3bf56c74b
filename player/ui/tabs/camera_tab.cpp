#include <algorithm>

#include "player/editor/camera_edits.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/setting_widgets.h"

namespace odori {
namespace {

void draw_shape(App& app) {
  constexpr std::array<std::pair<const char*, glm::ivec2>, 3> kShapes{
      {{N_("Landscape"), {1920, 1080}}, {N_("Vertical"), {1080, 1920}}, {N_("Square"), {1080, 1080}}}};
  Editor& editor = app.editor;
  heading("Shape of the video");
  for (const auto& [title, size] : kShapes) {
    if (title != kShapes.front().first) ImGui::SameLine();
    const float aspect = static_cast<float>(size.x) / static_cast<float>(size.y);
    if (!radio_button(title, std::abs(output_aspect(editor.project()) - aspect) < 0.01f)) continue;
    editor.edit().exporting.size = size;
    editor.edit().camerawork.reframes = aspect < 1.5f;
    editor.wants_shots =
        editor.viewpoint.mode() == CameraMode::kAuto && !editor.project().camerawork.automatic.is_edited;
    app.overlays.output_frame = true;
  }
  checkbox("Show the video's frame", app.overlays.output_frame);
  tooltip("Gives the picture the shape that an export will have");
}

void draw_camera_choice(Editor& editor) {
  const auto choice = [&](CameraMode mode, const char* explanation) {
    const bool is_there = has_camera(editor.scene(), mode);
    ImGui::BeginDisabled(!is_there && mode != CameraMode::kAuto);
    if (radio_button(kCameraTitles[static_cast<size_t>(mode)], editor.viewpoint.mode() == mode))
      is_there ? editor.viewpoint.set_mode(mode) : void(editor.wants_shots = true);
    ImGui::EndDisabled();
    tooltip(explanation);
  };
  heading("Look through");
  choice(CameraMode::kMotion, N_("Moves as the camera motion says, if one is open"));
  ImGui::SameLine();
  choice(CameraMode::kAuto, N_("Plans shots and cuts for the whole dance"));
  ImGui::SameLine();
  choice(CameraMode::kPath, N_("Goes along the keys that you set under Keys by hand"));
  choice(CameraMode::kFollow, N_("Keeps the dancer in the picture"));
  ImGui::SameLine();
  choice(CameraMode::kFree, N_("Stays where you put it"));
}

void draw_lens(Viewpoint& viewpoint) {
  Camera camera = viewpoint.camera();
  lead_with("Field of view", 0, em(6.5f));
  if (ImGui::SliderFloat("##fov", &camera.fov_degrees, 5, 120, "%.0f°", ImGuiSliderFlags_AlwaysClamp))
    viewpoint.place(camera);
}

void draw_motion_options(Editor& editor) {
  edit_settings(std::tuple(kReframeSetting), editor.edit().camerawork);
  SceneSettings& settings = editor.edit().settings;
  bool strict = settings.cuts == Cuts::kAlways;
  if (checkbox("Strict cuts", strict)) settings.cuts = strict ? Cuts::kAlways : Cuts::kDetect;
  tooltip(
      "Never blend between camera keys on neighbouring frames,\neven where the camera is keyed on every "
      "frame");
}

void draw_present_shot(Editor& editor) {
  const std::vector<Shot>& shots = editor.project().camerawork.automatic.shots;
  const size_t index = shot_at(shots, editor.transport.frame());
  const FrameRange frames = frames_of_shot(shots, index, static_cast<uint32_t>(editor.scene().last_frame()));
  faint_text(tr_format("Shot {} of {}, frames {} to {}", index + 1, shots.size(), frames.first, frames.last));
  for (size_t size = 0; size < kShotSizeLabels.size(); ++size) {
    if (size > 0) ImGui::SameLine();
    if (button(kShotSizeLabels[size])) roll_present_shot(editor, static_cast<ShotSize>(size));
    tooltip("Another shot of this size, for these frames");
  }
  if (button("Roll again")) roll_present_shot(editor, std::nullopt);
  tooltip("Another shot for these frames");
  ImGui::SameLine();
  ImGui::BeginDisabled(editor.viewpoint.mode() == CameraMode::kAuto);
  if (button("Use this view")) replace_shot_by_view(editor);
  ImGui::EndDisabled();
  ImGui::BeginDisabled(!can_split_shot(editor));
  if (button("Cut here")) split_present_shot(editor);
  ImGui::EndDisabled();
  ImGui::SameLine();
  ImGui::BeginDisabled(shots.size() < 2);
  if (button("Remove this shot")) remove_present_shot(editor);
  ImGui::EndDisabled();
  faint_text(
      tr("Drag a cut on the timeline to trim a shot. To frame one yourself, steer with the right mouse "
         "button, then click Use this view."));
}

void draw_auto_camera(Editor& editor) {
  const ShotList& planned = editor.project().camerawork.automatic;
  ShotList& list = editor.edit().camerawork.automatic;
  edit_settings(std::tuple(kCameraStyleSetting), list);
  if (button(planned.shots.empty() ? N_("Plan the shots") : N_("Plan all shots again"))) {
    if (!planned.shots.empty()) list.seed = (list.seed + 1) % (kLargestSeed + 1);
    editor.wants_shots = true;
  }
  editor.wants_shots |= list.style != planned.style && !planned.is_edited;
  if (!planned.shots.empty()) draw_present_shot(editor);
}

void draw_path_keys(App& app) {
  Editor& editor = app.editor;
  const std::optional<size_t> index = present_path_key(editor);
  std::vector<PathKey>& path = editor.edit().camerawork.path;
  if (button(index ? N_("Update this key") : N_("Key this view"))) {
    editor.transport.set_playing(false);
    app.later([&editor] { key_the_view(editor); });
    return;
  }
  if (!index) {
    faint_text(path.size() < 2
                   ? tr("Steer with the right mouse button, and key the view. Then go to another frame and "
                        "do so again.")
                   : tr("Click a key on the timeline to change it."));
    return;
  }
  ImGui::SameLine();
  if (button("Remove this key")) {
    path.erase(path.begin() + static_cast<ptrdiff_t>(*index));
    return;
  }
  const PathKey before = path[*index];
  edit_settings(kPathKeySettings, path[*index]);
  if (path[*index] != before) editor.viewpoint.set_mode(CameraMode::kPath);
  // It keeps the frame at which it was passed.
  if (path[*index].arrival != before.arrival && before.arrival == KeyArrival::kPassing)
    move_path_key(path, *index, editor.transport.frame());
}

// Choosing a camera brings its page forward. Steering leaves the pages as they are.
void draw_pages(App& app) {
  Editor& editor = app.editor;
  if (!ImGui::BeginTabBar("camerawork")) return;
  const CameraMode mode = editor.viewpoint.mode();
  int& seen = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("mode"), kNone);
  const bool is_new = std::exchange(seen, static_cast<int>(mode)) != static_cast<int>(mode);
  if (begin_page("Automatic camera", is_new && mode == CameraMode::kAuto)) {
    ImGui::BeginDisabled(std::ranges::none_of(editor.project().models, is_dancer));
    draw_auto_camera(editor);
    ImGui::EndDisabled();
    ImGui::EndTabItem();
  }
  if (begin_page("Keys by hand", is_new && mode == CameraMode::kPath)) {
    draw_path_keys(app);
    ImGui::EndTabItem();
  }
  if (!editor.project().models.empty() && begin_page("On a bone")) {
    draw_camera_links(app);
    ImGui::EndTabItem();
  }
  ImGui::EndTabBar();
}

}  // namespace

void draw_camera_tab(App& app) {
  Editor& editor = app.editor;
  draw_shape(app);
  draw_camera_choice(editor);
  if (editor.scene().has_camera_motion()) draw_motion_options(editor);
  draw_lens(editor.viewpoint);
  if (button("Save this camera as a VMD...")) ask_to_save_camera(app);
  ImGui::Spacing();
  draw_pages(app);
}

}  // namespace odori
