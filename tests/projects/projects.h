#pragma once

#include "formats/mmd/pmx.h"
#include "player/project/saving/scene_file.h"
#include "player/runtime/scene.h"
#include "tests/support/models.h"
#include "tests/support/pmm_writer.h"
#include "tests/support/samples.h"
#include "tests/support/zips.h"

namespace odori::test {

// A folder with all the files of kitchen_sink_show() in it, but for its effect.
class Projects : public testing::Test {
 protected:
  static constexpr const char* kDollPath = R"(C:\MMD\UserFile\Model\doll.pmx)";
  static constexpr const char* kPropPath = R"(UserFile\Accessory\prop.x)";

  Projects() {
    folder.write("UserFile/Model/doll.pmx", write_pmx(doll_model()));
    folder.write("UserFile/Accessory/prop.x", binary_x());
    folder.write("song.wav", click_track(8000, 0.1, {}));
  }

  std::filesystem::path write(const char* name = "show.pmm") const {
    return folder.write(name, show.written());
  }
  SceneReading read(const SearchHints& hints = {}) const { return read_scene(write(), nullptr, hints); }
  Project open() const { return read().scene.project; }

  Project saved_and_opened(const Project& project) const {
    const std::filesystem::path path =
        folder.write("show.odori", write_scene({project}, folder / "show.odori"));
    const SceneReading reading = read_scene(path);
    EXPECT_THAT(reading.lost, testing::IsEmpty());
    return reading.scene.project;
  }

  static Transform bone_at(Scene& scene, Frame frame, size_t model, BoneIndex bone) {
    scene.pose_at(frame);
    return world_from_bone(scene.actors()[model].pose(), bone);
  }

  static std::vector<Pose> poses_of(const Project& project, std::initializer_list<Frame> frames) {
    Scene scene(project);
    std::vector<Pose> poses;
    for (const Frame frame : frames) {
      scene.pose_at(frame);
      for (const Actor& actor : scene.actors()) poses.push_back(actor.pose());
    }
    return poses;
  }

  TemporaryFolder folder;
  Show show;
  BoneIndex head = index_of(doll_model().bones, "頭");
};

}  // namespace odori::test
