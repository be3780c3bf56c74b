#include "player/media/video.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files/saved_file.h"
#include "base/files/user_folders.h"
#include "base/text.h"
#include "player/media/encoders.h"

namespace odori {
namespace {

template <typename Item>
ByteView bytes_of(const std::vector<Item>& items) {
  return {reinterpret_cast<const uint8_t*>(items.data()), items.size() * sizeof(Item)};
}

std::vector<std::string> picture_encoding_for(const VideoFormat& format) {
  if (format.kind == VideoKind::kGif)
    return {"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer"};
  const bool is_mp4 = format.kind == VideoKind::kMp4;
  const Encoder encoder =
      choose_encoder(is_mp4 ? Codec::kH264 : Codec::kWebmVideo, format.quality, format.size);
  // Players take high-definition video for BT.709, and ffmpeg would convert to BT.601. From version 7, it
  // tags the file as the pictures are tagged; before that, as the options say.
  std::vector<std::string> words =
      split(fmt::format("-vf "
                        "scale=out_color_matrix=bt709,format={},setparams=colorspace=bt709:color_primaries="
                        "bt709:color_trc=bt709,{} "
                        "-colorspace bt709 -color_primaries bt709 -color_trc bt709",
                        format.has_alpha && !is_mp4 ? "yuva420p" : "yuv420p", encoder.filter),
            ' ');
  words.insert(words.end(), encoder.options.begin(), encoder.options.end());
  return words;
}

std::vector<std::string> container_of(VideoKind kind) {
  constexpr std::array kOptions{"-movflags +faststart -f mp4", "-f webm", "-f gif"};
  return split(kOptions[static_cast<size_t>(kind)], ' ');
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

VideoWriter::VideoWriter(const std::filesystem::path& path, const VideoFormat& format, const Sound* sound,
                         const std::function<std::string()>& fingerprint)
    : path_(path),
      format_(format),
      file_(path),
      picture_input_(split(fmt::format("-f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i pipe:0",
                                       format.size.x, format.size.y, format.fps),
                           ' ')) {
  const bool has_sound = sound && format.kind != VideoKind::kGif;
  if (has_sound) {
    write_file(scratch_ / "sound", bytes_of(sound->samples));
    sound_input_ = {"-f",  "s16le", "-ar", std::to_string(sound->rate),
                    "-ac", "2",     "-i",  ffmpeg_file(scratch_ / "sound")};
  }
  naming_the_file([&] {
    picture_encoding_ = picture_encoding_for(format);
    if (has_sound)
      sound_encoding_ =
          choose_encoder(format.kind == VideoKind::kMp4 ? Codec::kAac : Codec::kWebmSound).options;
    if (fingerprint && format.kind != VideoKind::kGif && format.pictures > 2 * pictures_a_part())
      take_up_parts(fingerprint());
    if (!parts_) start_ffmpeg({picture_input_, sound_input_, picture_encoding_, sound_encoding_}, file_);
  });
}

// Each part starts with a key frame, which a video has about this often anyway.
size_t VideoWriter::pictures_a_part() const {
  constexpr double kSeconds = 5;
  return static_cast<size_t>(std::ceil(kSeconds * format_.fps));
}

void VideoWriter::take_up_parts(const std::string& fingerprint) {
  if (fingerprint.empty() || own_data_folder().empty()) return;
  try {
    parts_.emplace(path_, fingerprint_of(fmt::format("{} {} {}", fingerprint, fmt::join(picture_input_, " "),
                                                     fmt::join(picture_encoding_, " "))));
  } catch (const Error&) {
    return;  // It can still be written in one piece.
  }
  // The last part is always made again, so that there is something to finish.
  added_ = resumed_ =
      pictures_a_part() * std::min(parts_->count_finished(), (format_.pictures - 1) / pictures_a_part());
}

void VideoWriter::start_ffmpeg(std::initializer_list<Words> arguments, const OutputFile& output) {
  Words words{"-xerror"};
  for (const Words& more : arguments) words.insert(words.end(), more.begin(), more.end());
  std::ranges::move(container_of(format_.kind), std::back_inserter(words));
  words.push_back(ffmpeg_file(output.path_being_written()));
  ffmpeg_ = std::make_unique<Ffmpeg>(std::move(words));
}

void VideoWriter::end_part() {
  if (!part_) return;
  ffmpeg_->finish();
  part_->commit(OutputFile::IfBlocked::kDiscard);
  part_.reset();
}

void VideoWriter::add(const Image& picture) {
  naming_the_file([&] {
    if (parts_ && !part_)
      start_ffmpeg({picture_input_, picture_encoding_},
                   part_.emplace(parts_->path_of(added_ / pictures_a_part())));
    ffmpeg_->write(bytes_of(picture.pixels));
    if (++added_ % pictures_a_part() == 0) end_part();
  });
}

void VideoWriter::finish() {
  naming_the_file([&] {
    end_part();
    if (parts_) {
      const size_t each = pictures_a_part();
      const std::filesystem::path list =
          parts_->write_list((added_ + each - 1) / each, static_cast<double>(each) / format_.fps);
      start_ffmpeg(
          {{"-f", "concat", "-i", ffmpeg_file(list)}, sound_input_, {"-c:v", "copy"}, sound_encoding_},
          file_);
    }
    ffmpeg_->finish();
  });
  file_.commit();
  if (parts_) parts_->discard();
}

}  // namespace odori
