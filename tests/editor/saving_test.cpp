#include <cstdlib>

#include <nlohmann/json.hpp>

#include "formats/mmd/pmx.h"
#include "player/demo/demo.h"
#include "player/editor/scene_document.h"
#include "player/project/saving/recovery.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

nlohmann::json json_in(const std::filesystem::path& path) {
  return nlohmann::json::parse(read_file(path), nullptr, true, true);
}

// Everything that `part` has is in `whole` too. A list may have more items, in any order, and a
// file is saved in the newest version of its format.
bool is_within(const nlohmann::json& part, const nlohmann::json& whole) {  // NOLINT(misc-no-recursion)
  if (part.is_number() && whole.is_number()) return std::abs(part.get<double>() - whole.get<double>()) < 1e-4;
  if (!part.is_structured() || part.type() != whole.type()) return part == whole;
  for (const auto& member : part.items()) {  // NOLINT(readability-use-anyofallof)
    bool is_found = member.key() == "version" && whole.value("version", 0) > member.value();
    for (const auto& other : whole.items())
      is_found = is_found || ((part.is_array() || other.key() == member.key()) &&
                              is_within(member.value(), other.value()));
    if (!is_found) return false;
  }
  return true;
}

struct Saving : testing::Test {
  TemporaryFolder folder;
  std::filesystem::path model = folder.write("doll.pmx", write_pmx(doll_model()));
};

TEST_F(Saving, KeepsUnknownKeysAndAbsentBonesInSettings) {
  const std::filesystem::path swing_settings =
      folder.write("doll.jiggle", R"({"version": 1, "author": {"name": ["me"]},
    "wind": {"strength": 0.5, "note": 1}, "floorExcludes": ["gone"],
    "parts": [{"name": "cape", "kind": "skirt", "solver": "verlet"}],
    "bones": [{"name": "gone", "part": "cape"}, {"name": "髪2", "stiffness": 0.5, "a/b": 2}],
    "colliders": [{"bone": "頭", "radius": 1, "excludes": ["gone", "髪1"], "label": "head"}]})");
  const std::filesystem::path ik_file = folder.write("doll.rig", R"({"version": 1, "todo": true,
    "chains": [{"goal": "左足ＩＫ", "why": "as it was"}, {"goal": "gone", "blend": 0}],
    "names": [{"track": "a", "bone": "頭", "why": 3}]})");
  const nlohmann::json before{json_in(swing_settings), json_in(ik_file)};
  for (int round = 0; round < 2; ++round) {
    const Editor editor(scene_of(assemble_project({{load_asset(model)}})));
    for (const SettingsNames& names : kSettingsKinds)
      EXPECT_THAT(save_settings(*editor.selected_entry(), names.kind, editor.project()), testing::IsEmpty());
    EXPECT_PRED2(is_within, before[0], json_in(swing_settings));
    EXPECT_PRED2(is_within, before[1], json_in(ik_file));
    EXPECT_EQ(json_in(ik_file)["chains"].size(), 2U);
  }
}

TEST_F(Saving, KeepsThemInASceneAndThroughAChangeOfTheModel) {
  folder.write("mic.pmx", write_pmx(scenery_model(1)));
  const std::filesystem::path path =
      folder.write("show.odori", R"({"format": "odori scene", "version": 1, // Mine.
    "title": "a show", "picture": {"glow": 2},
    "models": [{"file": "doll.pmx", "nickname": "D", "trails": ["gone"], "morphs": [{"name": "gone", "weight": 1}],
                "pose": [{"bone": "gone", "move": [1, 2, 3]}, {"bone": "頭", "move": [0, 1, 0], "why": 1}],
                "pins": [{"bone": "gone", "at": [0, 0, 1]}],
                "swingSettings": {"version": 1, "author": "me", "bones": [{"name": "gone"}]}},
               {"file": "mic.pmx", "scenery": true, "follows": {"model": 0, "bone": "gone", "grip": 1}}]})");
  const nlohmann::json before = json_in(path);
  Editor editor(read_scene(path).scene);
  Model changed = doll_model();
  changed.bones[index_of(changed.bones, "頭")].name = "head";
  folder.write("doll.pmx", write_pmx(changed));
  editor.reload_model(model);
  EXPECT_THAT(save_scene(editor.snapshot(), path), mentions("show.odori.bak"));
  EXPECT_PRED2(is_within, before, json_in(path));

  const BoneIndex returned = add_bone(changed, "gone", {});
  folder.write("doll.pmx", write_pmx(changed));
  editor.reload_model(model);
  EXPECT_TRUE(editor.project().models[0].adjustments.pose.bones.contains(returned));
  EXPECT_EQ(editor.scene().actors()[1].bound_model().links.at(0).parent_bone, returned);
}

