// MMD's own projects, of versions 1 and 2. They hold keys, settings and the paths of the files that they use.
#pragma once

#include "base/bytes.h"
#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori {

inline constexpr std::string_view kProjectExtension = ".pmm";

// An outside parent, from its frame until the next link of the same bone.
struct PmmLink {
  static constexpr int32_t kNoSlot = -1;
  static constexpr int32_t kGround = -2;

  uint32_t frame = 0;
  BoneIndex bone = kNone;  // kNone for the whole model, an accessory or the camera.
  int32_t parent_slot = kNoSlot;
  BoneIndex parent_bone = kNone;  // Like `bone`, it counts the bones that the model had when it was saved.

  bool operator==(const PmmLink&) const = default;
};

// A model or an accessory.
struct PmmObject {
  int32_t slot = 0;  // Its number among those of its kind, for as long as it stays in the project.
  std::string path;  // On the author's computer, and in that computer's code page.
  Motion motion;
  std::vector<PmmLink> links;  // Only the changes, in the order of their frames.
  int32_t draw_order = 0;      // Among those of its kind.
  bool is_additive = false;

  // Only a model has the rest.
  int32_t calculation_order = 0;
  float outline_width = 1;
  bool has_self_shadow = true;
};

struct Pmm {
  // In version 1 no track has a name, and `ik_switches` goes by the model's chains. See name_tracks().
  int version = 2;
  glm::ivec2 output_size{0};
  std::vector<PmmObject> models;
  std::vector<PmmObject> accessories;
  int32_t accessories_before_models = 1;
  Motion view;  // The camera, light and self-shadow keys.
  std::vector<PmmLink> camera_links;

  // These are like PmmObject::path, and are empty where the project has switched them off.
  std::string sound;
  std::string background_picture;
  std::string background_video;

  std::optional<FrameRange> loop;
  bool shows_axes = true;
  bool has_ground_shadow = true;
  bool has_black_background = false;
  bool has_physics = true;
};

bool looks_like_pmm(ByteView start);

// Throws an Error that names the section.
Pmm read_pmm(ByteView bytes, Warnings& warnings);

// Whether these are a model's keys from a project of version 1, which have yet to be named.
inline bool lacks_track_names(const Motion& motion) {
  return !motion.lists_every_track && !motion.bones.empty() && motion.bones.front().name.empty();
}

// Gives such keys the names of the bones and morphs of the model that they were made for. Returns whether
// that has as many of each as the keys have.
bool name_tracks(const Model& model, Motion& motion);

}  // namespace odori
