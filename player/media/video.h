#pragma once

#include <functional>

#include "base/files/file_io.h"
#include "player/media/ffmpeg.h"
#include "player/media/image.h"
#include "player/media/sound.h"
#include "player/media/video_parts.h"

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
  size_t pictures = 0;
};

// The file takes its name only at finish(), so a failure leaves what was there. Every member throws an Error
// that names it.
class VideoWriter {
 public:
  // `sound` is as long as the video will be, or null. A GIF leaves it out.
  // A long MP4 or WebM is written in VideoParts if `fingerprint` is given and returns anything.
  VideoWriter(const std::filesystem::path& path, const VideoFormat& format, const Sound* sound,
              const std::function<std::string()>& fingerprint = {});

  // How many pictures an earlier export has left finished. The first to be added is the one after those.
  size_t pictures_resumed() const { return resumed_; }
  // Whether another export could go on from here.
  bool has_finished_parts() const { return parts_ && parts_->count_finished() > 0; }

  void add(const Image& picture);
  void finish();

 private:
  using Words = std::vector<std::string>;

  template <typename Step>
  void naming_the_file(Step step);

  size_t pictures_a_part() const;
  void take_up_parts(const std::string& fingerprint);
  void start_ffmpeg(std::initializer_list<Words> arguments, const OutputFile& output);
  void end_part();

  std::filesystem::path path_;
  VideoFormat format_;
  OutputFile file_;
  ScratchFolder scratch_;
  // ffmpeg's options.
  Words picture_input_;
  Words picture_encoding_;
  Words sound_input_;
  Words sound_encoding_;
  std::optional<VideoParts> parts_;
  std::optional<OutputFile> part_;
  size_t resumed_ = 0;
  size_t added_ = 0;  // With those that were resumed.
  std::unique_ptr<Ffmpeg> ffmpeg_;
};

}  // namespace odori
