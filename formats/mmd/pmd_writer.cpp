#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include <fmt/format.h>

#include "base/code_page.h"
#include "base/text.h"
#include "formats/mmd/physics_records.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmd_layout.h"
#include "formats/model/deform_order.h"
#include "formats/model/shared_toon.h"

namespace odori {
namespace {

uint16_t narrow(int32_t index) { return index == kNone ? pmd::kNoIndex : static_cast<uint16_t>(index); }

class PmdWriter {
 public:
  explicit PmdWriter(const Model& model) : model_(model) {
    for (MorphIndex index = 0; index < count_of(model.morphs); ++index) {
      const Morph& morph = model.morphs[index];
      if (std::holds_alternative<VertexMorph>(morph.effect)) {
        morphs_.push_back(index);
      } else {
        losses_.add(describe_item("morph", index, morph.name), "PMD has only vertex morphs; left out");
      }
    }
    for (const DisplayGroup& group : model.display_groups) {
      if (!group.special) groups_.push_back(&group);
    }
  }

  Bytes write(Warnings& losses) {
    out_.write_field("Pmd", 3);
    out_.write(1.0f);
    put_name(model_.name);
    out_.write_cp932(model_.comment, pmd::kCommentBytes);
    put_mesh();
    put_count<uint32_t>(model_.materials.size(), "materials");
    for (const Material& material : model_.materials) put_material(material);
    put_bones();
    put_ik_chains();
    put_morphs();
    put_display_groups();
    put_english_names();
    put_toon_names();
    put_physics();
    losses_.append_to(losses);
    return out_.finish();
  }

 private:
  template <typename Count>
  static void require_fit(size_t count, std::string_view what) {
    constexpr size_t kMost = std::numeric_limits<Count>::max();
    if (count > kMost) throw Error(fmt::format("PMD holds at most {} {}, not {}", kMost, what, count));
  }

  template <typename Count>
  void put_count(size_t count, std::string_view what) {
    require_fit<Count>(count, what);
    out_.write_as<Count>(count);
  }

  void put_name(const std::string& name) {
    const std::string bytes = encode(name, CodePage::kCp932);
    if (decode(bytes.substr(0, pmd::kNameBytes), CodePage::kCp932) != name) {
      losses_.add(fmt::format("\"{}\"", name), "the name does not fit in 20 bytes of CP932");
    }
    out_.write_field(bytes, pmd::kNameBytes);
  }

  void put_mesh() {
    require_fit<uint16_t>(model_.vertices.size(), "vertices");
    out_.write(count_of(model_.vertices));
    for (size_t index = 0; index < model_.vertices.size(); ++index) put_vertex(index);
    put_count<uint32_t>(model_.indices.size(), "triangle corners");
    for (const VertexIndex index : model_.indices) out_.write_as<uint16_t>(index);
    if (!model_.extra_uvs.empty()) losses_.add("extra UVs", "PMD has none; left out");
  }

  void put_vertex(size_t index) {
    const Vertex& vertex = model_.vertices[index];
    std::array slots{0, 1, 2, 3};
    if (bone_slots(vertex.skinning) > 2) {
      std::ranges::stable_sort(slots, std::greater{}, [&](int slot) { return vertex.weights[slot]; });
    }
    if (vertex.weights[slots[2]] > 0 || vertex.skinning >= Skinning::kSdef) {
      losses_.add(fmt::format("vertex {}", index),
                  "PMD blends two bones linearly; the heaviest two are kept");
    }
    const float share = vertex.weights[slots[0]] / (vertex.weights[slots[0]] + vertex.weights[slots[1]]);
    out_.write(vertex.position, vertex.normal, vertex.uv);
    // MMD reads both bones whatever their weights.
    out_.write(narrow(std::max(vertex.bones[slots[0]], 0)), narrow(std::max(vertex.bones[slots[1]], 0)),
               static_cast<uint8_t>(std::lround(share * 100)), vertex.edge_scale <= 0);
  }

  std::string texture_path(TextureIndex index) const { return index == kNone ? "" : model_.textures[index]; }

  // A shared toon goes in its own slot if that is free, since MMD only supplies it there.
  uint8_t toon_slot(const Material& material) {
    const std::string path =
        material.shared_toon == kNone ? texture_path(material.toon) : shared_toon_name(material.shared_toon);
    if (path.empty()) return pmd::kNoToon;
    auto slot = std::ranges::find(toon_names_, path) - toon_names_.begin();
    if (slot == kSharedToonCount) slot = shared_toon_index(path);
    if (slot == kNone || (!toon_names_[slot].empty() && toon_names_[slot] != path)) {
      slot = std::ranges::find(toon_names_.rbegin(), toon_names_.rend(), "").base() - toon_names_.begin() - 1;
    }
    if (slot == kNone) {
      losses_.add(path, "PMD has room for ten toons; left out");
      return pmd::kNoToon;
    }
    toon_names_[slot] = path;
    return static_cast<uint8_t>(slot);
  }

