// The built-in studio: a round floor under a dome. On the dome, `at` is the angle around from straight ahead, and the sine
// of the angle up, both as seen from the middle.

#include "fog.glsl"
#include "noise.glsl"
#include "rays.glsl"

uniform vec3 sky_colour;
uniform vec3 horizon_colour;
uniform vec3 floor_colour;
uniform vec3 centre;  // Of the dance floor.
uniform float dome_radius;
uniform float seconds;
uniform float pixel_angle;
uniform float shine;  // Of the floor.
uniform float dither;

in vec2 place;
out vec4 fragment;

const float kTurn = 6.2831853;

float fading(float from, float to, float value) { return 1.0 - smoothstep(from, to, value); }

// The lamps, stars and clouds each stand in one of `count` cells around the horizon.
int cell_at(float around, int count) { return int(floor(around / kTurn * float(count))); }
float middle_of(int cell, int count) { return (float(cell) + 0.5) * kTurn / float(count); }
int wrapped(int cell, int count) { return (cell + 2 * count) % count; }

vec3 with_spotlights(vec3 colour, vec2 at) {
  const int kLamps = 24;
  for (int near = -2; near <= 2; ++near) {
    int cell = cell_at(at.x, kLamps) + near;
    // Those on the left move as a mirror image of those on the right.
    int rank = min(wrapped(cell, kLamps), kLamps - 1 - wrapped(cell, kLamps));
    float side = wrapped(cell, kLamps) == rank ? 1.0 : -1.0;
    float lean = side * (0.1 + 0.45 * sin(0.55 * seconds + 2.2 * float(rank)));
    vec2 from_lamp = at - vec2(middle_of(cell, kLamps), 0.0);
    float across = (from_lamp.x - lean * at.y) / (0.005 + 0.13 * at.y);
    float beam = exp2(-across * across - 2.5 * at.y) * fading(0.45, 0.75, at.y) * (0.55 + 0.03 / (0.03 + at.y));
    float flare = 0.00015 / (0.00015 + dot(from_lamp, from_lamp)) * fading(0.2, 0.5, abs(from_lamp.x));
    vec3 light = (rank & 1) == 0 ? vec3(0.3, 0.7, 1.0) : vec3(1.0, 0.4, 0.8);
    colour += light * 0.6 * beam + (light + 0.4) * 0.7 * flare;
  }
  return colour;
}

vec3 with_stars(vec3 colour, vec2 at, bool is_reflected) {
  const int kCells = 190;
  const float kCell = kTurn / float(kCells);
  vec4 star = random(wrapped(cell_at(at.x, kCells), kCells) + kCells * int(at.y / kCell));
  vec2 off = (fract(at / kCell) - 0.25 - 0.5 * star.xy) * kCell;
  // One that is smaller than a pixel is spread out and dimmed, or it would flicker as the camera moves.
  const float kSize = 0.0014;
  float spread = kSize * kSize + 0.5 * pixel_angle * pixel_angle;
  float twinkle = 0.8 + 0.2 * sin(seconds * (1.0 + 2.0 * star.w) + kTurn * star.x);
  colour += vec3(0.9, 0.95, 1.0) * 2.0 * pow(star.z, 7.0) * twinkle * smoothstep(0.0, 0.08, at.y) * kSize * kSize / spread *
            exp2(-dot(off, off) / spread);

  const float kMoon = 0.036;
  vec2 on_moon = (at - vec2(0.4, 0.25)) / kMoon;
  float from_moon = kMoon * length(on_moon);
  colour += vec3(0.9, 0.9, 0.8) * exp2(-from_moon / 0.028) + vec3(0.08, 0.12, 0.2) * exp2(-from_moon / 0.25);
  if (is_reflected) return colour;
  float seas = fading(0.1, 0.6, distance(on_moon, vec2(-0.3, 0.35))) + 0.8 * fading(0.05, 0.45, distance(on_moon, vec2(0.35, 0.1))) +
               0.6 * fading(0.0, 0.4, distance(on_moon, vec2(-0.25, -0.4)));
  return mix(vec3(1.0, 1.0, 0.93) - vec3(0.13, 0.11, 0.03) * seas, colour, smoothstep(-pixel_angle, pixel_angle, from_moon - kMoon));
}

