// See surface.vert. There is no gamma anywhere: MMD works on the stored 8-bit values.

#include "surface_effects.glsl"

struct Tint {
  vec4 multiply;
  vec4 add;
};

uniform vec4 base_colour;
uniform vec3 lit_colour;  // What an accessory gains by facing the light.
uniform sampler2D base_texture;
uniform sampler2D sphere_texture;
uniform sampler2D toon_texture;
uniform Tint texture_tint;
uniform Tint sphere_tint;
uniform Tint toon_tint;
uniform bool sphere_adds;
uniform vec3 specular_colour;
uniform float specular_power;
uniform vec3 toon_shade;

in vec2 v_uv;
in vec2 v_sphere_uv;
in vec4 v_colour;
in vec3 v_position;
in vec3 v_normal;
in vec3 v_specular;
in float v_toon;

out vec4 fragment;

vec3 tinted(vec3 colour, Tint tint, float neutral) {
#ifdef TINTED
  return mix(vec3(neutral), colour * tint.multiply.rgb + tint.add.rgb, tint.multiply.a + tint.add.a);
#else
  return colour;
#endif
}

#ifdef SELF_SHADOW
// In MMD a shadow takes all of this from an accessory, which leaves it nearly black. This one is about as dark as the
// ground shadow that it may join.
float light_taken(vec3 normal, float unshaded) { return max(dot(normal, to_light), 0.0) * mix(0.6, 1.0, unshaded); }

vec3 shade(vec3 colour, vec3 normal, float unshaded) {
  vec3 specular = vec3(0.0);
#ifdef SPECULAR
  float facing = dot(normal, normalize(normalize(eye - v_position) + to_light));
  specular = specular_colour * pow(max(facing, 1e-12), specular_power);
#endif
  float lit = min(clamp(3.0 * dot(normal, to_light), 0.0, 1.0), unshaded);
  return mix(colour * tinted(toon_shade, toon_tint, 1.0), colour + specular, lit);
}
#else
float light_taken(vec3 normal, float unshaded) { return max(1.0 - 2.0 * v_toon, 0.0); }

vec3 shade(vec3 colour, vec3 normal, float unshaded) {
#ifdef TOON
  colour *= tinted(texture(toon_texture, vec2(0.0, v_toon)).rgb, toon_tint, 1.0);
#endif
  return colour + v_specular;
}
#endif

#ifdef VERTEX_GLOW
uniform float vertex_glow_gain;
in vec3 v_glow;
in vec2 v_glow_texturing;  // See VertexGlow.

vec3 glow_of_vertex(vec3 texel) {
  vec3 cut = max(texel - v_glow_texturing.y, 0.0);
  vec3 share = v_glow_texturing.x < 0.5 ? cut : vec3(1.0);
  if (v_glow_texturing.x > 1.5) share = cut * 0.2 * clamp(3.0 * (length(cut) - 0.9), 0.0, 1.0);
  return min(vertex_glow_gain * v_glow * share, 1000.0);
}
#else
vec3 glow_of_vertex(vec3 texel) { return vec3(0.0); }
#endif

void main() {
  vec3 normal = normalize(v_normal);
  float unshaded = share_lit(v_position);
#ifdef VERTEX_COLOUR
  vec4 colour = v_colour * vec4(1.0, 1.0, 1.0, opacity);
#elif defined(ACCESSORY)
  vec4 colour = clamp(base_colour + vec4(lit_colour * light_taken(normal, unshaded), 0.0), 0.0, 1.0);
#else
  vec4 colour = base_colour;
#endif
  vec4 texel = vec4(1.0);
#ifdef TEXTURE
#ifdef SCREEN
  // At the picture's edge, wrapping would show a line of the opposite edge.
  texel.rgb = texture(base_texture, mix(v_uv, clamp(v_uv, 0.003, 0.997), lessThan(abs(v_uv - 0.5), vec2(0.52)))).rgb;
#else
  texel = texture(base_texture, v_uv);
#endif
  colour *= vec4(tinted(texel.rgb, texture_tint, 1.0), texel.a);
#endif
#ifdef SPHERE
  vec4 sphere = texture(sphere_texture, v_sphere_uv);
  colour.rgb = sphere_adds ? colour.rgb + tinted(sphere.rgb, sphere_tint, 0.0)
                           : colour.rgb * tinted(sphere.rgb, sphere_tint, 1.0);
  colour.a *= sphere.a;
#endif
#ifdef OPAQUE
  // With no discard, what is hidden need not be shaded, and its depth is written at once.
  colour.a = 1.0;
#else
  discard_unless_drawn(colour.a);
#endif
#ifdef GLOW
  fragment = vec4(glow_of(shade(colour.rgb, normal, unshaded), texel.rgb) + glow_of_vertex(texel.rgb), colour.a);
#else
  fragment = vec4(with_effects(shade(colour.rgb, normal, unshaded), v_position, normal), colour.a);
#endif
}
