#include <fmt/format.h>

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
  glm::vec2 degrees = glm::vec2(limits.lower[axis], limits.upper[axis]) / kDegree;
  const glm::vec2 before = degrees;
  ImGui::SetNextItemWidth(-em(3.6f));
  ImGui::DragFloatRange2("##range", &degrees.x, &degrees.y, 0.5f, -180, 180, tr("min %.1f"), tr("max %.1f"),
                         ImGuiSliderFlags_AlwaysClamp);
  if (degrees.x != before.x) limits.lower[axis] = std::min(degrees.x * kDegree, limits.upper[axis]);
  if (degrees.y != before.y) limits.upper[axis] = std::max(degrees.y * kDegree, limits.lower[axis]);
  ImGui::SameLine();
  plain_text(fmt::format("{}\u00B0", std::lround(angle / kDegree)));
  tooltip("Its angle now");
  ImGui::PopID();
}

void draw_link_limits(LinkSettings& link, const PreparedChain::Link& prepared, const Pose& pose) {
  if (bool is_limited = link.limits.has_value(); ImGui::Checkbox(tr_label("Limit"), &is_limited))
    link.limits =
        is_limited ? std::optional(AngleLimits{glm::vec3(-kPi / 4), glm::vec3(kPi / 4)}) : std::nullopt;
  ImGui::SameLine();
  if (ImGui::Button(tr_label("As a knee"))) link = {link.bone, kKneeLimits};
  tooltip("X from -180 to -0.5, with Y and Z held");
  if (!link.limits || !prepared.limits) return;
  const glm::vec3 angles = limit_angles(pose.local[link.bone].rotation, *prepared.limits);
  for (int axis = 0; axis < 3; ++axis) draw_angle_range(axis, angles[axis], *link.limits);
  ImGui::SetNextItemWidth(em(6));
  choose_from("##order", link.order, std::array{"As MMD", "XYZ", "XZY", "YXZ", "YZX", "ZXY", "ZYX"});
  tooltip("The order of the three turns, the outermost first. The middle one cannot pass 90\u00B0");
  ImGui::SameLine();
  ImGui::Checkbox(tr_label("X along bone"), &link.along_bone);
  tooltip("Tilt the axes to the bone, as an arm that rests at a slant needs");
}

// Any of the effector's ancestors can be a link, and the nearest comes first.
void draw_link_choice(IkEdit& edit) {
  ChainSettings& chain = edit.chain();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (!begin_label_combo("##links", {tr("Choose the links")})) return;
  const std::vector<Bone>& bones = edit.model().bones;
  auto place = chain.links.begin();
  for (BoneIndex bone = bones[chain.effector].parent; bone != kNone; bone = bones[bone].parent) {
    const auto link = std::ranges::find(chain.links, bone, &LinkSettings::bone);
    const bool is_link = link != chain.links.end();
    ImGui::PushID(bone);
    const bool is_toggled = selectable_label(edit.labels.bones[bone], is_link) &&
                            (is_link || chain.links.size() < kMostAddedLinks);
    ImGui::PopID();
    if (is_toggled) {
      place = is_link ? chain.links.erase(link) : chain.links.insert(place, {bone}) + 1;
    } else if (is_link) {
      place = link + 1;
    }
  }
  ImGui::EndCombo();
}

}  // namespace

void draw_link_section(IkEdit& edit) {
  const PreparedChain& prepared = chain_at(edit.actor.bound_model().skeleton, edit.ui.bench.chain);
  const Pose& pose = edit.actor.pose();
  ChainSettings& chain = edit.chain();
  ImGui::PushID(edit.ui.bench.chain);
  faint_text(tr_format("To the effector {}", edit.labels.bones[chain.effector].name));
  for (size_t index = 0; index < chain.links.size(); ++index) {
    LinkSettings& link = chain.links[index];
    const std::string hits = is_switched_on(prepared, pose) ? describe_hits(prepared.links[index], pose) : "";
    ImGui::PushID(static_cast<int>(index));
    const bool is_open = ImGui::TreeNodeEx(
        "##link", (link.limits ? ImGuiTreeNodeFlags_DefaultOpen : 0) | ImGuiTreeNodeFlags_FramePadding |
                      ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
    ImGui::SameLine();
    const char* state = tr(link.limits ? "limited" : "free");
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
