// Where a vertex lies in the shadow maps, for shadows.glsl.

#include "shadow_filter.glsl"

uniform mat4 dancers_from_world;  // 0 to 1 across their maps, and along the light.
uniform float dancers_texel;
uniform mat4 stage_from_world;  // 0 to 1 across the map, and in units along the light.

out vec3 v_in_dancers_map;
out vec3 v_in_stage_map;

// A surface is lifted off itself by as much as the filter would reach into it.
void place_in_shadow_maps(vec3 position, vec3 normal) {
#ifdef DANCER_DEPTHS
  v_in_dancers_map = (dancers_from_world * vec4(position + kReach * dancers_texel * normal, 1.0)).xyz;
#else
  v_in_dancers_map = (dancers_from_world * vec4(position, 1.0)).xyz;
#endif
  v_in_stage_map = (stage_from_world * vec4(position + 0.15 * normal, 1.0)).xyz;
}
