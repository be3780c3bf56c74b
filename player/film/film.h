// Exporting pictures and videos, one picture at a time.
#pragma once

#include "player/media/sequence_name.h"
#include "player/media/video.h"
#include "player/render/picture.h"
#include "player/scene/frame_list.h"
#include "player/scene/scene.h"

namespace odori {

inline constexpr int kMostSupersampling = 4;
inline constexpr int kMostShutterSamples = 32;

struct FilmLook {
  int supersampling = 1;    // Each way.
  int shutter_samples = 1;  // More blur what moves, over the first half of a picture's time.
  int hold = 1;             // Poses change only every so many frames. The camera moves on.
};

struct FilmPlan {
  std::filesystem::path output;  // A video's name, or a SequenceName.
  glm::ivec2 size{1280, 720};
  double fps = 60;
  int samples = kDefaultSamples;
  RenderSettings picture;
  FilmLook look;
  std::optional<Camera> fixed_camera;  // Else the camera motion, else one that follows the dancers.
  std::optional<float> fov_degrees;
};

// A video shows its last frame for as long as any other, so 0:299 and 300:599 join without a gap.
FrameList video_frames(Frame first, Frame last, double fps);

// It needs a current GlContext for as long as it lives. Its members throw an Error. A video that is not
// finished leaves no file.
class Film {
 public:
  // The scene is the cast's, and must outlive it.
  Film(const Cast& cast, Scene& scene, FilmPlan plan, FrameList frames);

  const Warnings& texture_warnings() const { return warnings_; }
  size_t done() const { return done_; }
  size_t size() const { return frames_.size(); }

  // The last also finishes the file.
  void shoot_next();

 private:
  Image draw(Frame at);
  Image expose(Frame at);

  Scene& scene_;
  FilmPlan plan_;
  FrameList frames_;
  Picture picture_;
  Warnings warnings_;
  std::optional<VideoWriter> video_;
  size_t done_ = 0;
};

}  // namespace odori
