#pragma once

#include <algorithm>

#include "player/render/gpu_actor.h"

namespace odori {

// A view's actors on the GPU, and the order that they are drawn in.
class GpuActors {
 public:
  // Uploads those that are new, and frees those that have gone. Returns the warnings about all their
  // textures, each with its model's file name. It decodes those that are not `ready`.
  Warnings load(const FrameView& view, TexturesByModel ready = {});

  // Whether any lacks a part for want of memory.
  bool lacks_memory() const;

  // Returns those that can be seen: first those that the user has put first, then standing scenery, then
  // those that are numbered, then the rest from the furthest to the nearest, and then those that the user has
  // put last. It loads them if it has to.
  std::span<const GpuActor* const> show(const FrameView& view, bool dual_quaternions);

 private:
  SkinningPrograms skinning_;
  std::vector<std::unique_ptr<GpuActor>> actors_;  // Parallel to the view's.
  std::vector<const GpuActor*> visible_;
};

// Whether it is drawn before the ground shadows, which may then fall on it.
inline bool is_under_ground_shadows(const GpuActor& actor) {
  if (actor.order() == DrawOrder::kNumbered)
    return actor.role() >= Role::kStandingProp &&
           std::ranges::any_of(actor.materials(), &DrawnMaterial::blocks_light);
  return actor.order() == DrawOrder::kFirst ||
         (actor.order() == DrawOrder::kAutomatic && actor.role() >= Role::kStandingProp);
}

}  // namespace odori
