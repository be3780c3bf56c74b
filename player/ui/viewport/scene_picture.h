#pragma once

#include <optional>

#include "player/analysis/mesh/crossing_marks.h"
#include "player/render/gl/gl_context.h"
#include "player/render/picture.h"
#include "player/ui/app/app.h"

namespace odori {

// The scene's picture in the window. It is drawn again only when something in it has changed, so the panels
// stay quick while a dance is paused.
class ScenePicture {
 public:
  Warnings load(Scene& scene, const TexturesByModel& ready) {
    return picture_.load(scene.views({}).front(), ready);
  }

  // `corner` is the bottom left one. Both are in pixels.
  void show(const App& app, glm::ivec2 corner, glm::ivec2 size);

  // What show() last drew. Throws an Error.
  void save(const std::filesystem::path& path, const Project& project) const;

 private:
  struct Contents {
    uint64_t pose_revision = 0;
    Camera camera;
    RenderSettings settings;
    glm::ivec2 size{0};
    int samples = 0;
    std::optional<size_t> marked_model;  // The one whose crossings are drawn.

    bool operator==(const Contents&) const = default;
  };

  Picture picture_;
  CrossingMarks marks_;
  const RenderTarget* target_ = nullptr;
  bool software_ = GlContext::is_software();
  Contents drawn_;
};

}  // namespace odori
