// One direction of a Gaussian blur. Each tap falls between two texels, and so reads both.

uniform sampler2D source;
uniform float own_weight;
uniform vec4 taps[TAPS];  // An offset, and its weight.

in vec2 place;
out vec4 fragment;

void main() {
  fragment = own_weight * texture(source, place);
  for (int tap = 0; tap < TAPS; ++tap)
    fragment += taps[tap].z * (texture(source, place + taps[tap].xy) + texture(source, place - taps[tap].xy));
}
