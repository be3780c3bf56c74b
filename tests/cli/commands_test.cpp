#include <nlohmann/json.hpp>

#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/media/image.h"
#include "tests/support/models.h"
#include "tests/support/process.h"
#include "tests/support/skirt.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

class Commands : public testing::Test {
 protected:
  std::string in_folder(const char* name) const { return folder.path() / name; }

  static Image picture_at(const std::string& path) { return decode_image(read_file(path)); }
  static ptrdiff_t lines_in(const std::string& text) { return std::ranges::count(text, '\n'); }

  TemporaryFolder folder;
  std::string model = folder.write("人形 %s.pmx", write_pmx(doll_model()));
  std::string dance = folder.write("dance.vmd", write_vmd(sway_motion()));
};

TEST_F(Commands, InfoPrintsTheDocumentedFields) {
  Model textured = doll_model();
  textured.textures = {"gone.png"};
  textured.materials[0].texture = 0;
  textured.morphs.clear();
  const Outcome outcome = run_odori({"info", folder.write("a.pmx", write_pmx(textured)), dance, "--json"});
  ASSERT_EQ(outcome.status, 0);
  nlohmann::json files = nlohmann::json::parse(outcome.output);
  const nlohmann::json found = files;
  files[0].update(
      R"({"kind": "model", "vertices": 4, "triangles": 2, "bones": 12, "morphs": 0, "ik_chains": 1,
                      "rigid_bodies": 7, "joints": 6, "missing_textures": ["gone.png"]})"_json);
  files[1].update(
      R"({"kind": "motion", "bone_keys": 4, "morph_keys": 3, "camera_keys": 0, "last_frame": 90})"_json);
  files[1]["path"] = dance;
  EXPECT_EQ(found, files);
  EXPECT_THAT(found[0]["warnings"].dump(), HasSubstr("gone.png"));
  EXPECT_THAT(found[1]["warnings"].dump(), HasSubstr("the model has no あ"));
}

TEST_F(Commands, BenchPrintsTheDocumentedFields) {
  const auto figures = [&](const char* physics) {
    return nlohmann::json::parse(run_odori({"bench", model, dance, "--json", "--physics", physics}).output);
  };
  const nlohmann::json swung = figures("bullet");
  for (const char* field : {"load_ms", "settle_ms", "animation_us", "physics_us", "total_us", "peak_rss_mb"})
    EXPECT_GT(swung.at(field), 0) << field;
  EXPECT_EQ(figures("off").at("physics_us"), 0);
}

TEST_F(Commands, RenderSaysSoWhenOpenGlIsTooOld) {
  const Outcome outcome =
      Process(odori_command({"render", model, "-o", in_folder("a.png")}), {"MESA_GL_VERSION_OVERRIDE=3.0"})
          .wait();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("OpenGL 3.3 is not available"));
}

TEST_F(Commands, TheLightsColourMayBeSpeltEitherWay) {
  const auto scene_with = [&](const char* option) {
    EXPECT_EQ(run_odori({"scene", model, option, "ff0000", "-o", in_folder("lit.odori")}).status, 0);
    return nlohmann::json::parse(read_file(in_folder("lit.odori")));
  };
  for (const char* option : {"--light-colour", "--light-color"})
    EXPECT_EQ(scene_with(option).at("light").at("colour"), "[1, 0, 0]"_json);
}

TEST_F(Commands, PosesDoNotDependOnTheProcessorsVectorUnitsOrTheLocale) {
  const Arguments command = odori_command({"pose", "--physics", "both", "--frames", "60.25"});
  const std::string usual = Process(command).wait().output;
  ASSERT_THAT(usual, HasSubstr("センター"));
  EXPECT_EQ(Process(command,
                    {"GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-FMA4,-AVX2,-AVX,-SSE4_1", "LC_ALL=de_DE.UTF-8"})
                .wait()
                .output,
            usual);
}

