#include "player/render/passes/surface_effects.h"

namespace odori {
namespace {

enum EffectUnit : uint8_t { kDancersUnit = kFirstEffectUnit, kStageUnit, kOcclusionUnit, kReflectionUnit };

void set_shadows(const Program& program, const GpuActor& actor, const PassInput& input) {
  const DancerShadows& dancers = input.dancer_shadows;
  const bool is_stage = actor.role() == Role::kStage;
  program.set_texture(is_stage ? "silhouettes" : "dancer_depths", kDancersUnit,
                      is_stage ? dancers.silhouettes : dancers.depths);
  program.set("dancers_from_world", dancers.map_from_world);
  program.set("dancers_depth", dancers.depth);
  program.set("dancers_texel", dancers.texel);
  program.set("has_ground_shadow", actor.role() >= Role::kStandingProp && !dancers.on_ground.empty());
  program.set_texture("stage_moments", kStageUnit, input.stage_shadows.moments);
  program.set("stage_from_world", input.stage_shadows.map_from_world);
}

// The two lights go round with the camera.
void set_rim(const Program& program, const PassInput& input) {
  const RimLight& rim = input.look().rim;
  const float middle = 0.72f - 0.55f * rim.width;
  const float blur = glm::mix(0.1f + 0.35f * rim.width, 0.01f, rim.hardness);
  program.set("rim_left", rim.left);
  program.set("rim_right", rim.right);
  program.set("rim_strength", rim.strength);
  program.set("rim_wash", rim.wash);
  program.set("rim_edges", glm::vec2(middle - blur, middle + blur));
  program.set("rim_axes", glm::mat3(input.view_from_world));
}

glm::vec2 alphas_drawn(const Surface& surface) {
  constexpr glm::vec2 kAll(1.0f / 255, 2);
  if (!surface.drawn.has_solid_part || !surface.drawn.has_see_through_part) return kAll;
  return surface.layer == Layer::kSolid ? glm::vec2(GpuActor::kSolidAlpha, kAll.y)
                                        : glm::vec2(kAll.x, GpuActor::kSolidAlpha);
}

}  // namespace

void add_effect_defines(const Surface& surface, const PassInput& input, Defines& defines) {
  if (input.is_for_glow) {
    defines.add("GLOW");
    return;
  }
  const DrawnMaterial& drawn = surface.drawn;
  const Role role = surface.actor.role();
  const bool receives = drawn.receives_shadow && input.has_self_shadow();
  const bool is_matter = !drawn.is_sky && !drawn.is_additive;
  defines.add("DANCER_DEPTHS", receives && role != Role::kStage && input.dancer_shadows.depths != 0)
      .add("WIDE_FILTER", receives && role != Role::kStage && input.look().soft_shadows.on)
      .add("SILHOUETTES", receives && role == Role::kStage && input.dancer_shadows.silhouettes != 0)
      .add("STAGE_SHADOW", receives && input.stage_shadows.moments != 0)
      // Authors mark a face by having it take no shadow. On stages they do so to be spared MMD's streaks.
      .add("OCCLUSION", input.occlusion != 0 && is_matter && (drawn.receives_shadow || role != Role::kDancer))
      .add("RIM", input.look().rim.on && is_matter && role <= Role::kCarriedProp)
      .add("WASH", input.look().rim.on && is_matter && role > Role::kCarriedProp)
      .add("MIRROR", input.reflection != 0 && is_matter && role >= Role::kStandingProp)
      .add("FOG", input.look().fog.on && !drawn.is_additive);
}

void set_effects(const Program& program, const Surface& surface, const PassInput& input) {
  const Look& look = input.look();
  const std::optional<Face>& face = surface.actor.face();
  program.set("clip_from_world", input.clip_from_world);
  program.set("eye", input.eye);
  program.set("forward", input.forward);
  program.set("to_light", -input.light.direction);
  program.set("picture_size", glm::vec2(input.picture));
  program.set("opacity", surface.drawn.opacity);
  program.set("drawn_alphas", alphas_drawn(surface));
  program.set("face", face ? glm::vec4(face->centre, face->radius) : glm::vec4(0, 0, 0, 1e-9f));
  if (input.is_for_glow) {
    program.set("emission", surface.drawn.emission);
    program.set("highlights", look.glow.highlights);
    // Added light passes white sooner, by whatever is behind it.
    program.set("glow_threshold", surface.drawn.is_additive ? 0.6f : 1);
    return;
  }
  if (input.has_self_shadow()) set_shadows(program, surface.actor, input);
  if (look.rim.on) set_rim(program, input);
  if (look.fog.on) set_fog(program, input);
  program.set_texture("occlusion", kOcclusionUnit, input.occlusion);
  program.set("occlusion_strength", look.occlusion.strength);
  program.set_texture("reflection", kReflectionUnit, input.reflection);
  program.set("mirror_height", look.mirror.height);
  program.set("mirror_strength", look.mirror.strength);
}

void set_outline_tint(const Program& program, const Look& look) {
  program.set("outline_tint", look.tinted_outlines.on ? look.tinted_outlines.strength : 0);
}

}  // namespace odori
