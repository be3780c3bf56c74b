#include "formats/model/model_repair.h"

#include <algorithm>
#include <cassert>

#include "formats/model/standard_names.h"

namespace odori {

namespace {

// The promises of model.h that the rest of odori indexes by without looking.
[[maybe_unused]] bool has_sound_indices(const Model& model) {
  const auto is_bone = [&](BoneIndex bone) { return is_index_into(model.bones, bone); };
  const auto is_bone_or_none = [&](BoneIndex bone) { return bone == kNone || is_bone(bone); };
  const auto is_sound_chain = [&](const IkChain& chain) {
    return is_bone(chain.goal) && is_bone(chain.effector) &&
           std::ranges::all_of(chain.links, is_bone, &IkLink::bone);
  };
  return std::ranges::all_of(model.bones, is_bone_or_none, &Bone::parent) &&
         std::ranges::all_of(model.bodies, is_bone_or_none, &RigidBody::bone) &&
         std::ranges::all_of(model.ik_chains, is_sound_chain) &&
         std::ranges::all_of(model.indices,
                             [&](VertexIndex vertex) { return vertex < model.vertices.size(); }) &&
         std::ranges::all_of(model.vertices, [&](const Vertex& vertex) {
           return std::ranges::all_of(vertex.bones, is_bone_or_none);
         });
}

}  // namespace

void repair_model(Model& model, Warnings& warnings) {
  RepairLog log;
  repair_skeleton(model, log);
  repair_mesh(model, log);
  repair_morphs(model, log);
  repair_physics(model, log);
  log.append_to(warnings);
  assert(has_sound_indices(model));
  model.humanoid = map_humanoid(model);

  // These lists only arrange MMD's own timeline, so a stale entry is not worth a warning.
  for (DisplayGroup& group : model.display_groups) {
    std::erase_if(group.members, [&](const DisplayGroup::Member& member) {
      return member.is_morph ? !is_index_into(model.morphs, member.index)
                             : !is_index_into(model.bones, member.index);
    });
  }
}

}  // namespace odori
