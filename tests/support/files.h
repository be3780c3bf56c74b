#pragma once

#include <filesystem>
#include <initializer_list>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "formats/bytes.h"

namespace odori::test {

// Removed with all that it holds when it goes.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

  // Makes any folders in `name`, and returns the file's path.
  std::filesystem::path write(std::string_view name, ByteView bytes) const;
  std::filesystem::path write(std::string_view name, std::string_view text) const {
    return write(name, as_bytes(text));
  }

 private:
  std::filesystem::path path_;
};

// For tests on real files. They are skipped unless ODORI_SHARED names a folder that has `corpus` in it.
class RealFiles : public testing::Test {
 protected:
  void SetUp() override;

  std::vector<std::filesystem::path> find(std::initializer_list<std::string_view> extensions) const;

  std::filesystem::path corpus;
};

}  // namespace odori::test
