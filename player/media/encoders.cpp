#include "player/media/encoders.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "base/thread_pool.h"
#include "base/translation.h"
#include "player/media/ffmpeg.h"

namespace odori {
namespace {

struct Encoders {
  bool are_for_sound;
  std::vector<std::string> options;  // The best first.
  const char* advice;
};

Encoders encoders_of(Codec codec, int quality) {
  switch (codec) {
    case Codec::kH264:
      return {false,
              {fmt::format("libx264 -crf {} -preset fast", 17 - 6 * quality),
               fmt::format("libopenh264 -rc_mode quality -b:v 40M -qmax {}", 22 - 6 * quality),
               fmt::format("h264_mf -rate_control quality -quality {}", 85 + 12 * quality)},
              N_("this ffmpeg cannot write H.264; install a full build of it, or export a WebM")};
    case Codec::kAac:
      return {true,
              {"aac -b:a 256k"},
              N_("this ffmpeg cannot write AAC; install a full build of it, or export a WebM")};
    case Codec::kWebmVideo:
      return {false,
              {fmt::format("libvpx-vp9 -crf {} -b:v 0 -cpu-used 5 -row-mt 1", 24 - 10 * quality),
               fmt::format("libvpx -crf {} -b:v 40M -cpu-used 5 -auto-alt-ref 0", 8 - 4 * quality)},
              N_("this ffmpeg cannot write VP9; install a full build of it, or export an MP4")};
    case Codec::kWebmSound: break;
  }
  return {true,
          {"libopus -b:a 192k", "libvorbis -q:a 6", "opus -strict experimental -b:a 192k"},
          N_("this ffmpeg cannot write Opus; install a full build of it, or export an MP4")};
}

// NVIDIA's, Intel's, AMD's on Windows, and Intel's or AMD's on Linux.
std::vector<Encoder> hardware_encoders(int quality) {
  const int quantiser = 19 - 6 * quality;
  const auto options = [](const std::string& text) { return split("-c:v " + text, ' '); };
  return {{options(fmt::format("h264_nvenc -rc vbr -cq {} -b:v 0", quantiser)), "format=nv12"},
          {options(fmt::format("h264_qsv -global_quality {}", quantiser)), "format=nv12"},
          {options(fmt::format("h264_amf -rc cqp -qp_i {0} -qp_p {0} -qp_b {0}", quantiser)), "format=nv12"},
          {options(fmt::format("h264_vaapi -qp {} -vaapi_device /dev/dri/renderD128", quantiser)),
           "format=nv12,hwupload"}};
}

// ffmpeg also lists encoders that need what this computer lacks, so only trying tells. Returns what went
// wrong, or nothing.
std::string try_encoder(const Encoder& encoder, bool is_for_sound, glm::ivec2 size = {256, 256}) {
  std::vector<std::string> words =
      split(is_for_sound ? "-f s16le -ar 48000 -ac 2"
                         : fmt::format("-f rawvideo -pix_fmt yuv420p -s {}x{}", size.x, size.y),
            ' ');
  words.insert(words.end(), {"-i", "pipe:0"});
  if (!is_for_sound) words.insert(words.end(), {"-vf", encoder.filter});
  words.insert(words.end(), encoder.options.begin(), encoder.options.end());
  words.insert(words.end(), {"-f", "null", "-"});
  try {
    Ffmpeg trial(std::move(words));
    trial.write(Bytes(size_t{3} * size.x * size.y / 2));
    trial.finish();
    return "";
  } catch (const Error& error) {
    return error.what();
  }
}

// Each has limits of its own on the size, so it is tried at the real one.
std::optional<Encoder> working_hardware(int quality, glm::ivec2 size) {
  const std::vector<Encoder> encoders = hardware_encoders(quality);
  std::vector<std::string> failures(encoders.size());
  for_each_in_parallel(encoders.size(),
                       [&](size_t index) { failures[index] = try_encoder(encoders[index], false, size); });
  const auto working = std::ranges::find(failures, "");
  return working == failures.end() ? std::nullopt : std::optional(encoders[working - failures.begin()]);
}

}  // namespace

Encoder choose_encoder(Codec codec, int quality, glm::ivec2 size) {
  // x264 makes the better picture, and is quick enough on a small one.
  constexpr int kFewestPixelsForHardware = 640 * 360;
  if (codec == Codec::kH264 && quality < 1 && size.x * size.y >= kFewestPixelsForHardware) {
    if (std::optional<Encoder> hardware = working_hardware(quality, size)) return *hardware;
  }
  const auto [are_for_sound, choices, advice] = encoders_of(codec, quality);
  std::string first_failure;
  for (const std::string& choice : choices) {
    Encoder encoder{split((are_for_sound ? "-c:a " : "-c:v ") + choice, ' '), "null"};
    const std::string failure = try_encoder(encoder, are_for_sound);
    if (failure.empty()) return encoder;
    if (first_failure.empty()) first_failure = failure;
  }
  // An ffmpeg that lacks an encoder may complain of that, or of an option that only the encoder has.
  const bool is_lacking =
      std::ranges::any_of(std::array{"ncoder", "nrecognized option"},
                          [&](const char* words) { return first_failure.find(words) != std::string::npos; });
  throw Error(is_lacking ? tr(advice) : first_failure);
}

}  // namespace odori
