#pragma once

#include <filesystem>
#include <initializer_list>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "base/bytes.h"
#include "base/files/scratch_folder.h"

namespace odori::test {

class TemporaryFolder : public ScratchFolder {
 public:
  // Makes any folders in `name`, and returns the file's path.
  std::filesystem::path write(std::string_view name, ByteView bytes) const;
  std::filesystem::path write(std::string_view name, std::string_view text) const {
    return write(name, as_bytes(text));
  }
};

// For tests on real files. They are skipped unless ODORI_SHARED names a folder that has `corpus` in it.
class RealFiles : public testing::Test {
 protected:
  void SetUp() override;

  std::vector<std::filesystem::path> find(std::initializer_list<std::string_view> extensions) const;

  std::filesystem::path corpus;
};

}  // namespace odori::test
