// Finding a project's files, doing without them, and putting others in their places.
#include "base/code_page.h"
#include "base/files/file_io.h"
#include "player/media/image.h"
#include "player/project/swapping.h"
#include "tests/projects/projects.h"
#include "tests/support/editing.h"

namespace odori::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Finding : public Projects {
 protected:
  // Where a project in `project_folder` finds a doll that it has at `stored`. It is empty if that is lost.
  std::string found_for(std::string stored, const std::string& project_folder = "",
                        const SearchHints& hints = {}) {
    show = {};
    show.add_model(doll_model(), "").path = std::move(stored);
    const SceneReading reading = read_scene(write((project_folder + "show.pmm").c_str()), nullptr, hints);
    const ModelEntry& entry = reading.scene.project.models.at(0);
    EXPECT_EQ(is_lost(entry), reading.lacks_files());
    return is_lost(entry) ? ""
                          : entry.prepared->asset->path.lexically_relative(folder.path()).generic_string();
  }

  void put_doll(const char* name) const { folder.write(name, write_pmx(doll_model())); }
};

TEST_F(Finding, TriesEveryTailInAndAboveTheProjectsFolder) {
  EXPECT_EQ(found_for(kDollPath, "UserFile/mine/deep/"), "UserFile/Model/doll.pmx");
  EXPECT_EQ(found_for(R"(E:\elsewhere\DOLL.PMX)", "UserFile/mine/"), "UserFile/Model/doll.pmx");
  put_doll("表ソ/タ\u3099ンス.pmx");
  EXPECT_EQ(found_for(encode(R"(D:\能\表ソ\ダンス.pmx)", CodePage::kCp932), "a/"), "表ソ/タ\u3099ンス.pmx");
  put_doll("模型/头发.pmx");
  EXPECT_EQ(found_for(encode(R"(D:\模型\头发.pmx)", CodePage::kGbk), "a/"), "模型/头发.pmx");
}

TEST_F(Finding, LooksInTheFoldersThatTheUserNames) {
  put_doll("disk/some/where/far.pmx");
  put_doll("mmd/UserFile/Model/own.pmx");
  EXPECT_EQ(found_for(R"(C:\a\far.pmx)", "mine/"), "");
  EXPECT_EQ(found_for(R"(C:\a\far.pmx)", "mine/", {.folders = {folder / "disk"}}), "disk/some/where/far.pmx");
  EXPECT_EQ(found_for(R"(C:\a\own.pmx)", "mine/", {.mmd_folder = folder / "mmd"}),
            "mmd/UserFile/Model/own.pmx");
  EXPECT_EQ(read_scene(folder / "mine/show.pmm", nullptr, {.folders = {folder / "mmd"}})
                .mmd.value_or(MmdFacts{})
                .mmd_folder,
            folder / "mmd");
}

TEST_F(Finding, TellsNamesakesApartByTheirBones) {
  for (const char* other : {"a/model.pmx", "z/model.pmx", "model.pmx"})
    folder.write(other, write_pmx(leg_model()));
  put_doll("m/model.pmx");
  EXPECT_EQ(found_for(R"(D:\Work\model.pmx)"), "m/model.pmx");
}

TEST_F(Finding, KeepsNothingOfAPathToAServer) {
  EXPECT_EQ(found_for(R"(\\server\share\UserFile\Model\doll.pmx)"), "UserFile/Model/doll.pmx");
  EXPECT_EQ(found_for(R"(\\server\Users\somebody\gone.pmx)"), "");
  const Project project = open();
  EXPECT_EQ(project.models[0].prepared->asset->path, "lost/gone.pmx");
  EXPECT_THAT(write_scene({project}, folder / "a.odori"),
              testing::Not(testing::ContainsRegex("server|somebody")));
}

TEST_F(Finding, OpensAProjectInsideAnArchive) {
  show = kitchen_sink_show(2);
  const auto zip = write_zip(folder / "pack.zip", {{"a/show.pmm", show.written()},
                                                   {"a/show.emm", bytes_of(kSampleEmm)},
                                                   {"b/Model/doll.pmx", write_pmx(doll_model())}});
  const Project project = saved_and_opened(read_scene(zip / "a/show.pmm").scene.project);
  EXPECT_EQ(project.models[0].prepared->asset->path, zip / "b/Model/doll.pmx");
  EXPECT_TRUE(project.models[2].adjustments.appearance.is_hidden);
  Progress unseen;
  EXPECT_THAT(read_files({{zip}}, unseen).choices.at(0).candidates, testing::ElementsAre(zip / "a/show.pmm"));
}