TEST_F(Commands, NamesThatLookLikeCodeStayText) {
  Model odd = skirt_model();
  for (size_t index = 0; const char* name : {"%s%n", "=1+1", "-i", "<b>", "{}"})
    odd.bones[odd.bones.size() - ++index].name = name;
  odd.name = "<b>%s";
  const std::string file = folder.write("-i <b>%s.pmx", write_pmx(odd));
  EXPECT_THAT(run_odori({"pose", file}).output, testing::AllOf(HasSubstr(",%s%n,"), HasSubstr(",'=1+1,"),
                                                               HasSubstr(",'-i,"), HasSubstr(",{},")));
  ASSERT_EQ(run_odori({"compare", file, dance, "--frames", "0:5", "--report", in_folder("a.html")}).status,
            0);
  const std::string page(as_text(read_file(in_folder("a.html"))));
  EXPECT_THAT(page, testing::AllOf(HasSubstr("&#60;b&#62;%s"), testing::Not(HasSubstr("<b>%s"))));
  const Arguments render{"env",    "-C",   folder.path(), odori_command({}).front(),
                         "render", file,   "--frames",    "0:1",
                         "--size", "32x32"};
  for (const std::string name : {"-i.mp4", "concat:a|b %d.gif"}) {
    Arguments command = render;
    command.push_back("--output=" + name);
    EXPECT_EQ(Process(command).wait().errors, "");
    EXPECT_FALSE(read_start_of_file(folder.path() / name, 1).empty()) << name;
  }
}

TEST_F(Commands, InfoDescribesTheGoodFilesBesideABadOne) {
  const Outcome outcome = run_odori({"info", in_folder("absent.pmx"), model});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("absent.pmx"));
  EXPECT_THAT(outcome.output, HasSubstr("人形 %s.pmx: PMX model"));
}

TEST_F(Commands, PosePrintsEveryBoneOfEveryFrame) {
  const Outcome outcome = run_odori({"pose", model, dance});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.errors, "");
  EXPECT_EQ(lines_in(outcome.output), 1 + 91 * 12);
  EXPECT_THAT(outcome.output,
              testing::StartsWith("frame,bone,x,y,z,qx,qy,qz,qw\n0,センター,0.000000,8.000000,"));
  EXPECT_THAT(outcome.output, HasSubstr("\n20,センター,3.000000,6.000000,0.000000,"));

  ASSERT_EQ(run_odori({"pose", dance, model, "-o", in_folder("out.csv")}).status, 0);
  EXPECT_EQ(as_text(read_file(in_folder("out.csv"))), outcome.output);
}

TEST_F(Commands, PoseObeysItsOptions) {
  EXPECT_EQ(lines_in(run_odori({"pose", model, dance, "--frames", "10:12", "--fps", "60"}).output),
            1 + 5 * 12);
  const char* stiff_hair = "20,髪5,3.000000,9.000000,1.000000,";
  const char* straight_leg = "20,左足首,3.000000,-1.000000,0.000000,";
  EXPECT_THAT(run_odori({"pose", model, dance, "--frames", "20", "--physics", "off", "--no-ik"}).output,
              testing::AllOf(HasSubstr(stiff_hair), HasSubstr(straight_leg)));
  EXPECT_THAT(run_odori({"pose", model, dance, "--frames", "20"}).output,
              testing::Not(testing::AnyOf(HasSubstr(stiff_hair), HasSubstr(straight_leg))));
}

TEST_F(Commands, PosePrintsTheCamera) {
  const std::string camera =
      folder.write("camera.vmd", write_vmd({.camera = {{0}, {10, {.distance = -25}}}}));
  EXPECT_THAT(run_odori({"pose", camera, "--of", "camera", "--frames", "5"}).output,
              testing::StartsWith("frame,distance,x,y,z,rx,ry,rz,fov\n5,-35.000000,0.000000,10.000000,"));
}

