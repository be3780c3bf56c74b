#include <numeric>

#include "base/text.h"
#include "player/project/edits.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_name_row(const std::string& track, std::span<const BoneIndex> bones, const ModelLabels& labels,
                   NameMap& names) {
  const auto pair = names.find(track);
  ImGui::PushID(track.c_str());
  show_label({printable(track), language() == Language::kJapanese ? "" : translate_name(track)},
             ImGui::GetContentRegionAvail().x * 0.42f);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto bone = choose_bone("##bone", pair == names.end() ? kNone : pair->second, bones, labels.bones,
                                    N_("No bone"))) {
    names.erase(track);
    if (*bone != kNone) names[track] = *bone;
  }
  ImGui::PopID();
}

}  // namespace

void draw_name_map(App& app) {
  const ModelEntry& entry = *app.editor.selected_entry();
  const ModelLabels& labels = app.text.labels.models[app.editor.selection.entry];
  IkSettings ik_settings = *entry.ik_settings;
  NameMap suggested = app.studies.doctor.suggested_names();
  const std::set<std::string> tracks = app.studies.doctor.tracks_to_map(ik_settings.names);
  faint_text(tracks.empty() ? tr("No name needs mapping.") : tr("Which bone each track of a motion moves."));
  std::erase_if(suggested, [&](const auto& pair) { return ik_settings.names.contains(pair.first); });
  if (!suggested.empty() && button("Use the suggested names", {-FLT_MIN, 0}))
    ik_settings.names.merge(suggested);

  std::vector<BoneIndex> bones(labels.bones.size());
  std::iota(bones.begin(), bones.end(), 0);
  for (const std::string& track : tracks) draw_name_row(track, bones, labels, ik_settings.names);
  if (ik_settings != *entry.ik_settings) set_ik_settings(app.editor.edit_model(), std::move(ik_settings));
}

}  // namespace odori
