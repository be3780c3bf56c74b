#pragma once

#include <SDL_audio.h>

#include "player/media/sound.h"
#include "player/scene/job.h"
#include "player/scene/session.h"

namespace odori {

// Plays the cast's sound. While it does, the audio device is the dance's clock.
class SoundPlayer {
 public:
  SoundPlayer() = default;
  SoundPlayer(const SoundPlayer&) = delete;
  SoundPlayer& operator=(const SoundPlayer&) = delete;
  ~SoundPlayer();

  // Once a picture, in place of Session::advance(). `elapsed` counts only where there is nothing to hear.
  void advance(Session& session, Seconds elapsed, float volume);

  bool is_busy() const { return decoding_.has_value(); }
  // Why nothing can be heard, or nothing.
  const std::string& problem() const { return problem_; }
  // By frame of the sound's own time.
  const std::vector<float>& peaks() const { return peaks_; }

 private:
  // What the device's thread works with, under its lock.
  struct Head {
    Sound sound;
    Seconds time = 0;  // Of the next sample to be sent.
    double speed = 0;  // 0 while it waits.
    float volume = 0;
    uint64_t sent_at = 0;  // By SDL's performance counter.
  };

  static void fill(void* self, uint8_t* stream, int bytes);
  void follow_cast(const Cast& cast);
  void open_device();
  void close_device();
  Seconds time_heard() const;

  std::shared_ptr<const SoundAsset> asset_;
  std::optional<Job<Sound>> decoding_;
  std::vector<float> peaks_;
  std::string problem_;
  SDL_AudioDeviceID device_ = 0;
  SDL_AudioSpec spec_{};
  Head head_;
  std::optional<Seconds> expected_;  // The sound's time as the last advance() left the dance, if it goes on.
};

}  // namespace odori
