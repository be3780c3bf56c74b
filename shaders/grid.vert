// The floor grid, as lines made from the vertex number alone: four vertices for each step along the axes.

uniform mat4 clip_from_world;
uniform int lines_each_side;
uniform float spacing;

out vec2 v_place;  // -1 to 1 across the grid.
flat out float v_strength;

void main() {
  int line = gl_VertexID / 4 - lines_each_side;
  vec2 place = vec2(float(line) / float(lines_each_side), gl_VertexID % 2 == 0 ? -1.0 : 1.0);
  v_place = gl_VertexID % 4 < 2 ? place : place.yx;
  v_strength = line == 0 ? 0.7 : 0.35;
  vec2 ground = v_place * float(lines_each_side) * spacing;
  gl_Position = clip_from_world * vec4(ground.x, 0.0, ground.y, 1.0);
}
