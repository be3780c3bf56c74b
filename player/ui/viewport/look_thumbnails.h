#pragma once

#include <array>
#include <optional>

#include "player/render/picture.h"
#include "player/ui/app/app.h"

namespace odori {

// The user's own scene in each preset, for the Look tab.
class LookThumbnails {
 public:
  static constexpr glm::ivec2 kSize{160, 120};

  // Draws one that is out of date, so that the window is never held up for long. While the dance plays they
  // stand still. Returns whether it drew one.
  bool draw_next(App& app, Picture& picture);

 private:
  struct Contents {
    uint64_t scene_revision = 0;
    uint64_t pose_revision = 0;
    Camera camera;
    RenderSettings settings;

    bool operator==(const Contents&) const = default;
  };

  std::array<std::optional<Pane>, kPresetWords.size()> panes_;
  std::array<Contents, kPresetWords.size()> drawn_;
};

}  // namespace odori
