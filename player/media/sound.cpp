#include "player/media/sound.h"

#include <algorithm>
#include <cmath>

#include <sndfile.h>

#include "formats/file_io.h"
#include "player/media/ffmpeg.h"

namespace odori {
namespace {

// What libsndfile reads from.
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

Sound decode_bytes(ByteView bytes) {
  constexpr size_t kMostSamples = size_t{48000} * 60 * 60;
  constexpr sf_count_t kBlock = 4096;
  SoundBytes source{bytes};
  SF_VIRTUAL_IO io{SoundBytes::length, SoundBytes::seek, SoundBytes::read, nullptr, SoundBytes::tell};
  SF_INFO info{};
  const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file(sf_open_virtual(&io, SFM_READ, &info, &source),
                                                         sf_close);
  if (!file || info.samplerate < 1000 || info.samplerate > 400'000)
    throw Error("the sound is damaged, or of an unusual kind");

  Sound sound{info.samplerate};
  const auto channels = static_cast<size_t>(info.channels);
  std::vector<float> block(kBlock * channels);
  for (sf_count_t count = 0; (count = sf_readf_float(file.get(), block.data(), kBlock)) > 0;) {
    if (sound.samples.size() > kMostSamples) throw Error("the sound is too long");
    for (sf_count_t index = 0; index < count; ++index)
      sound.samples.push_back({to_sample(block[index * channels]),
                               to_sample(block[index * channels + std::min<size_t>(channels - 1, 1)])});
  }
  if (sound.samples.empty()) throw Error("the sound is empty");
  return sound;
}

Bytes convert_m4a(ByteView bytes) {
  const ScratchFolder scratch;
  write_file(scratch / "in.m4a", bytes);
  Ffmpeg({"-f", "mov", "-i", ffmpeg_file(scratch / "in.m4a"), "-vn", "-ac", "2",
          ffmpeg_file(scratch / "out.wav")})
      .finish();
  return read_file(scratch / "out.wav");
}

}  // namespace

Sound decode_sound(const SoundAsset& asset) {
  try {
    return asset.format == "M4A" ? decode_bytes(convert_m4a(asset.bytes)) : decode_bytes(asset.bytes);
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