// Three banks of round puffs, from the furthest.
vec3 with_clouds(vec3 colour, vec2 at) {
  for (int bank = 0; bank < 3; ++bank) {
    int count = 70 + 25 * bank;
    float around = at.x + mod(0.002 * float(bank + 1) * seconds, kTurn);
    float size = kTurn / float(count);
    float outside = 1.0;
    float top = 0.0;
    for (int near = -1; near <= 1; ++near) {
      int cell = cell_at(around, count) + near;
      vec4 puff = random(wrapped(cell, count) + 1000 * bank);
      float middle = middle_of(cell, count);
      float swell = 0.5 + 0.3 * sin(5.0 * middle + 2.0 * float(bank) - 1.0) + 0.2 * sin(9.0 * middle + 4.0 * float(bank));
      vec2 from_puff = vec2(around - middle, at.y - (0.26 - 0.1 * float(bank)) * swell - 0.05 + size * (0.7 + 0.3 * puff.y));
      outside = min(outside, length(vec2(from_puff.x, max(from_puff.y, 0.0))) - size * (0.65 + 0.4 * puff.x));
      top += max(1.0 - abs(from_puff.x) / size, 0.0) * from_puff.y;
    }
    vec3 shade = mix(mix(horizon_colour, sky_colour, 0.22), horizon_colour, float(bank) / 2.0);
    vec3 cloud = mix(shade, vec3(1.0), smoothstep(-0.9 * size, 0.8 * size, top));
    colour = mix(colour, cloud, fading(-0.009, 0.005 + pixel_angle, outside + 0.003 * sin(150.0 * around) * sin(130.0 * at.y)) * (0.8 + 0.1 * float(bank)));
  }
  return colour;
}

// Discs of light, as lamps far out of focus would leave.
vec3 with_bokeh(vec3 colour, vec2 at) {
  for (int layer = 0; layer < 2; ++layer) {
    int count = 22 + 15 * layer;
    float size = kTurn / float(count);
    // As on a Mercator map, this keeps them round.
    vec2 place = vec2(at.x, at.y * (1.0 + 0.42 * at.y * at.y) + 0.45 * size * float(layer)) / size;
    vec4 disc = random(wrapped(cell_at(at.x, count), count) + 64 * int(place.y) + 999 * layer);
    float radius = 0.12 + 0.16 * disc.z;
    float away = distance(fract(place), mix(vec2(radius), vec2(1.0 - radius), disc.xy)) / radius;
    float pulse = abs(fract(0.08 * seconds + disc.x + disc.y) - 0.5);
    vec3 light = mix(vec3(1.0, 0.93, 0.8), vec3(1.0, 0.92, 1.0), disc.x);
    colour = mix(colour, light, fading(0.7, 1.0, away) * disc.w * (0.3 + 0.8 * pulse) * smoothstep(0.0, 0.15, at.y));
  }
  return colour;
}

vec3 dome_at(vec3 way, bool is_reflected) {
  vec3 colour = mix(sky_colour, horizon_colour, 1.0 / (1.0 + way.y * (1.5 + 14.0 * way.y)));
  vec2 at = vec2(atan(way.x, way.z + 1e-9), way.y);
#if defined(BOKEH)
  colour = with_bokeh(colour, at);
#elif defined(SPOTLIGHTS)
  colour = with_spotlights(colour, at);
#elif defined(STARS)
  colour = with_stars(colour, at, is_reflected);
#elif defined(CLOUDS)
  colour = with_clouds(colour, at);
#endif
  return colour;
}

// The floor has a pool of light in its middle, and goes over into the dome's reflection so that the two meet without an edge.
vec3 studio_along(vec3 origin, vec3 way, vec3 on_floor) {
  vec3 from_centre = origin - centre;
  float nearest = -dot(from_centre, way);
  float reach = nearest + sqrt(max(dome_radius * dome_radius - dot(from_centre, from_centre) + nearest * nearest, 0.0));
  vec3 on_dome = normalize(from_centre + reach * way);
  vec3 dome = dome_at(vec3(on_dome.x, abs(on_dome.y), on_dome.z), on_dome.y < 0.0);

  vec2 off = on_floor.xz - centre.xz;
  float pool = 1.0 / (1.0 + dot(off, off) / 260.0);
  vec3 ground = floor_colour * mix(floor_colour, vec3(1.15), pool);
  float haze = smoothstep(0.0, 1.0, dot(off, off) / (dome_radius * dome_radius));
  return mix(ground + shine * dome * (1.0 - ground), dome, haze);
}

void main() {
  vec3 direction = ray_direction(place);
  vec3 way = normalize(direction);
  vec3 to_floor = depth_of_floor(place, centre.y) * direction;
  vec3 colour = studio_along(ray_origin(place), way, ray_origin(place) + to_floor);
#ifdef FOG
  // The studio's own colours fade with distance already, and its sky stays clear.
  colour = mix(colour, fog_colour, 0.4 * fog_along(to_floor) * fading(-0.05, 0.08, way.y));
#endif
  fragment = vec4(colour + dither * dither_at(gl_FragCoord.yx), 1.0);
}
