#include <algorithm>

#include "base/code_page.h"
#include "formats/mmd/physics_records.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/pmx_layout.h"

namespace odori {
namespace {

uint8_t signed_width(size_t count) {
  if (count <= INT8_MAX) return 1;
  return count <= INT16_MAX ? 2 : 4;
}

uint8_t unsigned_width(size_t count) { return signed_width(count / 2); }

unsigned bit_if(bool condition, unsigned bit) { return condition ? bit : 0; }

bool needs_version_2_1(const Model& model) {
  using std::ranges::any_of;
  return !model.soft_bodies.empty() || any_of(model.vertices, [](const Vertex& vertex) {
    return vertex.skinning == Skinning::kQdef;
  }) || any_of(model.joints, [](const Joint& joint) {
    return joint.kind != JointKind::kSpring6Dof;
  }) || any_of(model.materials, [](const Material& material) {
    return material.uses_vertex_colour || material.primitive != Primitive::kTriangles;
  }) || any_of(model.morphs, [](const Morph& morph) {
    return std::holds_alternative<FlipMorph>(morph.effect) ||
           std::holds_alternative<ImpulseMorph>(morph.effect);
  });
}

struct BoneRecord {
  Bone bone;
  const IkChain* chain = nullptr;
};

// A PMD goal may own several chains, a PMX bone only one. Each further chain gets a hidden child of the goal.
std::vector<BoneRecord> pair_bones_with_chains(const Model& model) {
  std::vector<BoneRecord> records;
  records.reserve(model.bones.size());
  for (const Bone& bone : model.bones) records.push_back({bone});
  for (const IkChain& chain : model.ik_chains) {
    if (!records[chain.goal].chain) {
      records[chain.goal].chain = &chain;
      continue;
    }
    const Bone& goal = model.bones[chain.goal];
    records.push_back({{.name = goal.name + "+",
                        .position = goal.position,
                        .parent = chain.goal,
                        .layer = goal.layer,
                        .after_physics = goal.after_physics,
                        .visible = false},
                       &chain});
  }
  return records;
}

class PmxWriter {
 public:
  explicit PmxWriter(const Model& model)
      : model_(model), bones_(pair_bones_with_chains(model)), widths_{unsigned_width(model.vertices.size()),
                                                                      signed_width(model.textures.size()),
                                                                      signed_width(model.materials.size()),
                                                                      signed_width(bones_.size()),
                                                                      signed_width(model.morphs.size()),
                                                                      signed_width(model.bodies.size())} {}

  Bytes write() {
    const bool version_2_1 = needs_version_2_1(model_);
    out_.write_field("PMX ", 4);
    out_.write(version_2_1 ? 2.1f : 2.0f, pmx::kHeaderSettings, uint8_t{0},
               static_cast<uint8_t>(model_.extra_uvs.size()), widths_);
    put_names(model_);
    put(model_.comment);
    put(model_.english_comment);
    out_.write(count_of(model_.vertices));
    for (size_t vertex = 0; vertex < model_.vertices.size(); ++vertex) put_vertex(vertex);
    put(model_.indices);
    put(model_.textures);
    put(model_.materials);
    put(bones_);
    put(model_.morphs);
    put(model_.display_groups);
    put(model_.bodies);
    put(model_.joints);
    if (version_2_1) put(model_.soft_bodies);
    return out_.finish();
  }

 private:
  template <typename Record>
  void put(const std::vector<Record>& records) {
    out_.write(count_of(records));
    for (const Record& record : records) put(record);
  }

  template <typename Item>
  void put_names(const Item& item) {
    put(item.name);
    put(item.english_name);
  }

  void put(const std::string& text) {
    const std::string bytes = encode(text, CodePage::kUtf16Le);
    out_.write_as<int32_t>(bytes.size());
    out_.write_bytes(as_bytes(bytes));
  }

  // The low bytes of a little-endian number are that number at a smaller width, signed or not.
  void put_index(int32_t index, uint8_t width) {
    const auto bytes = std::bit_cast<std::array<uint8_t, 4>>(index);
    out_.write_bytes(ByteView(bytes).first(width));
  }

  void put(VertexIndex vertex) { put_index(static_cast<int32_t>(vertex), widths_.vertex); }

  void put_vertex(size_t index) {
    const Vertex& vertex = model_.vertices[index];
    out_.write(vertex.position, vertex.normal, vertex.uv);
    for (const std::vector<glm::vec4>& channel : model_.extra_uvs) out_.write(channel[index]);
    out_.write(vertex.skinning);
    const int bones = bone_slots(vertex.skinning);
    for (int slot = 0; slot < bones; ++slot) put_index(vertex.bones[slot], widths_.bone);
    if (bones == 2) out_.write(vertex.weights.x);
    if (bones == 4) out_.write(vertex.weights);
    if (vertex.skinning == Skinning::kSdef) out_.write(vertex.sdef);
    out_.write(vertex.edge_scale);
  }

  void put(const Material& material) {
    const Shading& shading = material.shading;
    put_names(material);
    out_.write(shading.diffuse, shading.specular, shading.specular_power, shading.ambient);
    out_.write_as<uint8_t>(bit_if(material.two_sided, pmx::kTwoSided) |
                           bit_if(material.casts_ground_shadow, pmx::kGroundShadow) |
                           bit_if(material.casts_self_shadow, pmx::kCastsSelfShadow) |
                           bit_if(material.receives_self_shadow, pmx::kReceivesSelfShadow) |
                           bit_if(material.has_edge, pmx::kEdge) |
                           bit_if(material.uses_vertex_colour, pmx::kVertexColour) |
                           bit_if(material.primitive == Primitive::kPoints, pmx::kPoints) |
                           bit_if(material.primitive == Primitive::kLines, pmx::kLines));
    out_.write(shading.edge_colour, shading.edge_size);
    put_index(material.texture, widths_.texture);
    put_index(material.sphere, widths_.texture);
    const bool shared = material.shared_toon != kNone;
    out_.write(material.sphere_mode, shared);
    put_index(shared ? material.shared_toon : material.toon, shared ? 1 : widths_.texture);
    put(material.memo);
    out_.write(material.index_count);
  }

