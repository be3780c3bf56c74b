// See surface.vert. There is no gamma anywhere: MMD works on the stored 8-bit values.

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

in vec2 v_uv;
in vec2 v_sphere_uv;
in vec4 v_colour;

out vec4 fragment;

vec3 tinted(vec3 colour, Tint tint, float neutral) {
  return mix(vec3(neutral), colour * tint.multiply.rgb + tint.add.rgb, tint.multiply.a + tint.add.a);
}

#ifdef SELF_SHADOW
uniform vec3 to_light;
uniform vec3 specular_colour;
uniform float specular_power;
uniform vec3 toon_shade;

in vec3 v_normal;
in vec3 v_to_eye;
in vec3 v_shadow;

float light_taken() { return max(dot(normalize(v_normal), to_light), 0.0) * share_lit(v_shadow); }

vec3 shade(vec3 colour) {
  vec3 normal = normalize(v_normal);
  float facing = dot(normal, normalize(normalize(v_to_eye) + to_light));
  vec3 specular = specular_colour * pow(max(facing, 1e-12), specular_power);
  float lit = min(clamp(3.0 * dot(normal, to_light), 0.0, 1.0), share_lit(v_shadow));
  return mix(colour * tinted(toon_shade, toon_tint, 1.0), colour + specular, lit);
}
#else
in vec3 v_specular;
in float v_toon;

float light_taken() { return max(1.0 - 2.0 * v_toon, 0.0); }

vec3 shade(vec3 colour) {
#ifdef TOON
  colour *= tinted(texture(toon_texture, vec2(0.0, v_toon)).rgb, toon_tint, 1.0);
#endif
  return colour + v_specular;
}
#endif

void main() {
#ifdef VERTEX_COLOUR
  vec4 colour = v_colour;
#elif defined(ACCESSORY)
  vec4 colour = clamp(base_colour + vec4(lit_colour * light_taken(), 0.0), 0.0, 1.0);
#else
  vec4 colour = base_colour;
#endif
#ifdef TEXTURE
  vec4 texel = texture(base_texture, v_uv);
  colour *= vec4(tinted(texel.rgb, texture_tint, 1.0), texel.a);
#endif
#ifdef SPHERE
  vec4 sphere = texture(sphere_texture, v_sphere_uv);
  colour.rgb = sphere_adds ? colour.rgb + tinted(sphere.rgb, sphere_tint, 0.0)
                           : colour.rgb * tinted(sphere.rgb, sphere_tint, 1.0);
  colour.a *= sphere.a;
#endif
  if (colour.a < 1.0 / 255.0) discard;
  fragment = vec4(shade(colour.rgb), colour.a);
}
