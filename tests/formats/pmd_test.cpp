#include "formats/mmd/pmd.h"

#include "formats/model/deform_order.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

Model through_pmd(const Model& model) {
  Warnings warnings;
  return read_pmd(write_pmd(model, warnings), warnings);
}

// Written field by field from the format's description, so that the reader is not only held to our writer.
struct HandMadePmd {
  Bytes bytes;
  std::vector<size_t> clean_ends;
};

HandMadePmd hand_made_pmd(std::string_view texture_field = "a.bmp*b.SPA", float alpha = 1) {
  ByteWriter out;
  out.write_field("Pmd", 3);
  out.write(1.0f);
  out.write_field(std::string_view("\x94\xAF\0\xFD\xFD", 5), 20);
  out.write_field("", 256);
  out.write(2);
  out.write(glm::vec3(1, 2, 3), kAxisY, glm::vec2(0), uint16_t{0}, uint16_t{1}, uint8_t{25}, uint8_t{0});
  out.write(glm::vec3(4, 5, 6), kAxisY, glm::vec2(0), uint16_t{0}, uint16_t{1}, uint8_t{100}, uint8_t{1});
  out.write(3, std::array<uint16_t, 3>{0, 1, 0});
  out.write(1, glm::vec4(1, 1, 1, alpha), 7.0f, glm::vec3(0.5f), glm::vec3(0.25f), uint8_t{2}, uint8_t{1}, 3);
  out.write_field(texture_field, 20);

  out.write(uint16_t{6});
  const auto bone = [&](const char* name, int parent, int tail, int type, int aux, glm::vec3 position) {
    out.write_cp932(name, 20);
    out.write(static_cast<int16_t>(parent), static_cast<int16_t>(tail), static_cast<uint8_t>(type),
              static_cast<int16_t>(aux), position);
  };
  bone("センター", -1, 0, 1, 0, {0, 8, 0});
  bone("右ひざ", 0, 2, 4, 5, {0, 5, 0});
  bone("捩", 0, 1, 8, 0, {0, 7, 0});
  bone("目", 0, 0, 5, 2, {0, 9, 0});
  bone("捩1", 0, 2, 9, -25, {0, 6, 0});
  bone("ＩＫ", -1, 0, 2, 0, {0, 1, 0});
  out.write(uint16_t{1}, uint16_t{5}, uint16_t{2}, uint8_t{1}, uint16_t{40}, 0.5f, uint16_t{1});

  out.write(uint16_t{2});
  out.write_field("base", 20);
  out.write(1, uint8_t{0}, 1, glm::vec3(4, 5, 6));
  out.write_cp932("あ", 20);
  out.write(1, uint8_t{3}, 0, kAxisY);
  out.write(uint8_t{1}, uint16_t{1}, uint8_t{0}, 0);

  HandMadePmd file;
  const auto end_section = [&] {
    const Bytes section = std::exchange(out, {}).finish();
    file.bytes.insert(file.bytes.end(), section.begin(), section.end());
    file.clean_ends.push_back(file.bytes.size());
  };
  end_section();
  out.write(true);
  out.write_field("hair", 20 + 256 + 6 * 20);
  out.write_field("a", 20);
  end_section();
  for (int toon = 0; toon < 10; ++toon) out.write_field("mine.bmp", 100);
  end_section();
  out.write(1);
  out.write_field("body", 20);
  out.write(int16_t{-1}, uint8_t{3}, uint16_t{0xFFF7}, uint8_t{2}, glm::vec3(1), glm::vec3(0, 3, 0),
            glm::vec3(0), std::array{1.0f, 0.5f, 0.5f, 0.0f, 0.5f}, uint8_t{1}, 0);
  end_section();
  return file;
}

