#pragma once

#include <memory>
#include <vector>

#include "player/analysis/mesh/crossings.h"
#include "player/runtime/scene.h"

namespace odori {

// Adds the crossings of one of a scene's models to its views, so that the renderer draws them.
class CrossingMarks {
 public:
  // `model` is an index into Scene::actors(). The views hold until the next call, or until the scene is
  // posed.
  std::span<const FrameView> marked_views(Scene& scene, size_t model, const Camera& camera);

 private:
  struct Subject {
    explicit Subject(const BoundModel& bound_model)
        : prepared(bound_model.prepared),
          swing_settings(bound_model.swing_settings),
          mesh(bound_model),
          finder(mesh) {}

    std::shared_ptr<const PreparedModel> prepared;
    SwingSettingsPointer swing_settings;
    ClothMesh mesh;
    CrossingFinder finder;
  };

  std::array<std::unique_ptr<Subject>, 2> subjects_;  // By side.
  std::vector<glm::vec3> points_;
  std::vector<FrameView> views_;
};

}  // namespace odori
