#include "formats/model/model_repair.h"
#include "formats/model/standard_names.h"

namespace odori {

void repair_model(Model& model, Warnings& warnings) {
  RepairLog log;
  repair_skeleton(model, log);
  repair_mesh(model, log);
  repair_morphs(model, log);
  repair_physics(model, log);
  log.append_to(warnings);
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