  static unsigned bone_flags(const BoneRecord& record) {
    const Bone& bone = record.bone;
    const Append append = bone.append.value_or(Append{.rotation = false});
    return bit_if(bone.tail_bone != kNone, pmx::kTailIsBone) | bit_if(bone.rotatable, pmx::kRotatable) |
           bit_if(bone.movable, pmx::kMovable) | bit_if(bone.visible, pmx::kVisible) |
           bit_if(bone.operable, pmx::kOperable) | bit_if(record.chain != nullptr, pmx::kIkGoal) |
           bit_if(append.from_model_space, pmx::kLocalAppend) |
           bit_if(append.rotation, pmx::kAppendRotation) |
           bit_if(append.translation, pmx::kAppendTranslation) |
           bit_if(bone.fixed_axis.has_value(), pmx::kFixedAxis) |
           bit_if(bone.local_axes.has_value(), pmx::kLocalAxes) |
           bit_if(bone.after_physics, pmx::kAfterPhysics) |
           bit_if(bone.external_parent_key.has_value(), pmx::kExternalParent);
  }

  void put(const BoneRecord& record) {
    const Bone& bone = record.bone;
    put_names(bone);
    out_.write(bone.position);
    put_index(bone.parent, widths_.bone);
    out_.write(bone.layer, static_cast<uint16_t>(bone_flags(record)));
    if (bone.tail_bone != kNone) {
      put_index(bone.tail_bone, widths_.bone);
    } else {
      out_.write(bone.tail_offset);
    }
    if (bone.append && (bone.append->rotation || bone.append->translation)) {
      put_index(bone.append->source, widths_.bone);
      out_.write(bone.append->ratio);
    }
    if (bone.fixed_axis) out_.write(*bone.fixed_axis);
    if (bone.local_axes) out_.write(*bone.local_axes);
    if (bone.external_parent_key) out_.write(*bone.external_parent_key);
    if (record.chain) {
      put_index(record.chain->effector, widths_.bone);
      out_.write(record.chain->iterations, record.chain->step_radians);
      put(record.chain->links);
    }
  }

  void put(const IkLink& link) {
    put_index(link.bone, widths_.bone);
    out_.write(link.limits.has_value());
    if (link.limits) out_.write(*link.limits);
  }

  static pmx::MorphKind kind_of(const MorphEffect& effect) {
    using enum pmx::MorphKind;
    if (const auto* uv = std::get_if<UvMorph>(&effect)) {
      return static_cast<pmx::MorphKind>(static_cast<int>(kUv) + uv->channel);
    }
    constexpr std::array kInVariantOrder{kVertex, kGroup, kBone, kUv, kMaterial, kFlip, kImpulse};
    return kInVariantOrder[effect.index()];
  }

  void put(const Morph& morph) {
    put_names(morph);
    out_.write(morph.panel, kind_of(morph.effect));
    std::visit([this](const auto& effect) { this->put(effect.entries); }, morph.effect);
  }

  void put(const MorphShare& share) {
    put_index(share.morph, widths_.morph);
    out_.write(share.weight);
  }

  void put(const VertexShift& shift) {
    put(shift.vertex);
    out_.write(shift.offset);
  }

  void put(const BoneShift& shift) {
    put_index(shift.bone, widths_.bone);
    out_.write_transform(shift.offset);
  }

  void put(const UvShift& shift) {
    put(shift.vertex);
    out_.write(shift.offset);
  }

  void put(const MaterialShift& shift) {
    put_index(shift.material, widths_.material);
    out_.write(shift.adds, shift.shading, shift.texture_tint, shift.sphere_tint, shift.toon_tint);
  }

  void put(const Impulse& impulse) {
    put_index(impulse.body, widths_.body);
    out_.write(impulse.in_body_axes, impulse.linear, impulse.angular);
  }

  void put(const DisplayGroup& group) {
    put_names(group);
    out_.write(group.special);
    put(group.members);
  }

  void put(const DisplayGroup::Member& member) {
    out_.write(member.is_morph);
    put_index(member.index, member.is_morph ? widths_.morph : widths_.bone);
  }

  void put(const RigidBody& body) {
    put_names(body);
    put_index(body.bone, widths_.bone);
    write_body_fields(out_, body);
  }

  void put(const Joint& joint) {
    put_names(joint);
    out_.write(joint.kind);
    put_index(joint.body_a, widths_.body);
    put_index(joint.body_b, widths_.body);
    write_joint_fields(out_, joint);
  }

  void put(const SoftBody& body) {
    put_names(body);
    out_.write(body.shape);
    put_index(body.material, widths_.material);
    out_.write(body.parameters);
    put(body.anchors);
    put(body.pins);
  }

  void put(const SoftBody::Anchor& anchor) {
    put_index(anchor.body, widths_.body);
    put(anchor.vertex);
    out_.write(anchor.near);
  }

  const Model& model_;
  std::vector<BoneRecord> bones_;
  pmx::IndexWidths widths_;
  ByteWriter out_;
};

}  // namespace

Bytes write_pmx(const Model& model) { return PmxWriter(model).write(); }

}  // namespace odori
