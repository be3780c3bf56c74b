#include "player/ui/app/sound_player.h"

#include <cmath>

#include <SDL.h>

#include "base/translation.h"
#include "player/editor/sound_sync.h"
#include "player/listening/beats.h"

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
  head.since_sent = {};
}

// At the sound's own rate, so that SDL does any resampling.
void SoundPlayer::open_device() {
  spec_ = {.freq = head_.sound.rate,
           .format = AUDIO_S16SYS,
           .channels = 2,
           .samples = 1024,
           .callback = fill,
           .userdata = this};
  since_opening_ = 0;
  expected_.reset();
  head_.speed = 0;
  head_.since_sent = {};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
    device_ = SDL_OpenAudioDevice(nullptr, 0, &spec_, nullptr, 0);
    if (device_ == 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
  if (device_ != 0) {
    problem_.clear();
    is_lost_ = false;
    SDL_PauseAudioDevice(device_, 0);
  } else if (!is_lost_) {
    problem_ = tr("No audio device was found, so the sound is only in exports.");
  }
}

// Headphones may be pulled out or plugged in at any time.
void SoundPlayer::watch_device(Seconds elapsed, bool is_running) {
  constexpr Seconds kRetryInterval = 2;
  since_opening_ += elapsed;
  const bool has_started = !std::exchange(was_running_, is_running) && is_running;
  if (head_.sound.samples.empty()) return;
  const bool is_just_lost = device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED;
  if (is_just_lost) {
    close_device();
    is_lost_ = true;
    problem_ = tr("The audio device was lost. The sound comes back when there is one again.");
  }
  if (device_ == 0 && since_opening_ >= kRetryInterval && (is_lost_ || has_started)) open_device();
  if (is_just_lost && device_ == 0) has_news_of_loss_ = true;
}

void SoundPlayer::follow_project(const Project& project) {
  if (std::exchange(asset_, project.sound.asset) != asset_) {
    close_device();
    head_ = {};
    expected_.reset();
    peaks_.clear();
    bars_.clear();
    problem_.clear();
    is_lost_ = false;
    decoding_.reset();
    if (asset_)
      decoding_.emplace([asset = asset_](Progress& /*progress*/) {
        Heard heard{decode_sound(*asset)};
        heard.bars = find_bars(heard.sound);
        return heard;
      });
  }
  if (std::optional<Heard> heard = collect(decoding_, problem_)) {
    peaks_ = peaks_of(heard->sound);
    bars_ = std::move(heard->bars);
    head_.sound = std::move(heard->sound);
    open_device();
  }
}

// The device has about two buffers in hand when it has been sent one.
Seconds SoundPlayer::time_heard() const {
  const Seconds buffer = static_cast<double>(spec_.samples) / spec_.freq;
  return head_.time + head_.speed * (head_.since_sent.elapsed() - 2 * buffer);
}

void SoundPlayer::advance(Editor& editor, Seconds elapsed, float volume) {
  constexpr Seconds kLongestSilence = 1;  // A device that takes no sound for longer has stopped.
  follow_project(editor.project());
  watch_device(elapsed, editor.transport.is_running());
  if (device_ == 0) {
    editor.advance(elapsed);
    return;
  }
  const auto wanted = [&] {
    return editor.transport.frame() / kFramesPerSecond - editor.project().sound.offset;
  };
  const double speed = editor.transport.is_running() ? editor.transport.speed : 0;
  const Seconds before = wanted();
  SDL_LockAudioDevice(device_);
  const bool is_stopped = head_.since_sent.elapsed() > kLongestSilence;
  const bool starts_anew = expected_ != before || head_.speed != speed || is_stopped;
  if (starts_anew) {
    head_.time = before;
    head_.speed = speed;
  }
  head_.volume = volume * volume;
  const Seconds behind = time_heard() - before;
  SDL_UnlockAudioDevice(device_);

  // The time before a start is no part of the sound. While the device is stopped, the steady clock stands in
  // for it.
  const Seconds step = starts_anew ? 0 : step_towards_sound(elapsed * speed, behind);
  editor.advance(elapsed, is_stopped ? std::nullopt : std::optional(step));
  // The sound has to be moved if the dance has gone back to the start of a loop.
  expected_ = wanted() >= before ? std::optional(wanted()) : std::nullopt;
}

}  // namespace odori
