#include "formats/archive/pack.h"
#include "tests/importing/imports.h"

namespace odori::test {
namespace {

class Vrm : public Importing {
 protected:
  Gltf::Json& extension(const char* name) { return file.json["extensions"][name]; }
  Gltf::Json& presets() { return extension("VRMC_vrm")["expressions"]["preset"]; }

  ModelEntry dancing(const Motion& motion) const { return cast(open(file), asset_of(motion)); }

  // Of the file's own target, once a VMD has these morphs at these weights.
  float weight_of(const char* target, std::initializer_list<std::pair<const char*, float>> keys) const {
    Motion motion;
    for (const auto& [name, weight] : keys) motion.morphs.push_back({.name = name, .keys = {{0, weight}}});
    const ModelEntry entry = dancing(motion);
    return Dancing(entry).pose(0).morph_weights.at(index_of(entry.prepared->model().morphs, target));
  }

  // Adds a node under `parent` that has the constraint, and a tip 8 cm from it.
  void constrain(const char* parent, const Gltf::Json& constraint, const glm::vec3& tip) {
    const int end = file.add("nodes", {{"name", "tip"}, {"translation", json_of(0.08f * tip)}});
    const int node =
        file.add("nodes", {{"name", "follower"},
                           {"children", {end}},
                           {"extensions", {{"VRMC_node_constraint", {{"constraint", constraint}}}}}});
    file.json["nodes"][body.find(parent)]["children"].push_back(node);
  }

