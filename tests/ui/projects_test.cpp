#include "player/project/saving/scene_file.h"
#include "tests/support/pmm_writer.h"
#include "tests/support/samples.h"
#include "tests/ui/real_window.h"

namespace odori::test {
namespace {

class ProjectWindow : public RealWindow {
 protected:
  Arguments files_to_open() const override {
    folder.write("disk/UserFile/Model/far.pmx", write_pmx(shod_doll()));
    folder.write("disk/UserFile/Accessory/mic.x", binary_x());
    Show show;
    show.add_model(shod_doll(), R"(C:\MMD\UserFile\Model\far.pmx)", sway_motion());
    show.add_accessory(R"(C:\MMD\UserFile\Accessory\mic.x)");
    return {folder.write("mine/show.pmm", show.written())};
  }

  Project saved_as_a_scene() const {
    click_each({"File", "Save scene"});
    name_the_file(folder / "show");
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / "show.odori"); }));
    return read_scene(folder / "show.odori").scene.project;
  }
};

TEST_F(ProjectWindow, AsksForLostFilesRemembersMmdsFolderAndSetsLinks) {
  click("Find...");
  name_the_file(folder / "disk/UserFile/Accessory/mic.x");
  ASSERT_TRUE(lacks("Open without them"));
  click_each({"Close", "mic.x"});
  scroll_to("Outside parents");
  click("Outside parents");
  scroll_to("Put down");
  click_each({"Parent", "人形"});
  scroll_to("Put down");
  click_each({"Hang from here", "camera", "On a bone", "Follow from here"});
  const Project project = saved_as_a_scene();
  EXPECT_EQ(project.models.at(1).links.at(0).parent, project.models[0].id);
  EXPECT_TRUE(project.camera_links.at(0).view);
  EXPECT_EQ(quit().status, 0);
  const Outcome later = Process(odori_command({"pose", folder / "mine/show.pmm", "--frames", "0"}),
                                {"XDG_CONFIG_HOME=" + (folder / "config").string()})
                            .wait();
  EXPECT_THAT(later.output, testing::HasSubstr("センター"));
}

}  // namespace
}  // namespace odori::test
