#pragma once

#include <algorithm>

#include "player/ui/viewport/overlay_canvas.h"
#include "player/ui/widgets/widgets.h"

namespace odori {

// Finds what is drawn nearest to the pointer. What is offered later wins a tie, as a goal does over the ankle
// that sits on it.
class Picker {
 public:
  Picker(const OverlayCanvas& canvas, size_t entry) : canvas_(canvas), best_{entry} {}

  void offer_bone(BoneIndex bone, const glm::vec3& place) { offer({.bone = bone}, place); }
  void offer_body(BodyIndex body, const glm::vec3& place) { offer({.body = body}, place); }

  void offer(Selection candidate, const glm::vec3& place) {
    const auto shown = canvas_.project(place);
    if (!shown) return;
    const float distance = glm::distance(*shown, from_imgui(ImGui::GetMousePos()));
    if (distance > reach_ + 1) return;
    reach_ = std::min(reach_, distance);
    candidate.entry = best_.entry;
    best_ = candidate;
  }

  const Selection& best() const { return best_; }

 private:
  const OverlayCanvas& canvas_;
  Selection best_;
  float reach_ = em(1);
};

}  // namespace odori
