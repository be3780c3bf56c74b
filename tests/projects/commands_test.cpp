// The real program, on projects.
#include <nlohmann/json.hpp>

#include "base/files/file_io.h"
#include "base/text.h"
#include "formats/mmd/vmd.h"
#include "player/media/image.h"
#include "player/project/motion_source.h"
#include "tests/projects/projects.h"
#include "tests/support/process.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

Image rendered(Arguments arguments) {
  const TemporaryFolder folder;
  arguments.insert(arguments.begin(), {"render", "-o", folder / "out.png"});
  // Mesa never frees some of its memory.
  const Outcome outcome = Process(odori_command(arguments), {"ASAN_OPTIONS=detect_leaks=0"}).wait();
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  return decode_image(read_file(folder / "out.png"));
}

class ProjectCommands : public Projects {
 protected:
  // A square that fills the picture.
  void add_pane(const char* name, const char* colour, float z, float opacity = 1) {
    folder.write(name, fmt::format(R"(xof 0302txt 0064
      Mesh {{ 4; -9;-9;0;, -9;9;0;, 9;9;0;, 9;-9;0;; 1; 4;0,1,2,3;;
              MeshMaterialList {{ 1; 1; 0;; Material {{ 0;0;0;1;; 5; 0;0;0;; {};; }} }} }})",
                                   colour));
    show.add_accessory(name, {{0, {.position = {0, 0, z}, .opacity = opacity}}});
  }

  Pixel middle() const { return rendered({write(), "--size", "8x8", "--no-self-shadow"}).at(4, 2); }
};

TEST_F(ProjectCommands, DrawInTheAuthorsOrderWithOpacityAndAddedLight) {
  add_pane("red.x", "1;0;0", 5);
  add_pane("blue.x", "0;0;1", 0, 0.6f);
  EXPECT_EQ(middle(), (Pixel{102, 0, 153}));
  show.accessories[1].is_additive = true;
  EXPECT_EQ(middle(), (Pixel{255, 0, 153}));
  show.accessories[1].is_additive = false;
  show.accessories[0].draw_order = 2;
  show.has_black_background = true;
  EXPECT_EQ(middle(), (Pixel{0, 0, 153})) << "what is drawn first hides what is behind it, as in MMD";
}

TEST_F(ProjectCommands, TakeTheBackgroundPictureTheEffectsAndTheSize) {
  folder.write("back.png", encode_png(Image(1, 1, {128, 128, 128})));
  show.background_picture = R"(C:\Pictures\back.png)";
  show.output_size = {24, 40};
  show.shows_axes = false;
  show.add_accessory("Diffusion7.x", {{}, {10, {.is_visible = false}}});
  const Image soft = rendered({write()});
  EXPECT_EQ(std::pair(soft.width, soft.height), std::pair(24, 40));
  EXPECT_NEAR(soft.at(9, 9).r, 0.456 * 255, 1.5);
  EXPECT_EQ(rendered({write(), "--frames", "10"}).at(9, 9).r, 128);
  EXPECT_EQ(rendered({write(), "--no-soft-focus"}).at(9, 9).r, 128);
  show.output_size = {4321, 7680};
  EXPECT_EQ(open().exporting.size, glm::ivec2(1080, 1920));
}

TEST_F(ProjectCommands, DoNotMendAModelThatIsLost) {
  show.add_model(doll_model(), "").path = R"(C:\Models\gone.pmx)";
  const Outcome outcome = run_odori({"mend", write(), "-o", folder / "mended.pmx"});
  EXPECT_NE(outcome.status, 0);
  EXPECT_THAT(outcome.errors, HasSubstr("gone.pmx"));
  EXPECT_FALSE(std::filesystem::exists(folder / "mended.pmx"));
}

