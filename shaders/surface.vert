// MMD's standard shading, with surface.frag.

#include "shadow_places.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 extra_uv;
#ifdef VERTEX_GLOW
layout(location = 5) in vec3 glow;
layout(location = 6) in vec2 glow_texturing;
out vec3 v_glow;
out vec2 v_glow_texturing;
#endif

uniform mat4 clip_from_world;
uniform mat4 view_from_world;
uniform vec3 eye;
uniform vec3 to_light;
uniform vec3 specular_colour;
uniform float specular_power;
uniform float point_size;

invariant gl_Position;

out vec2 v_uv;
out vec2 v_sphere_uv;
out vec4 v_colour;
out vec3 v_position;
out vec3 v_normal;
out vec3 v_specular;
out float v_toon;

void main() {
  gl_Position = clip_from_world * vec4(position, 1.0);
  gl_PointSize = point_size;
  v_position = position;
  v_normal = normal;
  place_in_shadow_maps(position, normal);
#ifdef SCREEN
  v_uv = vec2(uv.x, 1.0 - uv.y);  // OpenGL draws a picture from the bottom up.
#else
  v_uv = uv;
#endif
  v_colour = extra_uv;
#ifdef VERTEX_GLOW
  v_glow = glow;
  v_glow_texturing = glow_texturing;
#endif
#ifdef SUB_TEXTURE
  v_sphere_uv = extra_uv.xy;
#else
  v_sphere_uv = 0.5 + vec2(0.5, -0.5) * (mat3(view_from_world) * normal).xy;
#endif

  // Without self shadow, MMD lights each vertex.
  float facing = dot(normal, normalize(normalize(eye - position) + to_light));
  v_specular = specular_colour * pow(max(facing, 1e-12), specular_power);
  v_toon = 0.5 - 0.5 * dot(normal, to_light);
}
