#pragma once

#include <filesystem>

#include "base/bytes.h"
#include "base/files/scratch_folder.h"
#include "base/os/child_program.h"

namespace odori {

// As ffmpeg must be given it, lest a name be taken for an option or an address.
std::string ffmpeg_file(const std::filesystem::path& path);

// A run of the ffmpeg program. It is ended if it outlives this. Every member throws an Error that has
// ffmpeg's own last words.
class Ffmpeg {
 public:
  explicit Ffmpeg(std::vector<std::string> arguments);

  // To its standard input.
  void write(ByteView bytes);
  // Closes that, and waits for it to end.
  void finish();

 private:
  ScratchFolder scratch_;
  ChildProgram program_;
};

}  // namespace odori
