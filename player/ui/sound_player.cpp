#include "player/ui/sound_player.h"

#include <cmath>

#include <SDL.h>

namespace odori {

SoundPlayer::~SoundPlayer() { close_device(); }

void SoundPlayer::close_device() {
  if (device_ == 0) return;
  SDL_CloseAudioDevice(std::exchange(device_, 0));
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

// Slow motion lowers the pitch, as a record's would.
void SoundPlayer::fill(void* self, uint8_t* stream, int bytes) {
  SoundPlayer& player = *static_cast<SoundPlayer*>(self);
  Head& head = player.head_;
  for (Sound::Sample& out :
       std::span(reinterpret_cast<Sound::Sample*>(stream), bytes / sizeof(Sound::Sample))) {
    const double place = head.time * head.sound.rate;
    const auto index = static_cast<int64_t>(std::floor(place));
    for (size_t side = 0; side < 2; ++side) {
      const double value =
          std::lerp(static_cast<double>(head.sound.at(index)[side]),
                    static_cast<double>(head.sound.at(index + 1)[side]), place - std::floor(place));
      out[side] = static_cast<int16_t>(head.speed == 0 ? 0 : value * static_cast<double>(head.volume));
    }
    head.time += head.speed / player.spec_.freq;
  }
  head.sent_at = SDL_GetPerformanceCounter();
}

// At the sound's own rate, so that SDL does any resampling.
void SoundPlayer::open_device() {
  spec_ = {.freq = head_.sound.rate,
           .format = AUDIO_S16SYS,
           .channels = 2,
           .samples = 1024,
           .callback = fill,
           .userdata = this};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &spec_, nullptr, 0);
  if (device_ == 0) {
    problem_ = "No audio device was found, so the sound is only in exports.";
  } else {
    SDL_PauseAudioDevice(device_, 0);
  }
}

void SoundPlayer::follow_cast(const Cast& cast) {
  if (std::exchange(asset_, cast.sound.asset) != asset_) {
    close_device();
    head_ = {};
    expected_.reset();
    peaks_.clear();
    problem_.clear();
    decoding_.reset();
    if (asset_) decoding_.emplace([asset = asset_](Progress& /*progress*/) { return decode_sound(*asset); });
  }
  if (std::optional<Sound> sound = collect(decoding_, problem_)) {
    peaks_ = peaks_of(*sound);
    head_.sound = std::move(*sound);
    open_device();
  }
}

// The device has about two buffers in hand when it has been sent one.
Seconds SoundPlayer::time_heard() const {
  const Seconds buffer = static_cast<double>(spec_.samples) / spec_.freq;
  const Seconds since = static_cast<double>(SDL_GetPerformanceCounter() - head_.sent_at) /
                        static_cast<double>(SDL_GetPerformanceFrequency());
  return head_.time + head_.speed * (std::min(since, 2 * buffer) - 2 * buffer);
}

void SoundPlayer::advance(Session& session, Seconds elapsed, float volume) {
  constexpr Seconds kFurthestAdrift = 0.6;  // The session's clock takes no longer step.
  follow_cast(session.cast());
  if (device_ == 0 || SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_PLAYING) {
    session.advance(elapsed);
    return;
  }
  const auto wanted = [&] { return session.frame() / kFramesPerSecond - session.cast().sound.offset; };
  const double speed = session.is_running() ? session.speed : 0;
  const Seconds before = wanted();
  SDL_LockAudioDevice(device_);
  if (expected_ != before || head_.speed != speed || std::abs(time_heard() - before) > kFurthestAdrift) {
    head_.time = before;
    head_.speed = speed;
  }
  head_.volume = volume * volume;
  const Seconds behind = time_heard() - before;
  SDL_UnlockAudioDevice(device_);

  session.advance(speed == 0 ? elapsed : std::max(behind, 0.0) / speed);
  expected_ = wanted() >= before ? std::optional(wanted()) : std::nullopt;
}

}  // namespace odori