Model read_hand_made(const HandMadePmd& file = hand_made_pmd()) {
  Warnings warnings;
  Model model = read_pmd(file.bytes, warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  return model;
}

TEST(Pmd, ReadsTheMesh) {
  const Model model = read_hand_made();
  EXPECT_EQ(model.name, "髪");
  EXPECT_EQ(model.english_name, "hair");
  EXPECT_EQ(model.vertices[0].weights, glm::vec4(0.25f, 0.75f, 0, 0));
  EXPECT_EQ(model.vertices[0].edge_scale, 1);
  EXPECT_EQ(model.vertices[1].edge_scale, 0);
  EXPECT_EQ(model.materials[0].shading.specular_power, 7);
  EXPECT_THAT(model.textures, testing::ElementsAre("a.bmp", "b.SPA", "mine.bmp"));
  EXPECT_EQ(model.materials[0].sphere_mode, SphereMode::kAdd);
}

TEST(Pmd, ASphereMapMayStandAlone) {
  const Material material = read_hand_made(hand_made_pmd("metal.sph")).materials[0];
  EXPECT_EQ(material.texture, kNone);
  EXPECT_EQ(material.sphere_mode, SphereMode::kMultiply);
}

TEST(Pmd, AlphaDecidesCullingAndSelfShadow) {
  const auto material_with = [](float alpha) {
    return read_hand_made(hand_made_pmd("", alpha)).materials[0];
  };
  EXPECT_FALSE(material_with(1).two_sided);
  EXPECT_TRUE(material_with(0.999f).two_sided);
  EXPECT_TRUE(material_with(0.999f).casts_self_shadow);
  EXPECT_FALSE(material_with(0.98f).casts_self_shadow);
  EXPECT_EQ(material_with(99).shading.diffuse.a, 1);
}

TEST(Pmd, StatesBoneTypesAndIkInPmxTerms) {
  const Model model = read_hand_made();
  EXPECT_EQ(model.bones[2].fixed_axis, -kAxisY);
  EXPECT_EQ(model.bones[3].append, (Append{.source = 2, .ratio = 1}));
  EXPECT_EQ(model.bones[4].append, (Append{.source = 2, .ratio = -0.25f}));
  EXPECT_GT(model.bones[3].layer, model.bones[5].layer);
  EXPECT_EQ(model.ik_chains[0], (IkChain{5, 2, 40, 2, {{1, kKneeLimits}}}));
}

TEST(Pmd, MorphsIndexTheBaseMorph) {
  EXPECT_THAT(read_hand_made().morphs,
              testing::ElementsAre(Morph{"あ", "a", MorphPanel::kMouth, VertexMorph{{{1, kAxisY}}}}));
}

TEST(Pmd, ABodyWithoutABoneIsRelativeToBoneZero) {
  EXPECT_EQ(read_hand_made().bodies[0].position, glm::vec3(0, 11, 0));
}

TEST(Pmd, EveryTruncationFailsOrWarnsExceptBetweenOptionalSections) {
  const HandMadePmd file = hand_made_pmd();
  for (size_t size = 0; size <= file.bytes.size(); ++size) {
    const Bytes cut(file.bytes.data(), file.bytes.data() + size);
    Warnings warnings;
    const bool failed = !error_from([&] { read_pmd(cut, warnings); }).empty();
    ASSERT_EQ(failed, size < file.clean_ends.front()) << size;
    ASSERT_EQ(failed || !warnings.empty(), std::ranges::count(file.clean_ends, size) == 0) << size;
  }
}

TEST(Pmd, UsesTheSharedToonsWithoutAListOfNames) {
  HandMadePmd file = hand_made_pmd("");
  file.bytes.resize(file.clean_ends.front());
  EXPECT_THAT(read_hand_made(file).textures, testing::ElementsAre("toon03.bmp"));
}

TEST(Pmd, RoundTrips) {
  for (const Model& model : {read_hand_made(), through_pmd(doll_model())}) {
    Warnings losses;
    EXPECT_TRUE(read_pmd(write_pmd(model, losses), losses) == model);
    EXPECT_THAT(losses, testing::IsEmpty());
  }
}

TEST(Pmd, SolvesChainsInTheOrderOfTheirList) {
  Model model = leg_model();
  model.ik_chains.push_back({.goal = kCentre, .effector = kKnee, .links = {{kHip}}});
  model.bones[kCentre].layer = 3;
  const Model read = through_pmd(model);
  EXPECT_EQ(read.ik_chains[0].goal, kFootGoal);
  EXPECT_THAT(order_ik_chains(read), testing::ElementsAre(0, 1));
}

TEST(Pmd, WriterNamesWhatItLoses) {
  Warnings losses;
  Warnings warnings;
  const Model read = read_pmd(write_pmd(kitchen_sink_model(), losses), warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(read.morphs.size(), 1U);
  EXPECT_EQ(read.vertices[5].bones[0], 3);
  for (const char* loss :
       {"vertex morphs", "two bones", "extra UVs", "spring joints", "soft bodies", "before physics"}) {
    EXPECT_THAT(losses, mentions(loss));
  }
}

TEST(Pmd, WriterRefusesTooManyVertices) {
  Model model = doll_model();
  model.vertices.resize(70'000);
  EXPECT_THAT(error_from([&] { through_pmd(model); }), testing::HasSubstr("at most 65535 vertices"));
}

}  // namespace
}  // namespace odori::test
