#include "player/runtime/swing_warnings.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"
#include "physics/settings/from_bodies.h"
#include "physics/settings/part_names.h"
#include "physics/settings/rings.h"
#include "physics/verlet/overlaps.h"

namespace odori {

namespace {

std::string describe(const TimedBlowUp& blow_up, const std::string& part) {
  if (blow_up.remedy == BlowUp::Remedy::kLeftAlone)
    return tr_format("Bullet blew up on \"{}\" at frame {:.0f}", part, blow_up.frame);
  if (blow_up.remedy == BlowUp::Remedy::kPutBack)
    return tr_format("\"{}\" blew up at frame {:.0f}, and was put back", part, blow_up.frame);
  return tr_format("Bullet blew up on \"{}\" at frame {:.0f}; Verlet swings it until Bullet can again", part,
                   blow_up.frame);
}

}  // namespace

Warnings blow_up_warnings(const Actor& actor) {
  const BoundModel& bound_model = actor.bound_model();
  std::map<PartIndex, TimedBlowUp> gravest;
  for (const TimedBlowUp& blow_up : actor.blow_ups()) {
    const SwingBone* bone = find_swing_bone(*bound_model.swing_settings, blow_up.bone);
    if (!bone) continue;
    TimedBlowUp& kept = gravest.emplace(bone->part, blow_up).first->second;
    if (blow_up.remedy > kept.remedy) kept = blow_up;
  }
  Warnings warnings;
  for (const auto& [part, blow_up] : gravest) {
    const std::string title = part_title(bound_model.swing_settings->parts[part].name);
    warnings.push_back(about_file(bound_model.prepared->asset->path.filename(), describe(blow_up, title)));
  }
  return warnings;
}

Warnings rig_notes(const ModelEntry& entry, Physics physics) {
  const Model& model = entry.prepared->model();
  SwingSettings swing_settings = *entry.swing_settings;
  const Skin& skin = *entry.skin;
  const Chains chains = arrange_chains(model, skin, swing_settings);
  swing_settings.colliders = colliders_like_bodies(model, chains);  // Bullet knows no others.
  const std::vector<RingLink> jointed = links_from_joints(model, chains);
  const std::vector<Overlap> overlaps = find_overlaps(model, skin, chains, swing_settings);
  Warnings notes;
  const std::vector<PartSolver> solvers = assign_parts(model, swing_settings, physics);
  for (PartIndex part = 0; part < count_of(solvers); ++part) {
    if (solvers[part] != PartSolver::kBullet) continue;
    const auto is_in_part = [&](BoneIndex bone) {
      return find_swing_bone(swing_settings, bone)->part == part;
    };
    const std::string& name = swing_settings.parts[part].name;
    if (lacks_side_joints(swing_settings, part, jointed))
      notes.push_back(
          tr_format("\"{}\" has no joints between its chains, so under Bullet a leg can slip through",
                    part_title(name)));
    if (const auto deepest = std::ranges::find_if(overlaps, is_in_part, &Overlap::bone);
        deepest != overlaps.end()) {
      notes.push_back(
          printable(tr_format("in \"{}\", {} lies {:.1f} inside {} at rest, so under Bullet it may tremble",
                              part_title(name), model.bones[deepest->bone].name, deepest->depth,
                              model.bones[swing_settings.colliders[deepest->collider].bone].name)));
    }
  }
  return notes;
}

}  // namespace odori
