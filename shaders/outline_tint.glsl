uniform float outline_tint;

// A deeper and stronger shade of the surface, as a colourist would trace it.
vec3 tinted_line(vec3 line, vec3 surface) {
  surface = clamp(surface, 0.0, 1.0);
  vec3 deep = surface * surface * (0.3 + 0.25 * surface);
  return mix(line, deep, outline_tint);
}
