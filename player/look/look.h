// The effects that are laid over MMD's plain picture. look_settings.h says what each member is for.
//
// No effect reads an earlier picture, and every length is in picture heights or in MMD's units, never in
// pixels. So a frame looks the same however it is reached, and at any size.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include <glm/vec3.hpp>

#include "base/bytes.h"

namespace odori {

// A picture or a LUT, as it is on disk. Only the renderer decodes it.
struct AttachedFile {
  std::filesystem::path path;
  Bytes bytes;
};
using Attachment = std::shared_ptr<const AttachedFile>;

struct EffectWithFile {
  bool is_shown() const { return on && file; }
  void show(Attachment chosen) { *this = {true, std::move(chosen)}; }

  bool on = false;
  Attachment file;

  bool operator==(const EffectWithFile&) const = default;
};

enum class StudioStyle : uint8_t { kBare, kBokeh, kSpotlights, kStars, kClouds };

struct Studio {
  bool on = false;
  StudioStyle style = StudioStyle::kBare;
  glm::vec3 sky{0.72f, 0.76f, 0.88f};
  glm::vec3 horizon{0.97f, 0.9f, 0.9f};
  glm::vec3 floor{0.9f, 0.87f, 0.9f};

  bool operator==(const Studio&) const = default;
};

struct BackgroundPicture : EffectWithFile {
  bool is_panorama = false;
  float turn_degrees = 0;

  bool operator==(const BackgroundPicture&) const = default;
};

struct MirrorFloor {
  bool on = false;
  float strength = 0.3f;
  float blur = 0.3f;
  float height = 0;

  bool operator==(const MirrorFloor&) const = default;
};

struct Fog {
  bool on = false;
  glm::vec3 colour{0.85f, 0.88f, 0.94f};
  float distance = 120;

  bool operator==(const Fog&) const = default;
};

enum class ParticleKind : uint8_t { kSnow, kPetals, kSparkles };

struct Particles {
  bool on = false;
  ParticleKind kind = ParticleKind::kSnow;
  float amount = 1;
  float size = 1;

  bool operator==(const Particles&) const = default;
};

struct SoftShadows {
  float fill_light() const { return on ? fill : 0; }

  bool on = false;
  float softness = 1;
  float darkness = 1;
  float fill = 0.6f;

  bool operator==(const SoftShadows&) const = default;
};

struct Occlusion {
  bool on = false;
  float strength = 0.7f;
  float radius = 1.5f;

  bool operator==(const Occlusion&) const = default;
};

struct RimLight {
  bool on = false;
  glm::vec3 left{1};
  glm::vec3 right{1};
  float strength = 0.5f;
  float width = 0.4f;
  float hardness = 0;
  float wash = 0;

  bool operator==(const RimLight&) const = default;
};

struct TintedOutlines {
  bool on = false;
  float strength = 0.85f;

  bool operator==(const TintedOutlines&) const = default;
};

struct DepthOfField {
  bool on = false;
  float blur = 1;

  bool operator==(const DepthOfField&) const = default;
};

struct Glow {
  bool on = false;
  float strength = 1;
  float width = 1;
  float highlights = 1;

  bool operator==(const Glow&) const = default;
};

struct SoftFocus {
  bool on = false;
  float strength = 1;
  float width = 1;
  bool deepens = true;

  bool operator==(const SoftFocus&) const = default;
};

struct Grading {
  bool on = false;
  float exposure = 0;
  float contrast = 0;
  float saturation = 1;
  glm::vec3 tint{1};

  bool operator==(const Grading&) const = default;
};

struct LutFilter : EffectWithFile {
  float strength = 1;

  bool operator==(const LutFilter&) const = default;
};

struct Vignette {
  bool on = false;
  float strength = 0.3f;

  bool operator==(const Vignette&) const = default;
};

struct Dither {
  bool on = false;

  bool operator==(const Dither&) const = default;
};

struct Look {
  Studio studio;
  BackgroundPicture picture;
  MirrorFloor mirror;
  Fog fog;
  Particles particles;
  SoftShadows soft_shadows;
  Occlusion occlusion;
  RimLight rim;
  TintedOutlines tinted_outlines;
  DepthOfField depth_of_field;
  Glow glow;
  SoftFocus soft_focus;
  Grading grading;
  LutFilter lut;
  Vignette vignette;
  Dither dither;

  bool operator==(const Look&) const = default;
};

}  // namespace odori
