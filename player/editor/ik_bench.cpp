#include "player/editor/ik_bench.h"

#include "player/animation/humanoid.h"

namespace odori {
namespace {

int32_t first_choice(const Role& role) {
  const Model& model = role.rig->model();
  return chain_with_goal(model, find_humanoid(model, role.rigging->names).sides[0].foot_goal);
}

}  // namespace

void IkBench::follow(Session& session, bool is_shown) {
  const Role* role = session.selected_role();
  const BoneIndex bone = session.selection().bone;
  if (std::exchange(rig_, role ? role->rig : nullptr) != rig_) {
    chain = role ? first_choice(*role) : kNone;
    bone_ = kNone;
    turns.reset();
  }
  if (role) {
    const int32_t owner =
        std::exchange(bone_, bone) == bone || bone == kNone ? kNone : chain_of_bone(*role->rigging, bone);
    // A goal may have several chains.
    const bool is_on_it =
        is_index_into(role->rigging->chains, chain) && role->rigging->chains[chain].handle() == bone;
    if (owner != kNone && !is_on_it) chain = owner;
    chain = std::min(std::max(chain, 0), count_of(role->rigging->chains) - 1);
  }
  if (!is_shown || session.is_playing() || chain != std::get<int32_t>(studied_)) turns.reset();
  session.pause_solve(turns ? std::optional(IkPause{chain, *turns}) : std::nullopt);

  if (!role || !is_shown || chain == kNone) {
    study_.reset();
  } else if (std::exchange(studied_, {session.pose_revision(), chain, role->rigging}) != studied_ ||
             !study_) {
    study_ = study_chain(session.selected_actor()->performance(), session.frame(), chain);
  }
}

}  // namespace odori
