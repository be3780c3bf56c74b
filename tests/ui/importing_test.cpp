#include "tests/support/avatar.h"
#include "tests/ui/real_window.h"

namespace odori::test {
namespace {

class ImportedModel : public RealWindow {
 protected:
  Arguments files_to_open() const override { return {folder.write("avatar.vrm", avatar().as_glb())}; }
};

TEST_F(ImportedModel, ShowsItsTermsAndSavesACorrectedBoneMap) {
  click_each({"About this model", "Readme and terms..."});
  EXPECT_TRUE(shows("見本  Made by: odori*"));
  xdotool({"key", "Escape"});

  click_each({"fixes", "bones", "Bone map...", "上半身", "J_Bip_C_Chest", "Save and use it"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "avatar.bonemap"); }));
  EXPECT_EQ(std::get<ModelPointer>(load_asset(folder / "avatar.vrm"))->model.humanoid.bone(HumanBone::kChest),
            kNone);
  EXPECT_TRUE(shows("J_Bip_C_Spine"));
}

}  // namespace
}  // namespace odori::test