TEST_F(Commands, RenderNeedsNoDisplay) {
  const Outcome outcome = run_odori(
      {"render", model, "-o", in_folder("a.png"), "--size", "64x48", "--background", "00ff00", "--no-floor"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(outcome.errors, "");
  const Image image = picture_at(in_folder("a.png"));
  EXPECT_EQ(std::pair(image.width, image.height), std::pair(64, 48));
  EXPECT_EQ(image.at(32, 24), (Pixel{255, 0, 0}));
  EXPECT_EQ(image.at(0, 0), (Pixel{0, 255, 0}));
}

TEST_F(Commands, RenderWritesASequenceWhoseFramesMatchSinglePictures) {
  const Arguments common{"render",          model,   dance, "--size", "64x64", "--eye=0,10,-40",
                         "--target=0,10,0", "--fov", "40"};
  for (const Arguments& more : {Arguments{"--frames", "18:20", "-o", in_folder("f_%03d.png")},
                                {"--frames", "20", "-o", in_folder("one.png")}}) {
    Arguments arguments = common;
    arguments.insert(arguments.end(), more.begin(), more.end());
    ASSERT_EQ(run_odori(arguments).status, 0);
  }
  EXPECT_TRUE(picture_at(in_folder("f_020.png")) == picture_at(in_folder("one.png")));
  EXPECT_FALSE(picture_at(in_folder("f_018.png")) == picture_at(in_folder("one.png")));
}

TEST_F(Commands, ABadFileGivesOneLineAndStatus1AndWritesNothing) {
  Bytes cut = write_pmx(doll_model());
  cut.resize(cut.size() - 150);
  const std::string bad = folder.write("cut.pmx", cut);
  const std::string old = folder.write("old.png", "precious");
  for (const Arguments& arguments :
       {Arguments{bad}, {"info", bad}, {"pose", bad, "-o", old}, {"render", bad, "-o", old}}) {
    const Outcome outcome = run_odori(arguments);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::MatchesRegex("odori: [^\n]*cut.pmx: joints: [^\n]*\n"));
  }
  EXPECT_EQ(as_text(read_file(old)), "precious");
}

TEST_F(Commands, NeverOverwriteAnInputOrAModel) {
  const Bytes before = read_file(dance);
  EXPECT_EQ(run_odori({"pose", model, dance, "-o", dance}).status, 1);
  EXPECT_EQ(run_odori({"pose", model, "-o", dance}).status, 1);
  EXPECT_EQ(read_file(dance), before);

  Model textured = doll_model();
  textured.textures = {"Skin.png"};
  textured.materials[0].texture = 0;
  const Outcome outcome =
      run_odori({"render", folder.write("a.pmx", write_pmx(textured)), "-o", folder.write("skin.png", "")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("one of the files being read"));
}

TEST_F(Commands, NoFileMeansTheDemoAndAMotionAloneGetsItsDancer) {
  EXPECT_THAT(run_odori({"info"}).output, testing::AllOf(HasSubstr("dancer.pmx"), HasSubstr("camera.vmd")));
  EXPECT_THAT(run_odori({"pose", dance, "--frames", "20", "--physics", "off"}).output,
              testing::AllOf(HasSubstr("20,センター,3.000000,6.000000,"), HasSubstr("20,スカートA1,")));
}

TEST_F(Commands, TheWrittenDemoLooksExactlyLikeTheBuiltInOne) {
  ASSERT_EQ(run_odori({"demo", "-o", in_folder("new/demo")}).status, 0);
  const Outcome written = run_odori({"render", in_folder("new/demo/dancer.pmx"),
                                     in_folder("new/demo/dance.vmd"), in_folder("new/demo/camera.vmd"),
                                     "--frames", "140", "--size", "160x90", "-o", in_folder("written.png")});
  EXPECT_EQ(written.errors, "");
  ASSERT_EQ(
      run_odori({"render", "--frames", "140", "--size", "160x90", "-o", in_folder("built-in.png")}).status,
      0);
  EXPECT_TRUE(picture_at(in_folder("written.png")) == picture_at(in_folder("built-in.png")));
}

TEST_F(Commands, DemoKeepsAFileThatDiffersUnlessForced) {
  const Bytes own_dance = read_file(dance);
  const Outcome refused = run_odori({"demo", "-o", folder.path()});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("dance.vmd"));
  EXPECT_EQ(read_file(dance), own_dance);
  EXPECT_FALSE(std::filesystem::exists(in_folder("dancer.pmx")));

  EXPECT_EQ(run_odori({"demo", "-o", folder.path(), "--force"}).status, 0);
  EXPECT_NE(read_file(dance), own_dance);
  EXPECT_EQ(run_odori({"demo", "-o", folder.path()}).status, 0);
}

TEST_F(Commands, BadUsageGivesStatus2) {
  const std::string out = in_folder("a.png");
  for (const Arguments& arguments : {Arguments{"--nonsense"},
                                     {"demo"},
                                     {"pose", model, "--frames", "9:1"},
                                     {"pose", model, "--fps", "0"},
                                     {"pose", model, "--physics", "magic"},
                                     {"render", model},
                                     {"render", model, "-o", in_folder("a.bmp")},
                                     {"render", model, "-o", out, "--frames", "0:5"},
                                     {"render", model, "-o", out, "--size", "0x5"},
                                     {"render", model, "-o", out, "--background", "red"},
                                     {"render", model, "-o", out, "--eye=1,2"},
                                     {"render", model, "-o", out, "--eye=1,2,3", "--target=1,2,3"}}) {
    const Outcome outcome = run_odori(arguments);
    EXPECT_EQ(outcome.status, 2) << arguments.back();
    EXPECT_EQ(lines_in(outcome.errors), 1) << outcome.errors;
  }
  EXPECT_EQ(run_odori({"--help"}).status, 0);
}

TEST_F(Commands, TheWindowSaysSoWhenThereIsNoDisplay) {
  const Outcome outcome = run_odori({model});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("there is no display"));
}

