in vec2 v_place;
flat in float v_strength;

out vec4 fragment;

// A middle grey, which shows on any background.
void main() { fragment = vec4(0.5, 0.52, 0.58, v_strength * (1.0 - smoothstep(0.3, 1.0, length(v_place)))); }
