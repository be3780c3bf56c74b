#include "player/media/video.h"

#include <fmt/format.h>

#include "base/text.h"
#include "player/media/encoders.h"

namespace odori {
namespace {

using Words = std::vector<std::string>;

template <typename Item>
ByteView bytes_of(const std::vector<Item>& items) {
  return {reinterpret_cast<const uint8_t*>(items.data()), items.size() * sizeof(Item)};
}

Words encoding_for(const VideoFormat& format, bool has_sound) {
  if (format.kind == VideoKind::kGif)
    return {"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer", "-f",
            "gif"};
  // Players take high-definition video for BT.709, and ffmpeg would convert to BT.601. From version 7, it
  // tags the file as the pictures are tagged; before that, as the options say.
  Words words = split(
      "-vf scale=out_color_matrix=bt709,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709 "
      "-colorspace bt709 -color_primaries bt709 -color_trc bt709",
      ' ');
  const auto add = [&](const Words& more) { words.insert(words.end(), more.begin(), more.end()); };
  const bool is_mp4 = format.kind == VideoKind::kMp4;
  add(choose_encoder(is_mp4 ? Codec::kH264 : Codec::kWebmVideo, format.quality));
  add({"-pix_fmt", format.has_alpha && !is_mp4 ? "yuva420p" : "yuv420p"});
  if (has_sound) add(choose_encoder(is_mp4 ? Codec::kAac : Codec::kWebmSound));
  add(is_mp4 ? Words{"-movflags", "+faststart", "-f", "mp4"} : Words{"-f", "webm"});
  return words;
}

}  // namespace

std::optional<VideoKind> video_kind_of(const std::filesystem::path& path) {
  for (uint8_t kind = 0; const char* extension : {".mp4", ".webm", ".gif"}) {
    if (has_extension(path_to_text(path), extension)) return static_cast<VideoKind>(kind);
    ++kind;
  }
  return std::nullopt;
}

template <typename Step>
void VideoWriter::naming_the_file(Step step) {
  try {
    step();
  } catch (const Error& error) {
    throw Error(about_file(path_, error.what()));
  }
}

VideoWriter::VideoWriter(const std::filesystem::path& path, const VideoFormat& format, const Sound* sound)
    : path_(path), file_(path) {
  Words words{"-xerror",
              "-f",
              "rawvideo",
              "-pix_fmt",
              "rgba",
              "-s",
              fmt::format("{}x{}", format.size.x, format.size.y),
              "-framerate",
              fmt::format("{}", format.fps),
              "-i",
              "pipe:0"};
  if (sound && format.kind != VideoKind::kGif) {
    write_file(scratch_ / "sound", bytes_of(sound->samples));
    words.insert(words.end(), {"-f", "s16le", "-ar", std::to_string(sound->rate), "-ac", "2", "-i",
                               ffmpeg_file(scratch_ / "sound")});
  }
  naming_the_file([&] {
    std::ranges::move(encoding_for(format, sound), std::back_inserter(words));
    words.push_back(ffmpeg_file(file_.path_being_written()));
    ffmpeg_ = std::make_unique<Ffmpeg>(std::move(words));
  });
}

void VideoWriter::add(const Image& picture) {
  naming_the_file([&] { ffmpeg_->write(bytes_of(picture.pixels)); });
}

void VideoWriter::finish() {
  naming_the_file([&] { ffmpeg_->finish(); });
  file_.commit();
}

}  // namespace odori
