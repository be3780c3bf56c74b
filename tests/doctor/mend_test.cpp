#include <cstring>

#include "base/files/file_io.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmx.h"
#include "formats/model/deform_order.h"
#include "formats/model/standard_bones.h"
#include "player/analysis/comparison.h"
#include "player/media/textures.h"
#include "player/project/edits.h"
#include "tests/doctor/mending.h"
#include "tests/support/avatar.h"
#include "tests/support/skirt.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

std::vector<std::string> faults_of(const Model& model) {
  return summaries(examine_rig(make_entry(asset_of(model))), model);
}

bool is_in_deform_order(const Model& model) {
  for (BoneIndex follower = 0; follower < count_of(model.bones); ++follower) {
    for (const BoneIndex leader :
         {model.bones[follower].parent, model.bones[follower].append.value_or(Append{}).source}) {
      if (leader != kNone && !is_deformed_before(model, leader, follower)) return false;
    }
  }
  return true;
}

class EachBreakage : public testing::TestWithParam<Breakage> {};

TEST_P(EachBreakage, IsMendedSoThatTheDanceIsAsItWas) {
  Dancer dancer{"右"};
  GetParam().apply(dancer);
  const Model model = mended(dancer.entry(), {.choices = {{Fault::kBodiesOverlap, true}}});
  EXPECT_THAT(faults_of(model), testing::IsEmpty());
  EXPECT_LT(gap_in_dance(usual_body(), model), 0.15f);
}

INSTANTIATE_TEST_SUITE_P(Faults, EachBreakage, testing::ValuesIn(kBreakages),
                         testing::PrintToStringParamName());

TEST(Mend, KeepsASoundModelExactlyAndCuresOnlyWhatIsAskedFor) {
  Warnings warnings;
  EXPECT_TRUE(mended(make_entry(asset_of(kitchen_sink_model())), {.cures_others = false}) ==
              read_pmx(write_pmx(kitchen_sink_model()), warnings));
  Dancer dancer;
  dancer.chain().iterations = 1;
  dancer.at("ひざD").append.reset();
  const Model model =
      mended(dancer.entry(), {.choices = {{Fault::kFewIterations, true}}, .cures_others = false});
  EXPECT_THAT(faults_of(model), testing::ElementsAre("error d-bone-astray 左ひざD"));
}

TEST(Mend, ListsABoneThatItRenamesOnlyOnce) {
  Dancer dancer;
  dancer.at("肩").name = "shoulder.L";
  Progress progress;
  const Mended result = mend_model(entry_of(mapped(dancer.model), demo::make_dance()->motion), {}, progress);
  ASSERT_EQ(result.changes.size(), 1U);
  EXPECT_EQ(result.changes[0].subject, "shoulder.L");
}

TEST(Mend, GivesALegItsIk) {
  Dancer dancer;
  for (const char* goal : {"足ＩＫ", "つま先ＩＫ"}) {
    std::erase(dancer.model.ik_chains, IkChain(dancer.chain(goal)));
    dancer.at(goal).name = "unused";
  }
  const Model model = mended(dancer.entry());
  EXPECT_THAT(faults_of(model), testing::IsEmpty());
  EXPECT_LT(gap_in_dance(usual_body(), model), 0.15f);
  EXPECT_EQ(model.display_groups.back().members.size(), 2U) << "MMD shows only the bones that are listed";
}

TEST(Mend, SwapsSidesBackAndPutsTheDeformOrderRight) {
  Dancer dancer;
  std::swap(dancer.at("足ＩＫ").name, dancer.model.bones[index_of(dancer.model.bones, "右足ＩＫ")].name);
  for (const char* goal : {"足ＩＫ", "つま先ＩＫ"}) dancer.at(goal).layer = 2;
  const Model model = mended(dancer.entry());
  EXPECT_THAT(faults_of(model), testing::IsEmpty());
  EXPECT_LT(gap_in_dance(usual_body(), model), 0.01f);
}