  // PMD tells a sphere map's mode by its extension.
  std::string texture_field(const Material& material) {
    std::string base = texture_path(material.texture);
    const std::string sphere = texture_path(material.sphere);
    if (sphere.empty() || material.sphere_mode == SphereMode::kOff) return base;
    const bool named_to_add = has_extension(sphere, ".spa");
    if (material.sphere_mode != (named_to_add ? SphereMode::kAdd : SphereMode::kMultiply)) {
      losses_.add(sphere, "its extension does not tell PMD how to apply this sphere map; left out");
      return base;
    }
    const bool stands_alone = base.empty() && (named_to_add || has_extension(sphere, ".sph"));
    return stands_alone ? sphere : base + "*" + sphere;
  }

  void put_material(const Material& material) {
    Shading shading = material.shading;
    // Alpha doubles as the two flags.
    if (shading.diffuse.a >= 1 && material.two_sided) shading.diffuse.a = 0.999f;
    if (shading.diffuse.a > pmd::kShadowlessAlpha && !material.casts_self_shadow) {
      shading.diffuse.a = pmd::kShadowlessAlpha;
    }
    if (material.has_edge && (shading.edge_size != 1 || shading.edge_colour != Shading{}.edge_colour)) {
      losses_.add(fmt::format("material \"{}\"", material.name),
                  "PMD outlines are all black and equally wide");
    }
    out_.write(shading.diffuse, shading.specular_power, shading.specular, shading.ambient,
               toon_slot(material), material.has_edge, material.index_count);
    put_name(texture_field(material));
  }

  void set_append(BoneIndex index, const Append& append, pmd::BoneLinks& links) {
    const Bone& bone = model_.bones[index];
    if (append.translation || append.from_model_space) {
      losses_.add(describe_item("bone", index, bone.name), "PMD bones only inherit a local rotation");
    }
    if (!append.rotation) return;
    if (append.ratio == 1 && bone.visible) {
      links.type = pmd::BoneType::kFollower;
      links.aux = static_cast<int16_t>(append.source);
    } else {
      links.type = pmd::BoneType::kCoRotation;
      links.tail = narrow(append.source);
      links.aux = static_cast<int16_t>(std::lround(append.ratio * 100));
    }
  }

  // The child or other bone that lies along a twist bone's axis, which is how PMD states the axis.
  BoneIndex bone_along_axis(const Bone& bone, const glm::vec3& axis) const {
    const auto on_axis = [&](BoneIndex other) {
      const glm::vec3 offset = model_.bones[other].position - bone.position;
      return glm::dot(offset, axis) > 0.9999f * glm::length(offset);
    };
    if (bone.tail_bone != kNone && on_axis(bone.tail_bone)) return bone.tail_bone;
    for (BoneIndex other = 1; other < count_of(model_.bones); ++other) {
      if (on_axis(other)) return other;
    }
    return kNone;
  }

  pmd::BoneLinks links_of(BoneIndex index) {
    using enum pmd::BoneType;
    const Bone& bone = model_.bones[index];
    pmd::BoneLinks links{.parent = narrow(bone.parent), .tail = narrow(std::max(bone.tail_bone, 0))};
    if (bone.movable) links.type = kMoves;
    if (!bone.visible) links.type = kHidden;
    for (const IkChain& chain : model_.ik_chains) {
      const bool is_link = std::ranges::count(chain.links, index, &IkLink::bone) > 0;
      if (chain.goal == index && links.type == kMoves) links.type = kIkGoal;
      if (is_link && links.type == kRotates)
        links = {links.parent, links.tail, kIkLink, static_cast<int16_t>(chain.goal)};
      if (chain.effector == index && links.type == kHidden) {
        links = {links.parent, links.tail, kIkEffector, static_cast<int16_t>(chain.goal)};
      }
    }
    if (bone.fixed_axis) {
      if (const BoneIndex tail = bone_along_axis(bone, *bone.fixed_axis); tail != kNone) {
        links = {links.parent, narrow(tail), kTwist};
      } else {
        losses_.add(describe_item("bone", index, bone.name), "no bone lies along its fixed axis; left free");
      }
    }
    if (bone.append) set_append(index, *bone.append, links);
    if (bone.after_physics) {
      losses_.add(describe_item("bone", index, bone.name), "PMD poses every bone before physics");
    }
    return links;
  }

  void put_bones() {
    require_fit<int16_t>(model_.bones.size(), "bones");
    out_.write_as<uint16_t>(model_.bones.size());
    for (BoneIndex index = 0; index < count_of(model_.bones); ++index) {
      const pmd::BoneLinks links = links_of(index);
      put_name(model_.bones[index].name);
      out_.write(links.parent, links.tail, links.type, links.aux, model_.bones[index].position);
    }
  }

