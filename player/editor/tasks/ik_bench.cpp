#include "player/editor/tasks/ik_bench.h"

#include "player/animation/humanoid.h"

namespace odori {
namespace {

int32_t first_choice(const ModelEntry& entry) {
  const Model& model = entry.prepared->model();
  return chain_with_goal(model, find_humanoid(model, entry.ik_settings->names).sides[0].foot_goal);
}

}  // namespace

void IkBench::follow(Editor& editor, bool is_shown) {
  const ModelEntry* entry = editor.selected_entry();
  const BoneIndex bone = editor.selection.bone;
  if (std::exchange(prepared_, entry ? entry->prepared : nullptr) != prepared_) {
    chain = entry ? first_choice(*entry) : kNone;
    bone_ = kNone;
    turns.reset();
  }
  if (entry) {
    const int32_t owner = std::exchange(bone_, bone) == bone || bone == kNone
                              ? kNone
                              : chain_of_bone(*entry->ik_settings, bone);
    // A goal may have several chains.
    const bool is_on_it = is_index_into(entry->ik_settings->chains, chain) &&
                          entry->ik_settings->chains[chain].handle() == bone;
    if (owner != kNone && !is_on_it) chain = owner;
    chain = std::min(std::max(chain, 0), count_of(entry->ik_settings->chains) - 1);
  }
  if (!is_shown || editor.transport.is_playing() || chain != std::get<int32_t>(studied_)) turns.reset();
  editor.pause_solve(turns ? std::optional(IkPause{chain, *turns}) : std::nullopt);

  if (!entry || !is_shown || chain == kNone) {
    study_.reset();
  } else if (std::exchange(studied_, {editor.pose_revision(), chain, entry->ik_settings}) != studied_ ||
             !study_) {
    study_ = study_chain(editor.selected_actor()->bound_model(), editor.transport.frame(), chain);
  }
}

}  // namespace odori
