// Clips, bone maps, scenes and commands.
#include <random>

#include "base/files/file_io.h"
#include "player/project/saving/scene_file.h"
#include "tests/importing/imports.h"
#include "tests/support/editing.h"
#include "tests/support/process.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using testing::HasSubstr;
using BoneMaps = Importing;
using ImportedFiles = Importing;

class Clips : public Importing {
 protected:
  Clips() {
    Gltf gltf = avatar({.format = AvatarFormat::kPlainGltf});
    gltf.add_exercise(avatar_skeleton(), "短い", 11);
    gltf.add_exercise(avatar_skeleton(), "Armature|long", 21);
    bytes = gltf.as_glb();
    folder.write("two.glb", bytes);
  }

  uint32_t length_of(const char* name) const { return last_frame(load<MotionAsset>(folder / name)->motion); }

  Bytes bytes;
};

TEST_F(Clips, AreNamedAfterAHashByNameOrNumber) {
  EXPECT_THAT(load<ModelAsset>(folder / "two.glb")->clips,
              testing::ElementsAre(folder / "two.glb#短い", folder / "two.glb#Armature_long"));
  EXPECT_EQ(length_of("two.glb#短い"), 10U);
  EXPECT_EQ(length_of("two.glb#2"), 20U);
  write_zip(folder.path() / "a.zip", {{"two.glb", bytes}});
  EXPECT_EQ(length_of("a.zip/two.glb#Armature_long"), 20U);
  EXPECT_THAT(error_from([&] { length_of("two.glb#3"); }), HasSubstr("no such clip, but it has #短い"));
}

TEST_F(Clips, AreKeptInAScene) {
  const Project project =
      assemble_project({{load_asset(folder / "two.glb"), load_asset(folder / "two.glb#2")}});
  folder.write("a.odori", write_scene({project}, folder / "a.odori"));
  const ModelEntry entry = read_scene(folder / "a.odori").scene.project.models.at(0);
  EXPECT_EQ(entry.motions.at(0)->path, folder / "two.glb#Armature_long");
  EXPECT_TRUE(entry.retarget.locks_feet);
}

TEST_F(BoneMaps, CorrectionsBesideTheModelAreUsed) {
  const Gltf gltf = avatar({.format = AvatarFormat::kPlainGltf});
  BoneMap map = std::get<ModelPointer>(open(gltf, "a.glb"))->bone_map.value_or(BoneMap{});
  assign_node(map.chosen, {HumanBone::kChest}, map.found[{HumanBone::kUpperChest}]);
  folder.write("a.bonemap", write_corrections(map));
  const Model model = load<ModelAsset>(folder / "a.glb")->model;
  EXPECT_EQ(model.bones.at(index_of(model.bones, "上半身2")).english_name, "J_Bip_C_UpperChest");
  EXPECT_EQ(index_of(model.bones, "上半身3"), kNone);
}

TEST_F(BoneMaps, VersionOneOpensAndItsFaultsAreWarnedOf) {
  const auto open_with = [&](const char* text) {
    folder.write("a.bonemap", text);
    return std::get<ModelPointer>(open(avatar(), "a.vrm"));
  };
  const ModelPointer asset = open_with(
      R"({"version": 1, "map": [{"bone": "首"}, {"bone": "頭", "node": "J_Bip_C_Neck"}, {"bone": "左肩", "node": "gone"}]})");
  EXPECT_EQ(asset->model.humanoid.bone(HumanBone::kNeck), kNone);
  EXPECT_EQ(asset->model.bones.at(asset->model.humanoid.bone(HumanBone::kHead)).english_name, "J_Bip_C_Neck");
  EXPECT_THAT(asset->warnings, mentions("no node called \"gone\""));
  EXPECT_THAT(open_with(R"({"version": 2})")->warnings, mentions("a.bonemap"));
  EXPECT_THAT(open_with(R"({"version": 1, "map": [{"bone": "尻尾"}]})")->warnings,
              mentions("not one of the standard bones"));
}

TEST_F(BoneMaps, SavingOneLosesNothingThatWasInTheOldFile) {
  const ModelPointer asset = std::get<ModelPointer>(open(avatar(), "a.vrm"));
  Editor editor(scene_of(assemble_project({{asset}})));
  BoneMap map = asset->bone_map.value_or(BoneMap{});
  assign_node(map.chosen, {HumanBone::kNeck}, kNone);
  folder.write("a.bonemap", R"({"version": 2})");
  EXPECT_THAT(error_from([&] { save_bone_map(asset->path, map, editor); }), HasSubstr("a.bonemap"));

  const std::string_view earlier = R"({"version": 1, "map": [{"bone": "左肩", "node": "gone"}]})";
  folder.write("a.bonemap", earlier);
  save_bone_map(asset->path, map, editor);
  EXPECT_EQ(as_text(read_file(folder / "a.bonemap.bak")), earlier);
  EXPECT_EQ(load<ModelAsset>(asset->path)->model.humanoid.bone(HumanBone::kNeck), kNone);
}

TEST_F(BoneMaps, AnyMapAtAllGivesAModelThatPoses) {
  const ModelPointer first = std::get<ModelPointer>(open(avatar(), "a.vrm"));
  std::mt19937 random(1);
  for (int trial = 0; trial < 12; ++trial) {
    BoneMap map = first->bone_map.value_or(BoneMap{});
    for (int swap = 0; swap <= trial; ++swap)
      std::swap(map.chosen[humanoid_parts()[random() % 12]],
                map.chosen[humanoid_parts()[random() % humanoid_parts().size()]]);
    folder.write("a.bonemap", write_corrections(map));
    const ModelEntry entry = make_entry(load<ModelAsset>(folder / "a.vrm"), {demo::make_dance()});
    const std::vector<glm::vec3> mesh = skinned_mesh(entry.prepared->model(), Dancing(entry).pose(50));
    EXPECT_TRUE(std::ranges::all_of(mesh, [](const glm::vec3& place) { return glm::length(place) < 200; }))
        << trial;
  }
}

TEST_F(ImportedFiles, WorkInEveryCommand) {
  const std::string model = folder.write("avatar.vrm", avatar().as_glb());
  const std::string motion = folder.write("squat.bvh", write_bvh(Performer(kMixamoNaming)));
  const auto json_from = [](const Arguments& arguments) {
    const Outcome outcome = run_odori(arguments);
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return Gltf::Json::parse(outcome.output);
  };
  EXPECT_THAT(json_from({"info", model, "--json"}).dump(), HasSubstr(R"("左手首":"J_Bip_L_Hand")"));
  const Gltf::Json figures = json_from({"compare", model, motion, "--json"}).at("total");
  EXPECT_GT(figures.at("bullet").at("swing"), 0.01);
  EXPECT_GT(figures.at("verlet").at("swing"), 0.01);
  const Outcome checked = run_odori({"check", model, motion});
  EXPECT_EQ(checked.status, 0);
  EXPECT_THAT(checked.output, testing::Not(HasSubstr("deform-order")));
  EXPECT_THAT(run_odori({"pose", model, motion, "--of", "morphs", "--frames", "0"}).output,
              HasSubstr("\n0,まばたき,0"));
  EXPECT_THAT(run_odori({"mend", model, "-o", folder / "a.pmx"}).output,
              testing::StartsWith("Its author's terms"));
  EXPECT_EQ(run_odori({"bake", model, motion, "-o", folder / "baked.vmd"}).status, 0);
  EXPECT_NE(index_of(load<MotionAsset>(folder / "baked.vmd")->motion.bones, "左ひざ"), kNone);
}

}  // namespace
}  // namespace odori::test
