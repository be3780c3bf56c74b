// The effects for MikuMikuEffect that odori has an equal of. Each is loaded into MMD as an accessory, whose
// position (X, Y, Z), rotation (Rx, Ry, Rz), scale (Si) and opacity (Tr) are its parameters.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "formats/model/motion.h"
#include "player/look/look.h"

namespace odori {

enum class MmeEffect : uint8_t {
  kAutoLuminous,
  kDiffusion,
  kBrightDiffusion,
  kSelfOverlay,
  kClut,
  kDepthOfField,
  kSsao,
  kSao,
  kExcellentShadow,
  kWorkingFloor,
  kRimLighting,
  kSnow,
  kPetals,
  kSparkles,
  kVignette,
};
inline constexpr std::array<std::string_view, 15> kMmeEffectWords{
    "auto-luminous", "diffusion", "bright-diffusion", "self-overlay",  "clut",         "depth-of-field",
    "ssao",          "sao",       "excellent-shadow", "working-floor", "rim-lighting", "snow",
    "petals",        "sparkles",  "vignette"};

// The untranslated name of odori's equal.
const char* equal_of(MmeEffect effect);

// Switches its equal on, as the effect is with its usual parameters.
void switch_on(MmeEffect effect, Look& look);

struct EffectState {
  MmeEffect effect = MmeEffect::kAutoLuminous;
  AccessoryState parameters;
};

// The parameters scale what the look has, so the user's own switches and sliders still count. An equal is off
// while all its accessories are hidden, and otherwise goes by the first that is not.
void drive_look(std::span<const EffectState> effects, Frame at, Look& look);

}  // namespace odori
