// With none of the defines but CUT_OUT, only its depth is wanted.

uniform sampler2D base_texture;
uniform float least_alpha;
uniform vec2 casts;  // A ground shadow, and a self shadow.
uniform float depth_range;

in vec3 v_normal;
in vec2 v_uv;
in float v_height;

out vec4 fragment;

void main() {
#ifdef CUT_OUT
  if (texture(base_texture, v_uv).a < least_alpha) discard;
#endif
#if defined(SILHOUETTES)
  // The largest of each is kept: the two kinds of shadow, how low the caster is, and how near the light. What lies flat
  // on the floor must not shade itself.
  fragment = vec4(casts, 1.0 - v_height / 24.0, 1.0 - gl_FragCoord.z) * step(0.12, v_height);
#elif defined(MOMENTS)
  float depth = (gl_FragCoord.z - 0.5) * depth_range;
  fragment = vec4(1.0, depth, depth * depth, 0.0);
#elif defined(NORMALS)
  fragment = vec4(0.5 + (gl_FrontFacing ? 0.5 : -0.5) * normalize(v_normal), 1.0);
#else
  fragment = vec4(0.0);
#endif
}