// The built-in dancer as an old model is: with other names on the bones that it did not have.
Model without_semi_standard_bones() {
  Model model = usual_body();
  for (Bone& bone : model.bones) {
    for (const char* ending : {"全ての親", "グルーブ", "腰", "上半身2", "肩P", "捩", "親指０", "足IK親"}) {
      if (bone.name.ends_with(ending))
        bone.name = bone.english_name = fmt::format("b{}", &bone - model.bones.data());
    }
  }
  return mapped(model);
}

TEST(Mend, AddsStandardBonesThatChangeNoPoseUntilTheyMove) {
  const Model old = without_semi_standard_bones();
  const std::vector<std::string> lacking = addable_bones(old);
  EXPECT_GE(lacking.size(), 12U);
  EXPECT_EQ(mended(make_entry(asset_of(old))).bones.size(), old.bones.size());
  const Model model = mended(make_entry(asset_of(old)), {.choices = {{Fault::kBonesMissing, true}}});
  EXPECT_THAT(addable_bones(model), testing::IsEmpty());
  EXPECT_TRUE(is_in_deform_order(model));
  Motion dance = demo::make_dance()->motion;
  std::erase_if(dance.bones,
                [&](const Track<BoneKey>& track) { return index_of(old.bones, track.name) == kNone; });
  EXPECT_LT(gap_in_dance(old, model, dance), 1e-3f);

  Dancing bowing(entry_of(model, {.bones = {turned_track("上半身2", turn(-40, kAxisX))}}));
  EXPECT_LT(bowing.place("頭", 0).z, -1);
}

TEST(Mend, AddsTheBonesThatTheDanceMoves) {
  const Model model = mended(
      entry_of(without_semi_standard_bones(), {.bones = {moving_track("グルーブ", {{0, {0, -2, 0}}})}}));
  EXPECT_NE(index_of(model.bones, "グルーブ"), kNone);
  EXPECT_EQ(index_of(model.bones, "腰"), kNone);
}

TEST(Mend, PutsInTheNameMapAndTheIkSettings) {
  Dancer dancer;
  ModelEntry entry = dancer.entry();
  IkSettings settings = *entry.ik_settings;
  settings.chains[0].iterations = 77;
  settings.chains.push_back(
      {.effector = dancer.bone("手首"), .links = {{dancer.bone("ひじ")}, {dancer.bone("腕")}}});
  settings.names = {{"髪飾り", dancer.bone("横髪1")}, {"上半身3", index_of(dancer.model.bones, "上半身2")}};
  set_ik_settings(entry, settings);
  const Model model = mended(entry);
  EXPECT_EQ(model.ik_chains.at(0).iterations, 77);
  EXPECT_EQ(model.bones.at(dancer.bone("横髪1")).name, "髪飾り");
  EXPECT_LT(gap_in_dance(dancer.model, model), 0.05f);

  Dancing moved(entry_of(model, {.bones = {moving_track("左手首ＩＫ", {{0, {-2, 2, -1}}}),
                                           turned_track("上半身3", turn(30, kAxisY))}}));
  EXPECT_TRUE(near(moved.pose(0).model_from_bone.at(index_of(model.bones, "頭")).rotation, turn(30, kAxisY)));
  EXPECT_GT(moved.place("左手首", 0).y, dancer.at("手首").position.y + 1.5f);
}

TEST(Mend, ShortensNamesThatAVmdCannotTellApart) {
  Model model = doll_model();
  add_bone(model, "とても長い髪の名前１", {});
  const BoneIndex second = add_bone(model, "とても長い髪の名前２", {});
  EXPECT_EQ(first_namesakes(mended(make_entry(asset_of(model))).bones).at(second), second);
}

class Textures : public testing::Test {
 protected:
  Textures() {
    model.textures = {"tex\\絵.png", "lost.png", "..\\notes.png"};
    model.materials[0].texture = 0;
    add_square(model, {}, 1).texture = 1;
    add_square(model, {}, 1).texture = 2;
    folder.write("own/tex/絵.png", png);
    folder.write("notes.png", "This is no picture, and nobody else's business.");
    original = load<ModelAsset>(folder.write("own/a.pmx", write_pmx(model)));
  }

