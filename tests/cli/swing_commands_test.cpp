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

// Its ponytail carries a blue square, so that a picture shows how it hangs.
Model flag_model() {
  Model model = doll_model();
  add_square(model, {0, 10.5f, -1}, 0.7f, {0, 0, 1, 1});
  for (Vertex& vertex : std::span(model.vertices).last(4)) vertex.bones[0] = count_of(model.bones) - 1;
  return model;
}

class SwingCommands : public testing::Test {
 protected:
  Outcome run(const char* command, Arguments options) const {
    options.insert(options.begin(), {command, model, dance});
    return run_odori(options);
  }

  std::string pose_with(Arguments options) const {
    options.insert(options.end(), {"--frames", "25"});
    const Outcome outcome = run("pose", options);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.output;
  }

  Image picture_with(Arguments options, const char* size = "300x300") const {
    const std::string path = folder.path() / "out.png";
    options.insert(options.end(), {"-o", path, "--frames", "8", "--size", size, "--eye=0,10,-40",
                                   "--no-self-shadow", "--no-floor"});
    EXPECT_EQ(run("render", options).status, 0);
    return decode_image(read_file(path));
  }

  // Below the titles.
  static std::vector<Pixel> columns_of(const Image& image, int first, int end) {
    std::vector<Pixel> pixels;
    for (int y = 40; y < image.height; ++y)
      pixels.insert(pixels.end(), &image.at(first, y), &image.at(first, y) + (end - first));
    return pixels;
  }

  TemporaryFolder folder;
  std::string model = folder.write("doll.pmx", write_pmx(flag_model()));
  std::string dance = folder.write("dance.vmd", write_vmd(sway_motion()));
  std::string windy = folder.write("windy.jiggle", R"({"version": 1, "wind": {"strength": 1, "from": 90}})");
};

TEST_F(SwingCommands, SettingsComeFromTheOptionTheFileListOrBesideTheModel) {
  const std::string calm = pose_with({"--physics", "verlet"});
  const std::string blown = pose_with({"--physics", "verlet", "--jiggle", windy});
  EXPECT_NE(calm, pose_with({}));
  EXPECT_NE(calm, blown);
  EXPECT_EQ(pose_with({windy, "--physics", "verlet"}), blown);
  std::filesystem::copy_file(windy, folder.path() / "doll.jiggle");
  EXPECT_EQ(pose_with({"--physics", "verlet"}), blown);
}

TEST_F(SwingCommands, ABrokenFileStopsAJobThatNeedsItAndIsLeftAlone) {
  const std::string broken =
      folder.write("doll.jiggle", "{\n\"bones\": [{\"name\": \"髪0\", \"damping\": -1}]}");
  for (const Outcome& outcome : {run("pose", {}), run("tune", {"--jiggle", windy, "-o", broken})}) {
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("doll.jiggle: line 2: \"damping\" is -1"));
  }
  EXPECT_THAT(std::string(as_text(read_file(broken))), HasSubstr("-1"));
  EXPECT_EQ(run("pose", {"--physics", "off"}).status, 0);
  EXPECT_THAT(run("info", {}).output, HasSubstr("doll.jiggle: line 2"));
}

TEST_F(SwingCommands, BothPrintsBulletsRowsAndThenVerlets) {
  const std::string verlet = pose_with({"--physics", "verlet"});
  EXPECT_EQ(pose_with({"--physics", "both"}),
            pose_with({"--physics", "bullet"}) + verlet.substr(verlet.find('\n') + 1));
}

TEST_F(SwingCommands, EachLayoutShowsEachSideAsItLooksAlone) {
  const Image first = picture_with({"--physics", "verlet", "--jiggle", windy});
  const Image second = picture_with({"--physics", "verlet"});
  ASSERT_FALSE(first == second);

  const Image split = picture_with({"--jiggle-before", windy}, "600x300");
  EXPECT_TRUE(columns_of(split, 0, 299) == columns_of(first, 0, 299));
  EXPECT_TRUE(columns_of(split, 300, 600) == columns_of(second, 0, 300));
  EXPECT_GT(split.at(14, 18).r, split.at(14, 18).b + 100) << "an amber title";
  EXPECT_GT(split.at(586, 18).b, split.at(586, 18).r + 100) << "a blue title";

  const Image wipe = picture_with({"--jiggle-before", windy, "--wipe", "0.4"});
  EXPECT_TRUE(columns_of(wipe, 0, 119) == columns_of(first, 0, 119));
  EXPECT_TRUE(columns_of(wipe, 120, 300) == columns_of(second, 120, 300));

  EXPECT_FALSE(columns_of(picture_with({"--jiggle-before", windy, "--layout", "ghost"}), 0, 300) ==
               columns_of(first, 0, 300));
  EXPECT_TRUE(columns_of(picture_with({"--sides", "verlet,verlet", "--layout", "ghost", "--msaa", "1"}), 0,
                         300) == columns_of(picture_with({"--physics", "verlet", "--msaa", "1"}), 0, 300));
}

