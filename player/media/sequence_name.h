#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace odori {

// A name such as "shot_%05d.png". Only the last %d or %0Nd in the file's own name is special: any other
// percent sign is plain text.
class SequenceName {
 public:
  explicit SequenceName(const std::filesystem::path& pattern);

  bool is_numbered() const { return digits_ > 0; }
  std::filesystem::path path(int64_t number) const;

 private:
  std::filesystem::path before_;
  std::string after_;
  int digits_ = 0;
};

}  // namespace odori
