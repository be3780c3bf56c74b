#include "player/editor/sound_sync.h"

#include <random>

#include "tests/support/acting.h"
#include "tests/support/editing.h"

namespace odori::test {
namespace {

constexpr Seconds kPicture = 1.0 / 60;

// The device takes its sound in bursts, so what it says that it has played is off by up to 60 ms either way.
// It also runs a little fast.
TEST(SoundSync, MovesEvenlyWhateverTheCallbacksDo) {
  std::mt19937 random(1);
  std::uniform_real_distribution<Seconds> jitter(-0.06, 0.06);
  Seconds dance = 0;
  Seconds error = 0;
  for (int picture = 1; picture <= 60 * 300; ++picture) {
    if (picture % 3 == 0) error = jitter(random);
    const Seconds sound = 1.002 * picture * kPicture - 0.05;
    const Seconds step = step_towards_sound(kPicture, sound + error - dance);
    ASSERT_NEAR(step / kPicture, 1, 0.07) << picture;
    dance += step;
    ASSERT_NEAR(dance, sound, picture < 120 ? 0.06 : 1 / kFramesPerSecond) << picture;
  }
}

TEST(SoundSync, CatchesUpAfterAStallAndWaitsForADeviceThatHasStalled) {
  EXPECT_NEAR(step_towards_sound(2, 2.01), 2.01, 1e-9);
  EXPECT_EQ(step_towards_sound(kPicture, 2), 2);
  EXPECT_EQ(step_towards_sound(kPicture, -0.4), 0);

  Editor editor(scene_of(assemble_project({{asset_of(doll_model()), asset_of(sway_motion())}})));
  editor.advance(0);
  editor.advance(2, 2);
  EXPECT_EQ(editor.transport.frame(), 60);
}

}  // namespace
}  // namespace odori::test
