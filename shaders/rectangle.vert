// A rectangle over the whole viewport, from four vertices with no attributes.

out vec2 place;  // 0 to 1, from the bottom left.

void main() {
  place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
}
