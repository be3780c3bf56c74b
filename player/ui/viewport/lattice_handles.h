#pragma once

#include "player/ui/viewport/overlay_canvas.h"

namespace odori {

// The points of the lattice that is being worked on, which are dragged with the left button.
class LatticeHandles {
 public:
  // Returns whether it has the pointer.
  bool draw(App& app, const OverlayCanvas& canvas, const Transform& placement);

 private:
  int dragged_ = kNone;
  // The box takes a pass over the mesh, so it is kept for as long as these two stay the same.
  std::shared_ptr<const PreparedModel> model_;
  std::vector<MaterialIndex> materials_;
  Box box_;
};

}  // namespace odori
