// Four floats at a time. The width is fixed, and every operation is exactly rounded, so that swing is the
// same on every processor.
#pragma once

#include <array>

#include <xsimd/xsimd.hpp>

#include "base/transform.h"

namespace odori {

inline constexpr int kLanes = 4;

// Never write Wide{1}: with braces, xsimd reads a value for every lane.
using Wide = xsimd::make_sized_batch_t<float, kLanes>;
using WideMask = Wide::batch_bool_type;
using LaneIndices = std::array<int32_t, kLanes>;

struct Wide3 {
  Wide x = 0.0f;
  Wide y = 0.0f;
  Wide z = 0.0f;
};

// Four quaternions, or four particles with their inverse masses in `w`.
struct Wide4 {
  Wide3 xyz;
  Wide w = 0.0f;
};

inline Wide3 operator+(const Wide3& a, const Wide3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
inline Wide3 operator-(const Wide3& a, const Wide3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
inline Wide3 operator*(const Wide3& a, Wide b) { return {a.x * b, a.y * b, a.z * b}; }
inline void operator+=(Wide3& a, const Wide3& b) { a = a + b; }
inline void operator-=(Wide3& a, const Wide3& b) { a = a - b; }

inline Wide dot(const Wide3& a, const Wide3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
inline Wide3 cross(const Wide3& a, const Wide3& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Never zero, so it is safe to divide by.
inline Wide length(const Wide3& a) { return xsimd::sqrt(dot(a, a) + 1e-12f); }
inline Wide3 normalize(const Wide3& a) { return a * (1.0f / length(a)); }

inline Wide clamp(Wide value, Wide least, Wide most) { return xsimd::min(xsimd::max(value, least), most); }
inline Wide3 mix(const Wide3& from, const Wide3& to, Wide share) { return from + (to - from) * share; }
inline Wide3 select(WideMask mask, const Wide3& a, const Wide3& b) {
  return {xsimd::select(mask, a.x, b.x), xsimd::select(mask, a.y, b.y), xsimd::select(mask, a.z, b.z)};
}

inline Wide3 rotate(const Wide4& q, const Wide3& v) {
  const Wide3 twice = cross(q.xyz, v) * Wide(2.0f);
  return v + twice * q.w + cross(q.xyz, twice);
}

// `first` acts first.
inline Wide4 compose(const Wide4& second, const Wide4& first) {
  return {first.xyz * second.w + second.xyz * first.w + cross(second.xyz, first.xyz),
          second.w * first.w - dot(second.xyz, first.xyz)};
}

inline Wide4 normalize(const Wide4& q) {
  const Wide scale = 1.0f / xsimd::sqrt(dot(q.xyz, q.xyz) + q.w * q.w);
  return {q.xyz * scale, q.w * scale};
}

// Between unit vectors. For opposite ones it is no rotation, rather than NaN.
inline Wide4 shortest_arc(const Wide3& from, const Wide3& to) {
  return normalize(Wide4{cross(from, to), xsimd::max(dot(from, to) + 1.0f, Wide(1e-6f))});
}

// A row is one item's four floats: the form in which items are stored to be fetched in any order.
using Row = Wide;

inline std::array<Wide, kLanes> transpose(Wide a, Wide b, Wide c, Wide d) {
  const Wide low_ac = xsimd::zip_lo(a, c);
  const Wide low_bd = xsimd::zip_lo(b, d);
  const Wide high_ac = xsimd::zip_hi(a, c);
  const Wide high_bd = xsimd::zip_hi(b, d);
  return {xsimd::zip_lo(low_ac, low_bd), xsimd::zip_hi(low_ac, low_bd), xsimd::zip_lo(high_ac, high_bd),
          xsimd::zip_hi(high_ac, high_bd)};
}

inline std::array<Row, kLanes> rows_of(const Wide4& items) {
  return transpose(items.xyz.x, items.xyz.y, items.xyz.z, items.w);
}

inline Wide4 from_rows(Row a, Row b, Row c, Row d) {
  const auto [x, y, z, w] = transpose(a, b, c, d);
  return {{x, y, z}, w};
}

inline Wide4 gather(const Row* rows, const LaneIndices& at) {
  return from_rows(rows[at[0]], rows[at[1]], rows[at[2]], rows[at[3]]);
}

inline void scatter(const Wide4& items, const LaneIndices& at, Row* rows) {
  const std::array<Row, kLanes> values = rows_of(items);
  for (int lane = 0; lane < kLanes; ++lane) rows[at[lane]] = values[lane];
}

inline std::array<float, kLanes> lanes_of(Wide wide) {
  std::array<float, kLanes> lanes{};
  wide.store_unaligned(lanes.data());
  return lanes;
}

// The order of xsimd's own depends on the processor, and its name on the version.
inline float sum_of(Wide wide) {
  const Wide pairs = xsimd::zip_lo(wide, wide) + xsimd::zip_hi(wide, wide);
  return lanes_of(pairs + xsimd::zip_hi(pairs, pairs))[0];
}

inline float greatest(Wide wide) {
  const Wide pairs = xsimd::max(xsimd::zip_lo(wide, wide), xsimd::zip_hi(wide, wide));
  return lanes_of(xsimd::max(xsimd::zip_lo(pairs, pairs), xsimd::zip_hi(pairs, pairs)))[0];
}

inline Row row_of(const glm::vec3& v, float w = 0) { return {v.x, v.y, v.z, w}; }
inline Row row_of(const glm::quat& q) { return {q.x, q.y, q.z, q.w}; }

inline glm::vec3 vector_in(Row row) {
  const auto [x, y, z, w] = lanes_of(row);
  return {x, y, z};
}

inline float inverse_mass_in(Row particle) { return lanes_of(particle)[3]; }

inline glm::quat rotation_in(Row row) {
  const auto [x, y, z, w] = lanes_of(row);
  return {w, x, y, z};
}

inline Wide3 broadcast(const glm::vec3& v) { return {Wide(v.x), Wide(v.y), Wide(v.z)}; }

// These call `value(lane)` for each lane. It gives a float, a vector or a rotation.
template <typename Value>
Wide pack(Value value) {
  return {value(0), value(1), value(2), value(3)};
}

template <typename Value>
Wide4 pack_rows(Value value) {
  return from_rows(row_of(value(0)), row_of(value(1)), row_of(value(2)), row_of(value(3)));
}

}  // namespace odori
