#include "player/look/presets.h"

namespace odori {
namespace {

// A pastel photo studio. It leaves out the effects that draw the scene a second time, so it is the quickest.
Look soft_look() {
  return {.studio = {.on = true,
                     .style = StudioStyle::kBokeh,
                     .sky = {0.52f, 0.6f, 0.94f},
                     .horizon = {0.97f, 0.78f, 0.85f},
                     .floor = {0.92f, 0.86f, 0.93f}},
          .soft_shadows = {.on = true, .fill = 0.9f},
          .rim = {.on = true,
                  .left = {0.8f, 0.82f, 1},
                  .right = {1, 0.86f, 0.86f},
                  .strength = 0.4f,
                  .wash = 0.6f},
          .tinted_outlines = {.on = true},
          .glow = {.on = true, .highlights = 0},
          .soft_focus = {.on = true, .strength = 0.5f},
          .vignette = {.on = true, .strength = 0.2f},
          .dither = {.on = true}};
}

// A dark hall with a polished floor.
Look stage_look() {
  return {.studio = {.on = true,
                     .style = StudioStyle::kSpotlights,
                     .sky = {0.03f, 0.02f, 0.09f},
                     .horizon = {0.3f, 0.13f, 0.45f},
                     .floor = {0.42f, 0.36f, 0.55f}},
          .mirror = {.on = true, .strength = 0.4f},
          .particles = {.on = true, .kind = ParticleKind::kSparkles},
          .soft_shadows = {.on = true, .darkness = 1.8f, .fill = 0.5f},
          .occlusion = {.on = true},
          .rim = {.on = true,
                  .left = {1, 0.45f, 0.9f},
                  .right = {0.52f, 0.62f, 1},
                  .strength = 0.9f,
                  .width = 0.5f,
                  .wash = 0.5f},
          .tinted_outlines = {.on = true},
          .depth_of_field = {.on = true, .blur = 1},
          .glow = {.on = true, .strength = 1.6f, .highlights = 0},
          .soft_focus = {.on = true, .strength = 0.4f},
          .grading = {.on = true, .contrast = 0.1f, .saturation = 1.05f},
          .vignette = {.on = true, .strength = 0.4f},
          .dither = {.on = true}};
}

// Snow by moonlight.
Look night_look() {
  return {.studio = {.on = true,
                     .style = StudioStyle::kStars,
                     .sky = {0.02f, 0.04f, 0.14f},
                     .horizon = {0.18f, 0.3f, 0.52f},
                     .floor = {0.4f, 0.5f, 0.68f}},
          .mirror = {.on = true, .strength = 0.35f, .blur = 0.5f},
          .fog = {.on = true, .colour = {0.14f, 0.22f, 0.4f}, .distance = 70},
          .particles = {.on = true, .kind = ParticleKind::kSnow},
          .soft_shadows = {.on = true, .darkness = 1.5f},
          .occlusion = {.on = true},
          .rim = {.on = true,
                  .left = {0.4f, 0.5f, 0.95f},
                  .right = {0.72f, 0.82f, 1},
                  .strength = 0.7f,
                  .width = 0.45f,
                  .wash = 0.55f},
          .tinted_outlines = {.on = true},
          .depth_of_field = {.on = true, .blur = 0.7f},
          .glow = {.on = true, .strength = 1.8f, .highlights = 0},
          .soft_focus = {.on = true, .strength = 0.45f},
          .grading = {.on = true, .contrast = 0.1f, .saturation = 1.1f, .tint = {0.98f, 0.98f, 1}},
          .vignette = {.on = true, .strength = 0.45f},
          .dither = {.on = true}};
}

// A spring day, in clear colours with hard edges.
Look anime_look() {
  return {.studio = {.on = true,
                     .style = StudioStyle::kClouds,
                     .sky = {0.2f, 0.5f, 0.95f},
                     .horizon = {0.75f, 0.9f, 1},
                     .floor = {0.7f, 0.82f, 0.93f}},
          .mirror = {.on = true, .strength = 0.35f, .blur = 0.3f},
          .particles = {.on = true, .kind = ParticleKind::kPetals},
          .soft_shadows = {.on = true, .softness = 0.4f, .darkness = 0.9f, .fill = 1},
          .rim = {.on = true,
                  .left = {0.8f, 0.9f, 1},
                  .right = {1, 0.98f, 0.9f},
                  .strength = 0.35f,
                  .width = 0.3f,
                  .hardness = 0.7f,
                  .wash = 0.4f},
          .tinted_outlines = {.on = true, .strength = 0.7f},
          .depth_of_field = {.on = true, .blur = 0.6f},
          .glow = {.on = true, .highlights = 0},
          .soft_focus = {.on = true, .strength = 0.2f, .deepens = false},
          .grading = {.on = true, .contrast = 0.12f, .saturation = 1.15f},
          .dither = {.on = true}};
}

Look plain_look() { return {}; }

}  // namespace

Look look_of(Preset preset, const Look& before) {
  constexpr std::array kMakers{plain_look, soft_look, stage_look, night_look, anime_look};
  Look look = kMakers[static_cast<size_t>(preset)]();
  look.picture = before.picture;
  look.lut = before.lut;
  if (preset == Preset::kPlain) look.picture.on = look.lut.on = false;
  return look;
}

}  // namespace odori
