#include "formats/mmd/pmx.h"

#include "formats/mmd/physics_records.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

Model through_pmx(const Model& model) {
  Warnings warnings;
  return read_pmx(write_pmx(model), warnings);
}

TEST(Pmx, RoundTripsEveryFeature) {
  const Model model = kitchen_sink_model();
  Warnings warnings;
  EXPECT_TRUE(read_pmx(write_pmx(model), warnings) == model);
  EXPECT_THAT(warnings,
              testing::ElementsAre(testing::HasSubstr("soft body 0 \"布\": soft bodies are not simulated")));
}

TEST(Pmx, WritesVersion20UnlessItNeeds21) {
  const auto version_of = [](const Bytes& file) {
    return ByteReader(ByteView(file).subspan(4)).read<float>();
  };
  EXPECT_EQ(version_of(write_pmx(doll_model())), 2.0f);
  EXPECT_EQ(version_of(write_pmx(kitchen_sink_model())), 2.1f);
}

TEST(Pmx, VertexIndicesAreUnsignedAtEveryWidth) {
  for (const VertexIndex count : {200, 40'000, 70'000}) {
    Model model = doll_model();
    model.vertices.resize(count);
    model.indices[0] = count - 1;
    EXPECT_TRUE(through_pmx(model) == model) << count;
  }
}

TEST(Pmx, OtherIndicesAreSigned) {
  for (const BoneIndex count : {127, 128, 16'000}) {
    Model model = doll_model();
    model.bones.resize(count);
    model.bones[kCentre].parent = count - 1;
    EXPECT_TRUE(through_pmx(model) == model) << count;
  }
}

// No model within the limits needs them, but some tools write nothing else.
TEST(Pmx, ReadsIndicesOfFourBytes) {
  ByteWriter file;
  file.write_field("PMX ", 4);
  file.write(2.0f, std::array<uint8_t, 9>{8, 1, 0, 4, 4, 4, 4, 4, 4}, std::array<int32_t, 8>{}, 2);
  for (const BoneIndex parent : {1, kNone})
    file.write(0, 0, glm::vec3(0), parent, 0, uint16_t{0}, glm::vec3(0));
  file.write(std::array<int32_t, 4>{});
  Warnings warnings;
  const Model model = read_pmx(file.finish(), warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(model.bones.at(0).parent, 1);
  EXPECT_EQ(model.bones.at(1).parent, kNone);
}

TEST(Pmx, ReadsUtf8AndSkipsHeaderSettingsThatItDoesNotKnow) {
  ByteWriter file;
  file.write_field("PMX\x10", 4);
  file.write(2.1f, std::array<uint8_t, 10>{9, 1, 0, 1, 1, 1, 1, 1, 1, 99}, 3);
  file.write_field("髪", 3);
  file.write(std::array<int32_t, 12>{});  // Three texts, nine sections and no count of soft bodies.
  Warnings warnings;
  EXPECT_EQ(read_pmx(file.finish(), warnings).name, "髪");
}

TEST(Pmx, GivesASecondChainOnOneGoalABoneOfItsOwn) {
  Model model = leg_model();
  model.ik_chains.push_back({.goal = kFootGoal, .effector = kKnee, .links = {{kHip}}});
  const Model read = through_pmx(model);
  ASSERT_EQ(read.ik_chains.size(), 2U);
  EXPECT_EQ(read.bones[read.ik_chains[1].goal].parent, kFootGoal);
}

TEST(Pmx, RejectsEveryTruncationNamingTheSection) {
  const Bytes file = write_pmx(doll_model());
  for (size_t size = 0; size < file.size() - kJointFieldBytes; ++size) {
    const Bytes cut(file.data(), file.data() + size);  // A copy, so that a sanitizer sees overreads.
    Warnings warnings;
    ASSERT_THAT(error_from([&] { read_pmx(cut, warnings); }),
                testing::MatchesRegex("[a-z ]+: .*, at byte 0x.*"))
        << size;
  }
}

TEST(Pmx, OpensAFileThatEndsInsideItsLastJoint) {
  Model model = doll_model();
  model.joints.back().linear_spring = model.joints.back().angular_spring = {1.1f, 2.2f, 3.3f};
  const Bytes file = write_pmx(model);
  const auto without_last = [&](size_t bytes) {
    Warnings warnings;
    Model read = read_pmx(Bytes(file.begin(), file.end() - static_cast<ptrdiff_t>(bytes)), warnings);
    EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("the file ends inside it")));
    return read;
  };
  model.joints.back().angular_spring = {1.1f, 0, 0};
  EXPECT_TRUE(without_last(5).joints == model.joints);
  model.joints.pop_back();
  for (size_t bytes = 25; bytes <= kJointFieldBytes; ++bytes)
    EXPECT_TRUE(without_last(bytes).joints == model.joints) << bytes;
}

TEST(Pmx, ChecksACountBeforeAllocating) {
  Bytes file = write_pmx({});
  constexpr size_t kVertexCount = 17 + 4 * 4;
  std::fill_n(&file[kVertexCount], 3, 0xFF);
  file[kVertexCount + 3] = 0x7F;
  Warnings warnings;
  EXPECT_THAT(error_from([&] { read_pmx(file, warnings); }),
              testing::AllOf(testing::StartsWith("vertices:"), testing::HasSubstr("2147483647")));
}

}  // namespace
}  // namespace odori::test
