#pragma once

#include <deque>

#include "player/media/textures.h"
#include "player/project/opening/opening.h"

namespace odori {

struct Loaded {
  Opened opened;
  TexturesByModel textures;
};

// Decodes those that are not there yet.
void add_textures_of(std::span<const ModelEntry> models, TexturesByModel& textures, Progress& progress);

// Reads files and decodes their textures in the background, one request after another.
class Loader {
 public:
  void ask_for(OpenRequest request) { requests_.push_back(std::move(request)); }
  void cancel();

  // Call it once a frame. Returns each result once.
  std::optional<Loaded> collect_next();

  bool is_busy() const { return job_ || !requests_.empty(); }
  float share_done() const { return job_ ? job_->share_done() : 0; }
  // The first of those being read.
  const std::filesystem::path& path() const { return path_; }

 private:
  std::deque<OpenRequest> requests_;
  std::optional<Job<Loaded>> job_;
  std::filesystem::path path_;
};

}  // namespace odori
