#include <algorithm>

#include <fmt/format.h>

#include "base/code_page.h"
#include "base/translation.h"
#include "formats/mmd/physics_records.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/pmx_layout.h"
#include "formats/model/model_repair.h"

namespace odori {
namespace {

class PmxReader {
 public:
  explicit PmxReader(ByteView bytes) : in_(bytes) {}

  Model read(Warnings& warnings) {
    const float version = read_header();
    // The sizes are those of the shortest record that each section can hold.
    model_.vertices = section(N_("vertices"), kVertexLimit, 38, [&] { return read_vertex(); });
    model_.indices = section(N_("triangles"), kCornerLimit, widths_.vertex, [&] { return vertex_index(); });
    model_.textures = section(N_("textures"), kTextureLimit, 4, [&] { return text(); });
    model_.materials = section(N_("materials"), kMaterialLimit, 86, [&] { return read_material(); });
    model_.bones =
        section(N_("bones"), kBoneLimit, 28, [&, index = 0]() mutable { return read_bone(index++); });
    model_.morphs = section(N_("morphs"), kMorphLimit, 14, [&] { return read_morph(); });
    model_.display_groups =
        section(N_("display frames"), kDisplayGroupLimit, 13, [&] { return read_display_group(); });
    model_.bodies = section(N_("rigid bodies"), kBodyLimit, 9 + kBodyFieldBytes, [&] { return read_body(); });
    read_joints(warnings);
    try {
      if (version > 2.05f && !in_.at_end())
        model_.soft_bodies = section(N_("soft bodies"), kBodyLimit, 142, [&] { return read_soft_body(); });
    } catch (const Error& error) {
      warnings.push_back(tr_format("{}; the soft bodies are left out", error.what()));
    }
    return std::move(model_);
  }

 private:
  template <typename ReadRecord>
  auto section(std::string_view name, const Limit& limit, size_t record_bytes, ReadRecord read_record)
      -> std::vector<decltype(read_record())> {
    in_.begin_section(name);
    return in_.read_list<int32_t>(record_bytes, read_record, limit);
  }

  std::string text() { return decode(as_text(in_.take(in_.read_count<int32_t>(1, kNameLimit))), code_page_); }

  template <typename Item>
  Item named() {
    Item item;
    item.name = text();
    item.english_name = text();
    return item;
  }

  int32_t index(uint8_t width) {
    if (width == 1) return in_.read<int8_t>();
    return width == 2 ? in_.read<int16_t>() : in_.read<int32_t>();
  }

  // Unlike every other index, this one is unsigned when it is narrow.
  VertexIndex vertex_index() {
    if (widths_.vertex == 1) return in_.read<uint8_t>();
    return widths_.vertex == 2 ? in_.read<uint16_t>() : in_.read<uint32_t>();
  }

  float read_header() {
    if (!looks_like_pmx(in_.take(4))) in_.fail(tr("this is not a PMX file"));
    const auto version = in_.read<float>();
    const bool known = version > 1.95f && version < 2.15f;
    if (!known) in_.fail(tr_format("PMX version {:.1f} is not supported, only 2.0 and 2.1", version));

    const auto settings = in_.read<uint8_t>();
    if (settings < pmx::kHeaderSettings) in_.fail(tr_format("{} settings are too few", settings));
    const auto encoding = in_.read<uint8_t>();
    if (encoding > 1) in_.fail(tr_format("unknown text encoding {}", encoding));
    code_page_ = encoding == 0 ? CodePage::kUtf16Le : CodePage::kUtf8;
    const auto extra_uvs = in_.read<uint8_t>();
    if (extra_uvs > kMaxExtraUvs) in_.fail(tr_format("{} extra UVs are more than PMX allows", extra_uvs));
    model_.extra_uvs.resize(extra_uvs);
    in_.read_into(widths_);
    for (const uint8_t width : std::bit_cast<std::array<uint8_t, sizeof widths_>>(widths_)) {
      if (width != 1 && width != 2 && width != 4) in_.fail(tr_format("an index cannot be {} bytes", width));
    }
    in_.take(settings - pmx::kHeaderSettings);

    model_.name = text();
    model_.english_name = text();
    model_.comment = text();
    model_.english_comment = text();
    return version;
  }

