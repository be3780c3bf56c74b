#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"
#include "formats/mmd/physics_records.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmd_layout.h"
#include "formats/model/bone_order.h"
#include "formats/model/model_repair.h"
#include "formats/model/shared_toon.h"
#include "formats/model/texture_field.h"

namespace odori {
namespace {

int32_t widen(uint16_t index) { return index == pmd::kNoIndex ? kNone : index; }

// Sets the fields that PMX would have for a bone of this PMD type.
void apply_bone_type(const pmd::BoneLinks& links, const std::vector<Bone>& bones, Bone& bone) {
  using enum pmd::BoneType;
  bone.parent = widen(links.parent);
  bone.movable = links.type == kMoves || links.type == kIkGoal;
  bone.visible = links.type != kIkEffector && links.type != kHidden && links.type != kCoRotation;
  bone.operable = bone.visible;
  if (links.type == kCoRotation) {
    bone.append = {.source = widen(links.tail), .ratio = static_cast<float>(links.aux) / 100};
    return;
  }
  if (links.tail != 0) bone.tail_bone = widen(links.tail);
  if (links.type == kFollower) bone.append = {.source = links.aux};
  if (links.type == kTwist && is_index_into(bones, bone.tail_bone)) {
    bone.fixed_axis = bones[bone.tail_bone].position - bone.position;
  }
}

// PMD poses all bones, then solves the chains in the order of their list, then poses the followers. PMX goes
// by layer, then by bone, so a chain that is listed after one with a later goal needs a higher layer.
void assign_layers(const std::vector<pmd::BoneLinks>& links, Model& model) {
  int32_t layer = 1;
  BoneIndex previous_goal = kNone;
  for (const IkChain& chain : model.ik_chains) {
    if (chain.goal < previous_goal) ++layer;
    model.bones[chain.goal].layer = layer;
    previous_goal = chain.goal;
  }
  for (size_t bone = 0; bone < links.size(); ++bone) {
    if (links[bone].type == pmd::BoneType::kFollower) model.bones[bone].layer = layer + 1;
  }
  std::vector<bool> is_goal(model.bones.size());
  for (const IkChain& chain : model.ik_chains) is_goal[chain.goal] = true;
  for (const BoneStep step : order_bones(model.bones).steps) {
    Bone& bone = model.bones[step.bone];
    if (bone.parent == kNone || is_goal[step.bone]) continue;
    bone.layer = std::max(bone.layer, model.bones[bone.parent].layer);
  }
}

class PmdReader {
 public:
  explicit PmdReader(ByteView bytes) : in_(bytes) {
    for (int slot = 0; slot < kSharedToonCount; ++slot) toon_names_[slot] = shared_toon_name(slot);
  }

  Model read(Warnings& warnings) {
    read_header();
    in_.begin_section(N_("vertices"));
    model_.vertices = in_.read_list<uint32_t>(
        38, [&] { return read_vertex(); }, kVertexLimit);
    in_.begin_section(N_("triangles"));
    model_.indices = in_.read_list<uint32_t>(
        2, [&] { return VertexIndex{in_.read<uint16_t>()}; }, kCornerLimit);
    in_.begin_section(N_("materials"));
    model_.materials = in_.read_list<uint32_t>(
        70, [&] { return read_material(); }, kMaterialLimit);
    read_bones();
    in_.begin_section(N_("IK chains"));
    model_.ik_chains = in_.read_list<uint16_t>(
        11, [&] { return read_ik_chain(); }, kChainLimit);
    read_morphs();
    read_display_groups();
    try {
      if (!in_.at_end()) read_english_names();
      if (!in_.at_end()) read_toon_names();
      if (!in_.at_end()) read_physics();
    } catch (const Error& error) {
      warnings.push_back(tr_format("{}; the model is loaded without this and later sections", error.what()));
    }
    assign_toons();
    repair_model(model_, warnings);
    assign_layers(bone_links_, model_);
    return std::move(model_);
  }

 private:
  std::string name() { return in_.read_cp932(pmd::kNameBytes); }
  std::string group_name() { return std::string(trim(in_.read_cp932(pmd::kGroupNameBytes))); }

  void read_header() {
    if (!looks_like_pmd(in_.take(3))) in_.fail(tr("this is not a PMD file"));
    const auto version = in_.read<float>();
    if (version != 1) in_.fail(tr_format("PMD version {:.1f} is not supported, only 1.0", version));
    model_.name = name();
    model_.comment = in_.read_cp932(pmd::kCommentBytes);
  }

  Vertex read_vertex() {
    Vertex vertex{.skinning = Skinning::kBdef2};
    in_.read_into(vertex.position, vertex.normal, vertex.uv);
    vertex.bones[0] = widen(in_.read<uint16_t>());
    vertex.bones[1] = widen(in_.read<uint16_t>());
    const float weight = static_cast<float>(in_.read<uint8_t>()) / 100;
    vertex.weights = {weight, 1 - weight, 0, 0};
    vertex.edge_scale = in_.read_flag() ? 0 : 1;  // The opposite sense to the material's flag.
    return vertex;
  }

  Material read_material() {
    Material material;
    Shading& shading = material.shading;
    in_.read_into(shading.diffuse, shading.specular_power, shading.specular, shading.ambient);
    toon_slots_.push_back(in_.read<uint8_t>());
    material.has_edge = in_.read_flag();
    in_.read_into(material.index_count);
    assign_textures(in_.read_cp932(pmd::kNameBytes), material, model_);
    material.two_sided = shading.diffuse.a < 1;
    material.casts_ground_shadow = material.has_edge;
    material.casts_self_shadow = std::abs(shading.diffuse.a - pmd::kShadowlessAlpha) > 1e-4f;
    return material;
  }

