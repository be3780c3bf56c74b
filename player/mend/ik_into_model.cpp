#include "base/translation.h"
#include "player/mend/mend.h"

namespace odori {
namespace {

// A bone has only one name. So where motions count on the one that it has, a new bone takes the track, and
// the bone copies that.
std::string give_track_to_bone(const std::string& track, BoneIndex bone, bool keeps_its_name, Model& model,
                               Warnings& warnings) {
  const std::string name = model.bones[bone].name;
  if (keeps_its_name && model.bones[bone].append) {
    warnings.push_back(tr_format(
        "{} cannot take the track {} as well as its own, since it copies another bone already", name, track));
    return "";
  }
  if (const BoneIndex namesake = index_of(model.bones, track); namesake != kNone)
    model.bones[namesake].name = track_alias(track, namesake);
  if (!keeps_its_name) {
    model.bones[bone].name = track;
    return tr_format("{} is now called {}.", name, track);
  }
  model.bones.push_back({.name = track,
                         .position = model.bones[bone].position,
                         .parent = model.bones[bone].parent,
                         .movable = model.bones[bone].movable});
  model.bones[bone].append = {.source = count_of(model.bones) - 1, .translation = model.bones[bone].movable};
  return tr_format("{} copies a new bone, {}.", name, track);
}

IkChain chain_for_mmd(const ChainSettings& settings, const Model& model, Warnings& warnings) {
  IkChain chain{settings.goal, settings.effector, settings.iterations, settings.step_radians};
  bool is_whole = settings.blend == 1 && settings.state == ChainSwitch::kAsKeyed;
  for (const LinkSettings& link : settings.links) {
    chain.links.push_back({link.bone, link.along_bone ? std::nullopt : link.limits});
    is_whole = is_whole && (!link.limits || (!link.along_bone && link.order == AxisOrder::kAsMmd));
  }
  if (!is_whole)
    warnings.push_back(
        tr_format("{}: a PMX cannot hold a chain's switch or blend, nor the order or tilted axes of a limit, "
                  "so those are left out",
                  model.bones[settings.handle()].name));
  return chain;
}

}  // namespace

std::vector<std::string> put_into_model(const IkSettings& ik_settings, Model& model, Warnings& warnings) {
  std::vector<std::string> changes;
  const IkSettings own = ik_settings_of(model);
  for (size_t index = 0; index < ik_settings.chains.size(); ++index) {
    const ChainSettings& settings = ik_settings.chains[index];
    if (!settings.is_added() && settings == own.chains[index]) continue;
    IkChain chain = chain_for_mmd(settings, model, warnings);
    if (settings.is_added()) {
      // A goal that hangs from its own effector leaves the limb to its keys until it is moved.
      const Bone effector = model.bones[chain.effector];
      chain.goal = count_of(model.bones);
      model.bones.push_back({.name = effector.name + "ＩＫ",
                             .position = effector.position,
                             .parent = chain.effector,
                             .movable = true});
    }
    changes.push_back(tr_format("{} has your IK settings.", model.bones[chain.goal].name));
    (settings.is_added() ? model.ik_chains.emplace_back() : model.ik_chains[index]) = std::move(chain);
  }
  std::set<BoneIndex> renamed;
  for (const auto& [track, bone] : ik_settings.names) {
    const std::string& name = model.bones[bone].name;
    if (name == track) continue;
    const bool keeps_its_name =
        !renamed.insert(bone).second || (is_standard_name(name) && !ik_settings.names.contains(name));
    changes.push_back(give_track_to_bone(track, bone, keeps_its_name, model, warnings));
  }
  std::erase(changes, "");
  return changes;
}

}  // namespace odori
