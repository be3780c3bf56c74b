#include <bit>

#include "player/look/look_settings.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/viewport/look_thumbnails.h"
#include "player/ui/widgets/setting_widgets.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// A picture with its name under it. Returns whether it was clicked.
bool thumbnail_button(size_t preset, uint32_t texture, bool is_chosen, float width) {
  const glm::vec2 size(width, width * LookThumbnails::kSize.y / LookThumbnails::kSize.x);
  const glm::vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
  ImGui::PushID(static_cast<int>(preset));
  const bool is_clicked = ImGui::InvisibleButton("##preset", {size.x, size.y + em(1.3f)});
  name_item(fmt::format("look {}", kPresetWords[preset]));
  ImGui::PopID();

  ImDrawList& canvas = *ImGui::GetWindowDrawList();
  const ImGuiCol plate = ImGui::IsItemHovered() ? ImGuiCol_TabHovered : ImGuiCol_FrameBg;
  canvas.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                       ImGui::GetColorU32(is_chosen ? ImGuiCol_TabActive : plate));
  if (texture != 0)
    canvas.AddImage(std::bit_cast<ImTextureID>(uintptr_t{texture}), to_imgui(corner), to_imgui(corner + size),
                    {0, 1}, {1, 0});
  if (is_chosen)
    canvas.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), ImGui::GetColorU32(ImGuiCol_CheckMark),
                   0, 0, em(0.12f));
  const char* title = tr(kPresetLabels[preset]);
  canvas.AddText(to_imgui(corner + glm::vec2((size.x - ImGui::CalcTextSize(title).x) / 2, size.y + em(0.1f))),
                 ImGui::GetColorU32(ImGuiCol_Text), title);
  return is_clicked;
}

void draw_presets(App& app, Look& look) {
  constexpr size_t kColumns = 3;
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float width = std::floor((ImGui::GetContentRegionAvail().x + gap) / kColumns - gap);
  for (size_t preset = 0; preset < kPresetWords.size(); ++preset) {
    if (preset % kColumns != 0) ImGui::SameLine();
    const Look offered = look_of(static_cast<Preset>(preset), look);
    if (thumbnail_button(preset, app.look_preview.thumbnails[preset], offered == look, width)) look = offered;
  }
  ImGui::SameLine();
  ImGui::BeginGroup();
  if (button("Open...", {width, 0})) ask_for_look(app);
  tooltip("Use a look that was saved as a file");
  if (button("Save...", {width, 0})) ask_to_save_look(app);
  tooltip("Keep this look as a file, for other scenes and other people");
  ImGui::EndGroup();
}

void draw_file_row(const Attachment& file, void (*ask)(App&), App& app) {
  if (button("Choose...")) ask(app);
  if (!file) return;
  ImGui::SameLine();
  show_label({file_label(file->path)}, ImGui::GetContentRegionAvail().x);
}

// Its switch, and its settings folded under that.
template <typename AnyEffect, typename Group>
void draw_effect(const AnyEffect& effect, Group& group, App& app) {
  constexpr bool kHasSettings = std::tuple_size_v<decltype(effect.settings)> != 0;
  constexpr bool kHasFile = std::is_base_of_v<EffectWithFile, Group>;
  constexpr auto kAsk = std::is_same_v<Group, LutFilter> ? ask_for_lut : ask_for_background;
  ImGui::PushID(effect.key);
  const ImGuiID fold = ImGui::GetID("##fold");
  const bool is_open =
      ImGui::TreeNodeEx("##fold", ImGuiTreeNodeFlags_FramePadding | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                      (kHasSettings ? 0 : ImGuiTreeNodeFlags_Leaf));
  name_item(fmt::format("fold {}", effect.key));
  ImGui::SameLine(em(1.6f));
  if (checkbox(effect.toggle.label, group.on) && group.on) {
    ImGui::GetStateStorage()->SetBool(fold, true);
    if constexpr (kHasFile) {
      if (!group.file) kAsk(app);
    }
  }
  tooltip(effect.toggle.help);
  if constexpr (kHasSettings) {
    if (is_open) {
      ImGui::Indent(em(1.6f));
      if constexpr (kHasFile) draw_file_row(group.file, kAsk, app);
      ImGui::BeginDisabled(!group.on);
      edit_settings(effect.settings, group);
      ImGui::EndDisabled();
      ImGui::Unindent(em(1.6f));
    }
  }
  ImGui::PopID();
}

void draw_keyed_effects(Editor& editor) {
  const std::vector<KeyedEffect>& effects = editor.project().effects;
  if (effects.empty() || !section_header("Keyed by the project", ImGuiTreeNodeFlags_DefaultOpen)) return;
  for (const KeyedEffect& keyed : effects) {
    ImGui::PushID(&keyed);
    if (removable_row({keyed.name, tr(equal_of(keyed.effect))}, false).is_removed)
      std::erase(editor.edit().effects, keyed);
    ImGui::PopID();
  }
  faint_text(tr("Their keys scale the sliders below. Take one out to set its effect by hand alone."));
}

}  // namespace

void draw_look_tab(App& app) {
  Look& look = app.editor.edit().picture.look;
  draw_presets(app, look);
  if (app.look_preview.is_lowered)
    faint_text(tr("To keep up, this is a rougher picture. Pause to see it as a video will have it."));
  if (app.editor.selected_entry() && section_header("This model's materials")) draw_appearance_section(app);
  draw_keyed_effects(app.editor);
  if (section_header("Effects", ImGuiTreeNodeFlags_DefaultOpen))
    for_each_effect(look, [&](const auto& effect, auto& group) { draw_effect(effect, group, app); });
}

}  // namespace odori
