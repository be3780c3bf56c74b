#include "player/project/edits.h"
#include "player/project/saving/reshaping_file.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

void draw_materials(const std::vector<Label>& labels, std::vector<MaterialIndex>& chosen) {
  ImGui::BeginChild("materials", {0, em(9)}, true);
  for (MaterialIndex index = 0; index < count_of(labels); ++index) {
    const bool is_chosen = std::ranges::count(chosen, index) > 0;
    ImGui::PushID(index);
    if (selectable_label(labels[index], is_chosen))
      is_chosen ? void(std::erase(chosen, index)) : chosen.push_back(index);
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace

void draw_lattice_section(App& app) {
  std::vector<Lattice>& lattices = app.reshaper.draft(app.editor).lattices;
  size_t& chosen = app.reshaper.lattice;
  faint_text(tr("Add a lattice, choose the materials that it covers, and drag its points in the picture."));
  for (size_t index = 0; index < lattices.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    if (selectable_label({tr_format("Lattice {}", index + 1)}, index == chosen)) chosen = index;
    ImGui::PopID();
  }
  if (lattices.size() < kMostLattices && button("Add a lattice")) {
    chosen = lattices.size();
    lattices.emplace_back();
    app.reshaper.has_shown_materials = false;
    // Its points are round the mesh as it was modelled.
    app.editor.transport.set_playing(false);
    begin_test_pose(app.editor.edit_model(), {.ignores_motion = true});
  }
  if (chosen >= lattices.size()) return;
  ImGui::SameLine();
  const bool removes = button("Remove it");
  checkbox("Mirror left and right", lattices[chosen].is_mirrored);
  draw_materials(app.text.labels.models[app.editor.selection.entry].materials, lattices[chosen].materials);
  if (!std::exchange(app.reshaper.has_shown_materials, true)) ImGui::SetScrollHereY(1);
  if (removes) lattices.erase(lattices.begin() + static_cast<ptrdiff_t>(std::exchange(chosen, 0)));
}

}  // namespace odori
