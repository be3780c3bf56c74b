#pragma once

#include <optional>

#include "player/analysis/mesh/crossing_marks.h"
#include "player/editor/quality_governor.h"
#include "player/render/gl/gl_context.h"
#include "player/render/picture.h"
#include "player/ui/app/app.h"
#include "player/ui/viewport/look_thumbnails.h"

namespace odori {

// The scene's picture in the window. It is drawn again only when something in it has changed, so the panels
// stay quick while a dance is paused.
class ScenePicture {
 public:
  Warnings load(Scene& scene, TexturesByModel ready) {
    return picture_.load(scene.views({}).front(), std::move(ready));
  }

  // `corner` is the bottom left one. Both are in pixels.
  void show(App& app, glm::ivec2 corner, glm::ivec2 size);
  // Whether the next frame has more to draw, though nothing changes.
  bool is_behind() const { return is_behind_; }

  // What show() last drew, with all of its look, at the size that the App asks for. Throws an Error.
  void save(const std::filesystem::path& path, App& app);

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

  // When any of this changes, the window may keep up where it did not.
  struct Load {
    uint64_t scene_revision = 0;
    bool is_caching = false;
    Look look;
    glm::ivec2 size{0};

    bool operator==(const Load&) const = default;
  };

  Contents contents_for(App& app, glm::ivec2 size, bool may_be_rough) const;
  // Returns whether it had to.
  bool draw(App& app, const Contents& wanted);

  Picture picture_;
  LookThumbnails thumbnails_;
  QualityGovernor governor_;
  Load load_;
  CrossingMarks marks_;
  const RenderTarget* target_ = nullptr;
  bool software_ = GlContext::is_software();
  Contents drawn_;
  bool has_just_drawn_ = false;
  bool is_behind_ = false;
  std::string told_problem_;
};

}  // namespace odori
