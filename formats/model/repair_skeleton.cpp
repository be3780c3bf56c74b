#include <algorithm>

#include <fmt/format.h>

#include "base/limits.h"
#include "base/translation.h"
#include "formats/model/bone_order.h"
#include "formats/model/mend_numbers.h"
#include "formats/model/model_repair.h"

namespace odori {
namespace {

// Real chains ask for a few thousand link turns at most. Far more would freeze the window.
constexpr int64_t kMaxIkTurns = 131'072;

void repair_bone(BoneIndex index, std::vector<Bone>& bones, RepairLog& log) {
  Bone& bone = bones[index];
  const auto report = [&](std::string_view fault, std::string_view detail = {}) {
    log.add(describe_item(N_("bone"), index, bone.name), fault, detail);
  };
  if (mend_all(bone.position, bone.tail_offset)) report(tr(kBadNumberFault));
  if (const auto bad = clear_bad_index(bone.parent, bones)) report(tr("no such parent; made a root"), *bad);
  if (!is_index_into(bones, bone.tail_bone)) bone.tail_bone = kNone;
  if (bone.local_axes && mend_all(bone.local_axes->x, bone.local_axes->z)) bone.local_axes.reset();

  if (bone.append) {
    if (mend_if_not_finite(bone.append->ratio)) report(tr(kBadNumberFault));
    if (const auto bad = clear_bad_index(bone.append->source, bones)) {
      report(tr("no such bone to append from; the append is off"), *bad);
    }
    if (bone.append->source == kNone) bone.append.reset();
  }
  if (bone.fixed_axis) {
    glm::vec3& axis = *bone.fixed_axis;
    const float length = mend(axis) ? 0 : glm::length(axis);
    if (length < 1e-6f) {
      report(tr("its fixed axis has no direction; it turns freely"));
      bone.fixed_axis.reset();
    } else if (std::abs(length - 1) > 1e-6f) {
      axis /= length;
    }
  }
}

void break_loops(std::vector<Bone>& bones, RepairLog& log) {
  for (const BoneStep link : order_bones(bones).looped) {
    Bone& bone = bones[link.bone];
    const std::string item = describe_item(N_("bone"), link.bone, bone.name);
    if (link.kind == BoneStep::Kind::kPlace) {
      log.add(item, tr("a loop of bones leads back to it; made a root"));
      bone.parent = kNone;
    } else {
      log.add(item, tr("a loop of appends leads back to it; the append is off"));
      bone.append.reset();
    }
  }
}

// Returns false if the chain is past mending.
bool repair_ik_chain(IkChain& chain, const std::vector<Bone>& bones, RepairLog& log) {
  if (!is_index_into(bones, chain.goal)) {
    log.add(describe_item(N_("IK chain of bone"), chain.goal, ""), tr("no such bone; the chain is off"));
    return false;
  }
  const std::string item = describe_item(N_("IK bone"), chain.goal, bones[chain.goal].name);
  if (!is_index_into(bones, chain.effector)) {
    log.add(item, tr("no such effector; the chain is off"), tr_format("bone {}", chain.effector));
    return false;
  }
  std::erase_if(chain.links, [&](const IkLink& link) {
    if (is_index_into(bones, link.bone)) return false;
    log.add(item, tr("no such link; it is left out"), tr_format("bone {}", link.bone));
    return true;
  });
  if (chain.links.size() > kMaxIkLinks) {
    log.add(item, tr_format("its links are over the limit of {}; the rest are left out", kMaxIkLinks));
    chain.links.resize(kMaxIkLinks);
  }
  for (IkLink& link : chain.links) {
    if (!link.limits) continue;
    auto& [lower, upper] = *link.limits;
    if (mend_all(lower, upper)) log.add(item, tr(kBadNumberFault));
    link.limits = AngleLimits{glm::min(lower, upper), glm::max(lower, upper)};
  }
  if (mend(chain.step_radians, IkChain{}.step_radians, kAnyFinite)) log.add(item, tr(kBadNumberFault));
  chain.step_radians = std::abs(chain.step_radians);

  const auto most = static_cast<int32_t>(kMaxIkTurns / std::max<int64_t>(std::ssize(chain.links), 1));
  if (chain.iterations < 0 || chain.iterations > most) {
    const int32_t asked = chain.iterations;
    chain.iterations = std::clamp(asked, 0, most);
    log.add(item, tr_format("iterations times links are outside the limit of 0 to {}", kMaxIkTurns),
            tr_format("{}, now {}", asked, chain.iterations));
  }
  return true;
}

// The most bones that one solve can place.
uint64_t work_of(const IkChain& chain, const std::vector<Bone>& bones) {
  std::vector<bool> is_counted(bones.size());
  uint64_t path = 0;
  const auto count_upwards = [&](BoneIndex bone) {
    for (; bone != kNone && !is_counted[bone]; bone = bones[bone].parent, ++path) is_counted[bone] = true;
  };
  count_upwards(chain.effector);
  for (const IkLink& link : chain.links) count_upwards(link.bone);
  return path * chain.links.size() * chain.iterations;
}

}  // namespace

void repair_skeleton(Model& model, RepairLog& log) {
  if (model.bones.empty() && !model.vertices.empty()) {
    log.add(tr("the model"), tr("it has no bones; a root is added"));
    model.bones.push_back({.name = "センター", .english_name = "center", .movable = true});
  }
  for (BoneIndex bone = 0; bone < count_of(model.bones); ++bone) repair_bone(bone, model.bones, log);
  break_loops(model.bones, log);

  std::vector<IkChain> kept;
  for (IkChain& chain : model.ik_chains) {
    if (repair_ik_chain(chain, model.bones, log)) kept.push_back(std::move(chain));
  }
  model.ik_chains = std::move(kept);
  uint64_t work = 0;
  for (const IkChain& chain : model.ik_chains) work += work_of(chain, model.bones);
  require_within(kIkWorkLimit, work, N_("bones"));
}

}  // namespace odori
