// Noise is a function of what it is given, so that a frame always looks the same.

// Four numbers from 0 to 1, by the PCG hash (Jarzynski and Olano 2020).
vec4 random(int seed) {
  uvec4 state = (uint(seed) * 4u + uvec4(0u, 1u, 2u, 3u)) * 747796405u + 2891336453u;
  uvec4 word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
  return vec4(((word >> 22u) ^ word) >> 8u) / 16777216.0;
}

// Up to half a step of an 8-bit colour either way, by interleaved gradient noise (Jimenez 2014). It stands still, which
// costs a video encoder least.
float dither_at(vec2 pixel) { return (fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))) - 0.5) / 255.0; }
