#include "base/text.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/gui.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

void draw_settings_row(App& app, SettingsKind kind) {
  const ModelEntry& entry = *app.editor.selected_entry();
  const SettingsFile& document = entry.file(kind);
  if (button("Save")) save_settings(entry, kind, app);
  if (ImGui::IsItemHovered()) {
    const std::string place =
        document.path().empty() ? tr("a file that you name") : printable(path_to_text(document.path()));
    Gui::need_glyphs(place);
    ImGui::SetTooltip("%s", tr_format("Save the {} to {} (Ctrl+S)", tr(names_of(kind).title), place).c_str());
  }
  ImGui::SameLine();
  if (button("Save as...")) save_settings_as(entry, kind, app);
  ImGui::SameLine();
  if (document.has_changed_on_disk()) {
    if (button("Reload")) app.later([&app, kind] { reload_settings(kind, app); });
    tooltip("Another program has changed the file. Reloading can be undone");
    ImGui::SameLine();
  }
  if (entry.has_unsaved(kind)) {
    ImGui::TextColored(ImColor(kWarningColour), tr("Not saved"));
    name_item("unsaved");
  } else {
    ImGui::TextDisabled(tr("No changes"));
  }
  if (!document.problem().empty()) warning_text(document.problem());
}

}  // namespace odori
