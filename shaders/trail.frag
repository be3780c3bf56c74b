uniform vec3 colour;

in float opacity;
out vec4 fragment;

void main() { fragment = vec4(colour, opacity); }