  // By name even for the shared toons, as a file of that name beside the model comes first.
  void assign_toons() {
    for (size_t material = 0; material < toon_slots_.size(); ++material) {
      const uint8_t slot = toon_slots_[material];
      if (slot < kSharedToonCount) model_.materials[material].toon = texture_named(toon_names_[slot], model_);
    }
  }

  void read_bones() {
    in_.begin_section(N_("bones"));
    const auto read_bone = [&] {
      Bone bone{.name = name()};
      pmd::BoneLinks& links = bone_links_.emplace_back();
      in_.read_into(links.parent, links.tail, links.type, links.aux, bone.position);
      return bone;
    };
    model_.bones = in_.read_list<uint16_t>(39, read_bone, kBoneLimit);
    for (size_t bone = 0; bone < model_.bones.size(); ++bone) {
      apply_bone_type(bone_links_[bone], model_.bones, model_.bones[bone]);
    }
  }

  IkChain read_ik_chain() {
    IkChain chain{.goal = widen(in_.read<uint16_t>()), .effector = widen(in_.read<uint16_t>())};
    chain.links.resize(in_.read_count<uint8_t>(2));
    chain.iterations = in_.read<uint16_t>();
    chain.step_radians = in_.read<float>() * pmd::kRadiansPerControlWeight;
    for (IkLink& link : chain.links) {
      link.bone = widen(in_.read<uint16_t>());
      if (is_index_into(model_.bones, link.bone) && pmd::is_knee(model_.bones[link.bone].name)) {
        link.limits = kKneeLimits;
      }
    }
    return chain;
  }

  // The first morph is a table of the vertices that any morph moves. The others index that table.
  void read_morphs() {
    in_.begin_section(N_("morphs"));
    const size_t count = in_.read_count<uint16_t>(25, kMorphLimit);
    std::vector<VertexShift> base;
    for (size_t index = 0; index < count; ++index) {
      Morph morph{.name = name()};
      std::vector<VertexShift> shifts(in_.read_count<uint32_t>(16));
      in_.read_into(morph.panel);
      for (VertexShift& shift : shifts) in_.read_into(shift.vertex, shift.offset);
      if (index == 0) {
        base = std::move(shifts);
        continue;
      }
      for (VertexShift& shift : shifts) {
        shift.vertex = shift.vertex < base.size() ? base[shift.vertex].vertex : UINT32_MAX;
      }
      morph.effect = VertexMorph{std::move(shifts)};
      model_.morphs.push_back(std::move(morph));
    }
  }

  void read_display_groups() {
    in_.begin_section(N_("display lists"));
    std::vector<DisplayGroup>& groups = model_.display_groups;
    groups = {{"Root", "Root", true}, {"表情", "Exp", true}};
    if (!model_.bones.empty()) groups[0].members = {{.index = 0}};
    groups[1].members = in_.read_list<uint8_t>(
        2, [&] { return DisplayGroup::Member{.is_morph = true, .index = in_.read<uint16_t>() - 1}; });
    for (std::string& title : in_.read_list<uint8_t>(pmd::kGroupNameBytes, [&] { return group_name(); })) {
      groups.push_back({.name = std::move(title)});
    }
    for (size_t left = in_.read_count<uint32_t>(3); left > 0; --left) {
      const BoneIndex bone = widen(in_.read<uint16_t>());
      const size_t group = in_.read<uint8_t>() + kSpecialGroups - 1;  // Counted from 1.
      if (group >= kSpecialGroups && group < groups.size()) groups[group].members.push_back({.index = bone});
    }
  }

  void read_english_names() {
    in_.begin_section(N_("English names"));
    if (!in_.read_flag()) return;
    model_.english_name = name();
    model_.english_comment = in_.read_cp932(pmd::kCommentBytes);
    for (Bone& bone : model_.bones) bone.english_name = name();
    for (Morph& morph : model_.morphs) morph.english_name = name();
    for (DisplayGroup& group : model_.display_groups) {
      if (!group.special) group.english_name = group_name();
    }
  }

  void read_toon_names() {
    in_.begin_section(N_("toon names"));
    for (std::string& toon : toon_names_) toon = in_.read_cp932(pmd::kToonNameBytes);
  }

  // Bodies without their joints would fall off the model, so it is both or neither.
  void read_physics() {
    in_.begin_section(N_("rigid bodies"));
    const auto read_body = [&] {
      RigidBody body{.name = name(), .bone = widen(in_.read<uint16_t>())};
      read_body_fields(in_, body);
      // Stored relative to its bone, or to bone 0 if it has none.
      const BoneIndex origin = std::max(body.bone, 0);
      if (is_index_into(model_.bones, origin)) body.position += model_.bones[origin].position;
      return body;
    };
    const auto read_joint = [&] {
      Joint joint{.name = name(), .body_a = in_.read<int32_t>(), .body_b = in_.read<int32_t>()};
      read_joint_fields(in_, joint);
      return joint;
    };
    auto bodies = in_.read_list<uint32_t>(22 + kBodyFieldBytes, read_body, kBodyLimit);
    in_.begin_section(N_("joints"));
    model_.joints = in_.read_list<uint32_t>(28 + kJointFieldBytes, read_joint, kJointLimit);
    model_.bodies = std::move(bodies);
  }

  static constexpr size_t kSpecialGroups = 2;

  ByteReader in_;
  Model model_;
  std::vector<pmd::BoneLinks> bone_links_;
  std::vector<uint8_t> toon_slots_;  // By material.
  std::array<std::string, kSharedToonCount> toon_names_;
};

}  // namespace

bool looks_like_pmd(ByteView bytes) { return as_text(bytes).starts_with("Pmd"); }

Model read_pmd(ByteView bytes, Warnings& warnings) { return PmdReader(bytes).read(warnings); }

}  // namespace odori
