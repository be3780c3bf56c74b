// Swinging bones arranged as chains, each of which hangs from one point and ends in a tip.
#pragma once

#include <span>
#include <vector>

#include "physics/settings/skin.h"
#include "physics/settings/swing_settings.h"

namespace odori {

using SegmentIndex = int32_t;

// One swinging bone, as a rod from its own place to that of the next bone, or to a virtual tip.
struct Segment {
  BoneIndex bone = kNone;
  BoneIndex holder = kNone;     // See find_holders(). The next two go by holders as well.
  BoneIndex anchor = kNone;     // The nearest ancestor with nothing swinging above it.
  SegmentIndex parent = kNone;  // The nearest swinging ancestor. Where chains fork, it is in another.
  SegmentIndex next = kNone;
  SegmentIndex root = kNone;  // The first of its chain.
  int depth = 0;              // In its chain.
  float along = 0;            // 0 for the first of its chain, to 1 for the last.
  glm::vec3 head{0};          // At rest, in model space.
  glm::vec3 tail{0};
  BodyIndex body = kNone;  // The rigid body that Bullet would drive the bone with.
  int32_t joint = kNone;   // The joint that this body hangs by.

  bool is_root() const { return depth == 0; }
};

struct Chains {
  std::vector<Segment> segments;         // Parents first.
  std::vector<SegmentIndex> segment_of;  // By bone.
};

Chains arrange_chains(const Model& model, const Skin& skin, std::span<const BoneIndex> bones);
Chains arrange_chains(const Model& model, const Skin& skin, const SwingSettings& swing_settings);

// By segment: the first segment of its piece. Segments that hang from one another or are linked are one piece
// of hair or cloth.
std::vector<SegmentIndex> find_piece_leaders(const Chains& chains, std::span<const RingLink> links);

// Whether the bone is an upper arm or hangs from one.
bool is_in_arm(const Model& model, BoneIndex bone);

// Whether the bone is a leg, or another limb that belongs inside the skirt that the segment is in.
bool is_under_skirt(const Model& model, const Segment& segment, BoneIndex bone);

// By bone: the body that drives it, or kNone. Of several simulated bodies on one bone, that is the last.
std::vector<BodyIndex> find_drivers(const Model& model);

}  // namespace odori
