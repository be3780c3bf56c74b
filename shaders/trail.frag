uniform vec3 colour;

in float opacity;
out vec4 fragment;

void main() {
  if (opacity == 0.0) discard;  // The gap between two lines must not hide either.
  fragment = vec4(colour, opacity);
}
