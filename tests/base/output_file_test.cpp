#include <thread>

#include "base/files/file_io.h"
#include "base/files/saved_file.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

struct Writing : testing::Test {
  static std::string text_of(const std::filesystem::path& file) {
    return std::string(as_text(read_file(file)));
  }
  ptrdiff_t count_files() const {
    return std::distance(std::filesystem::directory_iterator(folder.path()), {});
  }

  TemporaryFolder folder;
  std::filesystem::path path = folder / "dance.mp4";
};

TEST_F(Writing, KeepsTheModeAndRefusesAReadOnlyFile) {
  using std::filesystem::perms;
  folder.write("dance.mp4", "old");
  std::filesystem::permissions(path, perms::owner_read | perms::owner_write | perms::group_write);
  write_file(path, as_bytes("new"));
  EXPECT_EQ(std::filesystem::status(path).permissions(),
            perms::owner_read | perms::owner_write | perms::group_write);
  std::filesystem::permissions(path, perms::owner_read);
  EXPECT_THAT(error_from([&] { write_file(path, as_bytes("newer")); }),
              testing::HasSubstr("dance.mp4: this file is read-only"));
  EXPECT_EQ(text_of(path), "new");
  EXPECT_EQ(count_files(), 1);
}

// A folder of its name stands in for a virus scanner.
TEST_F(Writing, TriesAgainWhileTheNameIsBlocked) {
  OutputFile file(path);
  file.write(as_bytes("video"));
  std::filesystem::create_directory(path);
  const std::jthread scanner([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    std::filesystem::remove(path);
  });
  file.commit();
  EXPECT_EQ(text_of(path), "video");
}

TEST_F(Writing, KeepsAFinishedFileUnderAnotherNameIfItsOwnStaysBlocked) {
  folder.write("dance (2).mp4", "another");
  EXPECT_THAT(error_from([&] {
                OutputFile file(path);
                file.write(as_bytes("video"));
                std::filesystem::create_directory(path);
                file.commit();
              }),
              testing::EndsWith("dance (3).mp4"));
  EXPECT_EQ(text_of(folder / "dance (3).mp4"), "video");
  EXPECT_EQ(count_files(), 3);
}

TEST_F(Writing, BacksUpAFileOnlyForTheUsersComments) {
  const std::string own = "// Ours.\n{\"a\": \"//\\\"/\"}";
  path = folder.write("a.jiggle", own);
  EXPECT_EQ(save_json(path, own), std::nullopt);
  for (const auto& [text, name] :
       {std::pair("// Ours.\n{} // Mine.", "a.jiggle.bak"), {"/* Mine. */ {}", "a.jiggle (2).bak"}}) {
    folder.write("a.jiggle", text);
    EXPECT_EQ(save_json(path, own), folder / name);
    EXPECT_EQ(text_of(folder / name), text);
    EXPECT_EQ(text_of(path), own);
  }
}

TEST(Backup, HoldsAllOfALargeFile) {
  const TemporaryFolder folder;
  const Bytes model((kTextFileLimit.most << 20) + 1, 'x');
  EXPECT_TRUE(read_file(back_up(folder.write("large.pmx", model))) == model);
}

}  // namespace
}  // namespace odori::test
