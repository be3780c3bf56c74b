// Composing transforms four floats at a time, with what every processor has. The terms are summed in glm's
// order, so the result is that of Transform's own product, to the bit.
#pragma once

#include "base/transform.h"

namespace odori {

class WideTransform {
 public:
  WideTransform(const glm::quat& q, const glm::vec3& t)
      : rotation_{q.x, q.y, q.z, q.w}, translation_{t.x, t.y, t.z, 0} {}
  explicit WideTransform(const Transform& transform)
      : WideTransform(transform.rotation, transform.translation) {}

  Transform narrow() const {
    return {{rotation_[3], rotation_[0], rotation_[1], rotation_[2]},
            {translation_[0], translation_[1], translation_[2]}};
  }

  // `first` acts first.
  WideTransform operator*(const WideTransform& first) const {
    const Lanes p = rotation_;
    const Lanes q = first.rotation_;
    const Lanes signs{1, 1, 1, -1};
    const Lanes turned = cross(p, first.translation_);
    return {pick<3, 3, 3, 3>(p) * q + pick<0, 1, 2, 0>(p) * (pick<3, 3, 3, 0>(q) * signs) +
                pick<1, 2, 0, 1>(p) * (pick<2, 0, 1, 1>(q) * signs) -
                pick<2, 0, 1, 2>(p) * pick<1, 2, 0, 2>(q),
            first.translation_ + (turned * pick<3, 3, 3, 3>(p) + cross(p, turned)) * 2.0f + translation_};
  }

 private:
  using Lanes = float __attribute__((vector_size(16)));

  WideTransform(Lanes rotation, Lanes translation) : rotation_(rotation), translation_(translation) {}

  template <int... kFrom>
  static Lanes pick(Lanes lanes) {
    return __builtin_shufflevector(lanes, lanes, kFrom...);
  }

  static Lanes cross(Lanes a, Lanes b) {
    return pick<1, 2, 0, 3>(a) * pick<2, 0, 1, 3>(b) - pick<1, 2, 0, 3>(b) * pick<2, 0, 1, 3>(a);
  }

  Lanes rotation_;  // x, y, z, w.
  Lanes translation_;
};

}  // namespace odori
