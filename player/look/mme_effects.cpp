#include "player/look/mme_effects.h"

#include <algorithm>
#include <cmath>

#include "player/look/look_settings.h"

namespace odori {
namespace {

// Calls `visit(effect, group)` for its equal, as for_each_effect() would.
template <typename Visit>
decltype(auto) visit_equal(MmeEffect effect, Look& look, Visit visit) {
  using enum MmeEffect;
  const auto with = [&](const auto& equal) -> decltype(auto) { return visit(equal, look.*equal.member); };
  switch (effect) {
    case kAutoLuminous: return with(kGlowEffect);
    case kDiffusion:
    case kBrightDiffusion: return with(kSoftFocusEffect);
    case kSelfOverlay: return with(kGradingEffect);
    case kClut: return with(kLutFilterEffect);
    case kDepthOfField: return with(kDepthOfFieldEffect);
    case kSsao:
    case kSao: return with(kOcclusionEffect);
    case kExcellentShadow: return with(kSoftShadowsEffect);
    case kWorkingFloor: return with(kMirrorFloorEffect);
    case kRimLighting: return with(kRimLightEffect);
    case kVignette: return with(kVignetteEffect);
    default: return with(kParticlesEffect);
  }
}

bool& switch_of(MmeEffect effect, Look& look) {
  return visit_equal(effect, look, [](const auto& /*equal*/, auto& group) -> bool& { return group.on; });
}

void drive_glow(const AccessoryState& keyed, Frame at, Glow& glow) {
  glow.strength *= keyed.scale * std::max(1 + keyed.position.z / 100, 0.0f);
  glow.width *= std::max(keyed.opacity, 0.1f);
  // Rz is a period in seconds, typed where MMD expects degrees.
  if (const float period = keyed.rotation.z / kDegree; period > 1e-3f)
    glow.strength *= (1 - std::cos(2 * kPi * static_cast<float>(at / kFramesPerSecond) / period)) / 2;
}

// Laying a picture over itself is close to the curve that `contrast` bends it by. The tint makes them agree
// on mid grey.
void drive_overlay(const AccessoryState& keyed, Grading& grading) {
  const glm::vec3 layer = 0.9f * keyed.scale * glm::max(1.0f + keyed.position / 2.0f, 0.0f);
  grading.contrast = std::min(grading.contrast + keyed.opacity, 1.0f);
  grading.tint *= 1.0f + keyed.opacity * (layer - 1.0f) / 1.5f;
}

void drive_rim(const AccessoryState& keyed, RimLight& rim) {
  rim.strength = std::min(rim.strength * 2 * keyed.scale * keyed.opacity, 1.0f);
  if (keyed.position != glm::vec3(0)) rim.left = rim.right = glm::clamp(keyed.position, 0.0f, 1.0f);
}

void drive(MmeEffect effect, AccessoryState keyed, Frame at, Look& look) {
  using enum MmeEffect;
  constexpr float kLargestSi = 10;
  const float si = keyed.scale = std::clamp(keyed.scale, 0.0f, kLargestSi);
  const float tr = keyed.opacity;
  switch (effect) {
    case kAutoLuminous: drive_glow(keyed, at, look.glow); break;
    case kDiffusion:
    case kBrightDiffusion:
      look.soft_focus.strength *= tr;
      look.soft_focus.width *= std::clamp(si, 0.1f, 4.0f);
      break;
    case kSelfOverlay: drive_overlay(keyed, look.grading); break;
    case kClut: look.lut.strength *= tr; break;
    case kDepthOfField: look.depth_of_field.blur *= std::sqrt(si); break;
    case kSsao: look.occlusion.strength *= si * tr; break;
    case kSao: look.occlusion.strength *= si; break;
    case kExcellentShadow: look.soft_shadows.darkness *= 2 - tr; break;
    case kWorkingFloor:
      look.mirror.strength = std::min(look.mirror.strength / MirrorFloor{}.strength * tr, 1.0f);
      look.mirror.height += keyed.position.y;
      break;
    case kRimLighting: drive_rim(keyed, look.rim); break;
    case kVignette: look.vignette.strength = std::min(look.vignette.strength * si * tr, 1.0f); break;
    default: look.particles.size *= std::clamp(si, 0.1f, 5.0f); look.particles.amount *= tr;
  }
}

}  // namespace

const char* equal_of(MmeEffect effect) {
  Look look;
  return visit_equal(effect, look,
                     [](const auto& equal, const auto& /*group*/) { return equal.toggle.label; });
}

void switch_on(MmeEffect effect, Look& look) {
  using enum MmeEffect;
  switch_of(effect, look) = true;
  if (effect == kDiffusion || effect == kBrightDiffusion) look.soft_focus.deepens = effect == kDiffusion;
  if (effect == kExcellentShadow) look.soft_shadows.fill = 0;
  if (effect == kWorkingFloor) look.mirror.blur = 0;
  if (effect == kSnow) look.particles.kind = ParticleKind::kSnow;
  if (effect == kPetals) look.particles.kind = ParticleKind::kPetals;
  if (effect == kSparkles) look.particles.kind = ParticleKind::kSparkles;
}

void drive_look(std::span<const EffectState> effects, Frame at, Look& look) {
  for (const EffectState& state : effects) {
    bool& is_on = switch_of(state.effect, look);
    const auto leader = std::ranges::find_if(effects, [&](const EffectState& other) {
      return other.parameters.is_visible && &switch_of(other.effect, look) == &is_on;
    });
    if (leader == effects.end()) {
      is_on = false;
    } else if (&*leader == &state) {
      drive(state.effect, state.parameters, at, look);
    }
  }
}

}  // namespace odori
