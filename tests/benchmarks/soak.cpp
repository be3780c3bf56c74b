// odori_soak [FILE...] Does what a user would for an hour of playback time, as fast as it can, with the files
// or the built-in demo. It prints the memory and the OpenGL objects in use after each round, and fails if
// they have grown.
#include <iostream>
#include <random>

#include <fmt/format.h>
#include <malloc.h>

#include "base/os/memory_use.h"
#include "player/demo/demo.h"
#include "player/editor/editor.h"
#include "player/look/presets.h"
#include "player/render/gl/gl_context.h"
#include "player/render/picture.h"
#include "tests/support/editing.h"
#include "tests/support/model_entries.h"

namespace odori {
namespace {

constexpr int kRounds = 30;
constexpr int kTurnsEachRound = 8;
constexpr int kSecondsEachTurn = 15;

struct Holdings {
  double heap_mb = 0;
  int gl_objects = 0;
};

// Drivers hand out the lowest names first, or count upwards.
int count_gl_objects() {
  constexpr GLuint kHighestName = 100'000;
  int count = 0;
  for (GLuint name = 1; name < kHighestName; ++name) {
    for (const auto is_in_use :
         {glIsBuffer, glIsTexture, glIsVertexArray, glIsFramebuffer, glIsSampler, glIsProgram, glIsShader})
      count += is_in_use(name);
  }
  return count;
}

class Soak {
 public:
  explicit Soak(std::vector<std::filesystem::path> files) : files_(std::move(files)) {}

  // Each ends with the same scene.
  Holdings run_round() {
    for (int turn = 0; turn < kTurnsEachRound; ++turn) {
      if (turn % 4 == 0)
        test::add_to(editor_, files_.empty() ? demo::make_assets() : test::load_assets(files_));
      editor_.edit().settings = {.physics = static_cast<Physics>(turn % 4), .compares = turn == 5};
      editor_.edit().picture.look = look_of(static_cast<Preset>(turn % kPresetWords.size()));
      editor_.apply();
      editor_.transport.seek(static_cast<double>(random_() % 1000) / 1000 * editor_.scene().last_frame());
      play({160 + 8 * turn, 120});
    }
    editor_.edit().settings = {.physics = Physics::kOff};
    editor_.apply();
    // Undo would keep its last steps, and their files with them.
    editor_ = Editor(editor_.snapshot());
    play({160, 120});
    const struct mallinfo2 heap = mallinfo2();
    return {static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6, count_gl_objects()};
  }

 private:
  // Every frame is posed, and one a second is drawn.
  void play(glm::ivec2 size) {
    for (int second = 0; second < kSecondsEachTurn; ++second) {
      for (int frame = 0; frame < kStepsPerSecond; ++frame) editor_.advance(kStepSeconds);
      picture_.draw(editor_.scene().views({}), editor_.project().picture, size, 4);
      glFinish();
    }
  }

  std::vector<std::filesystem::path> files_;
  GlContext context_ = GlContext::offscreen();
  Picture picture_;
  Editor editor_{SavedScene{}};
  std::mt19937 random_{1};
};

bool soak(std::vector<std::filesystem::path> files) {
  constexpr int kWarmingRounds = 2;
  constexpr int kRoundsCompared = 5;  // The driver's own buffers come and go.
  constexpr double kNoiseMb = 2;
  Soak soak(std::move(files));
  std::vector<Holdings> rounds;
  while (rounds.size() < kRounds) {
    const Holdings& latest = rounds.emplace_back(soak.run_round());
    fmt::print("round {}: heap {:.1f} MB, resident {:.1f} MB, {} OpenGL objects\n", rounds.size(),
               latest.heap_mb, memory_use().resident, latest.gl_objects);
  }
  const Holdings early =
      std::ranges::min(std::span(rounds).subspan(kWarmingRounds, kRoundsCompared), {}, &Holdings::heap_mb);
  const Holdings late = std::ranges::min(std::span(rounds).last(kRoundsCompared), {}, &Holdings::heap_mb);
  return late.heap_mb < early.heap_mb + kNoiseMb && late.gl_objects == early.gl_objects;
}

}  // namespace
}  // namespace odori

int main(int argc, char** argv) {
  try {
    return odori::soak({argv + 1, argv + argc}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
