#pragma once

#include <optional>

#include "player/editor/editor.h"
#include "player/ui/viewport/overlay_canvas.h"

namespace odori {

// A drag of the gizmo, with what it needs of how things stood when it began.
struct GizmoDrag {
  enum class Kind : uint8_t { kSlide, kMoveAlong, kTurnAbout };

  Kind kind = Kind::kSlide;
  BoneIndex bone = kNone;
  int part = 0;       // Which arrow or ring.
  glm::vec3 axis{0};  // In the model's axes.
  glm::vec2 gain{0};  // Units or radians for each pixel that the pointer goes in x and y.
  glm::vec2 pointer{0};
  glm::vec3 centre{0};
  std::shared_ptr<const PreparedModel> prepared;
  ManualPose pose;
  bool has_moved = false;
};

// Arrows and rings on the selected bone, which pose it by hand with the camera still. `pose` is always the
// selected model's.
class Gizmo {
 public:
  // Returns whether it has the pointer.
  bool draw(Editor& editor, const OverlayCanvas& canvas, const Pose& pose);
  // For a goal that has just been selected, so that it can be dragged in the same press.
  void grab_selected_goal(Editor& editor, const Pose& pose);

  bool is_dragging() const { return drag_.has_value(); }
  void let_go() { drag_.reset(); }

 private:
  std::optional<GizmoDrag> drag_;
  std::optional<GizmoDrag> pointed_;  // What a press would begin.
};

}  // namespace odori