  TemporaryFolder folder;
  Model model = doll_model();
  Bytes png = encode_png({1, 1, {1, 2, 3}});
  ModelPointer original;
};

TEST_F(Textures, StayWhereTheyAreBesideTheOriginal) {
  EXPECT_EQ(mended_file(make_entry(original), folder / "own/b.pmx")->model.textures, model.textures);
  EXPECT_FALSE(std::filesystem::exists(folder / "own/b_textures"));
}

TEST_F(Textures, GoAlongToAnotherFolderAndReplaceNothing) {
  folder.write("a/b/c_textures/絵.png", "mine");
  const auto zip = write_zip(folder.path() / "z.zip", {{"a.pmx", write_pmx(model)}, {"tex/絵.png", png}});
  for (const ModelPointer& source : {original, load<ModelAsset>(zip / "a.pmx")}) {
    const ModelPointer written = mended_file(make_entry(source), folder / "a/b/c.pmx");
    EXPECT_THAT(written->model.textures,
                testing::ElementsAre("c_textures\\絵_2.png", "lost.png", "..\\notes.png"));
    EXPECT_EQ(read_file(std::get<std::filesystem::path>(written->textures[0])), png);
  }
  EXPECT_EQ(as_text(read_file(folder / "a/b/c_textures/絵.png")), "mine");
  EXPECT_TRUE(std::filesystem::exists(folder / "a/b/c.pmx.bak"));
}

TEST(Conversion, OfAPmdDancesTheSame) {
  const TemporaryFolder folder;
  Warnings lost;
  const ModelPointer pmd = load<ModelAsset>(folder.write("a.pmd", write_pmd(usual_body(), lost)));
  EXPECT_LT(gap_in_dance(pmd->model, mended(make_entry(pmd))), 1e-4f);
}

