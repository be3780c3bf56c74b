// Puts two pictures of one moment together. Colours are premultiplied by alpha.

uniform sampler2D first;
uniform sampler2D second;
uniform int divide;  // The first column that shows the second picture. Negative for a ghost.
uniform int shift;   // How far to the right the second picture lies.
uniform vec3 ghost_colour;

out vec4 fragment;

const vec4 kLine = vec4(0.25, 0.26, 0.32, 1.0);

// Only where the two differ, so that the body keeps its own colours.
vec4 haunt(vec4 solid, vec4 ghost) {
  float differs = smoothstep(0.12, 0.3, distance(solid, ghost + solid * (1.0 - ghost.a)));
  vec4 tinted = vec4(mix(ghost.rgb, ghost_colour * ghost.a, 0.8), ghost.a) * (0.55 * differs);
  return tinted + solid * (1.0 - tinted.a);
}

void main() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  if (divide < 0) {
    fragment = haunt(texelFetch(first, pixel, 0), texelFetch(second, pixel, 0));
  } else if (pixel.x == divide - 1) {
    fragment = kLine;
  } else {
    fragment = pixel.x < divide ? texelFetch(first, pixel, 0) : texelFetch(second, pixel - ivec2(shift, 0), 0);
  }
}
