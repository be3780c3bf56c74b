#pragma once

#include "base/files/file_io.h"
#include "player/media/ffmpeg.h"
#include "player/media/image.h"
#include "player/media/sound.h"

namespace odori {

enum class VideoKind : uint8_t { kMp4, kWebm, kGif };

// By its extension.
std::optional<VideoKind> video_kind_of(const std::filesystem::path& path);

// A GIF counts hundredths of a second, and browsers slow down a picture that takes fewer than two.
inline constexpr double kFastestGif = 50;

struct VideoFormat {
  VideoKind kind = VideoKind::kMp4;
  glm::ivec2 size{1280, 720};  // Even, for MP4.
  double fps = 60;
  bool has_alpha = false;  // MP4 cannot.
  int quality = 0;         // See choose_encoder().
};

// The file takes its name only at finish(), so a failure leaves what was there. Every member throws an Error
// that names it.
class VideoWriter {
 public:
  // `sound` is as long as the video will be, or null. A GIF leaves it out.
  VideoWriter(const std::filesystem::path& path, const VideoFormat& format, const Sound* sound);

  void add(const Image& picture);
  void finish();

 private:
  template <typename Step>
  void naming_the_file(Step step);

  std::filesystem::path path_;
  OutputFile file_;
  ScratchFolder scratch_;
  std::unique_ptr<Ffmpeg> ffmpeg_;
};

}  // namespace odori
