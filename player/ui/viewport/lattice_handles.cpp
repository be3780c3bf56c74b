#include "player/ui/viewport/lattice_handles.h"

#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

bool LatticeHandles::draw(App& app, const OverlayCanvas& canvas, const Transform& placement) {
  std::vector<Lattice>& lattices = app.reshaper.draft(app.editor).lattices;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragged_ = kNone;
  if (app.reshaper.lattice >= lattices.size()) return false;
  Lattice& lattice = lattices[app.reshaper.lattice];
  if (model_ != app.editor.selected_entry()->prepared || materials_ != lattice.materials) {
    model_ = app.editor.selected_entry()->prepared;
    materials_ = lattice.materials;
    box_ = box_of(lattice, model_->model());
  }
  if (box_.empty()) return false;

  const auto place_of = [&](int point) { return placement * place_of_point(lattice, box_, point); };
  if (dragged_ != kNone) {
    app.editor.viewpoint.hold();
    lattice.move(dragged_, glm::conjugate(placement.rotation) *
                               canvas.shift_for(place_of(dragged_), from_imgui(ImGui::GetIO().MouseDelta)));
  }
  int pointed = dragged_;
  float nearest = dragged_ != kNone || ImGui::GetIO().WantCaptureMouse ? 0 : em(0.7f);
  for (int point = 0; point < Lattice::kPoints; ++point) {
    for (const glm::ivec3 step : {glm::ivec3(1, 0, 0), {0, 1, 0}, {0, 0, 1}}) {
      if (const glm::ivec3 next = Lattice::cell_of(point) + step;
          glm::all(glm::lessThan(next, Lattice::kSize)))
        canvas.line(place_of(point), place_of(Lattice::point_at(next)), kBoneColour, 0.05f);
    }
    canvas.dot(place_of(point), kBoneColour, 0.2f);
    const std::optional<glm::vec2> shown = canvas.project(place_of(point));
    if (!shown) continue;
    if (point == 0) name_place("lattice corner", *shown - 1.0f, {2, 2});
    const float distance = glm::distance(*shown, from_imgui(ImGui::GetMousePos()));
    if (distance < nearest) std::tie(pointed, nearest) = std::pair(point, distance);
  }
  if (pointed == kNone) return false;
  canvas.dot(place_of(pointed), kSelectionColour, 0.3f);
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) dragged_ = pointed;
  return true;
}

}  // namespace odori
