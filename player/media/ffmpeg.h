#pragma once

#include <filesystem>
#include <optional>

#include <sys/types.h>

#include "formats/bytes.h"

namespace odori {

// A folder of its own under the system's temporary one, which goes with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::filesystem::path operator/(const char* name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

// As ffmpeg must be given it, lest a name be taken for an option or an address.
std::string ffmpeg_file(const std::filesystem::path& path);

// A run of the ffmpeg program, started with no shell. It is ended if it outlives this. Every member throws an
// Error that has ffmpeg's own last words.
class Ffmpeg {
 public:
  explicit Ffmpeg(std::vector<std::string> arguments);
  Ffmpeg(const Ffmpeg&) = delete;
  Ffmpeg& operator=(const Ffmpeg&) = delete;
  ~Ffmpeg();

  // To its standard input.
  void write(ByteView bytes);
  // Closes that, and waits for it to end.
  void finish();

 private:
  int wait();

  ScratchFolder scratch_;
  std::optional<pid_t> id_;
  int input_ = -1;
};

}  // namespace odori
