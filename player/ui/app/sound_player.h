#pragma once

#include <SDL_audio.h>

#include "base/job.h"
#include "player/editor/editor.h"
#include "player/media/sound.h"
#include "player/runtime/stopwatch.h"

namespace odori {

// Plays the project's sound. While it does, the dance keeps time with it.
class SoundPlayer {
 public:
  SoundPlayer() = default;
  SoundPlayer(const SoundPlayer&) = delete;
  SoundPlayer& operator=(const SoundPlayer&) = delete;
  ~SoundPlayer();

  // Call it once a frame, in place of Editor::advance().
  void advance(Editor& editor, Seconds elapsed, float volume);

  bool is_busy() const { return decoding_.has_value(); }
  // Why nothing can be heard, or nothing.
  const std::string& problem() const { return problem_; }
  // Returns true once after the device has been lost and no other could be opened.
  bool take_news_of_loss() { return std::exchange(has_news_of_loss_, false); }
  // By frame of the sound's own time.
  const std::vector<float>& peaks() const { return peaks_; }
  // When the music's bars begin, in the same time.
  const std::vector<Seconds>& bars() const { return bars_; }
  // Whether those two are of that project's sound.
  bool has_heard(const Project& project) const { return asset_ == project.sound.asset && !is_busy(); }

 private:
  struct Heard {
    Sound sound;
    std::vector<Seconds> bars;
  };

  // What the device's thread works with, under its lock.
  struct Head {
    Sound sound;
    Seconds time = 0;  // Of the next sample to be sent.
    double speed = 0;  // 0 while it waits.
    float volume = 0;
    Stopwatch since_sent;
  };

  static void fill(void* self, uint8_t* stream, int bytes);
  void follow_project(const Project& project);
  void open_device();
  void close_device();
  void watch_device(Seconds elapsed, bool is_running);
  Seconds time_heard() const;

  std::shared_ptr<const SoundAsset> asset_;
  std::optional<Job<Heard>> decoding_;
  std::vector<Seconds> bars_;
  std::vector<float> peaks_;
  std::string problem_;
  SDL_AudioDeviceID device_ = 0;
  SDL_AudioSpec spec_{};
  Seconds since_opening_ = 0;
  bool is_lost_ = false;
  bool has_news_of_loss_ = false;
  bool was_running_ = false;
  Head head_;
  std::optional<Seconds> expected_;  // The sound's time as the last advance() left the dance, if it goes on.
};

}  // namespace odori
