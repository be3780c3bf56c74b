#include "player/ui/widgets/labels.h"

#include "player/ui/app/actions.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

TEST(Labels, TranslateNamesMadeOfTheUsualWords) {
  EXPECT_EQ(translate_name("左足首"), "left ankle");
  EXPECT_EQ(translate_name("右人指１"), "right index finger 1");
  EXPECT_EQ(translate_name("左足IK親"), "left leg IK parent");
  EXPECT_EQ(translate_name("左謎"), "");
}

TEST(Labels, FallBackOnTheModelsOwnEnglish) {
  Model model;
  model.bones = {{.name = "謎", .english_name = "riddle"}, {.name = "Hip", .english_name = "Hip"}};
  const SceneLabels labels = label_project(assemble_project({{asset_of(model)}}));
  EXPECT_EQ(labels.models[0].bones[0].gloss, "riddle");
  EXPECT_EQ(labels.models[0].bones[1].gloss, "");
  EXPECT_EQ(labels.models[0].model.name, "model.pmx");
}

TEST(Shortcuts, EachKeyHasOneMeaningWhateverTheLocks) {
  for (const Shortcut& shortcut : shortcuts()) {
    EXPECT_EQ(find_shortcut(shortcut.key, shortcut.modifier | KMOD_NUM | KMOD_CAPS), &shortcut)
        << shortcut.title;
  }
  EXPECT_EQ(find_shortcut(SDLK_SLASH, KMOD_LSHIFT), &shortcut_of(Action::kHelp));
  EXPECT_EQ(find_shortcut(SDLK_o, KMOD_NONE), nullptr);
}

}  // namespace
}  // namespace odori::test
