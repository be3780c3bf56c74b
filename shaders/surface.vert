// MMD's standard shading, with surface.frag. Compiled once for each mix of TEXTURE, TOON, SPHERE,
// SUB_TEXTURE, VERTEX_COLOUR, SELF_SHADOW and ACCESSORY that is needed.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 extra_uv;

uniform mat4 clip_from_world;
uniform mat4 view_from_world;
uniform mat4 shadow_from_world;
uniform vec3 eye;
uniform vec3 to_light;
uniform vec3 specular_colour;
uniform float specular_power;
uniform float point_size;

invariant gl_Position;

out vec2 v_uv;
out vec2 v_sphere_uv;
out vec4 v_colour;
#ifdef SELF_SHADOW
out vec3 v_normal;
out vec3 v_to_eye;
out vec3 v_shadow;
#else
out vec3 v_specular;
out float v_toon;
#endif

void main() {
  gl_Position = clip_from_world * vec4(position, 1.0);
  gl_PointSize = point_size;
  v_uv = uv;
  v_colour = extra_uv;
#ifdef SUB_TEXTURE
  v_sphere_uv = extra_uv.xy;
#else
  v_sphere_uv = 0.5 + vec2(0.5, -0.5) * (mat3(view_from_world) * normal).xy;
#endif

#ifdef SELF_SHADOW
  v_normal = normal;
  v_to_eye = eye - position;
  v_shadow = (shadow_from_world * vec4(position, 1.0)).xyz;
#else
  float facing = dot(normal, normalize(normalize(eye - position) + to_light));
  v_specular = specular_colour * pow(max(facing, 1e-12), specular_power);
  v_toon = 0.5 - 0.5 * dot(normal, to_light);
#endif
}
