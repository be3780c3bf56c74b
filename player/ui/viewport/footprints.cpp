#include "player/ui/viewport/footprints.h"

#include "player/ui/widgets/theme.h"

namespace odori {
namespace {

glm::vec3 on_floor(const glm::vec3& place, const Transform& placement) {
  return placement * across(kAxisY, place);
}

void draw_print(const FootPlace& foot, float width, const Transform& placement, ImU32 colour,
                const OverlayCanvas& canvas) {
  constexpr int kCorners = 12;
  const glm::vec3 toe = on_floor(foot.toe, placement);
  const glm::vec3 along = direction_of(toe - on_floor(foot.heel, placement), -kAxisZ) * width * 2.4f;
  const glm::vec3 aside = glm::cross(kAxisY, along) / 2.4f;
  const auto corner = [&](int index) {
    const float angle = 2 * kPi * static_cast<float>(index) / kCorners;
    return toe + along * (std::cos(angle) - 1) + aside * std::sin(angle) * (1 + 0.25f * std::cos(angle));
  };
  for (int index = 0; index < kCorners; ++index) canvas.line(corner(index), corner(index + 1), colour, 0.1f);
}

}  // namespace

void draw_footprints(const FootPlan& feet, Frame at, const Transform& placement,
                     const OverlayCanvas& canvas) {
  constexpr Frame kShownFor = 4 * kFramesPerSecond;
  for (size_t side = 0; side < 2; ++side) {
    const float width = 0.28f * glm::length(across(kAxisY, feet.legs.sides[side].toe));
    for (const FrameRange contact : feet.contacts[side]) {
      if (contact.first > at || contact.last + kShownFor < at) continue;
      const auto first = static_cast<uint32_t>(std::max<Frame>(contact.first, at - kShownFor));
      const auto last = static_cast<uint32_t>(std::min<Frame>(contact.last, at));
      const auto alpha = static_cast<ImU32>(230 * (1 - std::max(at - contact.last, 0.0) / kShownFor));
      for (uint32_t frame = first; frame < last; ++frame) {
        for (const auto& [places, colour] :
             {std::pair(&feet.before[side], kSelectionColour), std::pair(&feet.after[side], kPlantedColour)})
          canvas.line(on_floor((*places)[frame].toe, placement),
                      on_floor((*places)[frame + 1].toe, placement), faded(colour, alpha), 0.14f);
      }
      draw_print(feet.after[side][last], width, placement, faded(kPlantedColour, alpha), canvas);
    }
  }
}

}  // namespace odori
