#include "player/media/sound.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include <mpg123.h>
#include <sndfile.h>

#include "base/files/file_io.h"
#include "base/translation.h"
#include "formats/sound_format.h"
#include "player/media/ffmpeg.h"

namespace odori {
namespace {

// What the decoders read from.
struct SoundBytes {
  static SoundBytes& of(void* self) { return *static_cast<SoundBytes*>(self); }
  static sf_count_t length(void* self) { return std::ssize(of(self).bytes); }
  static sf_count_t tell(void* self) { return of(self).at; }
  static sf_count_t seek(sf_count_t offset, int whence, void* self) {
    if (whence != SEEK_SET) offset += whence == SEEK_CUR ? tell(self) : length(self);
    return of(self).at = std::clamp<sf_count_t>(offset, 0, length(self));
  }
  static sf_count_t read(void* into, sf_count_t count, void* self) {
    count = std::clamp<sf_count_t>(count, 0, length(self) - tell(self));
    std::ranges::copy(of(self).bytes.subspan(tell(self), count), static_cast<uint8_t*>(into));
    of(self).at += count;
    return count;
  }

  ByteView bytes;
  sf_count_t at = 0;
};

int16_t to_sample(float value) {
  return static_cast<int16_t>(std::isnan(value) ? 0 : std::lround(32767 * std::clamp(value, -1.0f, 1.0f)));
}

void require_usual_rate(int64_t rate) {
  if (rate < 1000 || rate > 400'000) throw Error(tr("the sound is damaged, or of an unusual kind"));
}

void append_sample(glm::vec2 value, Sound& sound) {
  constexpr size_t kMostSamples = size_t{48000} * 60 * 60;
  if (sound.samples.size() == kMostSamples) throw Error(tr("the sound is too long"));
  sound.samples.push_back({to_sample(value.x), to_sample(value.y)});
}

// By channel: how much of it goes to the left and to the right. As in ITU-R BS.775, the centre and the
// surrounds come in 3 dB lower, and the subwoofer is left out. All are then scaled so that nothing clips.
std::vector<glm::vec2> stereo_mix(SNDFILE* file, const SF_INFO& info) {
  if (info.channels == 1) return {{1, 1}};
  // L and R are the front pair, l and r the surrounds, C a centre, and W the subwoofer.
  constexpr std::array kUsualOrders{"LR", "LRC", "LRlr", "LRClr", "LRCWlr", "LRCWClr", "LRCWlrlr"};
  constexpr std::array kOggOrders{"LR", "LCR", "LRlr", "LCRlr", "LCRlrW", "LCRlrCW", "LCRlrlrW"};
  const bool is_ogg = (info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG;
  std::string order = (is_ogg ? kOggOrders : kUsualOrders)[std::min(info.channels, 8) - 2];
  order.resize(info.channels, 'C');
  std::vector<int> places(info.channels);
  if (info.channels > 2 && sf_command(file, SFC_GET_CHANNEL_MAP_INFO, places.data(),
                                      static_cast<int>(std::span(places).size_bytes()))) {
    const std::map<int, char> letters{
        {SF_CHANNEL_MAP_LEFT, 'L'},        {SF_CHANNEL_MAP_RIGHT, 'R'},      {SF_CHANNEL_MAP_FRONT_LEFT, 'L'},
        {SF_CHANNEL_MAP_FRONT_RIGHT, 'R'}, {SF_CHANNEL_MAP_REAR_LEFT, 'l'},  {SF_CHANNEL_MAP_REAR_RIGHT, 'r'},
        {SF_CHANNEL_MAP_SIDE_LEFT, 'l'},   {SF_CHANNEL_MAP_SIDE_RIGHT, 'r'}, {SF_CHANNEL_MAP_LFE, 'W'}};
    std::ranges::transform(places, order.begin(),
                           [&](int place) { return letters.contains(place) ? letters.at(place) : 'C'; });
  }
  constexpr float kLower = std::numbers::sqrt2_v<float> / 2;
  const std::map<char, glm::vec2> shares{{'L', {1, 0}},      {'R', {0, 1}},           {'l', {kLower, 0}},
                                         {'r', {0, kLower}}, {'C', {kLower, kLower}}, {'W', {0, 0}}};
  glm::vec2 sum(0);
  for (const char letter : order) sum += shares.at(letter);
  std::vector<glm::vec2> mix;
  for (const char letter : order) mix.push_back(shares.at(letter) / std::max({sum.x, sum.y, 1.0f}));
  return mix;
}

Sound decode_with_sndfile(ByteView bytes) {
  constexpr sf_count_t kBlock = 4096;
  SoundBytes source{bytes};
  SF_VIRTUAL_IO io{SoundBytes::length, SoundBytes::seek, SoundBytes::read, nullptr, SoundBytes::tell};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&io, SFM_READ, &info, &source),
                                                         sf_close);
  require_usual_rate(file ? info.samplerate : 0);
  Sound sound{info.samplerate};
  const std::vector<glm::vec2> mix = stereo_mix(file.get(), info);
  std::vector<float> block(kBlock * mix.size());
  for (sf_count_t count = 0; (count = sf_readf_float(file.get(), block.data(), kBlock)) > 0;) {
    for (size_t at = 0; at < count * mix.size();) {
      glm::vec2 value(0);
      for (const glm::vec2& share : mix) value += share * block[at++];
      append_sample(value, sound);
    }
  }
  return sound;
}

// libsndfile would stop at a guess of the length. This decodes every frame that there is, whatever the
// headers say and whatever lies between the frames.
Sound decode_mp3(ByteView bytes) {
  const std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> owner(mpg123_new(nullptr, nullptr),
                                                                       mpg123_delete);
  mpg123_handle* decoder = owner.get();
  if (!decoder) throw std::bad_alloc();
  mpg123_param(decoder, MPG123_ADD_FLAGS,
               MPG123_QUIET | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
  mpg123_param(decoder, MPG123_RESYNC_LIMIT, -1, 0);
  SoundBytes source{bytes};
  mpg123_replace_reader_handle(
      decoder,
      [](void* self, void* into, size_t count) -> ssize_t {
        return SoundBytes::read(into, static_cast<sf_count_t>(count), self);
      },
      [](void* self, off_t offset, int whence) {
        return static_cast<off_t>(SoundBytes::seek(offset, whence, self));
      },
      nullptr);
  long rate = 0;
  if (mpg123_open_handle(decoder, &source) == MPG123_OK) mpg123_getformat(decoder, &rate, nullptr, nullptr);
  require_usual_rate(rate);
  // Files that were joined may differ in rate.
  mpg123_param(decoder, MPG123_FORCE_RATE, rate, 0);

  Sound sound{static_cast<int>(rate)};
  std::vector<glm::vec2> block(4096);
  for (int status = MPG123_OK; status == MPG123_OK || status == MPG123_NEW_FORMAT;) {
    size_t filled = 0;
    status = mpg123_read(decoder, block.data(), std::span(block).size_bytes(), &filled);
    for (const glm::vec2& value : std::span(block).first(filled / sizeof(glm::vec2)))
      append_sample(value, sound);
  }
  return sound;
}

// The container is named, so that ffmpeg takes no file for a playlist that leads to others.
Sound decode_with_ffmpeg(ByteView bytes, const char* container) {
  const ScratchFolder scratch;
  write_file(scratch / "in", bytes);
  Ffmpeg({"-f", container, "-i", ffmpeg_file(scratch / "in"), "-vn", "-ac", "2", "-fs",
          std::to_string((kFileLimit.most + 1) << 20), ffmpeg_file(scratch / "out.wav")})
      .finish();
  std::error_code absent;
  if (mebibytes(std::filesystem::file_size(scratch / "out.wav", absent)) > kFileLimit.most)
    throw Error(tr("the sound is too long"));
  return decode_with_sndfile(read_file(scratch / "out.wav"));
}

Sound decode_by_format(const SoundAsset& asset) {
  if (asset.format == "MP3") return decode_mp3(asset.bytes);
  // libsndfile reads only the first stream.
  if (asset.format == "Ogg" && !is_plain_ogg(asset.bytes)) return decode_with_ffmpeg(asset.bytes, "ogg");
  if (asset.format == "AAC") return decode_with_ffmpeg(asset.bytes, "aac");
  if (asset.format == "M4A" || asset.format == "MP4") return decode_with_ffmpeg(asset.bytes, "mov");
  return decode_with_sndfile(asset.bytes);
}

}  // namespace

Sound decode_sound(const SoundAsset& asset) {
  try {
    Sound sound = decode_by_format(asset);
    if (sound.samples.empty()) throw Error(tr("the sound is empty"));
    return sound;
  } catch (const Error& error) {
    throw Error(about_file(asset.path, error.what()));
  }
}

Sound cut_sound(const Sound& sound, Seconds start, Seconds length) {
  Sound cut{sound.rate};
  for (int64_t index = std::llround(start * sound.rate); index < std::llround((start + length) * sound.rate);
       ++index)
    cut.samples.push_back(sound.at(index));
  return cut;
}

std::vector<float> peaks_of(const Sound& sound) {
  std::vector<float> peaks(static_cast<size_t>(sound.length() * kFramesPerSecond) + 1);
  for (size_t index = 0; index < sound.samples.size(); ++index) {
    float& peak = peaks[index * static_cast<size_t>(kFramesPerSecond) / sound.rate];
    for (const int16_t value : sound.samples[index])
      peak = std::max(peak, std::abs(static_cast<float>(value)) / 32767);
  }
  return peaks;
}

}  // namespace odori
