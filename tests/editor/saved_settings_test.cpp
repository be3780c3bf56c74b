#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "tests/support/acting.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

struct SavedSettings : testing::Test {
  Session open() const { return {assemble_project({{load_asset(model)}}), {}}; }
  const ModelEntry& entry() const { return *session.selected_entry(); }
  void save() const { session.save_settings(entry(), SettingsKind::kSwing); }

  static constexpr std::string_view kHeavy = R"({"version": 1, "bullet": {"gravity": 3}})";
  TemporaryFolder folder;
  std::filesystem::path model = folder.write("doll.pmx", write_pmx(doll_model()));
  Session session = open();
};

TEST_F(SavedSettings, LieBesideTheModel) {
  change_gravity(session, 2);
  EXPECT_TRUE(entry().has_unsaved(SettingsKind::kSwing));
  save();
  EXPECT_FALSE(entry().has_unsaved(SettingsKind::kSwing));
  EXPECT_EQ(open().selected_entry()->swing_settings->bullet.gravity, 2);
}

TEST_F(SavedSettings, NeverOverwriteABrokenFile) {
  change_gravity(session, 2);
  const std::filesystem::path file = folder.write("doll.jiggle", "{\n\"version\": 1,\noops");
  EXPECT_THAT(open().scene().warnings(), mentions("doll.jiggle: line 3"));
  EXPECT_THAT(error_from([&] { session.save_settings_as(entry(), SettingsKind::kSwing, file); }),
              testing::HasSubstr("not overwritten"));
  EXPECT_THAT(session.open({{file}}), mentions("doll.jiggle: line 3"));
  EXPECT_EQ(read_file(file).size(), 20U);
  EXPECT_EQ(entry().swing_settings->bullet.gravity, 2);
}

TEST_F(SavedSettings, KeepWhatAnotherProgramWroteUntilItIsReloaded) {
  const std::filesystem::path file = folder.write("doll.jiggle", kHeavy);
  EXPECT_THAT(error_from([&] { save(); }), testing::HasSubstr("has changed"));
  session.open_settings(file, SettingsKind::kSwing);
  EXPECT_EQ(entry().swing_settings->bullet.gravity, 3);
  EXPECT_NO_THROW(save());
  EXPECT_NO_THROW(save());
}

TEST_F(SavedSettings, LeaveABorrowedFileAlone) {
  const std::filesystem::path other = folder.write("other.jiggle", kHeavy);
  session.open_settings(other, SettingsKind::kSwing);
  EXPECT_TRUE(entry().has_unsaved(SettingsKind::kSwing));
  save();
  EXPECT_EQ(read_file(other).size(), kHeavy.size());
  EXPECT_EQ(open().selected_entry()->swing_settings->bullet.gravity, 3);
}

TEST_F(SavedSettings, CanStillBeSavedOnceTheModelIsClosed) {
  change_gravity(session, 2);
  session.commit();
  session.remove_entry(0);
  session.undo();
  EXPECT_EQ(session.closed_unsaved_entry(), nullptr);
  session.redo();
  ASSERT_NE(session.closed_unsaved_entry(), nullptr);
  session.save_settings(*session.closed_unsaved_entry(), SettingsKind::kSwing);
  EXPECT_EQ(session.closed_unsaved_entry(), nullptr);
  EXPECT_EQ(open().selected_entry()->swing_settings->bullet.gravity, 2);
}

}  // namespace
}  // namespace odori::test