  Performer body = avatar_skeleton();
  Gltf file = avatar();
};

TEST_F(Vrm, GetsMmdsStandardRig) {
  const Model model = model_of(file);
  for (const char* name : {"全ての親", "センター", "グルーブ", "腰", "下半身", "上半身2", "両目", "左腕捩",
                           "右手捩", "左親指０", "右足先EX", "左つま先ＩＫ"})
    EXPECT_NE(index_of(model.bones, name), kNone) << name;
  const auto place = [&](const char* name) { return model.bones.at(index_of(model.bones, name)).position; };
  EXPECT_NEAR(degrees_between(place("左手首") - place("左腕"), kAxisX), 35, 0.1f);
  EXPECT_TRUE(near(place("頭"), {0, 1.41f * 12.5f, 0}, 0.02f));
  EXPECT_TRUE(near(place("右足ＩＫ"), place("右足首")));
  EXPECT_TRUE(near(place("左つま先ＩＫ"), {1, 0, -2}, 0.01f));
  EXPECT_EQ(model.bones[model.humanoid.bone(HumanBone::kHead)].english_name, "J_Bip_C_Head");
  EXPECT_THAT(warnings_of(file), testing::IsEmpty());
}

TEST_F(Vrm, BothVersionsDanceAlikeToTheirThumbsWhateverTheirRestRotations) {
  for (const Asset& dance :
       std::vector<Asset>{demo::make_dance(), open(vrma_of(body)), open(write_bvh(body))}) {
    const ModelEntry plain = cast(open(file), dance);
    EXPECT_LT(gap_between(plain, cast(open(avatar({.format = AvatarFormat::kVrm0})), dance), {0, 30, 200}),
              0.01f);
    EXPECT_LT(gap_between(plain, cast(open(avatar({.has_rest_rotations = true})), dance), {0, 30, 200}),
              0.01f);
  }
}

TEST_F(Vrm, PlaysAVrmaExactlyWhateverTheRestRotationsOfEither) {
  Performer turned = body;
  turned.lay_bones_along_x();
  turned.speed = body.speed = 0.5f;
  for (const bool has_rest_rotations : {false, true}) {
    Dancing dancer(without_foot_locks(
        cast(open(avatar({.has_rest_rotations = has_rest_rotations})), open(vrma_of(turned)))));
    for (const auto& [bone, part] : {std::pair("左親指２", "leftThumbDistal"),
                                     {"右手首", "rightHand"},
                                     {"頭", "head"},
                                     {"右足先EX", "rightToes"}})
      EXPECT_TRUE(near(dancer.place(bone, 25), 12.5f * into_mmd(body.place_at(part, 25.0 / 30)), 0.01f))
          << bone;
  }
}

TEST_F(Vrm, ItsArmsPointAsAnMmdDancersDo) {
  Dancing imported(cast(open(file), demo::make_dance()));
  Dancing usual(cast(demo::make_dancer(), demo::make_dance()));
  for (const Frame frame : {0, 100, 200, 300}) {
    for (const Limb& limb : std::span(kLimbs).first(4))
      EXPECT_LT(degrees_between(limb.way(imported, frame), limb.way(usual, frame)), 5) << limb.from << frame;
  }
}

TEST_F(Vrm, SquatsWithItsKneesForwardsAndItsSolesFlat) {
  // As some exporters leave a knee: behind the line of its leg.
  file.json["nodes"][body.find("leftLowerLeg")]["translation"][2] = -0.01;
  file.json["nodes"][body.find("leftFoot")]["translation"][2] = 0.01;
  const ModelEntry entry = dancing({.bones = {moving_track("センター", {{0, {}}, {10, {0, -3, 0}}})}});
  Dancing dancer(entry);
  for (const std::string side : {"左", "右"}) {
    const glm::vec3 knee = dancer.place(side + "ひざ", 10) - dancer.place(side + "足", 10);
    EXPECT_LT(knee.z, -2.5f);
    EXPECT_NEAR(knee.x, 0, 0.1f);
    EXPECT_NEAR(dancer.place(side + "つま先", 10).y, 0, 0.02f);
  }
  EXPECT_NEAR(lowest_of(skinned_mesh(entry.prepared->model(), dancer.pose(10))), 0, 0.02f);
}

TEST_F(Vrm, ItsFaceAnswersToMmdsNames) {
  for (const auto& [name, target] : {std::pair("あ", "Fcl_MTH_A"),
                                     {"まばたき", "Fcl_EYE_Close"},
                                     {"ウィンク２", "Fcl_EYE_Close_L"},
                                     {"ウィンク", "Fcl_EYE_Close_L"},
                                     {"笑い", "Fcl_EYE_Joy"},
                                     {"怒り", "Fcl_BRW_Angry"}})
    EXPECT_EQ(weight_of(target, {{name, 0.5f}}), 0.5f) << name;
  EXPECT_EQ(weight_of("Fcl_EYE_Close", {{"まばたき", 1}, {"笑い", 1}}), 0.5f);

  file = avatar({.format = AvatarFormat::kVrm0});
  EXPECT_EQ(weight_of("Face.M_F00_000_00_Fcl_MTH_A", {{"あ", 0.5f}}), 0.5f);
  EXPECT_EQ(weight_of("Face.M_F00_000_00_Fcl_BRW_Angry", {{"怒り", 1}}), 1);
}

TEST_F(Vrm, TheTargetsOfOtherProgramsAnswerToo) {
  file = avatar({.format = AvatarFormat::kPlainGltf});
  file.json["meshes"][0]["extras"]["targetNames"] = {"vrc_v_aa", "eyeBlinkRight", "eyeBlinkLeft", "viseme_O",
                                                     "vrc.v_ih"};
  EXPECT_EQ(weight_of("vrc_v_aa", {{"あ", 1}}), 1);
  EXPECT_EQ(weight_of("vrc.v_ih", {{"い", 1}}), 1);
  EXPECT_EQ(weight_of("viseme_O", {{"お", 1}}), 1);
  EXPECT_EQ(weight_of("eyeBlinkRight", {{"まばたき", 1}}), 1);
}

TEST_F(Vrm, ExpressionsAreBinaryAndOverrideAsTheySay) {
  presets()["happy"] = presets()["blinkLeft"];
  presets()["happy"].update({{"overrideMouth", "blend"}, {"overrideBlink", "block"}});
  EXPECT_FLOAT_EQ(weight_of("Fcl_MTH_A", {{"あ", 0.8f}, {"happy", 0.25f}}), 0.6f);
  EXPECT_EQ(weight_of("Fcl_EYE_Close", {{"まばたき", 1}, {"happy", 0.1f}}), 0);
  presets()["aa"]["isBinary"] = true;
  EXPECT_EQ(weight_of("Fcl_MTH_A", {{"あ", 0.4f}}), 0);
  EXPECT_EQ(weight_of("Fcl_MTH_A", {{"あ", 0.6f}}), 1);
  EXPECT_EQ(weight_of("Fcl_MTH_A", {{"あ", 1}, {"happy", 0.1f}}), 0);
}

TEST_F(Vrm, AVrmaMovesItsFaceAndItsEyesWithinTheirRange) {
  Gltf motion = vrma_of(body, 2);
  const auto add_key = [&](const char* path, const std::vector<float>& value) {
    Gltf::Json& animation = motion.json["animations"][0];
    const int node = motion.add("nodes", Gltf::Json::object());
    animation["channels"].push_back(
        {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
    animation["samplers"].push_back({{"input", motion.add_floats({0}, 1)},
                                     {"output", motion.add_floats(value, static_cast<int>(value.size()))}});
    return node;
  };
  Gltf::Json& vrma = motion.json["extensions"]["VRMC_vrm_animation"];
  vrma["expressions"]["preset"]["aa"]["node"] = add_key("translation", {0.75f, 0, 0});
  vrma["lookAt"]["node"] =
      add_key("rotation", {0, std::sin(kPi / 8), 0, std::cos(kPi / 8)});  // 45° to its left.
  extension("VRMC_vrm")["lookAt"]["rangeMapHorizontalOuter"] = {{"inputMaxValue", 90}, {"outputScale", 16}};

  const ModelEntry entry = cast(open(file), open(motion));
  const Model& model = entry.prepared->model();
  const Pose pose = Dancing(entry).pose(0);
  EXPECT_EQ(pose.morph_weights.at(index_of(model.morphs, "Fcl_MTH_A")), 0.75f);
  EXPECT_TRUE(near(pose.model_from_bone.at(index_of(model.bones, "左目")).rotation, turn(-8, kAxisY)));
  EXPECT_TRUE(near(pose.model_from_bone.at(index_of(model.bones, "右目")).rotation, turn(-5, kAxisY)));
}

TEST_F(Vrm, AGazeByExpressionsFollowsBothEyes) {
  extension("VRMC_vrm")["lookAt"]["type"] = "expression";
  presets()["lookLeft"] = presets()["aa"];
  const ModelEntry entry = dancing({.bones = {turned_track("両目", turn(-10, kAxisY))}});
  EXPECT_NEAR(Dancing(entry).pose(0).morph_weights.at(index_of(entry.prepared->model().morphs, "Fcl_MTH_A")),
              0.5f, 1e-3f);
}

TEST_F(Vrm, ConstraintsCopyRollAndAim) {
  const auto tip_with = [&](const Gltf::Json& constraint, const glm::vec3& tip) {
    file = avatar();
    constrain("hips", constraint, tip);
    Dancing dancer(dancing({.bones = {turned_track("頭", turn(30, kAxisX) * turn(60, kAxisY))}}));
    return dancer.place("tip", 0) - dancer.place("follower", 0);
  };
  const int head = body.find("head");
  EXPECT_TRUE(near(tip_with({{"rotation", {{"source", head}}}}, kAxisX),
                   turn(30, kAxisX) * turn(60, kAxisY) * kAxisX, 1e-3f));
  EXPECT_TRUE(near(tip_with({{"roll", {{"source", head}, {"rollAxis", "Y"}, {"weight", 0.5}}}}, kAxisX),
                   turn(30, kAxisY) * kAxisX, 1e-3f));
  EXPECT_TRUE(
      near(tip_with({{"aim", {{"source", head}, {"aimAxis", "NegativeZ"}}}}, -kAxisZ), kAxisY, 1e-3f));
}

TEST_F(Vrm, AConstraintOnItselfIsLeftOut) {
  constrain("hips", {{"rotation", {{"source", file.json["nodes"].size() + 1}}}}, kAxisX);
  EXPECT_THAT(warnings_of(file), mentions("leads back to itself"));
}

TEST_F(Vrm, ItsTermsAreSaidInWords) {
  EXPECT_THAT(model_of(file).comment,
              testing::AllOf(testing::HasSubstr("Made by: odori"),
                             testing::HasSubstr("Who may perform as it: only its author")));
  const Model older = model_of(avatar({.format = AvatarFormat::kVrm0}));
  EXPECT_EQ(older.name, "見本");
  EXPECT_THAT(older.comment, testing::HasSubstr("Commercial use: not allowed"));
}

TEST_F(Vrm, ItsMaterialsGoByTheirAlphaAndThenTheirQueue) {
  const Model model = model_of(file);
  std::vector<std::string> names;
  names.reserve(model.materials.size());
  for (const Material& material : model.materials)
    names.push_back(material.name.substr(0, material.name.find('_')));
  EXPECT_THAT(names, testing::ElementsAre("Body", "EyeWhite", "Face", "Bottoms", "EyeIris", "FaceBrow"));
  EXPECT_TRUE(model.materials.at(0).receives_self_shadow);
  EXPECT_FALSE(model.materials.at(2).receives_self_shadow);
}

TEST_F(Vrm, UnitysPropertiesBecomeMToon) {
  file = avatar({.format = AvatarFormat::kVrm0});
  extension("VRM")["materialProperties"][0] =
      Gltf::Json::parse(R"({"shader": "VRM/MToon", "keywordMap": {"_ALPHABLEND_ON": true},
      "floatProperties": {"_ZWrite": 1, "_OutlineWidthMode": 1, "_OutlineWidth": 2, "_UvAnimScrollY": 3, "_CullMode": 2},
      "vectorProperties": {"_ShadeColor": [0.5, 0, 1, 1], "_MainTex": [0.1, 0.2, 2, 0.5]}})");
  const Model model = model_of(file);
  const Material& material = model.materials.at(index_of(model.materials, "FaceBrow_00_FACE"));
  const MToon& mtoon = material.mtoon;
  EXPECT_FALSE(material.two_sided);
  EXPECT_EQ(mtoon.alpha_mode, AlphaMode::kBlendWithDepth);
  EXPECT_TRUE(near({mtoon.shading_shift, mtoon.toony, mtoon.outline_width}, glm::vec3(-0.05f, 0.95f, 0.25f)));
  EXPECT_TRUE(near(glm::vec3(mtoon.factors[MToon::kShade]), {0.214f, 0, 1}, 1e-3f));
  EXPECT_NEAR(mtoon.factors[MToon::kUvTransform].w, 0.3f, 1e-6f);
  EXPECT_EQ(mtoon.uv_speed.y, -3);
}

}  // namespace
}  // namespace odori::test