TEST(Conversion, OfAVrmGivesAWholeMmdModel) {
  const TemporaryFolder folder;
  Gltf file = avatar({.has_rest_rotations = true});
  const int image = file.add(
      "images", {{"name", "skin"}, {"bufferView", file.add_view(encode_png({1, 1, {200, 100, 50, 10}}))}});
  file.json["materials"][kSkinMaterial]["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
      file.add("textures", {{"source", image}});
  file.json["materials"][kSkinMaterial]["extensions"]["VRMC_materials_mtoon"] = {
      {"shadeColorFactor", {0.5, 0.5, 0.5}},
      {"shadeMultiplyTexture", {{"index", file.json["textures"].size() - 1}}}};
  file.json["extensions"]["VRMC_vrm"]["expressions"]["custom"]["blush"]["materialColorBinds"] = {
      {{"material", kFaceMaterial}, {"type", "color"}, {"targetValue", {1, 0, 0, 1}}}};
  const ModelPointer vrm = load<ModelAsset>(folder.write("a.vrm", file.as_glb()));
  const ModelPointer pmx = mended_file(make_entry(vrm), folder / "a.pmx");
  const Model& model = pmx->model;

  EXPECT_THAT(pmx->warnings, testing::IsEmpty());
  EXPECT_THAT(faults_of(model), testing::IsEmpty());
  EXPECT_TRUE(is_in_deform_order(model));
  EXPECT_LT(gap_in_dance(vrm->model, model), 1e-3f);
  EXPECT_THAT(model.comment, testing::HasSubstr("Made by: odori"));
  EXPECT_EQ(read_file(folder / "a.pmx").at(6), 0)
      << "MMD opens only version 2.0, whose bytes are 00 00 00 40";
  size_t listed = 0;
  for (const DisplayGroup& group : model.display_groups) listed += group.members.size();
  EXPECT_EQ(listed, model.bones.size() + vrm->model.morphs.size());

  const DecodedTextures textures = decode_textures(*pmx);
  const Material& skin = model.materials.at(index_of(model.materials, "Body_00_SKIN"));
  EXPECT_EQ(textures.images.at(skin.texture).at(0).at(0, 0), (Pixel{200, 100, 50, 255}))
      << "an opaque material ignores alpha";
  const Image& ramp = textures.images.at(skin.toon).at(0);
  EXPECT_EQ(ramp.at(0, 0).r, 255);
  EXPECT_LT(ramp.at(0, ramp.height - 1).r, 255);
  const MorphIndex blush =
      std::get<GroupMorph>(model.morphs.at(index_of(model.morphs, "blush")).effect).entries.at(0).morph;
  EXPECT_LT(std::get<MaterialMorph>(model.morphs.at(blush).effect).entries.at(0).shading.ambient.g, -0.3f);
}

TEST(MendingSwing, TakesLegsOutOfASkirtWhoseBodiesAreTooThin) {
  Model model = drawn_skirt_model({.chains = 8, .rows = 2});
  for (RigidBody& body : model.bodies) {
    if (body.mode == BodyMode::kFollowsBone) body.size.x = 0.2f;
  }
  const auto figures_of = [](const Model& of) {
    Progress progress;
    return compare_swing(entry_of(of, skirt_dance()), {}, {0, 240}, progress).whole;
  };
  const auto before = figures_of(model);
  const auto after = figures_of(mended(entry_of(model, skirt_dance()), {.mends_swing = true}));
  EXPECT_LT(after.figure(0, Measure::kThroughBody).value,
            0.6f * before.figure(0, Measure::kThroughBody).value);
  EXPECT_GT(after.figure(0, Measure::kSwing).value, 0.7f * before.figure(0, Measure::kSwing).value);
}

TEST_F(RealFiles, EachBreakageOfAModernModelIsMended) {
  const Motion dance = load<MotionAsset>(corpus / "motions/wavefile/wavefile_v2.vmd")->motion;
  for (const char* path : {"models/hzeo-kaito/hzeoV3kaito_F.pmx", "models/gene/Gene_light.pmx"}) {
    Dancer sound{"右", load<ModelAsset>(corpus / path)->model};
    sound.model.bones[sound.chain("つま先ＩＫ").effector].name = "右つま先";
    sound.model.bodies.clear();
    sound.model.joints.clear();
    for (const Breakage& breakage : kBreakages) {
      SCOPED_TRACE(fmt::format("{} {}", path, breakage.name));
      const std::string_view name = breakage.name;
      const bool needs_d_bones = name.find("DBone") != std::string_view::npos ||
                                 name == "SkinLeftOnTheThigh" || name == "NameUsedTwice";
      if (name == "HairInTheHead" || (needs_d_bones && sound.bone("ひざD") == kNone)) continue;
      Dancer dancer = sound;
      breakage.apply(dancer);
      const Model model = mended(dancer.entry());
      EXPECT_THAT(faults_of(model), testing::Not(mentions(std::strchr(breakage.verdict, ' '))));
      EXPECT_LT(gap_in_dance(sound.model, model, dance), 0.15f);
    }
  }
}

TEST_F(RealFiles, ASoundModelIsHardlyWarnedOfAndKeepsItsPoses) {
  const MotionPointer dance = load<MotionAsset>(corpus / "motions/wavefile/wavefile_v2.vmd");
  for (const std::filesystem::path& path : find({".pmd", ".pmx"})) {
    const ModelEntry entry = make_entry(load<ModelAsset>(path), {dance});
    const Model& model = entry.prepared->model();
    if (model.vertices.size() < 500 || model.ik_chains.empty()) continue;
    Progress progress;
    Findings findings = examine_rig(entry);
    std::ranges::copy(survey_motions(entry, {}, progress).findings, std::back_inserter(findings));
    std::erase_if(findings, [](const Finding& finding) { return finding.severity == Severity::kNote; });
    EXPECT_THAT(summaries(findings, model), testing::SizeIs(testing::Le(1))) << path;
    EXPECT_LT(gap_in_dance(model, mended(entry), dance->motion), 1e-4f) << path;
  }
}

}  // namespace
}  // namespace odori::test
