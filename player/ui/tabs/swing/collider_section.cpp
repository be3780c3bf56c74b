#include <ranges>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "physics/settings/edits.h"
#include "physics/settings/fit_colliders.h"
#include "player/ui/tabs/swing/swing_editor.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

constexpr std::array kFormTitles{N_("Sphere"), N_("Capsule"), N_("Box")};

void draw_collider_list(SwingEdit& edit) {
  ImGui::BeginChild("list", {0, 4.4f * ImGui::GetTextLineHeightWithSpacing() + em(0.7f)}, true);
  for (int32_t index = 0; const Collider& collider : edit.draft.colliders) {
    ImGui::PushID(index);
    const Label& bone = edit.labels.bones[collider.bone];
    const bool selected = index == edit.selection.collider;
    if (selectable_label({bone.name, fmt::format("{} ({})", bone.gloss,
                                                 tr(kFormTitles[static_cast<size_t>(form_of(collider))]))},
                         selected))
      edit.selection = {.entry = edit.selection.entry, .collider = selected ? kNone : index};
    if (selected && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
    ImGui::PopID();
    ++index;
  }
  ImGui::EndChild();
}

void drag_vector(const char* title, glm::vec3& vector, float speed, const char* format) {
  ImGui::PushID(title);
  lead_with(title);
  ImGui::DragFloat3("##vector", &vector.x, speed, 0, 0, format);
  ImGui::PopID();
}

// A dash stands for some but not all.
void draw_touch(const Label& label, std::span<const BoneIndex> bones, std::vector<BoneIndex>& excludes) {
  const size_t excluded = count_excluded(bones, excludes);
  bool touches = excluded == 0;
  ImGui::PushItemFlag(ImGuiItemFlags_MixedValue, excluded > 0 && excluded < bones.size());
  if (ImGui::Checkbox("##touches", &touches)) set_excluded(bones, !touches, excludes);
  ImGui::PopItemFlag();
  ImGui::SameLine();
  show_label(label, ImGui::GetContentRegionAvail().x);
}

void draw_exclusions(SwingEdit& edit, std::vector<BoneIndex>& excludes) {
  heading("It pushes");
  for (PartIndex part = 0; part < count_of(edit.view.bones_by_part); ++part) {
    const std::vector<BoneIndex>& bones = edit.view.bones_by_part[part];
    ImGui::PushID(part);
    ImGui::AlignTextToFramePadding();
    const bool open = ImGui::TreeNode("##bones");
    ImGui::SameLine(0, 0);
    draw_touch({part_title(edit.view.swing_settings->parts[part].name)}, bones, excludes);
    for (size_t index = 0; open && index < bones.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      ImGui::Indent();
      draw_touch(edit.labels.bones[bones[index]], {&bones[index], 1}, excludes);
      ImGui::Unindent();
      ImGui::PopID();
    }
    if (open) ImGui::TreePop();
    ImGui::PopID();
  }
}

void draw_collider(SwingEdit& edit, Collider& collider) {
  lead_with("Shape");
  if (ColliderForm form = form_of(collider); choose_from("##form", form, kFormTitles))
    reshape(form, collider);
  lead_with("Radius");
  ImGui::DragFloat("##radius", &collider.radius, 0.01f, 0, kFurthestCollider, "%.2f");
  drag_vector(N_("Offset"), collider.offset, 0.01f, "%.2f");
  if (collider.tip) {
    drag_vector(N_("Tip"), *collider.tip, 0.01f, "%.2f");
    lead_with("Taper");
    ImGui::DragFloat("##taper", &collider.taper, 0.01f, 0, kMostTaper, "%.2f");
  }
  if (collider.box) {
    drag_vector(N_("Half size"), collider.box->half_size, 0.01f, "%.2f");
    drag_vector(N_("Rotation"), collider.box->degrees, 0.5f, "%.0f\u00B0");
  } else {
    checkbox("Keep things inside it", collider.holds_inside);
  }
  draw_exclusions(edit, collider.excludes);
}

void draw_overlaps(SwingEdit& edit) {
  if (edit.view.overlaps.empty() ||
      !ImGui::TreeNode("##overlaps", tr("Overlapping at rest (%zu)"), edit.view.overlaps.size()))
    return;
  faint_text(
      tr("Verlet lets these be. Under Bullet they may tremble: if so, set the part's Collision to 0."));
  for (const Overlap& overlap : edit.view.overlaps | std::views::take(20)) {
    ImGui::PushID(&overlap);
    const Label& body = edit.labels.bones[edit.view.swing_settings->colliders[overlap.collider].bone];
    if (selectable_label(
            {edit.labels.bones[overlap.bone].name, tr_format("in {}, by {:.1f}", body.name, overlap.depth)},
            false))
      edit.selection = {.entry = edit.selection.entry, .bone = overlap.bone, .collider = overlap.collider};
    ImGui::PopID();
  }
  ImGui::TreePop();
}

}  // namespace

void draw_collider_section(SwingEdit& edit) {
  std::vector<Collider>& colliders = edit.draft.colliders;
  faint_text(tr("For Verlet. Bullet has the model's rigid bodies."));
  draw_collider_list(edit);
  std::vector<BoneIndex> bones = edit.skin().parents_first;
  std::ranges::sort(bones);
  ImGui::SetNextItemWidth(-em(5));
  if (const auto bone = choose_bone("##add", kNone, bones, edit.labels.bones, N_("Add one on..."));
      bone && *bone != kNone) {
    edit.selection = {.entry = edit.selection.entry, .collider = count_of(colliders)};
    colliders.push_back(fit_collider(edit.model(), edit.skin(), *bone));
  }
  ImGui::SameLine();
  ImGui::BeginDisabled(edit.selection.collider == kNone);
  if (button("Remove")) colliders.erase(colliders.begin() + std::exchange(edit.selection.collider, kNone));
  ImGui::EndDisabled();
  if (edit.selection.collider != kNone) draw_collider(edit, colliders[edit.selection.collider]);
  draw_overlaps(edit);
}

}  // namespace odori