  Vertex read_vertex() {
    Vertex vertex;
    in_.read_into(vertex.position, vertex.normal, vertex.uv);
    for (std::vector<glm::vec4>& channel : model_.extra_uvs) channel.push_back(in_.read<glm::vec4>());
    vertex.skinning = in_.read_enum(Skinning::kQdef, N_("kind of skinning"));
    const int bones = bone_slots(vertex.skinning);
    for (int slot = 0; slot < bones; ++slot) vertex.bones[slot] = index(widths_.bone);
    if (bones == 2) {
      const auto first = in_.read<float>();
      vertex.weights = {first, 1 - first, 0, 0};
    } else if (bones == 4) {
      in_.read_into(vertex.weights);
    }
    if (vertex.skinning == Skinning::kSdef) in_.read_into(vertex.sdef);
    in_.read_into(vertex.edge_scale);
    return vertex;
  }

  Material read_material() {
    auto material = named<Material>();
    Shading& shading = material.shading;
    uint8_t flags = 0;
    in_.read_into(shading.diffuse, shading.specular, shading.specular_power, shading.ambient, flags,
                  shading.edge_colour, shading.edge_size);
    material.two_sided = flags & pmx::kTwoSided;
    material.casts_ground_shadow = flags & pmx::kGroundShadow;
    material.casts_self_shadow = flags & pmx::kCastsSelfShadow;
    material.receives_self_shadow = flags & pmx::kReceivesSelfShadow;
    material.has_edge = flags & pmx::kEdge;
    material.uses_vertex_colour = flags & pmx::kVertexColour;
    if (flags & pmx::kLines) material.primitive = Primitive::kLines;
    if (flags & pmx::kPoints) material.primitive = Primitive::kPoints;

    material.texture = index(widths_.texture);
    material.sphere = index(widths_.texture);
    in_.read_into(material.sphere_mode);
    if (in_.read_flag()) {
      material.shared_toon = index(1);
    } else {
      material.toon = index(widths_.texture);
    }
    material.memo = text();
    in_.read_into(material.index_count);
    return material;
  }

  Bone read_bone(BoneIndex self) {
    auto bone = named<Bone>();
    in_.read_into(bone.position);
    bone.parent = index(widths_.bone);
    uint16_t flags = 0;
    in_.read_into(bone.layer, flags);
    bone.rotatable = flags & pmx::kRotatable;
    bone.movable = flags & pmx::kMovable;
    bone.visible = flags & pmx::kVisible;
    bone.operable = flags & pmx::kOperable;
    bone.after_physics = flags & pmx::kAfterPhysics;

    if (flags & pmx::kTailIsBone) {
      bone.tail_bone = index(widths_.bone);
    } else {
      in_.read_into(bone.tail_offset);
    }
    if (flags & (pmx::kAppendRotation | pmx::kAppendTranslation)) {
      bone.append = {.source = index(widths_.bone),
                     .ratio = in_.read<float>(),
                     .rotation = (flags & pmx::kAppendRotation) != 0,
                     .translation = (flags & pmx::kAppendTranslation) != 0,
                     .from_model_space = (flags & pmx::kLocalAppend) != 0};
    }
    if (flags & pmx::kFixedAxis) bone.fixed_axis = in_.read<glm::vec3>();
    if (flags & pmx::kLocalAxes) bone.local_axes = in_.read<LocalAxes>();
    if (flags & pmx::kExternalParent) bone.external_parent_key = in_.read<int32_t>();
    if (flags & pmx::kIkGoal) model_.ik_chains.push_back(read_ik_chain(self));
    return bone;
  }

  IkChain read_ik_chain(BoneIndex goal) {
    IkChain chain{.goal = goal, .effector = index(widths_.bone)};
    in_.read_into(chain.iterations, chain.step_radians);
    const auto read_link = [&] {
      IkLink link{.bone = index(widths_.bone)};
      if (in_.read_flag()) link.limits = in_.read<AngleLimits>();
      return link;
    };
    chain.links = in_.read_list<int32_t>(2, read_link, kStoredLinkLimit);
    require_within(kChainLimit, model_.ik_chains.size() + 1, N_("bones"));
    return chain;
  }

  Morph read_morph() {
    auto morph = named<Morph>();
    in_.read_into(morph.panel);
    morph.effect = read_morph_effect(in_.read_enum(pmx::MorphKind::kImpulse, N_("kind of morph")));
    return morph;
  }

