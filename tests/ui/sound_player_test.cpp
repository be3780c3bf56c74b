#include "player/ui/app/sound_player.h"

#include <thread>

#include <SDL.h>

#include "tests/support/editing.h"
#include "tests/support/models.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

struct Listening : testing::Test {
  void start_with(const char* driver) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
    do {
      player.advance(editor, 0, 1);
    } while (player.is_busy());
  }

  Editor editor{scene_of(assemble_project(
      {{asset_of(leg_model()), asset_of(sway_motion()),
        std::make_shared<SoundAsset>(SoundAsset{"song.wav", "WAV", click_track(8000, 4, {1})})}}))};
  SoundPlayer player;
};

TEST_F(Listening, TheDeviceIsTheClockAlsoAfterASeek) {
  start_with("dummy");
  ASSERT_EQ(player.problem(), "");
  EXPECT_GT(player.peaks().at(30), 0.5f);
  editor.transport.loops = false;
  editor.transport.seek(80);
  // No time is said to pass, so only the device can bring the dance to its end.
  for (int round = 0; round < 30'000 && editor.transport.is_playing(); ++round) {
    player.advance(editor, 0, 1);
    ASSERT_GE(editor.transport.frame(), 80);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  EXPECT_EQ(editor.transport.frame(), 90);
}

TEST_F(Listening, ThePictureCatchesUpAfterAStall) {
  start_with("dummy");
  editor.transport.loops = false;
  player.advance(editor, 0, 1);
  std::this_thread::sleep_for(std::chrono::milliseconds(1200));
  player.advance(editor, 1.2, 1);
  EXPECT_GT(editor.transport.frame(), 25);
}

// SDL takes a device for lost when it cannot write to it.
TEST_F(Listening, ALostDeviceIsReportedAndReopened) {
  SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
  start_with("disk");
  for (int round = 0; round < 30'000 && !player.take_news_of_loss(); ++round) {
    player.advance(editor, 0, 1);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  EXPECT_THAT(player.problem(), testing::HasSubstr("was lost"));
  SDL_setenv("SDL_DISKAUDIOFILE", "/dev/null", 1);
  player.advance(editor, 3, 1);
  EXPECT_EQ(player.problem(), "");
}

TEST_F(Listening, WithoutADeviceTheSteadyClockTakesOver) {
  start_with("none");
  EXPECT_THAT(player.problem(), testing::HasSubstr("No audio device"));
  player.advance(editor, 0.2, 1);
  EXPECT_DOUBLE_EQ(editor.transport.frame(), 6);
}

}  // namespace
}  // namespace odori::test
