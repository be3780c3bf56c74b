#include "tests/projects/projects.h"
#include "tests/support/editing.h"

namespace odori::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Effects : public Projects {
 protected:
  Look look_at(Frame frame) const {
    const Project project = saved_and_opened(open());
    Scene scene(project);
    scene.pose_at(frame);
    Look look = project.picture.look;
    drive_look(scene.views({}).front().effects, frame, look);
    return look;
  }

  void put_effect(const std::string& stem, std::string_view shader) const {
    folder.write(stem + ".x", binary_x());
    folder.write(stem + ".fx", shader);
  }
};

TEST_F(Effects, DriveOurOwnByTheirKeysEvenIfTheirFilesAreLost) {
  show.add_accessory(R"(C:\MME\AutoLuminous4.x)", {{0, {.scale = 0}}, {10, {.scale = 2}}});
  show.add_accessory(R"(C:\MME\DIFFUSION7.X)",
                     {{0, {.opacity = 0.5f}}, {10, {.is_visible = false, .opacity = 0.5f}}});
  show.add_accessory(R"(C:\MME\WorkingFloor2.x)", {{0, {.position = {0, 3, 0}, .opacity = 0.25f}}});
  const SceneReading reading = read();
  EXPECT_FALSE(reading.lacks_files());
  EXPECT_TRUE(reading.scene.project.models.empty());
  EXPECT_THAT(reading.warnings,
              ElementsAre(HasSubstr("AutoLuminous4.x as Glow, DIFFUSION7.X as Soft focus")));
  const Look early = look_at(2.5);
  EXPECT_TRUE(early.glow == (Glow{.on = true, .strength = 0.5f}));
  EXPECT_TRUE(early.soft_focus == (SoftFocus{.on = true, .strength = 0.5f}));
  EXPECT_TRUE(early.mirror == (MirrorFloor{.on = true, .strength = 0.25f, .blur = 0, .height = 3}));
  EXPECT_FALSE(look_at(10).soft_focus.on);
}

TEST_F(Effects, ThatWeLackAreHiddenIfTheyAreOnlyStandIns) {
  put_effect("Blur", R"(float Script : STANDARDGLOBAL < string ScriptOrder = "postprocess"; > = 0.8;)");
  put_effect("Water", "technique Main {}");
  folder.write("Sakura.x", binary_x());
  folder.write("BlurController.pmx", write_pmx(scenery_model(1)));
  show.add_model(scenery_model(1), "BlurController.pmx");
  for (const char* name : {"Blur.x", "Water.x", "Sakura.x"}) show.add_accessory(name);
  const SceneReading reading = read();
  std::vector<bool> hidden;
  hidden.reserve(reading.scene.project.models.size());
  for (const ModelEntry& entry : reading.scene.project.models)
    hidden.push_back(entry.adjustments.appearance.is_hidden);
  EXPECT_THAT(hidden, ElementsAre(true, true, false, false));
  EXPECT_THAT(reading.warnings, ElementsAre(HasSubstr("leaves out: BlurController.pmx, Blur.x"),
                                            HasSubstr("look wrong: Water.x")));
  put_effect("Sakura", "");
  EXPECT_TRUE(look_at(0).particles == (Particles{.on = true, .kind = ParticleKind::kPetals}));
}

TEST_F(Effects, TakeALutFromThePictureThatTheirShaderNames) {
  put_effect("fx/ikClut", "// #define LUT \"old.png\"\n#define LUT \"Tables/Warm.png\"");
  for (const char* name : {"fx/old.png", "fx/Tables/Warm.png"}) folder.write(name, "");
  show.add_accessory(R"(fx\ikClut.x)", {{0, {.opacity = 0.25f}}});
  const LutFilter lut = look_at(0).lut;
  ASSERT_TRUE(lut.is_shown());
  EXPECT_EQ(std::pair(lut.file->path.filename().string(), lut.strength),
            std::pair(std::string("Warm.png"), 0.25f));
}

TEST_F(Effects, AnEmmHidesObjectsAndMaterialsAndMakesThemGlow) {
  show = kitchen_sink_show(2);
  folder.write("SHOW.emm", kSampleEmm);
  const SceneReading reading = read();
  const auto appearance = [&](size_t model) {
    return reading.scene.project.models.at(model).adjustments.appearance;
  };
  EXPECT_TRUE(appearance(0).of(0) == MaterialAppearance{.glow = 1});
  EXPECT_TRUE(appearance(1).of(0) == MaterialAppearance{.is_hidden = true});
  EXPECT_TRUE(!appearance(0).is_hidden && appearance(2).is_hidden);
  EXPECT_THAT(reading.warnings, mentions("look wrong: doll.pmx"));
}

TEST_F(Effects, AreRecognisedWhenTheyAreDroppedOnTheWindow) {
  put_effect("o_Diffusion", "");
  put_effect("MotionBlur3", "");
  Editor editor({});
  EXPECT_THAT(open_in(editor, {{folder / "o_Diffusion.x", folder / "MotionBlur3.x"}}),
              ElementsAre(HasSubstr("o_Diffusion.x as Soft focus"), HasSubstr("MotionBlur3.x")));
  EXPECT_TRUE(editor.project().models.empty());
  EXPECT_TRUE(editor.project().picture.look.soft_focus == (SoftFocus{.on = true, .deepens = false}));
}

}  // namespace
}  // namespace odori::test