  // The fields of a braced list are evaluated in order.
  MorphEffect read_morph_effect(pmx::MorphKind kind) {
    const auto share = [&] { return MorphShare{index(widths_.morph), in_.read<float>()}; };
    const auto vertex = [&] { return VertexShift{vertex_index(), in_.read<glm::vec3>()}; };
    const auto bone = [&] { return BoneShift{index(widths_.bone), in_.read_transform()}; };
    const auto uv = [&] { return UvShift{vertex_index(), in_.read<glm::vec4>()}; };
    const auto material = [&] {
      MaterialShift shift{index(widths_.material), in_.read_flag()};
      in_.read_into(shift.shading, shift.texture_tint, shift.sphere_tint, shift.toon_tint);
      return shift;
    };
    const auto impulse = [&] {
      return Impulse{index(widths_.body), in_.read_flag(), in_.read<glm::vec3>(), in_.read<glm::vec3>()};
    };
    switch (kind) {
      case pmx::MorphKind::kGroup: return GroupMorph{in_.read_list<int32_t>(5, share)};
      case pmx::MorphKind::kVertex: return VertexMorph{in_.read_list<int32_t>(13, vertex)};
      case pmx::MorphKind::kBone: return BoneMorph{in_.read_list<int32_t>(29, bone)};
      case pmx::MorphKind::kMaterial: return MaterialMorph{in_.read_list<int32_t>(114, material)};
      case pmx::MorphKind::kFlip: return FlipMorph{in_.read_list<int32_t>(5, share)};
      case pmx::MorphKind::kImpulse: return ImpulseMorph{in_.read_list<int32_t>(26, impulse)};
      default:
        return UvMorph{static_cast<int>(kind) - static_cast<int>(pmx::MorphKind::kUv),
                       in_.read_list<int32_t>(17, uv)};
    }
  }

  DisplayGroup read_display_group() {
    auto group = named<DisplayGroup>();
    group.special = in_.read_flag();
    group.members = in_.read_list<int32_t>(2, [&] {
      const bool is_morph = in_.read_flag();
      return DisplayGroup::Member{is_morph, index(is_morph ? widths_.morph : widths_.bone)};
    });
    return group;
  }

  RigidBody read_body() {
    auto body = named<RigidBody>();
    body.bone = index(widths_.bone);
    read_body_fields(in_, body);
    return body;
  }

  // MMD opens a file that ends inside its last joint, and some tools write such files.
  void read_joints(Warnings& warnings) {
    constexpr size_t kSpringBytes = 2 * sizeof(glm::vec3);
    in_.begin_section(N_("joints"));
    for (size_t left = in_.read_count<int32_t>(1, kJointLimit); left > 0; --left) {
      auto joint = named<Joint>();
      in_.read_into(joint.kind);
      joint.body_a = index(widths_.body);
      joint.body_b = index(widths_.body);
      const size_t kept = left == 1 ? std::min(in_.bytes_left(), kJointFieldBytes) : kJointFieldBytes;
      std::array<uint8_t, kJointFieldBytes> fields{};
      std::ranges::copy(in_.take(kept).first(kept - kept % sizeof(float)), fields.begin());
      ByteReader field_reader(fields);
      read_joint_fields(field_reader, joint);
      const bool has_its_limits = kept >= kJointFieldBytes - kSpringBytes;
      if (kept < kJointFieldBytes)
        warnings.push_back(
            fmt::format("{}: {}", describe_item(N_("joint"), count_of(model_.joints), joint.name),
                        has_its_limits ? tr("the file ends inside it; its lost spring values are 0")
                                       : tr("the file ends inside it; left out")));
      if (has_its_limits) model_.joints.push_back(std::move(joint));
    }
  }

  SoftBody read_soft_body() {
    auto body = named<SoftBody>();
    in_.read_into(body.shape);
    body.material = index(widths_.material);
    in_.read_into(body.parameters);
    body.anchors = in_.read_list<int32_t>(3, [&] {
      return SoftBody::Anchor{index(widths_.body), vertex_index(), in_.read_flag()};
    });
    body.pins = in_.read_list<int32_t>(1, [&] { return vertex_index(); });
    return body;
  }

  ByteReader in_;
  CodePage code_page_ = CodePage::kUtf16Le;
  pmx::IndexWidths widths_{};
  Model model_;
};

}  // namespace

// The fourth byte is meant to be a space, but files with others exist. "Pmx" is version 1.0, which should
// get a message about its version.
bool looks_like_pmx(ByteView bytes) {
  return as_text(bytes).starts_with("PMX") || as_text(bytes).starts_with("Pmx ");
}

Model read_pmx(ByteView bytes, Warnings& warnings) {
  Model model = PmxReader(bytes).read(warnings);
  repair_model(model, warnings);
  return model;
}

}  // namespace odori