TEST_F(Finding, KeepsALostModelsKeysAndLinksUntilItIsSupplied) {
  for (const int version : {1, 2}) {
    show = kitchen_sink_show(version);
    const std::vector<Pose> whole = poses_of(open(), {15, 35});
    std::filesystem::remove(folder / "UserFile/Model/doll.pmx");
    const SceneReading reading = read();
    EXPECT_THAT(reading.lost.at(0).cause, HasSubstr("doll.pmx was not found"));
    EXPECT_EQ(Scene(reading.scene.project).last_frame(), 90);
    Editor editor({saved_and_opened(reading.scene.project)});

    put_doll("UserFile/Model/doll.pmx");
    EXPECT_THAT(open_in(editor, {{folder / "UserFile/Model/doll.pmx"}}), IsEmpty());
    EXPECT_TRUE(poses_of(editor.project(), {15, 35}) == whole) << version;
    EXPECT_TRUE(poses_of(read_scene(folder / "show.odori").scene.project, {15, 35}) == whole) << version;
  }
}

TEST_F(Finding, ASavedSceneFindsTheSongThePictureAndTheRightNamesakeLater) {
  show.add_model(doll_model(), R"(C:\b\model.pmx)");
  show.sound = R"(C:\music\late.wav)";
  show.background_picture = R"(C:\pictures\late.png)";
  const Project lacking = saved_and_opened(open());
  EXPECT_EQ(lacking.sound.lost_name, "late.wav");
  EXPECT_EQ(lacking.lost_picture, "late.png");
  folder.write("late.png", encode_png(Image(1, 1)));
  folder.write("a/model.pmx", write_pmx(leg_model()));
  put_doll("b/model.pmx");
  folder.write("late.wav", click_track(8000, 0.1, {}));
  const SceneReading reading = read_scene(folder / "show.odori");
  EXPECT_THAT(reading.warnings, IsEmpty());
  EXPECT_TRUE(reading.scene.project.picture.look.picture.is_shown());
  EXPECT_TRUE(reading.scene.project.sound.asset);
  EXPECT_EQ(reading.scene.project.models.at(0).prepared->asset->path, folder / "b/model.pmx");
}

TEST_F(Finding, ASavedSceneStillPlaysAfterAModelIsDeletedInMmd) {
  for (int copy = 0; copy < 2; ++copy) show.add_model(doll_model(), kDollPath, sway_motion());
  saved_and_opened(open());
  show.models.erase(show.models.begin());
  write();
  const SceneReading reading = read_scene(folder / "show.odori");
  EXPECT_FALSE(reading.lacks_files());
  const Scene scene(reading.scene.project);
  EXPECT_THAT(scene.warnings(), mentions("show.pmm#model1: the project no longer has these keys"));
  EXPECT_EQ(scene.actors()[1].bound_model().clip.last_frame, 90U);
}

TEST_F(Finding, SwapsInAModelWhoseBonesLieInAnotherOrder) {
  Model other;
  add_bone(other, "Other", {});
  add_bone(other, "頭", {0, 5, 0}, add_bone(other, "センター", {0, 1, 0}));
  for (const int version : {1, 2}) {
    show = kitchen_sink_show(version);
    Project project = open();
    swap_model(project, project.models[0].id, load_entry(folder.write("other.pmx", write_pmx(other))));
    Scene scene(saved_and_opened(project));
    const Transform moved = bone_at(scene, 35, 0, 2);
    EXPECT_TRUE(near(moved.translation,
                     glm::vec3(0, 5, 0) + sample_bone(sway_motion().bones[0].keys, 35).translation));
    EXPECT_TRUE(near(bone_at(scene, 35, 2, 0).translation, moved * glm::vec3(1, 2, 3))) << version;
  }
}

TEST_F(Finding, NeverWritesToAProject) {
  show = kitchen_sink_show(2);
  const SceneReading reading = read();
  SceneDocument document(reading, false);
  EXPECT_TRUE(document.path().empty());
  EXPECT_FALSE(document.lacks_changes(reading.scene.project));
  EXPECT_THAT(error_from([&] { document.save(reading.scene, reading.path); }), HasSubstr("would overwrite"));
  EXPECT_EQ(read_file(reading.path), show.written());
}

TEST_F(Finding, AVacPlacesItsAccessoryHoweverTheyAreOpened) {
  const auto vac = folder.write("leek/prop.vac", encode(kLeekVac, CodePage::kCp932));
  const auto accessory = folder.write("leek/prop.x", binary_x());
  for (const auto& paths : {std::vector{vac}, {accessory}, {accessory, vac}, {vac.parent_path()}}) {
    Editor editor({});
    open_in(editor, {{folder / "UserFile/Model/doll.pmx"}});
    EXPECT_THAT(open_in(editor, paths), IsEmpty());
    ASSERT_EQ(editor.project().models.size(), 2U);
    Scene scene(saved_and_opened(editor.project()));
    EXPECT_TRUE(near(bone_at(scene, 0, 1, 0).translation,
                     doll_model().bones[head].position + glm::vec3(-0.5f, -1, 0)));
    EXPECT_TRUE(near(bone_at(scene, 0, 1, 0).rotation, turn(90, kAxisX)));
    EXPECT_EQ(scene.actors()[1].pose().scale, 0.5f);
  }
  std::filesystem::remove(accessory);
  EXPECT_THAT(error_from([&] { load_asset(vac); }), HasSubstr("prop.vac: it needs prop.x"));
}

}  // namespace
}  // namespace odori::test
