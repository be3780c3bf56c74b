#pragma once

#include "player/animation/camera/camera.h"
#include "player/animation/face.h"
#include "player/demo/demo.h"
#include "player/editor/camera_edits.h"
#include "player/project/saving/scene_file.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"

namespace odori::test {

// The built-in dancer and her dance, with nothing swinging.
inline SavedScene demo_show(int dancers = 1) {
  static const ModelPointer dancer = demo::make_dancer();
  static const MotionPointer dance = demo::make_dance();
  std::vector<Asset> assets(dancers + 1, dancer);
  assets.front() = dance;
  Project project = assemble_project(assets);
  for (int place = -(dancers / 2); ModelEntry & entry : project.models)
    entry.adjustments.placement.position.x = 12.0f * static_cast<float>(place++);
  return scene_of(std::move(project), {.physics = Physics::kOff});
}

// From -1 to 1 within the picture.
inline glm::vec2 place_in_picture(const Camera& camera, float aspect, const glm::vec3& point) {
  const glm::vec4 clip = projection_matrix(camera, aspect) * view_matrix(camera) * glm::vec4(point, 1);
  return clip.w > 0 ? glm::vec2(clip) / clip.w : glm::vec2(INFINITY);
}

inline Project saved_and_read(const Project& project) {
  const TemporaryFolder folder;
  SceneReading reading =
      read_scene(folder.write("a.odori", write_scene({project}, folder / "a.odori")), demo::make_assets);
  EXPECT_THAT(reading.warnings, testing::IsEmpty());
  return std::move(reading.scene.project);
}

}  // namespace odori::test
