// VRM's toon shading, with mtoon.frag.

#include "mtoon.glsl"
#include "shadow_places.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 extra_uv;

uniform mat4 clip_from_world;
uniform float aspect;
uniform float outline_in_world;
uniform float outline_on_screen;  // As a share of the picture's height.

out vec3 v_position;
out vec3 v_normal;
out vec2 v_uv;
out vec4 v_colour;

void main() {
  gl_Position = clip_from_world * vec4(position, 1.0);
#ifdef OUTLINE
  float width = 1.0;
#ifdef OUTLINE_MAP
  width = textureLod(maps[kOutlineMap], transformed(uv), 0.0).g;
#endif
  vec4 outwards = clip_from_world * vec4(normal, 0.0);
  // What faces the camera hardly moves, as it has no way out to speak of.
  vec2 across = outwards.xy * vec2(aspect, 1.0) / length(vec3(clip_from_world[0].y, clip_from_world[1].y, clip_from_world[2].y));
  gl_Position += width * outline_in_world * outwards;
  gl_Position.xy += width * outline_on_screen * 2.0 * gl_Position.w * across / max(length(across), 0.5) / vec2(aspect, 1.0);
#endif
  v_position = position;
  v_normal = normal;
  place_in_shadow_maps(position, normal);
  v_uv = uv;
  v_colour = extra_uv;
}
