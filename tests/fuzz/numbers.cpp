#include "tests/fuzz/numbers.h"

namespace odori::test {
namespace {

class NumberList {
 public:
  template <typename... Values>
  void add_all(Values&... values) {
    (add(values), ...);
  }

  std::vector<float*> finish() { return std::move(numbers_); }

 private:
  void add(float& value) { numbers_.push_back(&value); }
  template <glm::length_t kSize>
  void add(glm::vec<kSize, float>& vector) {
    for (glm::length_t axis = 0; axis < kSize; ++axis) add(vector[axis]);
  }
  template <typename Value>
  void add(std::optional<Value>& value) {
    if (value) add(*value);
  }
  template <typename Item>
  void add(std::vector<Item>& items) {
    for (Item& item : items) add(item);
  }

  void add(Transform& t) { add_all(t.translation, t.rotation.x, t.rotation.y, t.rotation.z, t.rotation.w); }
  void add(Vertex& v) {
    add_all(v.position, v.normal, v.uv, v.weights, v.sdef.centre, v.sdef.r0, v.sdef.r1, v.edge_scale);
  }
  void add(Shading& s) {
    add_all(s.diffuse, s.specular, s.specular_power, s.ambient, s.edge_colour, s.edge_size);
  }
  void add(Material& material) { add(material.shading); }
  void add(Append& append) { add(append.ratio); }
  void add(Bone& bone) { add_all(bone.position, bone.tail_offset, bone.append, bone.fixed_axis); }
  void add(AngleLimits& limits) { add_all(limits.lower, limits.upper); }
  void add(IkLink& link) { add(link.limits); }
  void add(IkChain& chain) { add_all(chain.step_radians, chain.links); }
  void add(MorphShare& share) { add(share.weight); }
  void add(VertexShift& shift) { add(shift.offset); }
  void add(BoneShift& shift) { add(shift.offset); }
  void add(UvShift& shift) { add(shift.offset); }
  void add(MaterialShift& s) { add_all(s.shading, s.texture_tint, s.sphere_tint, s.toon_tint); }
  void add(Impulse& impulse) { add_all(impulse.linear, impulse.angular); }
  void add(Morph& morph) {
    std::visit([this](auto& effect) { add(effect.entries); }, morph.effect);
  }
  void add(RigidBody& b) {
    add_all(b.size, b.position, b.rotation, b.mass, b.linear_damping, b.angular_damping, b.restitution,
            b.friction);
  }
  void add(Joint& j) {
    add_all(j.position, j.rotation, j.linear_lower, j.linear_upper, j.angular_lower, j.angular_upper,
            j.linear_spring, j.angular_spring);
  }

  template <typename Key>
  void add(Track<Key>& track) {
    add(track.keys);
  }
  void add(BoneKey& key) { add(key.value); }
  void add(MorphKey& key) { add(key.weight); }
  void add(CameraKey& key) { add_all(key.value.distance, key.value.target, key.value.rotation); }
  void add(LightKey& key) { add_all(key.value.colour, key.value.direction); }
  void add(SelfShadowKey& key) { add(key.value.range); }

  std::vector<float*> numbers_;
};

}  // namespace

std::vector<float*> numbers_of(Model& model) {
  NumberList list;
  list.add_all(model.vertices, model.extra_uvs, model.materials, model.bones, model.ik_chains, model.morphs,
               model.bodies, model.joints);
  return list.finish();
}

std::vector<float*> numbers_of(Motion& motion) {
  NumberList list;
  list.add_all(motion.bones, motion.morphs, motion.camera, motion.light, motion.self_shadow);
  return list.finish();
}

}  // namespace odori::test
