#include <algorithm>

#include "physics/settings/edits.h"
#include "physics/settings/rings.h"
#include "player/project/edits.h"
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
  if (const auto bone = choose_bone("##still", chosen, still, edit.labels.bones, N_("A bone that is still")))
    edit.selection = {edit.selection.entry, *bone};
  ImGui::SameLine();
  ImGui::BeginDisabled(chosen == kNone);
  if (button("Add"))
    add_swing_bones(edit.model(), edit.skin(), edit.entry.swing_document->defaults(), chosen, edit.draft);
  ImGui::EndDisabled();
  tooltip("Swing this bone, and those below it");
}

void draw_links(SwingEdit& edit) {
  const bool is_one = edit.selection.link != kNone;
  const std::vector<int32_t> links =
      is_one ? std::vector{edit.selection.link} : links_of_part(edit.draft, edit.view.part);
  heading(is_one ? N_("The selected link") : N_("Links of this part"));
  if (!links.empty()) {
    lead_with("Slack");
    if (float slack = mean_slack(edit.draft, links); ImGui::SliderFloat("##slack", &slack, 0, 2, "%.2f"))
      set_slack(links, slack, edit.draft);
    tooltip("How far a link may stretch, as a share of its length");
    if (button("Unlink")) {
      remove_links(links, edit.draft);
      edit.selection.link = kNone;
    }
    ImGui::SameLine();
  }
  if (button("Link in a ring")) {
    add_ring(edit.model(), edit.view.chains, edit.view.part, edit.draft);
    if (edit.draft.links == edit.view.swing_settings->links)
      edit.app.messages.errors = {
          tr("No link was added. A ring needs three or more chains, side by side and not yet linked.")};
  }
  tooltip("Join each chain of the part to its neighbours, so that a leg cannot slip between them");
  ImGui::SameLine();
  ImGui::TextDisabled(tr("%d links"), count_of(links));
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
    if (checkbox("Trail", trails)) set_trails(edit.app.editor.edit_model(), tips, trails);
    tooltip("Show where the tips have been in the last second");
    ImGui::SameLine();
    if (button(edit.has_swinging_selection() ? N_("Remove this bone") : N_("Remove this part"))) {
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