TEST_F(Saving, AfterARecoveryLeavesSettingsThatHaveChangedSince) {
  folder.write("doll.jiggle", R"({"version": 1})");
  Editor editor(scene_of(assemble_project({{load_asset(model)}})));
  change_gravity(editor, 2);
  Recovery recovery(folder / "recovery");
  recovery.keep(editor.snapshot(), {});
  recovery.retire();
  const auto save_recovered = [&] {
    const Editor recovered(read_scene(recovery.last_scene()).scene);
    return error_from(
        [&] { save_settings(*recovered.selected_entry(), SettingsKind::kSwing, recovered.project()); });
  };
  std::filesystem::last_write_time(folder.write("doll.jiggle", R"({"version": 1, "floor": false})"), {});
  EXPECT_THAT(save_recovered(), testing::HasSubstr("has changed since it was read"));
  folder.write("doll.jiggle", R"({"version": 1})");
  EXPECT_EQ(save_recovered(), "");
}

TEST_F(Saving, GivesAwayNoUserName) {
  const std::string real_home = std::getenv("HOME") ? std::getenv("HOME") : "";
  setenv("HOME", (folder / "home/hanako").c_str(), 1);
  const std::vector<Asset> assets{
      load_asset(folder.write("home/hanako/Downloads/a.pmx", write_pmx(doll_model()))),
      load_asset(folder.write("media/hanako/stick/b.pmx", write_pmx(doll_model())))};
  for (const char* name :
       {"home/hanako/shows/a.odori", "home/hanako/a.odori", "a.odori", "elsewhere/a.odori",
        "media/hanako/stick/a.odori", "home/hanako/hanako's/a.odori", "home/taro/a.odori"}) {
    const std::filesystem::path path = folder.write(name, "");
    save_scene({assemble_project(assets)}, path);
    EXPECT_THAT(json_in(path).dump(), testing::Not(testing::ContainsRegex("hanako|taro"))) << name;
    const SceneReading reading = read_scene(path);
    EXPECT_EQ(reading.scene.project.models.size(), 2U) << name;
    EXPECT_THAT(reading.warnings, testing::IsEmpty()) << name;
  }
  const std::filesystem::path moved =
      folder.write("deep/er/still/a.odori", read_file(folder / "home/hanako/shows/a.odori"));
  EXPECT_THAT(read_scene(moved).lost, testing::IsEmpty());
  setenv("HOME", real_home.c_str(), 1);
}

// Each is opened, and written again with all that it had.
TEST_F(RealFiles, WhatEveryReleaseSavedOpensWhole) {
  const TemporaryFolder folder;
  int releases = 0;
  for (const std::filesystem::path& release : std::filesystem::directory_iterator(corpus / "../released")) {
    ++releases;
    const SceneReading reading = read_scene(release / "show.odori", demo::make_assets);
    EXPECT_THAT(reading.lost, testing::IsEmpty());
    EXPECT_THAT(reading.warnings, testing::IsEmpty());
    nlohmann::json saved = json_in(release / "show.odori");
    saved.erase("savedIn");
    EXPECT_PRED2(is_within, saved, nlohmann::json::parse(write_scene(reading.scene, release / "show.odori")));

    ModelEntry entry = make_entry(demo::make_dancer());
    for (const SettingsNames& names : kSettingsKinds) {
      const std::filesystem::path path = (release / "dancer").replace_extension(names.extension);
      visit_settings(entry, names.kind, [&](auto& document, const auto& /*settings*/) {
        document.open(path);
        EXPECT_THAT(document.warnings(), testing::IsEmpty());
        EXPECT_FALSE(*document.saved() == document.defaults());
        EXPECT_PRED2(is_within, json_in(path),
                     json_in(folder.write("again", document.text_of(*document.saved()))));
      });
    }
  }
  EXPECT_GT(releases, 0);
}

}  // namespace
}  // namespace odori::test
