#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "player/media/image.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace odori::test {
namespace {

using testing::HasSubstr;

class LookOptions : public testing::Test {
 protected:
  Outcome render(Arguments more) const {
    more.insert(more.begin(), {"render", model_, "--size", "32x32", "-o", folder / "out.png"});
    return run_odori(more);
  }

  Pixel corner_with(const Arguments& more) const {
    EXPECT_EQ(render(more).errors, "");
    return decode_image(read_file(folder / "out.png")).at(0, 0);
  }

  TemporaryFolder folder;

 private:
  std::string model_ = folder.write("doll.pmx", write_pmx(doll_model()));
};

TEST_F(LookOptions, ChangeTheLookWhereverTheyStand) {
  const Pixel dark = corner_with({"--look", "night", "--no-dither"});
  EXPECT_GT(dark.b, dark.r);
  EXPECT_LT(dark.b, 100);
  const Pixel grey = corner_with({"--saturation", "0", "--look", "night"});
  EXPECT_EQ(grey.b, grey.r);
  const std::string green = folder.write(
      "green.look", R"({"format": "odori look", "version": 1, "grading": {"on": true, "tint": [0, 1, 0]}})");
  EXPECT_EQ(corner_with({green, "--background", "ffffff"}), (Pixel{0, 255, 0}));
  EXPECT_EQ(corner_with({"--look", green, "--background", "ffffff", "--no-grading"}), (Pixel{255, 255, 255}));
  EXPECT_THAT(run_odori({"info", green}).output, testing::ContainsRegex("effect +grading"));
}

TEST_F(LookOptions, NameWhatIsWrongAndWriteNothing) {
  EXPECT_THAT(render({"--look", "shiny"}).errors, HasSubstr("anime"));
  const Outcome outcome = render({"--lut-file", folder.write("bad.cube", "LUT_3D_SIZE 2\n0 0 x")});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.errors, HasSubstr("bad.cube: line 2"));
  EXPECT_FALSE(std::filesystem::exists(folder / "out.png"));
}

}  // namespace
}  // namespace odori::test
