uniform vec3 fog_colour;
uniform float fog_start;  // Just behind the dancer.
uniform float fog_halving;

// It lies low, so that the sky shows overhead.
float fog_along(vec3 from_eye) {
  float away = length(from_eye);
  return (1.0 - exp2(-max(away - fog_start, 0.0) / fog_halving)) * exp2(-6.0 * max(from_eye.y / away, 0.0));
}
