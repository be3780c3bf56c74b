#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/thread_pool.h"
#include "player/animation/camera/view_keys.h"
#include "player/animation/frame_view.h"
#include "player/project/project.h"
#include "player/project/scene_settings.h"
#include "player/runtime/actor.h"
#include "player/runtime/camera_crew.h"
#include "player/runtime/camera_mount.h"
#include "player/runtime/framing.h"
#include "player/runtime/trails.h"

namespace odori {

// By side: amber and blue, which are told apart with any colour vision.
inline constexpr std::array<glm::vec3, 2> kSideColours{{{0.85f, 0.45f, 0.05f}, {0.13f, 0.47f, 0.9f}}};

// "Bullet", or "Verlet, before".
const char* title_of(const CompareSide& compare_side);

// Binds a model with the swing settings that this side of a scene uses.
BoundModel bind_side(const ModelEntry& entry, const CompareSide& compare_side, IkMode ik, Warnings& warnings);

class Scene;

// An earlier scene, whose poses still show through those of the same models.
struct Fading {
  const Scene* scene = nullptr;
  float share = 0;
};

// Whether Scene::adjust() can take a scene from one project to the other. If not, it must be built anew.
bool can_adjust_scene(const Project& from, const Project& to);

// The whole project if this model can bump into another, and otherwise the model by itself.
Project project_around(const Project& project, const ModelEntry& entry);

// A project brought to life: what the window and every command show.
class Scene {
 public:
  explicit Scene(const Project& project) : Scene(project, project.settings) {}
  // With other settings than the project's. Actors are posed on up to `most_threads` threads, which makes no
  // difference to the result.
  Scene(const Project& project, const SceneSettings& settings, size_t most_threads = SIZE_MAX);

  // The warnings of the files come first, and then those of putting them together. Each names its file.
  const Warnings& warnings() const { return warnings_; }
  // These tell of what has blown up so far.
  Warnings swing_warnings() const;

  // One, or two in a comparison.
  std::span<const CompareSide> sides() const { return sides_; }

  // One actor for each of the project's models, in their order.
  std::span<const Actor> actors(size_t side = 0) const;
  std::span<const Actor> all_actors() const { return actors_; }

  // The models whose colliders this one meets, for measuring or baking it by itself. One that hangs from
  // another has none, as it is then taken from its place.
  Neighbours neighbours_of(const ModelEntry& entry) const;
  // Whether another model hangs from its head.
  bool wears_something(ModelId model) const;
  const std::vector<BoundLink>& links_of(const ModelEntry& entry) const {
    return find_actor(entry.id, 0)->bound_model().links;
  }

  Frame last_frame() const { return last_frame_; }

  bool has_camera_motion() const { return !camera_keys_.empty(); }
  bool has_camera_links() const { return !mount_.empty(); }

  // Its camera, light and shadow keys. The camera is fitted to the first dancer that has a fit.
  Motion view_motion() const {
    return {.model_name = "カメラ・照明",
            .camera = camera_keys_,
            .light = light_keys_,
            .self_shadow = shadow_keys_};
  }

  // For commands. It simulates every step up to the frame, however long that takes.
  void pose_at(Frame at);
  // For the window: after start_swing_player(), show() never takes long. It returns whether any pose has
  // changed.
  void start_swing_player();
  bool show(const Moment& moment, const Fading& fading = {});
  // Comes before going from the last frame back to the start.
  void loop();

  // Whether show() has more to do while the frame stays: soon, for things that swing, or now and then.
  bool is_moving() const;
  bool is_caching() const;
  // How far every actor's swing is cached, and the least exact of their sources.
  Frame cached_reach() const;
  SwingSource swing_source() const;

  // What swings carries on from where it is. See can_adjust_scene().
  void adjust(const Project& project);

  // These do not depend on the frame that is posed. `aspect` is the picture's width over its height.
  Camera motion_camera(Frame at) { return mount_.follow(sample_camera(camera_keys_, at, cuts_), at); }
  CameraMount& camera_mount() { return mount_; }
  Camera reframed_camera(Frame at, float aspect);  // The same, unless the project asks for it.
  Camera framing_camera(Frame at, float aspect);
  const std::vector<CameraKey>& shot_keys(float aspect) { return crew_.shot_keys(blocking(), aspect); }
  const CameraPath& camera_path() const { return crew_.path(); }
  const Blocking& blocking() { return crew_.blocking(actors(), last_frame_); }
  const Camerawork& camerawork() const { return crew_.camerawork(); }

  // The posed frame on each side, through `camera`. They borrow from the scene, and hold until it is next
  // posed.
  std::span<const FrameView> views(const Camera& camera);

  // These are of the frame that is posed.
  bool has_been_shown() const { return has_been_shown_; }
  Frame frame() const { return posed_at_; }
  Light light() const { return own_light_.value_or(sample_light(light_keys_, posed_at_)); }

 private:
  void add_side(const Project& project, const SceneSettings& settings, Warnings& warnings);
  const Actor* find_actor(ModelId id, size_t side) const;
  void follow_parents(size_t actor);
  size_t side_of(size_t actor) const { return actor / (actors_.size() / sides_.size()); }

  std::vector<CompareSide> sides_;
  std::vector<Actor> actors_;   // All those of the first side, then all those of the second.
  std::vector<size_t> linked_;  // The actors that hang from others, each after its parents.
  std::vector<CameraKey> camera_keys_;
  std::vector<LightKey> light_keys_;
  std::optional<Light> own_light_;
  bool is_relit_ = false;  // Since the last show().
  std::vector<SelfShadowKey> shadow_keys_;
  Cuts cuts_;
  Frame last_frame_ = 0;
  Warnings warnings_;
  std::optional<Framing> framing_;  // Worked out on first use.
  CameraCrew crew_;
  CameraMount mount_;
  std::vector<KeyedEffect> effects_;
  std::vector<std::optional<Pose>> looking_poses_;  // By actor, for those who look at the camera.
  Frame posed_at_ = 0;
  bool has_been_shown_ = false;
  std::vector<Trails> trails_;  // By actor.
  std::vector<FrameView> views_;
  std::unique_ptr<ThreadPool> pool_;
};

}  // namespace odori
