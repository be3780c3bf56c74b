// A motion does not say what body it was made for, so this goes by how far the model is from a standard one.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/translation.h"
#include "formats/model/standard_names.h"
#include "player/doctor/doctor.h"
#include "player/project/opening/made_for.h"

namespace odori {
namespace {

bool travels(const Clip& clip, BoneIndex bone) {
  return bone != kNone && std::ranges::any_of(clip.bones[bone], [](const BoneKey& key) {
           return glm::length(key.value.translation) > 1;
         });
}

}  // namespace

void examine_need_for_fit(const ModelEntry& entry, const Clip& clip, const Humanoid& body, Survey& survey) {
  // A VMD holds the start of the name of the model that it was saved from. Countless models go by the plain
  // one.
  const auto is_its_own = [&](const auto& asset) {
    return asset->motion.model_name != "初音ミク" && is_named_for(asset->motion, entry.prepared->model());
  };
  if (std::ranges::all_of(entry.motions, is_its_own)) return;
  const BodySide& side = body.sides[0];
  const Proportions standard;
  const Proportions own = measure_proportions(*entry.prepared, body);
  std::vector<std::string> reasons;
  const float ratio = own.leg / standard.leg;
  const bool has_other_legs = std::abs(std::log(ratio)) > 0.14f &&
                              (travels(clip, body.bone(HumanBone::kCentre)) || travels(clip, side.foot_goal));
  if (has_other_legs)
    reasons.push_back(tr_format("its legs are {:.0f}% of the usual length, so the steps are too {}",
                                100 * ratio, ratio < 1 ? tr("long") : tr("short")));
  if (const float raised = (standard.arm_droop - own.arm_droop) / kDegree;
      std::abs(raised) > 12 && side.has_arm() && !clip.bones[side.arm].empty())
    reasons.push_back(tr_format("its arms rest {:.0f}° {} than usual", std::abs(raised),
                                raised > 0 ? tr("higher") : tr("lower")));
  std::vector<std::string> lacking;
  for (const StandIn& stand_in : find_stand_ins(entry.prepared->model(), entry.ik_settings->names)) {
    if (is_standard_name(stand_in.name) && std::ranges::count(survey.unbound_tracks, stand_in.name) > 0)
      lacking.push_back(stand_in.name);
  }
  if (!lacking.empty())
    reasons.push_back(tr_format("it lacks {}, which the motion moves", list_some(lacking, 4)));
  if (reasons.empty()) return;
  // Legs that are a little off spoil no dance.
  const bool is_slight = reasons.size() == 1 && has_other_legs && std::abs(std::log(ratio)) < 0.22f;
  survey.findings.push_back({Fault::kNeedsFit, is_slight ? Severity::kNote : Severity::kWarning,
                             body.bone(HumanBone::kCentre),
                             tr_format("The motion was probably made for another body than this model's: {}.",
                                       fmt::to_string(fmt::join(reasons, tr("; ")))),
                             tr("Fit it, in the Fit tab or with --fit. A bake of that plays in MMD too.")});
}

}  // namespace odori
