#include "formats/mmd/pmx.h"
#include "formats/model/standard_names.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

Model read_with_bones(std::initializer_list<const char*> names) {
  Model model;
  for (const char* name : names) add_bone(model, name, {});
  Warnings warnings;
  return read_pmx(write_pmx(model), warnings);
}

TEST(HumanoidMap, IsWorkedOutAsAModelIsReadWhateverItsBonesAreCalled) {
  for (const Model& model :
       {read_with_bones({"センター", "上半身", "首", "右ひざ", "左親指０", "左小指３"}),
        read_with_bones({"mixamorig:Hips", "mixamorig:Spine", "mixamorig:Neck", "mixamorig:RightLeg",
                         "mixamorig:LeftHandThumb1", "mixamorig:LeftHandPinky3", "mixamorig:RightUpLeg",
                         "mixamorig:LeftHandThumb3"})}) {
    SCOPED_TRACE(model.bones[0].name);
    EXPECT_EQ(model.humanoid.bone(HumanBone::kCentre), 0);
    EXPECT_EQ(model.humanoid.bone(HumanBone::kSpine), 1);
    EXPECT_EQ(model.humanoid.bone(HumanBone::kNeck), 2);
    EXPECT_EQ(model.humanoid.bone(HumanBone::kKnee, Side::kRight), 3);
    EXPECT_EQ(model.humanoid.bone(HumanBone::kThumb1, Side::kLeft), 4);
    EXPECT_EQ(model.humanoid.bone(HumanBone::kLittle3, Side::kLeft), 5);
    EXPECT_EQ(model.humanoid.bone(HumanBone::kKnee, Side::kLeft), kNone);
    EXPECT_EQ(with_names(model.humanoid, {{"首", 5}}).bone(HumanBone::kNeck), 5);
  }
}

TEST(HumanoidMap, TellsADanceFromAFaceMotionInAnyNaming) {
  const auto motion_of = [](const char* track) {
    return Motion{.bones = {moving_track(track, {{5, kAxisY}})}};
  };
  for (const char* track : {"上半身", "Spine", "mixamorig:Hips"})
    EXPECT_TRUE(is_dance(motion_of(track))) << track;
  for (const char* track : {"左目", "LeftEye"}) {
    EXPECT_FALSE(is_dance(motion_of(track)) || keys_a_body(motion_of(track))) << track;
    EXPECT_TRUE(is_for_face_alone(motion_of(track))) << track;
  }
  EXPECT_TRUE(keys_a_body(motion_of("LeftForeArm")));
  EXPECT_FALSE(keys_a_body(motion_of("センター")));
}

}  // namespace
}  // namespace odori::test
