// Colours are premultiplied by alpha, and a sparkle has none, so that it only adds light.

in vec2 v_corner;
flat in vec4 v_colour;

out vec4 fragment;

void main() {
#if defined(PETALS)
  // An oval that is wider at its tip, where it has a notch.
  float oval = length(vec2(v_corner.x / (0.62 + 0.2 * v_corner.y), v_corner.y));
  float notch = 0.3 + v_corner.y - 1.5 * abs(v_corner.x);
  float outside = max(oval, notch) - 0.95;
  float cover = clamp(0.5 - outside / max(fwidth(outside), 0.08), 0.0, 1.0);
  fragment = vec4(v_colour.rgb * mix(vec3(1.0, 0.85, 0.9), vec3(1.0), 0.5 + 0.5 * v_corner.y), 1.0) * v_colour.a * cover;
#elif defined(SPARKLES)
  vec2 off = abs(v_corner);
  float fade = max(1.0 - length(off), 0.0);
  float light = fade * exp2(-14.0 * min(off.x, off.y) / max(fade, 0.05)) + 1.2 * pow(fade, 5.0);
  fragment = vec4(v_colour.rgb * v_colour.a * light, 0.0);
#else
  fragment = vec4(v_colour.rgb, 1.0) * v_colour.a * (1.0 - smoothstep(0.3, 1.0, length(v_corner)));
#endif
}
