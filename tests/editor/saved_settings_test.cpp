#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "tests/support/acting.h"
#include "tests/support/editing.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

struct SavedSettings : testing::Test {
  Editor open() const { return Editor(scene_of(assemble_project({{load_asset(model)}}))); }
  const ModelEntry& entry() const { return *editor.selected_entry(); }
  void save() const { save_settings(entry(), SettingsKind::kSwing, editor.project()); }

  static constexpr std::string_view kHeavy = R"({"version": 1, "bullet": {"gravity": 3}})";
  TemporaryFolder folder;
  std::filesystem::path model = folder.write("doll.pmx", write_pmx(doll_model()));
  Editor editor = open();
};

TEST_F(SavedSettings, LieBesideTheModel) {
  change_gravity(editor, 2);
  EXPECT_TRUE(entry().has_unsaved(SettingsKind::kSwing));
  save();
  EXPECT_FALSE(entry().has_unsaved(SettingsKind::kSwing));
  EXPECT_EQ(open().selected_entry()->swing_settings->bullet.gravity, 2);
}

TEST_F(SavedSettings, NeverOverwriteABrokenFile) {
  change_gravity(editor, 2);
  const std::filesystem::path file = folder.write("doll.jiggle", "{\n\"version\": 1,\noops");
  EXPECT_THAT(open().scene().warnings(), mentions("doll.jiggle: line 3"));
  EXPECT_THAT(error_from([&] { save_settings_as(entry(), SettingsKind::kSwing, file, editor.project()); }),
              testing::HasSubstr("not overwritten"));
  EXPECT_THAT(open_in(editor, {{file}}), mentions("doll.jiggle: line 3"));
  EXPECT_EQ(read_file(file).size(), 20U);
  EXPECT_EQ(entry().swing_settings->bullet.gravity, 2);
}

TEST_F(SavedSettings, KeepWhatAnotherProgramWroteUntilItIsReloaded) {
  const std::filesystem::path file = folder.write("doll.jiggle", kHeavy);
  EXPECT_THAT(error_from([&] { save(); }), testing::HasSubstr("has changed"));
  open_settings(file, SettingsKind::kSwing, editor);
  EXPECT_EQ(entry().swing_settings->bullet.gravity, 3);
  EXPECT_NO_THROW(save());
  EXPECT_NO_THROW(save());
}

TEST_F(SavedSettings, LeaveABorrowedFileAlone) {
  const std::filesystem::path other = folder.write("other.jiggle", kHeavy);
  open_settings(other, SettingsKind::kSwing, editor);
  EXPECT_TRUE(entry().has_unsaved(SettingsKind::kSwing));
  save();
  EXPECT_EQ(read_file(other).size(), kHeavy.size());
  EXPECT_EQ(open().selected_entry()->swing_settings->bullet.gravity, 3);
}

TEST_F(SavedSettings, CanStillBeSavedOnceTheModelIsClosed) {
  change_gravity(editor, 2);
  editor.commit();
  remove_model_at(editor, 0);
  editor.undo();
  EXPECT_EQ(editor.closed_models.first_unsaved(), nullptr);
  editor.redo();
  ASSERT_NE(editor.closed_models.first_unsaved(), nullptr);
  save_settings(*editor.closed_models.first_unsaved(), SettingsKind::kSwing, editor.project());
  EXPECT_EQ(editor.closed_models.first_unsaved(), nullptr);
  EXPECT_EQ(open().selected_entry()->swing_settings->bullet.gravity, 2);
}

}  // namespace
}  // namespace odori::test
