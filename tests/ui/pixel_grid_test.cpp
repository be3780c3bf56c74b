#include "player/ui/viewport/pixel_grid.h"

#include <cmath>

#include <gtest/gtest.h>

namespace odori::test {
namespace {

// Windows gives the size in pixels, and SDL rounds it to whole units.
TEST(PixelGrid, HoldsStillAndLeavesNoRowOutAtAnyScale) {
  for (const float scale : {1.0f, 1.1f, 1.125f, 1.25f, 1.5f, 1.75f, 2.25f}) {
    PixelGrid grid;
    float density = 0;
    for (int pixels = static_cast<int>(640 * scale); pixels < 3000; ++pixels) {
      const auto units = static_cast<int>(std::lround(static_cast<float>(pixels) / scale));
      grid.measure(glm::ivec2(units), glm::ivec2(pixels));
      if (density == 0) density = grid.density();
      ASSERT_EQ(grid.density(), density) << scale << " at " << pixels;
      ASSERT_EQ(static_cast<int>(static_cast<float>(units) * grid.ratio().y), pixels);

      const PixelRect picture = grid.cover({{0, 24}, glm::vec2(units - 300, units - 124)});
      const double ratio = static_cast<double>(pixels) / units;
      ASSERT_GE(picture.corner.y + picture.size.y + 24 * ratio, pixels - 1e-6) << scale << " at " << pixels;
      ASSERT_LE(picture.corner.y, 100 * ratio + 1e-6);
      ASSERT_GE(picture.size.x, (units - 300) * ratio - 1e-6);
    }
    EXPECT_NEAR(density, scale, 0.006f);
  }
}

}  // namespace
}  // namespace odori::test
