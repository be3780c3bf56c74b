#include <gtest/gtest.h>

#include "player/export/export_plan.h"

namespace odori::test {
namespace {

TEST(ShownExportSettings, SaveOnlyWhatTheUserChanges) {
  Project project;
  ExportSettings shown = settings_to_show(project);
  shown.hold = 2;
  take_shown_settings(shown, project);
  EXPECT_TRUE(project.exporting == ExportSettings{.hold = 2});

  shown.fps = 24;
  take_shown_settings(shown, project);
  EXPECT_EQ(project.exporting.fps, 24);
  shown.format = ExportFormat::kGif;
  take_shown_settings(shown, project);
  EXPECT_EQ(settings_to_show(project).fps, 25);
}

TEST(ShownExportSettings, TickATransparentBackgroundAndCanTakeItAway) {
  Project project{.picture = {.background = glm::vec4(0)}};
  ExportSettings shown = settings_to_show(project);
  EXPECT_TRUE(shown.is_transparent);
  EXPECT_THROW(plan_export(shown, project.picture, {}), ExportRefused);
  shown.is_transparent = false;
  take_shown_settings(shown, project);
  EXPECT_EQ(plan_export(settings_to_show(project), project.picture, {}).picture.background.a, 1);
}

}  // namespace
}  // namespace odori::test