TEST_F(Commands, CheckReportsFindingsAndFailsOnAnError) {
  const Outcome sound = run_odori({"check"});
  EXPECT_EQ(sound.status, 0);
  EXPECT_THAT(sound.output, HasSubstr("nothing wrong"));

  Model broken = doll_model();
  broken.ik_chains[0].iterations = 1;
  const Outcome outcome = run_odori({"check", folder.write("a.pmx", write_pmx(broken)), dance, "--json"});
  EXPECT_EQ(outcome.status, 1);
  const nlohmann::json finding = nlohmann::json::parse(outcome.output).at("findings").at(0);
  EXPECT_EQ(finding["code"], "ik-few-iterations");
  EXPECT_EQ(finding["severity"], "error");
  EXPECT_EQ(finding["bone"], "左足ＩＫ");
  EXPECT_THAT(finding["message"].get<std::string>(), HasSubstr("misses its goal"));
  EXPECT_THAT(finding["advice"].get<std::string>(), HasSubstr("loop count"));
}

TEST_F(Commands, CheckSavesANameMapThatOtherCommandsUse) {
  Model renamed = doll_model();
  renamed.bones[kCentre].name = "Hips";
  const std::string file = folder.write("a.pmx", write_pmx(renamed));
  const auto pose = [&] { return run_odori({"pose", file, dance, "--frames", "20", "--physics", "off"}); };
  const Outcome unmapped = pose();
  EXPECT_EQ(run_odori({"check", file}).status, 1);
  EXPECT_FALSE(std::filesystem::exists(in_folder("a.rig")));
  EXPECT_EQ(run_odori({"check", file, "--save-names"}).status, 0);
  EXPECT_NE(pose().output, unmapped.output);
  EXPECT_EQ(pose().errors, "");

  folder.write("a.rig", "{\n\"version\": 1,\noops");
  EXPECT_THAT(pose().errors, HasSubstr("a.rig: line 3"));
  EXPECT_EQ(run_odori({"check", file, "--save-names"}).status, 1);
  EXPECT_EQ(read_file(in_folder("a.rig")).size(), 20U);
}

TEST_F(Commands, EachIkSolverGivesItsOwnPoseAndCcdIsTheDefault) {
  const auto pose = [&](Arguments options) {
    options.insert(options.begin(), {"pose", model, dance, "--frames", "20", "--physics", "off"});
    return run_odori(options).output;
  };
  std::set<std::string> poses;
  for (const char* solver : {"ccd", "two-bone", "fabrik", "dls"}) poses.insert(pose({"--ik-solver", solver}));
  EXPECT_EQ(poses.size(), 4U);
  EXPECT_EQ(pose({}), pose({"--ik-solver", "ccd"}));
}

TEST_F(Commands, BakeWritesAMotionAndSparesItsInputs) {
  const Outcome outcome = run_odori({"bake", model, dance, "--fit", "-o", in_folder("baked.vmd")});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, HasSubstr("Played again"));
  EXPECT_THAT(outcome.errors, HasSubstr("estimate"));
  Warnings warnings;
  EXPECT_EQ(last_frame(read_vmd(read_file(in_folder("baked.vmd")), warnings)), 90U);

  EXPECT_THAT(run_odori({"bake", model, dance, "-o", dance}).errors, HasSubstr("being read"));
  EXPECT_THAT(run_odori({"bake", model, "-o", in_folder("none.vmd")}).errors, HasSubstr("no motion"));
  EXPECT_THAT(run_odori({"pose", model, dance, "--made-for", dance}).errors,
              HasSubstr("dance.vmd: this is no model"));
  EXPECT_EQ(run_odori({"bake", model, dance}).status, 2);
}

}  // namespace
}  // namespace odori::test
