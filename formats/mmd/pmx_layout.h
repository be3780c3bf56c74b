// What the PMX reader and writer must agree on.
#pragma once

#include <cstdint>

namespace odori::pmx {

// In bytes: 1, 2 or 4. In the header's order.
struct IndexWidths {
  uint8_t vertex;
  uint8_t texture;
  uint8_t material;
  uint8_t bone;
  uint8_t morph;
  uint8_t body;
};

inline constexpr uint8_t kHeaderSettings = 8;

// Material flags.
inline constexpr uint8_t kTwoSided = 0x01;
inline constexpr uint8_t kGroundShadow = 0x02;
inline constexpr uint8_t kCastsSelfShadow = 0x04;
inline constexpr uint8_t kReceivesSelfShadow = 0x08;
inline constexpr uint8_t kEdge = 0x10;
inline constexpr uint8_t kVertexColour = 0x20;
inline constexpr uint8_t kPoints = 0x40;
inline constexpr uint8_t kLines = 0x80;

// Bone flags.
inline constexpr uint16_t kTailIsBone = 0x0001;
inline constexpr uint16_t kRotatable = 0x0002;
inline constexpr uint16_t kMovable = 0x0004;
inline constexpr uint16_t kVisible = 0x0008;
inline constexpr uint16_t kOperable = 0x0010;
inline constexpr uint16_t kIkGoal = 0x0020;
inline constexpr uint16_t kLocalAppend = 0x0080;
inline constexpr uint16_t kAppendRotation = 0x0100;
inline constexpr uint16_t kAppendTranslation = 0x0200;
inline constexpr uint16_t kFixedAxis = 0x0400;
inline constexpr uint16_t kLocalAxes = 0x0800;
inline constexpr uint16_t kAfterPhysics = 0x1000;
inline constexpr uint16_t kExternalParent = 0x2000;

enum class MorphKind : uint8_t {
  kGroup,
  kVertex,
  kBone,
  kUv,
  kExtraUv1,
  kExtraUv2,
  kExtraUv3,
  kExtraUv4,
  kMaterial,
  kFlip,
  kImpulse
};

}  // namespace odori::pmx
