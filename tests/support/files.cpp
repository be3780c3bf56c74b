#include "tests/support/files.h"

#include <algorithm>
#include <cstdlib>
#include <random>

#include "base/files/file_io.h"

namespace odori::test {

std::filesystem::path TemporaryFolder::write(std::string_view name, ByteView bytes) const {
  std::filesystem::path file = path() / name;
  std::filesystem::create_directories(file.parent_path());
  write_file(file, bytes);
  return file;
}

void RealFiles::SetUp() {
  const char* shared = std::getenv("ODORI_SHARED");
  if (!shared) GTEST_SKIP() << "ODORI_SHARED is not set";
  corpus = std::filesystem::path(shared) / "corpus";
  ASSERT_TRUE(std::filesystem::is_directory(corpus)) << corpus;
}

std::vector<std::filesystem::path> RealFiles::find(std::initializer_list<std::string_view> extensions) const {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus)) {
    if (std::ranges::count(extensions, entry.path().extension().string()) > 0) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  EXPECT_FALSE(paths.empty());
  return paths;
}

}  // namespace odori::test
