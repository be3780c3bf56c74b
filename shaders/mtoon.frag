// See mtoon.vert. Unlike MMD's shading, it works in linear light.

#include "mtoon.glsl"
#include "outline_tint.glsl"
#include "surface_effects.glsl"

uniform vec3 light;  // 1 shows a colour as it is.
uniform vec3 uv_travel;  // Along U, along V, and radians about the middle.
uniform float alpha_cutoff;
uniform bool blends;
uniform bool shades_its_base;
uniform float shading_shift;
uniform float shift_map_scale;
uniform float toony;
uniform float rim_power;
uniform float rim_lift;
uniform float rim_lighting_mix;
uniform float outline_lighting_mix;

in vec3 v_position;
in vec3 v_normal;
in vec2 v_uv;
in vec4 v_colour;

out vec4 fragment;

vec4 decoded(vec4 stored) {
  return vec4(mix(pow((stored.rgb + 0.055) / 1.055, vec3(2.4)), stored.rgb / 12.92, lessThanEqual(stored.rgb, vec3(0.04045))), stored.a);
}

vec3 encoded(vec3 colour) {
  colour = clamp(colour, 0.0, 1.0);
  return mix(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, colour * 12.92, lessThanEqual(colour, vec3(0.0031308)));
}

vec2 animated_uv() {
  vec3 travel = uv_travel;
#ifdef UV_MASK_MAP
  travel *= texture(maps[kUvMaskMap], transformed(v_uv)).b;
#endif
  return transformed(turned(v_uv - 0.5, travel.z) + 0.5 + travel.xy);
}

// From 0 in the shade to 1 in the light.
float lighting(vec3 normal, vec2 uv) {
  float facing = dot(normal, to_light) + shading_shift;
#ifdef SHIFT_MAP
  facing += shift_map_scale * texture(maps[kShiftMap], uv).r;
#endif
  float lit = clamp(0.5 + facing / max(2.0 - 2.0 * toony, 1e-4), 0.0, 1.0);
  return lit * share_lit(v_position);
}

vec3 rim(vec3 normal, vec2 uv) {
  vec3 to_eye = normalize(eye - v_position);
  vec3 colour = factors[kRim].rgb * pow(clamp(1.0 - dot(normal, to_eye) + rim_lift, 1e-6, 1.0), max(rim_power, 1e-4));
#ifdef MATCAP_MAP
  vec3 right = normalize(vec3(-to_eye.z, 0.0, to_eye.x + 1e-6));
  vec2 place = 0.5 + 0.495 * vec2(dot(right, normal), dot(cross(to_eye, right), normal));
  colour += factors[kMatcap].rgb * decoded(texture(maps[kMatcapMap], place)).rgb;
#endif
#ifdef RIM_MAP
  colour *= decoded(texture(maps[kRimMap], uv)).rgb;
#endif
  return colour * mix(vec3(1.0), light, rim_lighting_mix);
}

void main() {
  vec2 uv = animated_uv();
  vec4 base = factors[kBase];
#ifdef BASE_MAP
  base *= decoded(texture(maps[kBaseMap], uv));
#endif
#ifdef VERTEX_COLOUR
  base *= v_colour;
#endif
  if (base.a < alpha_cutoff) discard;
  float alpha = opacity * (blends ? clamp(base.a, 0.0, 1.0) : 1.0);
  discard_unless_drawn(alpha);

  vec3 shade = factors[kShade].rgb * (shades_its_base ? base.rgb : vec3(1.0));
#ifdef SHADE_MAP
  shade *= decoded(texture(maps[kShadeMap], uv)).rgb;
#endif
  vec3 emitted = factors[kEmission].rgb;
#ifdef EMISSION_MAP
  emitted *= decoded(texture(maps[kEmissionMap], uv)).rgb;
#endif
  vec3 normal = normalize(v_normal);
#ifndef OUTLINE
  if (!gl_FrontFacing) normal = -normal;
#endif
  vec3 colour = mix(shade, base.rgb, lighting(normal, uv)) * light + emitted + rim(normal, uv);
#if defined(OUTLINE)
  vec3 line = encoded(factors[kOutline].rgb * mix(vec3(1.0), colour, outline_lighting_mix));
  fragment = vec4(with_effects(tinted_line(line, encoded(base.rgb)), v_position, normal), alpha);
#elif defined(GLOW)
  // Authors use a little emission merely to lift the shade, so only a strong one glows.
  float strongest = max(emitted.r, max(emitted.g, emitted.b));
  fragment = vec4(glow_of(sqrt(max(colour, 0.0)), encoded(base.rgb)) + 0.3 * encoded(emitted) * smoothstep(0.3, 1.0, strongest), alpha);
#else
  fragment = vec4(with_effects(encoded(colour), v_position, normal), alpha);
#endif
}
