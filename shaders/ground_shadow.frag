uniform sampler2D silhouettes;
uniform vec4 colour;

in vec2 v_in_map;
out vec4 fragment;

void main() {
  float shade = texture(silhouettes, v_in_map).r;
  if (shade == 0.0) discard;
  fragment = vec4(colour.rgb, colour.a * shade);
}
