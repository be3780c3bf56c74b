uniform sampler2D caption;

in vec2 place;
out vec4 fragment;

void main() { fragment = texture(caption, vec2(place.x, 1.0 - place.y)); }
