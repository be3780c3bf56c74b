#include "player/listening/lip_sync.h"

#include "base/files/file_io.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/translation.h"
#include "player/listening/timed_labels.h"
#include "player/listening/voice.h"

namespace odori {
namespace {

constexpr Limit kVoiceLimit{N_("seconds of voice"), kLongestVoice};
constexpr Limit kSyllableLimit{N_("syllables"), kMostSyllables};

template <typename Make>
Lips lips_from(const std::filesystem::path& path, Make make) {
  try {
    Lips lips = make();
    require_within(kVoiceLimit, static_cast<uint64_t>(std::min(lips.length, 1e12)));
    require_within(kSyllableLimit, lips.syllables.size());
    lips.source = printable(path_to_text(path.filename()));
    return lips;
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
}

Lips load_labels(const std::filesystem::path& path) {
  const Bytes bytes = read_file(path);
  return lips_from(path, [&] {
    require_within(kTextFileLimit, mebibytes(bytes.size()));
    return read_timed_labels(decode_text_file(as_text(bytes)));
  });
}

Lips hear(const SoundAsset& asset, Warnings& notes) {
  const Sound sound = decode_sound(asset);
  return lips_from(asset.path, [&] {
    require_within(kVoiceLimit, static_cast<uint64_t>(sound.length()));
    Voice voice = listen_to_voice(sound);
    if (voice.seems_mixed)
      notes.push_back(
          about_file(asset.path.filename(), tr("this seems to be a full mix, so the mouth will follow the "
                                               "band too; use the voice alone if you can")));
    return Lips{.length = sound.length(), .syllables = std::move(voice.syllables)};
  });
}

}  // namespace

LipSync load_lip_sync(const std::filesystem::path& path) {
  LipSync result;
  std::filesystem::path labels = path;
  if (!has_extension(path_to_text(path), ".lab") && !has_extension(path_to_text(path), ".txt")) {
    const Asset asset = load_asset(path);
    const auto* sound = std::get_if<std::shared_ptr<const SoundAsset>>(&asset);
    if (!sound) throw Error(about_file(path, tr("it is neither a sound nor a list of timed labels")));
    result.sound = *sound;
    labels.replace_extension(".lab");
    if (time_of_writing(labels))
      result.notes.push_back(
          about_file(labels.filename(), tr("these labels are used for the lips, in place of the sound")));
  }
  result.lips = std::make_shared<Lips>(
      result.sound && result.notes.empty() ? hear(*result.sound, result.notes) : load_labels(labels));
  if (result.lips->syllables.empty())
    result.notes.push_back(
        about_file(path.filename(), tr("no vowel was found in it, so the mouth stays shut")));
  return result;
}

}  // namespace odori
