#include "player/media/encoders.h"

#include <algorithm>

#include "base/text.h"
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

// ffmpeg also lists encoders that need what this computer lacks, so only trying tells.
void try_encoder(const std::vector<std::string>& options, bool is_for_sound) {
  std::vector<std::string> words =
      split(is_for_sound ? "-f s16le -ar 48000 -ac 2" : "-f rawvideo -pix_fmt yuv420p -s 256x256", ' ');
  words.insert(words.end(), {"-i", "pipe:0"});
  words.insert(words.end(), options.begin(), options.end());
  words.insert(words.end(), {"-f", "null", "-"});
  Ffmpeg trial(std::move(words));
  trial.write(Bytes(256 * 256 * 3 / 2));
  trial.finish();
}

}  // namespace

std::vector<std::string> choose_encoder(Codec codec, int quality) {
  const auto [are_for_sound, choices, advice] = encoders_of(codec, quality);
  std::string first_failure;
  for (const std::string& choice : choices) {
    std::vector<std::string> options = split(choice, ' ');
    options.insert(options.begin(), are_for_sound ? "-c:a" : "-c:v");
    try {
      try_encoder(options, are_for_sound);
      return options;
    } catch (const Error& error) {
      if (first_failure.empty()) first_failure = error.what();
    }
  }
  // An ffmpeg that lacks an encoder may complain of that, or of an option that only the encoder has.
  const bool is_lacking =
      std::ranges::any_of(std::array{"ncoder", "nrecognized option"},
                          [&](const char* words) { return first_failure.find(words) != std::string::npos; });
  throw Error(is_lacking ? tr(advice) : first_failure);
}

}  // namespace odori