  void put_ik_chains() {
    put_count<uint16_t>(model_.ik_chains.size(), "IK chains");
    for (const int32_t index : order_ik_chains(model_)) {
      const IkChain& chain = model_.ik_chains[index];
      out_.write(narrow(chain.goal), narrow(chain.effector));
      put_count<uint8_t>(chain.links.size(), "links in a chain");
      put_count<uint16_t>(chain.iterations, "IK iterations");
      out_.write(chain.step_radians / pmd::kRadiansPerControlWeight);
      for (const IkLink& link : chain.links) {
        const std::string& name = model_.bones[link.bone].name;
        if (link.limits && !(pmd::is_knee(name) && link.limits == kKneeLimits)) {
          losses_.add(describe_item("bone", link.bone, name), "PMD has no IK limits but those of the knees");
        }
        out_.write(narrow(link.bone));
      }
    }
  }

  const std::vector<VertexShift>& shifts_of(MorphIndex morph) const {
    return std::get<VertexMorph>(model_.morphs[morph].effect).entries;
  }

  void put_morphs() {
    put_count<uint16_t>(morphs_.empty() ? 0 : morphs_.size() + 1, "morphs");
    if (morphs_.empty()) return;
    std::map<VertexIndex, uint32_t> place_in_base;
    for (const MorphIndex morph : morphs_) {
      for (const VertexShift& shift : shifts_of(morph)) place_in_base.emplace(shift.vertex, 0);
    }
    put_name("base");
    out_.write(static_cast<uint32_t>(place_in_base.size()), MorphPanel::kHidden);
    uint32_t next_place = 0;
    for (auto& [vertex, place] : place_in_base) {
      place = next_place++;
      out_.write(vertex, model_.vertices[vertex].position);
    }
    for (const MorphIndex morph : morphs_) {
      put_name(model_.morphs[morph].name);
      out_.write(count_of(shifts_of(morph)), model_.morphs[morph].panel);
      for (const VertexShift& shift : shifts_of(morph)) out_.write(place_in_base[shift.vertex], shift.offset);
    }
  }

  void put_display_groups() {
    std::vector<uint16_t> menu;
    for (const DisplayGroup& group : model_.display_groups) {
      for (const DisplayGroup::Member& member : group.members) {
        const auto kept = std::ranges::find(morphs_, member.index);
        if (member.is_morph && kept != morphs_.end() && menu.size() < UINT8_MAX) {
          menu.push_back(static_cast<uint16_t>(kept - morphs_.begin() + 1));
        }
      }
    }
    out_.write_as<uint8_t>(menu.size());
    for (const uint16_t morph : menu) out_.write(morph);

    put_count<uint8_t>(groups_.size(), "bone groups");
    std::vector<std::pair<uint16_t, uint8_t>> memberships;
    for (size_t group = 0; group < groups_.size(); ++group) {
      out_.write_cp932(groups_[group]->name + "\n", pmd::kGroupNameBytes);
      for (const DisplayGroup::Member& member : groups_[group]->members) {
        if (!member.is_morph) memberships.emplace_back(member.index, group + 1);
      }
    }
    out_.write(count_of(memberships));
    for (const auto& [bone, group] : memberships) out_.write(bone, group);
  }

  void put_english_names() {
    out_.write(true);
    put_name(model_.english_name);
    out_.write_cp932(model_.english_comment, pmd::kCommentBytes);
    for (const Bone& bone : model_.bones) put_name(bone.english_name);
    for (const MorphIndex morph : morphs_) put_name(model_.morphs[morph].english_name);
    for (const DisplayGroup* group : groups_) out_.write_cp932(group->english_name, pmd::kGroupNameBytes);
  }

  void put_toon_names() {
    for (int slot = 0; slot < kSharedToonCount; ++slot) {
      const std::string& name = toon_names_[slot];
      out_.write_cp932(name.empty() ? shared_toon_name(slot) : name, pmd::kToonNameBytes);
    }
  }

  void put_physics() {
    out_.write(count_of(model_.bodies));
    for (RigidBody body : model_.bodies) {
      if (!model_.bones.empty()) body.position -= model_.bones[std::max(body.bone, 0)].position;
      put_name(body.name);
      out_.write(narrow(body.bone));
      write_body_fields(out_, body);
    }
    std::vector<const Joint*> joints;
    for (const Joint& joint : model_.joints) {
      if (joint.kind == JointKind::kSpring6Dof) {
        joints.push_back(&joint);
      } else {
        losses_.add(fmt::format("joint \"{}\"", joint.name), "PMD has only spring joints; left out");
      }
    }
    out_.write(count_of(joints));
    for (const Joint* joint : joints) {
      put_name(joint->name);
      out_.write(joint->body_a, joint->body_b);
      write_joint_fields(out_, *joint);
    }
    if (!model_.soft_bodies.empty()) losses_.add("soft bodies", "PMD has none; left out");
  }

  const Model& model_;
  std::vector<MorphIndex> morphs_;           // Those that are written.
  std::vector<const DisplayGroup*> groups_;  // Likewise.
  std::array<std::string, kSharedToonCount> toon_names_;
  RepairLog losses_;
  ByteWriter out_;
};

}  // namespace

Bytes write_pmd(const Model& model, Warnings& losses) { return PmdWriter(model).write(losses); }

}  // namespace odori
