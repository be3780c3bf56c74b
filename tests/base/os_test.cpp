#include <gmock/gmock.h>

#include "base/files/file_io.h"
#include "base/os/child_program.h"
#include "base/os/files.h"
#include "base/os/memory_use.h"
#include "tests/support/files.h"

namespace odori::test {
namespace {

TEST(Files, CreatingNeverReplaces) {
  const TemporaryFolder folder;
  const std::filesystem::path taken = folder.write("踊り", "mine");
  EXPECT_EQ(open_file(taken, FileUse::kCreate), nullptr);
  EXPECT_EQ(as_text(read_file(taken)), "mine");
}

TEST(Files, OnlyAFolderThatExistsCanBeWrittenIn) {
  const TemporaryFolder folder;
  EXPECT_TRUE(can_write_in(folder.path()));
  EXPECT_FALSE(can_write_in(folder / "absent"));
}

TEST(Files, OnlyARealPathFollowsLinks) {
  const TemporaryFolder folder;
  const std::filesystem::path top = real_path(folder.path());
  folder.write("a/b/model", "");
  std::filesystem::create_directory_symlink(top / "a/b", top / "link");
  EXPECT_EQ(whole_path("./link/../new", top), top / "new");
  EXPECT_EQ(real_path("./link/../new", top), top / "a/new");
}

TEST(FileLock, IsHeldByOneAtATime) {
  const TemporaryFolder folder;
  {
    const FileLock first(folder / "lock");
    EXPECT_TRUE(first.is_held());
    EXPECT_FALSE(FileLock(folder / "lock").is_held());
  }
  EXPECT_TRUE(FileLock(folder / "lock").is_held());
}

TEST(ChildProgram, GetsItsWordsAsTheyAre) {
  const TemporaryFolder folder;
  const std::filesystem::path copy = folder / "a b; $HOME \"*\" 踊";
  ChildProgram child({"dd", "of=" + path_bytes(copy)}, folder / "log");
  EXPECT_TRUE(child.write(as_bytes("pixels")));
  EXPECT_TRUE(child.finish());
  EXPECT_EQ(as_text(read_file(copy)), "pixels");
}

TEST(ChildProgram, ThatFailsLeavesItsComplaintAndStopsReading) {
  const TemporaryFolder folder;
  ChildProgram child({"cat", path_bytes(folder / "absent")}, folder / "log");
  EXPECT_FALSE(child.write(Bytes(size_t{8} << 20)));
  EXPECT_FALSE(child.finish());
  EXPECT_THAT(std::string(as_text(read_file(folder / "log"))), testing::HasSubstr("absent"));
}

TEST(ChildProgram, ThatDoesNotExistThrows) {
  const TemporaryFolder folder;
  EXPECT_THROW(ChildProgram({"odori-has-no-such-helper"}, folder / "log"), std::system_error);
}

TEST(MemoryUse, PeaksAtNoLessThanItIs) {
  const MemoryUse use = memory_use();
  EXPECT_GT(use.resident, 0);
  EXPECT_GE(use.peak, use.resident);
}

}  // namespace
}  // namespace odori::test
