#include <algorithm>

#include "physics/settings/edits.h"
#include "physics/settings/rings.h"
#include "player/ui/tabs/swing/swing_editor.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_adding(SwingEdit& edit) {
  std::vector<BoneIndex> still;
  for (BoneIndex bone = 0; bone < count_of(edit.model().bones); ++bone) {
    if (edit.view.chains.segment_of[bone] == kNone) still.push_back(bone);
  }
  const BoneIndex chosen = edit.has_swinging_selection() ? kNone : edit.selection.bone;
  ImGui::SetNextItemWidth(-em(3.4f));
  if (const auto bone = choose_bone("##still", chosen, still, edit.labels.bones, "A bone that is still"))
    edit.selection = {edit.selection.entry, *bone};
  ImGui::SameLine();
  ImGui::BeginDisabled(chosen == kNone);
  if (ImGui::Button(tr_label("Add")))
    add_swing_bones(edit.model(), edit.skin(), edit.entry.swing_document->defaults(), chosen, edit.draft);
  ImGui::EndDisabled();
  tooltip("Swing this bone, and those below it");
}

void draw_links(SwingEdit& edit) {
  const std::vector<BoneIndex>& bones = edit.view.bones_by_part[edit.view.part];
  const auto is_chosen = [&](const RingLink& link) {
    return edit.selection.link == kNone ? std::ranges::find(bones, link.a) != bones.end()
                                        : link == edit.view.swing_settings->links[edit.selection.link];
  };
  int count = 0;
  float slack = 0;
  for (const RingLink& link : edit.draft.links) {
    if (!is_chosen(link)) continue;
    ++count;
    slack += (link.slack - slack) / static_cast<float>(count);
  }
  heading(edit.selection.link == kNone ? "Links of this part" : "The selected link");
  if (count > 0) {
    lead_with("Slack");
    if (ImGui::SliderFloat("##slack", &slack, 0, 2, "%.2f")) {
      for (RingLink& link : edit.draft.links) link.slack = is_chosen(link) ? slack : link.slack;
    }
    tooltip("How far a link may stretch, as a share of its length");
    if (ImGui::Button(tr_label("Unlink"))) {
      std::erase_if(edit.draft.links, is_chosen);
      edit.selection.link = kNone;
    }
    ImGui::SameLine();
  }
  if (ImGui::Button(tr_label("Link in a ring"))) {
    add_ring(edit.model(), edit.view.chains, edit.view.part, edit.draft);
    if (edit.draft.links == edit.view.swing_settings->links)
      edit.ui.errors = {
          "No link was added. A ring needs three or more chains, side by side and not yet linked."};
  }
  tooltip("Join each chain of the part to its neighbours, so that a leg cannot slip between them");
  ImGui::SameLine();
  ImGui::TextDisabled(tr("%d links"), count);
}

}  // namespace

void draw_bone_section(SwingEdit& edit) {
  if (edit.view.part != kNone) {
    const std::span<const BoneIndex> chosen = edit.chosen_bones();
    const std::vector<BoneIndex> tips = edit.has_swinging_selection()
                                            ? std::vector{edit.selection.bone}
                                            : tips_of_part(edit.entry, edit.view.part);
    bool trails =
        std::ranges::all_of(tips, [&](BoneIndex tip) { return edit.entry.adjustments.trails.contains(tip); });
    if (ImGui::Checkbox(tr_label("Trail"), &trails)) edit.ui.session.set_trails(tips, trails);
    tooltip("Show where the tips have been in the last second");
    ImGui::SameLine();
    if (ImGui::Button(edit.has_swinging_selection() ? tr_label("Remove this bone")
                                                    : tr_label("Remove this part"))) {
      remove_swing_bones(chosen, edit.draft);
      edit.selection.link = kNone;
      return;
    }
    tooltip("It will only follow its keys");
  }
  draw_adding(edit);
  if (edit.view.part != kNone) draw_links(edit);
}

}  // namespace odori
