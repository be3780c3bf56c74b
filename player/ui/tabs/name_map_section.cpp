#include <numeric>

#include "base/text.h"
#include "player/ui/app/panels.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_name_row(const std::string& track, std::span<const BoneIndex> bones, const RoleLabels& labels,
                   NameMap& names) {
  const auto entry = names.find(track);
  ImGui::PushID(track.c_str());
  show_label({printable(track), language() == Language::kJapanese ? "" : translate_name(track)},
             ImGui::GetContentRegionAvail().x * 0.42f);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto bone = choose_bone("##bone", entry == names.end() ? kNone : entry->second, bones,
                                    labels.bones, "No bone")) {
    names.erase(track);
    if (*bone != kNone) names[track] = *bone;
  }
  ImGui::PopID();
}

}  // namespace

void draw_name_map(UiState& ui) {
  const Role& role = *ui.session.selected_role();
  const RoleLabels& labels = ui.labels.roles[ui.session.selection().role];
  Rigging rigging = *role.rigging;
  NameMap suggested = ui.checkup.suggested_names();
  std::set<std::string> tracks(ui.checkup.survey().unbound_tracks.begin(),
                               ui.checkup.survey().unbound_tracks.end());
  for (const NameMap* names : {&suggested, &rigging.names}) {
    for (const auto& [track, bone] : *names) tracks.insert(track);
  }
  faint_text(tracks.empty() ? tr("No name needs mapping.") : tr("Which bone each track of a motion moves."));
  std::erase_if(suggested, [&](const auto& entry) { return rigging.names.contains(entry.first); });
  if (!suggested.empty() && ImGui::Button(tr_label("Use the suggested names"), {-FLT_MIN, 0}))
    rigging.names.merge(suggested);

  std::vector<BoneIndex> bones(labels.bones.size());
  std::iota(bones.begin(), bones.end(), 0);
  for (const std::string& track : tracks) draw_name_row(track, bones, labels, rigging.names);
  if (rigging != *role.rigging) ui.session.set_rigging(std::move(rigging));
}

}  // namespace odori