TEST_F(ProjectCommands, GiveSettingsToTheModelThatFillsALostOnesPlace) {
  show.add_model(doll_model(), "").path = R"(C:\Models\gone.pmx)";
  const TemporaryFolder elsewhere;
  const Outcome outcome = run_odori(
      {"scene", write(), elsewhere.write("gone.pmx", write_pmx(doll_model())),
       elsewhere.write("slow.rig", R"({"version": 1, "chains": [{"goal": "左足ＩＫ", "iterations": 7}]})"),
       "-o", folder / "a.odori"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(read_scene(folder / "a.odori").scene.project.models.at(0).ik_settings->chains.at(0).iterations,
            7);
}

TEST_F(ProjectCommands, PlayWhatIsFoundAndDescribeWhatIsNot) {
  show = kitchen_sink_show(1);
  const TemporaryFolder elsewhere;
  const std::string path = elsewhere.write("show.pmm", show.written());
  const Outcome info = run_odori({"info", "--json", path});
  EXPECT_EQ(info.status, 0);
  const nlohmann::json facts = nlohmann::json::parse(info.output).at(0);
  EXPECT_EQ(facts["kind"], "project");
  EXPECT_EQ(facts["models"], 2);
  EXPECT_EQ(facts["accessories"], 2);
  EXPECT_EQ(facts["lost_files"].size(), 4U);
  EXPECT_THAT(run_odori({"render", path, "--size", "8x8", "-o", elsewhere / "a.png"}).errors,
              HasSubstr("doll.pmx was not found"));
  const Outcome found = run_odori({"pose", path, "--frames", "35", "--search", folder.path()});
  EXPECT_THAT(found.errors, testing::Not(HasSubstr("not found")));
  EXPECT_EQ(found.output, run_odori({"pose", write(), "--frames", "35"}).output);
}

TEST_F(ProjectCommands, BakeAndSwapTheModelThatIsNamed) {
  show = kitchen_sink_show(2);
  EXPECT_THAT(run_odori({"bake", write(), "-o", folder / "a.vmd"}).errors,
              HasSubstr("--model: 1 is doll.pmx, 2 is doll.pmx"));
  ASSERT_EQ(run_odori({"bake", write(), "--model", "leg", "--swap",
                       "1=" + folder.write("leg.pmx", write_pmx(leg_model())).string(), "--keep-ik", "-o",
                       folder / "a.vmd"})
                .status,
            0);
  Warnings unheard;
  EXPECT_TRUE(read_vmd(read_file(folder / "a.vmd"), unheard).bones.at(0).keys == sway_motion().bones[0].keys);
}

using RealProjects = RealFiles;

TEST_F(RealProjects, AllOpenButForTheOneThatIsCutShort) {
  int opened = 0;
  for (const std::filesystem::path& path : find({".pmm"})) {
    if (path.filename() == "a.pmm") {
      EXPECT_THAT(run_odori({"pose", path}).errors, HasSubstr("a.pmm: camera keys: the file ends too early"));
      continue;
    }
    ++opened;
    const Image image = rendered({path, "--size", "32x32", "--no-grid"});
    if (path.filename() == "test.pmm") {
      EXPECT_EQ(std::ranges::count(image.pixels, image.pixels[0]), 32 * 32) << "it has only stand-ins";
    }
  }
  EXPECT_EQ(opened, 4);
  const std::filesystem::path tool = corpus / "projects/tool-written";
  EXPECT_EQ(
      run_odori({"pose", tool / "pmm/ik_multi_bone_from_pmx_vmd.pmm"}).output,
      run_odori({"pose", tool / "pmx/ik_multi_axis_limit.pmx", tool / "vmd/ik_multi_bone_nondefault.vmd"})
          .output);
}

TEST_F(RealProjects, BuiltFromRealFilesPoseAndDrawAsThoseDoSingly) {
  const std::filesystem::path model = corpus / "models/lat-miku/Lat式ミクVer2.31_White.pmd";
  const std::filesystem::path dance = corpus / "motions/wavefile/wavefile_v2.vmd";
  const std::filesystem::path camera = corpus / "motions/wavefile-camera/wavefile_camera.vmd";
  const std::filesystem::path stage = corpus / "stages/nicosolid/nicosolid_stage.x";
  const auto motion_of = [](const std::filesystem::path& path) {
    return std::get<MotionPointer>(load_asset(path))->motion;
  };
  Show show;
  show.add_model(std::get<ModelPointer>(load_asset(model))->model,
                 R"(D:\MMD\lat-miku\Lat式ミクVer2.31_White.pmd)", motion_of(dance))
      .slot = 3;
  show.add_accessory(R"(D:\MMD\nicosolid\nicosolid_stage.x)").slot = 5;
  show.view = motion_of(camera);
  const Arguments picture{"--frames", "100", "--size", "320x180", "--background", "ffffff"};
  const auto with = [](Arguments arguments, const Arguments& more) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
  };
  const Arguments singly{model, dance, camera, stage};
  const std::string poses = run_odori(with({"pose", "--frames", "0,100.5"}, singly)).output;
  const Image image = rendered(with(singly, picture));
  const TemporaryFolder folder;
  for (show.version = 1; show.version <= 2; ++show.version) {
    show.seed = show.version;
    const Arguments project{folder.write("show.pmm", show.written()), "--search", corpus};
    EXPECT_TRUE(run_odori(with({"pose", "--frames", "0,100.5"}, project)).output == poses) << show.version;
    EXPECT_TRUE(rendered(with(project, picture)).pixels == image.pixels) << show.version;
  }
}

}  // namespace
}  // namespace odori::test
