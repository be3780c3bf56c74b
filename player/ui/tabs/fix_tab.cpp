#include <algorithm>

#include "player/project/fix_edits.h"
#include "player/project/timing.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/setting_widgets.h"

namespace odori {
namespace {

void draw_face(App& app) {
  const ModelEntry& entry = *app.editor.selected_entry();
  heading("Face");
  edit_settings(kFaceSettings, app.editor.edit_model().adjustments.face);
  ImGui::BeginDisabled(app.files.lip_sync.has_value());
  if (button(app.files.lip_sync ? N_("Listening...") : N_("Lip sync from a voice..."))) ask_for_voice(app);
  ImGui::EndDisabled();
  tooltip("Choose a recording of the voice alone, or a file of timed labels");
  if (!entry.adjustments.face.lips) return;
  ImGui::SameLine();
  show_label({entry.adjustments.face.lips->source}, ImGui::GetContentRegionAvail().x - em(2));
  ImGui::SameLine();
  if (cross_button("remove the lip sync")) set_lips(app.editor.edit(), entry.id, nullptr);
}

// The loop, if the user has set one around this frame, or else half a second.
FrameRange frames_to_fix(const Transport& transport) {
  constexpr int64_t kEitherWay = 8;
  const std::optional<LoopRange>& loop = transport.loop_range();
  if (loop && loop->start <= transport.frame() && transport.frame() <= loop->end)
    return {static_cast<int64_t>(loop->start), static_cast<int64_t>(loop->end)};
  const auto frame = static_cast<int64_t>(transport.frame());
  return {std::max<int64_t>(frame - kEitherWay, 0), frame + kEitherWay};
}

void keep_hand_pose_in(int32_t index, Editor& editor) {
  Adjustments& adjustments = editor.edit_model().adjustments;
  if (index == count_of(adjustments.fixes)) adjustments.fixes.push_back({frames_to_fix(editor.transport)});
  move_hand_pose_into(adjustments.fixes[index], editor.selected_actor()->bound_model(),
                      editor.transport.frame(), adjustments);
  editor.selection.fix = index;
}

void draw_chosen_fix(Editor& editor) {
  std::vector<PoseFix>& fixes = editor.edit_model().adjustments.fixes;
  PoseFix& fix = fixes[editor.selection.fix];
  faint_text(tr_format("Fix {} of {}. Bones: {}, morphs: {}", editor.selection.fix + 1, fixes.size(),
                       fix.bones.size(), fix.morphs.size()));
  glm::ivec2 frames(fix.frames.first, fix.frames.last);
  lead_with("Frames");
  if (ImGui::InputInt2("##frames", &frames.x)) {
    frames = glm::clamp(frames, 0, kFurthestStart);
    fix.frames = {frames.x, frames.y};
  }
  // A number that is half typed may be out of order.
  if (!ImGui::IsItemActive()) fix.frames.last = std::max(fix.frames.last, fix.frames.first);
  lead_with("Fade");
  ImGui::SliderInt("##fade", &fix.fade, 0, 60, tr("%d frames"), ImGuiSliderFlags_AlwaysClamp);
  checkbox("Mute", fix.is_muted);
  ImGui::SameLine();
  if (button("Delete this fix")) fixes.erase(fixes.begin() + std::exchange(editor.selection.fix, kNone));
}

void draw_fixes(App& app) {
  Editor& editor = app.editor;
  const Adjustments& adjustments = editor.selected_entry()->adjustments;
  heading("Fix a few frames");
  if (has_hand_pose(adjustments)) {
    draw_hand_pose_note(app);
  } else {
    faint_text(
        tr("Pause, click a joint in the picture and turn it, or move a slider under Morphs. Then keep that "
           "for a few frames only."));
  }
  if (is_index_into(adjustments.fixes, editor.selection.fix)) {
    draw_chosen_fix(editor);
  } else {
    faint_text(tr("A fix is a green bar on the timeline. Click one to change it."));
  }
}

void draw_clash_row(const HandClash& clash, App& app) {
  constexpr std::array<std::array<const char*, 2>, 2> kWhat{
      {{N_("left hand in the body"), N_("left hand in the head")},
       {N_("right hand in the body"), N_("right hand in the head")}}};
  Editor& editor = app.editor;
  const bool is_shown = editor.transport.frame() == static_cast<Frame>(clash.worst_frame);

  ImGui::PushID(&clash);
  ImGui::AlignTextToFramePadding();
  bool goes_there =
      selectable_label({fmt::to_string(clash.worst_frame), tr(kWhat[clash.side][clash.is_in_head ? 1 : 0])},
                       is_shown, em(5.5f));
  ImGui::SameLine();
  if (button("Move clear", {-FLT_MIN, 0})) {
    clear_clashes({&clash, 1}, editor);
    goes_there = true;
  }
  if (goes_there) {
    editor.transport.set_playing(false);
    editor.transport.seek(static_cast<Frame>(clash.worst_frame));
    editor.selection.bone = editor.selected_entry()->prepared->model().humanoid.bone(
        HumanBone::kWrist, clash.side == 0 ? Side::kLeft : Side::kRight);
  }
  ImGui::PopID();
}

void draw_clashes(App& app) {
  const ClashTask& task = app.studies.clashes;
  heading("Hands inside the body");
  if (task.clashes().empty()) {
    faint_text(task.is_busy() ? tr("Looking...") : tr("None was found."));
    return;
  }
  ImGui::BeginDisabled(task.is_busy());
  if (button("Move them all clear")) clear_clashes(task.clashes(), app.editor);
  tooltip("Adds a fix for each, which turns the arm just far enough");
  ImGui::BeginChild("clashes", {0, std::max(ImGui::GetContentRegionAvail().y, em(6))}, true);
  for (const HandClash& clash : task.clashes()) draw_clash_row(clash, app);
  ImGui::EndChild();
  ImGui::EndDisabled();
}

}  // namespace

void draw_hand_pose_note(App& app) {
  Editor& editor = app.editor;
  const Adjustments& adjustments = editor.selected_entry()->adjustments;
  if (!has_hand_pose(adjustments) || adjustments.pose_before_test) return;
  warning_text(tr_format("Set by hand for the whole dance. Bones: {}, morphs: {}",
                         adjustments.pose.bones.size() + adjustments.pose.pins.size(),
                         adjustments.morphs.size()));
  if (button("Keep for a few frames")) {
    keep_hand_pose_in(count_of(adjustments.fixes), editor);
    app.later([&app] { app.preferences.tab = Tab::kFixes; });
  }
  tooltip("Makes a fix of it, around this frame or for the loop from A to B");
  ImGui::SameLine();
  if (button("Reset all")) reset_hand_pose(editor.edit_model().adjustments);
  if (is_index_into(adjustments.fixes, editor.selection.fix) &&
      adjustments.fixes[editor.selection.fix].weight_at(editor.transport.frame()) > 0 &&
      button("Add it to the chosen fix"))
    keep_hand_pose_in(editor.selection.fix, editor);
}

void draw_fix_tab(App& app) {
  if (is_dancer(*app.editor.selected_entry())) draw_face(app);
  draw_fixes(app);
  if (is_dancer(*app.editor.selected_entry())) draw_clashes(app);
}

}  // namespace odori
