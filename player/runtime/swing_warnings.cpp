#include "player/runtime/swing_warnings.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "physics/settings/rings.h"
#include "physics/verlet/overlaps.h"

namespace odori {

Warnings mishap_warnings(const Actor& actor) {
  const Performance& performance = actor.performance();
  std::map<PartIndex, TimedMishap> gravest;
  for (const TimedMishap& mishap : actor.mishaps()) {
    const SwingBone* bone = find_swing_bone(*performance.jiggle, mishap.bone);
    if (!bone) continue;
    TimedMishap& kept = gravest.emplace(bone->part, mishap).first->second;
    if (mishap.remedy > kept.remedy) kept = mishap;
  }
  Warnings warnings;
  for (const auto& [part, mishap] : gravest) {
    const std::string& name = performance.jiggle->parts[part].name;
    warnings.push_back(about_file(
        performance.rig->asset->path.filename(),
        mishap.remedy == Mishap::Remedy::kGivenToVerlet
            ? fmt::format("Bullet blew up on \"{}\" at frame {:.0f}; Verlet swings it from there", name,
                          mishap.frame)
            : fmt::format("\"{}\" blew up at frame {:.0f}, and was put back", name, mishap.frame)));
  }
  return warnings;
}

Warnings rig_notes(const Role& role, Physics physics) {
  const Model& model = role.rig->model();
  const Jiggle& jiggle = *role.jiggle;
  const Skin& skin = *role.skin;
  const Chains chains = arrange_chains(model, skin, jiggle);
  const std::vector<RingLink> jointed = links_from_joints(model, chains);
  const std::vector<Overlap> overlaps = find_overlaps(model, skin, chains, jiggle);
  Warnings notes;
  const std::vector<PartSolver> solvers = assign_parts(model, jiggle, physics);
  for (PartIndex part = 0; part < count_of(solvers); ++part) {
    if (solvers[part] != PartSolver::kBullet) continue;
    const auto is_in_part = [&](BoneIndex bone) { return find_swing_bone(jiggle, bone)->part == part; };
    const std::string& name = jiggle.parts[part].name;
    if (lacks_side_joints(jiggle, part, jointed))
      notes.push_back(fmt::format(
          "\"{}\" has no joints between its chains, so under Bullet a leg can slip through", name));
    if (const auto deepest = std::ranges::find_if(overlaps, is_in_part, &Overlap::bone);
        deepest != overlaps.end()) {
      notes.push_back(
          printable(fmt::format("in \"{}\", {} lies {:.1f} inside {} at rest, so under Bullet it may tremble",
                                name, model.bones[deepest->bone].name, deepest->depth,
                                model.bones[jiggle.colliders[deepest->collider].bone].name)));
    }
  }
  return notes;
}

}  // namespace odori
