#include "player/ui/app/file_actions.h"

#include <nlohmann/json.hpp>

#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {

namespace {

class OpenFiles : public testing::Test {
 protected:
  void open(OpenRequest request) {
    open_files(std::move(request), app);
    while (app.files.loader.is_busy()) follow_loader(app);
  }

  std::filesystem::path save_doll_scene() {
    open({{folder.write("doll.pmx", write_pmx(doll_model())),
           folder.write("sway.vmd", write_vmd(sway_motion()))}});
    editor.document().save(editor.snapshot(), folder.path() / "show.odori");
    return editor.document().path();
  }

  TemporaryFolder folder;
  Editor editor{SavedScene{}};
  App app{.editor = editor, .files = {.recovery = Recovery(folder.path() / "recovery")}};
};

TEST_F(OpenFiles, ShowAnErrorAndNoReportIfNothingLoads) {
  open({{folder.write("bad.pmx", "PMX ")}});
  EXPECT_THAT(app.messages.errors, testing::ElementsAre(testing::HasSubstr("bad.pmx")));
  EXPECT_FALSE(app.messages.report);
  EXPECT_THAT(app.preferences.recent_files, testing::IsEmpty());
}

TEST_F(OpenFiles, WaitsBeforeAnotherSceneTakesThePlaceOfAChangedOne) {
  const std::filesystem::path path = save_doll_scene();
  editor.edit().light = Light{};
  editor.apply();
  open({{path}});
  EXPECT_TRUE(editor.project().light);
  if (app.files.waiting_scene) app.files.waiting_scene->may_lose_changes = true;
  follow_loader(app);
  EXPECT_FALSE(editor.project().light);
  EXPECT_FALSE(editor.document().lacks_changes(editor.project()));
}

TEST_F(OpenFiles, NeverSavesOverASceneThatWasOpenedWithoutItsLostFiles) {
  const std::filesystem::path path = save_doll_scene();
  std::filesystem::remove(folder.path() / "sway.vmd");
  open({{path}});
  if (app.files.waiting_scene) app.files.waiting_scene->does_without_lost_files = true;
  follow_loader(app);
  EXPECT_THAT(editor.selected_entry()->motions, testing::IsEmpty());
  save_open_scene(app);
  EXPECT_TRUE(app.dialogs.browser.is_open());
  EXPECT_THAT(std::string(as_text(read_file(path))), testing::HasSubstr("sway.vmd"));
}

TEST_F(OpenFiles, TakesAFileThatWasFoundElsewhereAsAChange) {
  const std::filesystem::path path = save_doll_scene();
  std::filesystem::rename(folder.path() / "sway.vmd", folder.path() / "other.vmd");
  open({.paths = {path}, .hints = {{{"sway.vmd", folder.path() / "other.vmd"}}}});
  EXPECT_EQ(editor.selected_entry()->motions.size(), 1U);
  EXPECT_TRUE(editor.document().lacks_changes(editor.project()));
}

TEST_F(OpenFiles, LetsOnlyItsOwnCopiesStandInForAScene) {
  const std::filesystem::path original = save_doll_scene();
  const std::filesystem::path stranger = folder.path() / "stranger.odori";
  write_file(stranger, as_bytes(write_scene(editor.snapshot(), stranger, SceneOriginal{original})));
  open({{stranger}});
  EXPECT_EQ(editor.document().path(), stranger);

  app.files.recovery.keep(editor.snapshot(), {original});
  app.files.recovery.retire();
  open({{app.files.recovery.last_scene()}});
  EXPECT_EQ(editor.document().path(), original);
  editor.undo();
  EXPECT_TRUE(editor.has_unsaved_changes()) << "one Ctrl+Z must not put recovered work out of reach";
}

TEST_F(OpenFiles, AsksBeforeASceneTakesThePlaceOfOneThatWasNeverSaved) {
  const std::filesystem::path path = save_doll_scene();
  editor.document() = SceneDocument(editor.project());
  editor.viewpoint.zoom(2);
  EXPECT_FALSE(editor.document().lacks_changes(editor.project()));
  editor.edit().light = Light{};
  editor.apply();
  open({{path}});
  EXPECT_TRUE(app.files.waiting_scene && editor.project().light);
}

TEST_F(OpenFiles, AfterARecoveryDoesNotSaveOverASceneThatHasChangedSince) {
  const std::filesystem::path path = save_doll_scene();
  const Bytes original = read_file(path);
  editor.edit().light = Light{};
  editor.apply();
  app.files.recovery.keep(editor.snapshot(), editor.document().original());
  app.files.recovery.retire();
  const std::string newer = R"({"format": "odori scene", "version": 1, "frame": 3})";
  std::filesystem::last_write_time(folder.write("show.odori", newer), {});
  editor.undo();
  open({{app.files.recovery.last_scene()}});
  ASSERT_TRUE(editor.project().light);
  save_open_scene(app);
  EXPECT_TRUE(app.dialogs.browser.is_open());
  EXPECT_EQ(as_text(read_file(path)), newer);

  write_file(path, original);
  save_open_scene(app);
  EXPECT_TRUE(read_scene(path).scene.project.light);
}

TEST_F(RealFiles, ThePreferencesOfEveryReleaseOpenWhole) {
  for (const std::filesystem::path& release : std::filesystem::directory_iterator(corpus / "../released")) {
    const TemporaryFolder folder;
    folder.write("window.json", read_file(release / "window.json"));
    PreferencesFile file(folder.path());
    EXPECT_THAT(file.warnings(), testing::IsEmpty());
    const Preferences saved = file.saved();
    EXPECT_EQ(saved.scale, 1.25f);
    file.keep({});
    file.keep(saved);
    EXPECT_EQ(nlohmann::json::parse(read_file(folder / "window.json")),
              nlohmann::json::parse(read_file(release / "window.json")));
  }
}

TEST(PreferencesFile, KeepsKeysThatItDoesNotKnow) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.write("window.json", R"({"version": 1, "theme": "light"})");
  PreferencesFile(folder.path()).keep({.volume = 0});
  EXPECT_EQ(nlohmann::json::parse(read_file(path)).at("theme"), "light");
}

TEST(PreferencesFile, ReadsVersionOneWholeAndWritesItBack) {
  const TemporaryFolder folder;
  folder.write("window.json",
               R"({"version": 1, "window": {"size": [900, 700]}, "maximised": true, "panels": {"scale": 1.5},
      "language": "ja", "tab": "ik", "samples": 2, "volume": 0.25, "folder": "/踊り", "recent": ["/b.pmx", "/a.zip/表.vmd"]})");
  Preferences expected{
      glm::ivec2(900, 700),       true, 1.5f, Language::kJapanese, Tab::kIk, 2, 0.25f, "/踊り",
      {"/b.pmx", "/a.zip/表.vmd"}};
  PreferencesFile file(folder.path());
  EXPECT_TRUE(file.saved() == expected);
  add_recent_file("/a.zip/表.vmd", expected);
  EXPECT_THAT(expected.recent_files, testing::ElementsAre("/a.zip/表.vmd", "/b.pmx"));
  file.keep(expected);
  EXPECT_TRUE(PreferencesFile(folder.path()).saved() == expected);
}

TEST(PreferencesFile, LeavesALaterVersionAlone) {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.write("window.json", R"({"version": 2})");
  PreferencesFile file(folder.path());
  EXPECT_THAT(file.warnings(), testing::ElementsAre(testing::HasSubstr("window.json")));
  file.keep({.volume = 0});
  EXPECT_EQ(as_text(read_file(path)), R"({"version": 2})");
}

}  // namespace

}  // namespace odori::test
