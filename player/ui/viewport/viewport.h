#pragma once

#include <vector>

#include "player/ui/viewport/gizmo.h"
#include "player/ui/viewport/handles.h"
#include "player/ui/viewport/lattice_handles.h"
#include "player/ui/viewport/picker.h"

namespace odori {

// The part of the window that shows the scene, less the picture itself: what is drawn over that, and what can
// be clicked or dragged in it.
class Viewport {
 public:
  // Draws the selected model's bones, IK chains, rigid bodies and swing rig, and selects the one that is
  // clicked, or else the model. In a comparison, they are those of the second side.
  void draw(App& app, const Rect& picture);

  // Where it was last drawn.
  const Rect& place() const { return place_; }
  bool is_posing() const { return gizmo_.is_dragging(); }

 private:
  void draw_rig(const App& app, const Actor& actor, const OverlayCanvas& canvas, Picker& picker);

  Rect place_;
  Gizmo gizmo_;
  Handles handles_;
  LatticeHandles lattice_;
  std::vector<Transform> body_places_;  // Scratch space.
};

}  // namespace odori
