#include "formats/mmd/pmx.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

TEST(CameraOption, TheAutomaticCameraIsPrintedSavedAndBakedAlike) {
  const TemporaryFolder folder;
  const auto camera_of = [](Arguments more) {
    more.insert(more.begin(), {"pose", "--of", "camera", "--frames", "0,3"});
    const std::string csv = run_odori(more).output;
    return csv.substr(0, csv.find("\n3,"));
  };
  const std::string planned = camera_of({"--camera", "auto", "--seed", "5"});
  EXPECT_THAT(planned, HasSubstr("\n0,-"));
  EXPECT_NE(camera_of({"--camera", "auto"}), planned);
  ASSERT_EQ(run_odori({"scene", "--seed", "5", "-o", folder / "a.odori"}).status, 0);
  EXPECT_EQ(camera_of({folder / "a.odori"}), planned);
  EXPECT_EQ(camera_of({folder / "a.odori", "--camera", "motion"}), camera_of({}));
  ASSERT_EQ(run_odori({"bake", folder / "a.odori", "--of", "camera", "-o", folder / "a.vmd"}).status, 0);
  EXPECT_EQ(camera_of({folder / "a.vmd"}), planned);
}

TEST(CameraOption, SaysWhatIsMissing) {
  EXPECT_THAT(run_odori({"pose", "--camera", "keys"}).errors, HasSubstr("no camera keys"));
  EXPECT_EQ(run_odori({"render", "--camera", "auto", "--eye=0,1,2", "-o", "unused.png"}).status, 2);
}

TEST(LipSyncOption, MovesTheMouthOfTheModelBeforeIt) {
  const TemporaryFolder folder;
  const std::string doll = folder.write("doll.pmx", write_pmx(doll_model()));
  const std::string voice = folder.write("voice.lab", "0 1 a");
  const auto mouths = [](Arguments more) {
    more.insert(more.begin(), {"pose", "--of", "morphs", "--frames", "15"});
    return run_odori(more).output;
  };
  EXPECT_EQ(mouths({doll, "--lip-sync", voice, doll}),
            "frame,morph,weight\n15,あ,0.850000\n15,あ,0.000000\n");
  EXPECT_EQ(mouths({doll, doll, "--lip-sync", voice}),
            "frame,morph,weight\n15,あ,0.000000\n15,あ,0.850000\n");
  ASSERT_EQ(run_odori({"scene", doll, "-o", folder / "a.odori"}).status, 0);
  EXPECT_EQ(mouths({folder / "a.odori", "--lip-sync", voice, doll}),
            mouths({doll, "--lip-sync", voice, doll}));
  EXPECT_THAT(
      run_odori({"pose", folder.write("leg.pmx", write_pmx(leg_model())), "--lip-sync", voice}).errors,
      HasSubstr("leg.pmx: it has no morph"));
}

}  // namespace
}  // namespace odori::test