TEST_F(SwingCommands, TrailsAreDrawnForAPartOrABone) {
  EXPECT_FALSE(picture_with({"--trails", "hair"}) == picture_with({}));
  EXPECT_TRUE(picture_with({"--trails", "髪5"}) == picture_with({"--trails", "hair"}));
  EXPECT_THAT(run("render", {"--trails", "wings", "-o", "never.png"}).errors, HasSubstr("\"wings\""));
}

TEST_F(SwingCommands, ComparePrintsATableOrJsonAndWritesAReport) {
  const std::string report = folder.path() / "report.html";
  EXPECT_THAT(run("compare", {"--report", report}).output,
              testing::ContainsRegex("hair +Bullet .*\n +Verlet .*\nwhole model"));
  EXPECT_THAT(std::string(as_text(read_file(report))), HasSubstr("data:image/png;base64,iVBOR"));

  const auto facts =
      nlohmann::json::parse(run("compare", {"--json", "--sides", "off,verlet", "--frames", "10:50"}).output);
  EXPECT_EQ(facts["sides"], R"(["off", "verlet"])"_json);
  EXPECT_EQ(facts["last_frame"], 50);
  EXPECT_EQ(facts["parts"][0]["name"], "hair");
  EXPECT_GT(facts["total"]["distance"], 0.1);
  EXPECT_TRUE(facts["total"]["better"].is_null());
  EXPECT_EQ(facts["total"]["verdict"], "There is little between them.");
  for (const char* key : {"crumple_pct", "crease_pct", "jolt_pct", "clip_pct", "stretch_pct_p99",
                          "stretch_pct_max", "swing", "shake", "cost_us"})
    EXPECT_TRUE(facts["total"]["verlet"][key].is_number()) << key;
  for (const char* key : {"legs", "trunk", "arms", "all", "parts"})
    EXPECT_TRUE(facts["total"]["verlet"]["through"][key].is_number()) << key;
}

TEST_F(SwingCommands, TunePrintsTheSettingsThatItWouldWrite) {
  const std::string written = folder.path() / "tuned.jiggle";
  const auto report =
      nlohmann::json::parse(run("tune", {"--goal", "bullet", "-o", written, "--json"}).output);
  EXPECT_GT(report["checked_frames"][0], report["fitted_frames"][1]);
  const std::string printed = folder.write("printed.jiggle", run("tune", {"--goal", "bullet"}).output);
  const std::string tuned = pose_with({"--physics", "verlet", "--jiggle", written});
  EXPECT_EQ(pose_with({"--physics", "verlet", "--jiggle", printed}), tuned);
  EXPECT_NE(pose_with({"--physics", "verlet"}), tuned);
  EXPECT_FALSE(std::filesystem::exists(folder.path() / "doll.jiggle"));
}

TEST_F(SwingCommands, TuneSeeksLooksByDefaultAndNeedsNoRigidBodiesForThat) {
  const Outcome outcome = run_odori({"tune", folder.write("bare.pmx", write_pmx(bodiless_model())), dance,
                                     "-o", folder / "tuned.jiggle", "--json"});
  const auto report = nlohmann::json::parse(outcome.output);
  EXPECT_EQ(report["goal"], "looks");
  EXPECT_TRUE(report["total"]["bullet"].is_null());
  EXPECT_EQ(report["total"]["after"]["through"]["all"], 0);
  EXPECT_GT(report["total"]["after"]["swing"], 0);
}

TEST_F(SwingCommands, EveryJsonReportHasTheWarnings) {
  Model damaged = flag_model();
  damaged.bones[0].parent = 99;
  const std::string file = folder.write("damaged.pmx", write_pmx(damaged));
  for (Arguments command :
       std::vector<Arguments>{{"bench"}, {"check"}, {"compare"}, {"tune", "-o", folder / "tuned.jiggle"}}) {
    command.insert(command.end(), {file, dance, "--json"});
    const Outcome outcome = run_odori(command);
    ASSERT_NE(outcome.output, "") << outcome.errors;
    EXPECT_THAT(nlohmann::json::parse(outcome.output).at("warnings").dump(), HasSubstr("parent"))
        << command[0];
  }
}

TEST_F(SwingCommands, WhatCannotBeDoneIsRefused) {
  for (const Outcome& outcome :
       {run("compare", {model}), run("compare", {"--frames", "1,2"}), run("compare", {"--sides", "bullet"}),
        run("tune", {"--json"}), run("tune", {"--goal", "mmd"})})
    EXPECT_EQ(outcome.status, 2) << outcome.errors;
  EXPECT_EQ(run("compare", {"--report", dance}).status, 1);
  const Outcome bare =
      run_odori({"tune", "--goal", "bullet", folder.write("bare.pmx", write_pmx(bodiless_model())), dance});
  EXPECT_EQ(bare.status, 1);
  EXPECT_THAT(bare.errors, HasSubstr("bare.pmx: Bullet swings nothing"));
}

}  // namespace
}  // namespace odori::test
