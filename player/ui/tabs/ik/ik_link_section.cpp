#include <fmt/format.h>

#include "player/animation/ik/added_chains.h"
#include "player/ui/tabs/ik/ik_editor.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

constexpr std::array kAxisNames{"X", "Y", "Z"};

// "X at max", or nothing.
std::string describe_hits(const PreparedChain::Link& link, const Pose& pose) {
  if (!link.limits) return "";
  std::string text;
  for (int axis = 0; const LimitHit hit : limits_hit(pose.local[link.bone].rotation, *link.limits)) {
    if (hit != LimitHit::kNeither) {
      if (!text.empty()) text += ", ";
      text += hit == LimitHit::kLower ? tr_format("{} at min", kAxisNames[axis])
                                      : tr_format("{} at max", kAxisNames[axis]);
    }
    ++axis;
  }
  return text;
}

void draw_angle_range(int axis, float angle, AngleLimits& limits) {
  ImGui::PushID(axis);
  ImGui::AlignTextToFramePadding();
  ImGui::TextColored(ImColor(kAxisColours[axis]), "%s", kAxisNames[axis]);
  ImGui::SameLine(em(2.2f));
  glm::vec2 degrees = limit_degrees(axis, limits);
  ImGui::SetNextItemWidth(-em(3.6f));
  ImGui::DragFloatRange2("##range", &degrees.x, &degrees.y, 0.5f, -180, 180, tr("min %.1f"), tr("max %.1f"),
                         ImGuiSliderFlags_AlwaysClamp);
  set_limit_degrees(axis, degrees, limits);
  ImGui::SameLine();
  plain_text(fmt::format("{}\u00B0", std::lround(angle / kDegree)));
  tooltip("Its angle now");
  ImGui::PopID();
}

void draw_link_limits(LinkSettings& link, const PreparedChain::Link& prepared, const Pose& pose) {
  if (bool is_limited = link.limits.has_value(); checkbox("Limit", is_limited)) set_limited(is_limited, link);
  ImGui::SameLine();
  if (button("As a knee")) link = {link.bone, kKneeLimits};
  tooltip("X from -180 to -0.5, with Y and Z held");
  if (!link.limits || !prepared.limits) return;
  const glm::vec3 angles = limit_angles(pose.local[link.bone].rotation, *prepared.limits);
  for (int axis = 0; axis < 3; ++axis) draw_angle_range(axis, angles[axis], *link.limits);
  ImGui::SetNextItemWidth(em(6));
  choose_from("##order", link.order, std::array{N_("As MMD"), "XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"});
  tooltip("The order of the three turns, the outermost first. The middle one cannot pass 90\u00B0");
  ImGui::SameLine();
  checkbox("X along bone", link.along_bone);
  tooltip("Tilt the axes to the bone, as an arm that rests at a slant needs");
}

// Any of the effector's ancestors can be a link, and the nearest comes first.
void draw_link_choice(IkEdit& edit) {
  ChainSettings& chain = edit.chain();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (!begin_label_combo("##links", {tr("Choose the links")})) return;
  const std::vector<Bone>& bones = edit.model().bones;
  for (BoneIndex bone = bones[chain.effector].parent; bone != kNone; bone = bones[bone].parent) {
    ImGui::PushID(bone);
    if (selectable_label(edit.labels.bones[bone],
                         std::ranges::count(chain.links, bone, &LinkSettings::bone) > 0))
      toggle_link(edit.model(), bone, chain);
    ImGui::PopID();
  }
  ImGui::EndCombo();
}

}  // namespace

void draw_link_section(IkEdit& edit) {
  const PreparedChain& prepared = chain_at(edit.actor.bound_model().skeleton, edit.app.studies.ik.chain);
  const Pose& pose = edit.actor.pose();
  ChainSettings& chain = edit.chain();
  ImGui::PushID(edit.app.studies.ik.chain);
  faint_text(tr_format("To the effector {}", edit.labels.bones[chain.effector].name));
  for (size_t index = 0; index < chain.links.size(); ++index) {
    LinkSettings& link = chain.links[index];
    const std::string hits = is_switched_on(prepared, pose) ? describe_hits(prepared.links[index], pose) : "";
    ImGui::PushID(static_cast<int>(index));
    const bool is_open = ImGui::TreeNodeEx(
        "##link", (link.limits ? ImGuiTreeNodeFlags_DefaultOpen : 0) | ImGuiTreeNodeFlags_FramePadding |
                      ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
    ImGui::SameLine();
    const char* state = link.limits ? tr("limited") : tr("free");
    const float reserved = ImGui::CalcTextSize(hits.empty() ? state : hits.c_str()).x + em(0.6f);
    show_label(edit.labels.bones[link.bone], std::max(ImGui::GetContentRegionAvail().x - reserved, em(3)));
    ImGui::SameLine();
    ImGui::TextColored(
        hits.empty() ? ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled) : ImColor(kErrorColour).Value, "%s",
        hits.empty() ? state : hits.c_str());
    if (is_open) draw_link_limits(link, prepared.links[index], pose);
    ImGui::PopID();
  }
  draw_link_choice(edit);
  ImGui::PopID();
}

}  // namespace odori
