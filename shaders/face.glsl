uniform vec4 face;  // Its centre, and its radius.

// 1 on the face of the model that is being drawn, and 0 well away from it.
float on_face(vec3 position) { return 1.0 - smoothstep(0.9, 1.5, distance(position, face.xyz) / face.w); }
