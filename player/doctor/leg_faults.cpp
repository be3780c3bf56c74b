#include "player/doctor/leg_faults.h"

#include <fmt/ranges.h>

#include "base/translation.h"
#include "formats/model/standard_bones.h"

namespace odori {
namespace {

glm::vec3 in_degrees(const glm::vec3& radians) {
  return glm::round(radians / kDegree * 10.0f) / 10.0f + 0.0f;
}

std::string spell_limits(const AngleLimits& limits) {
  const glm::vec3 lower = in_degrees(limits.lower);
  const glm::vec3 upper = in_degrees(limits.upper);
  return tr_format("X {} to {}, Y {} to {} and Z {} to {}", lower.x, upper.x, lower.y, upper.y, lower.z,
                   upper.z);
}

class LegInspection {
 public:
  LegInspection(const RigUnderTest& rig, const BodySide& side, const ChainSettings& chain)
      : rig_(rig),
        model_(rig.model),
        side_(side),
        chain_(chain),
        goal_(rig.name(chain.goal)),
        knee_limits_(usual_leg_chain(model_, side.which).links.front().limits.value_or(kKneeLimits)) {}

  std::vector<Suspicion> inspect() {
    inspect_effector();
    inspect_links();
    inspect_order();
    inspect_knee_limit();
    inspect_thigh_limit();
    inspect_effort();
    return std::move(suspicions_);
  }

 private:
  void inspect_effector() {
    if (chain_.effector == side_.ankle) return;
    const std::string& ankle = rig_.name(side_.ankle);
    suspicions_.push_back(
        {Fault::kWrongEffector, chain_.goal,
         tr_format("The effector of {} is {}, not the ankle {}", goal_, rig_.name(chain_.effector), ankle),
         tr_format("Set the IK target of {} to {}.", goal_, ankle),
         [ankle = side_.ankle](ChainSettings& chain) { chain.effector = ankle; }, false});
  }

  void inspect_links() {
    std::vector<BoneIndex> missing;
    for (const BoneIndex bone : {side_.knee, side_.thigh}) {
      if (!has_link(chain_, bone)) missing.push_back(bone);
    }
    const auto is_stray = [&model = model_, ankle = side_.ankle](const LinkSettings& link) {
      return !is_above(model, link.bone, ankle);
    };
    const auto stray = std::ranges::find_if(chain_.links, is_stray);
    if (stray == chain_.links.end() && missing.empty()) return;

    const auto mend = [&model = model_, is_stray, missing, knee = side_.knee,
                       limits = knee_limits_](ChainSettings& chain) {
      std::erase_if(chain.links, is_stray);
      for (const BoneIndex bone : missing)
        chain.links.push_back({bone, bone == knee ? std::optional(limits) : std::nullopt});
      sort_links(model, chain);
    };
    ChainSettings mended = chain_;
    mend(mended);
    const std::string advice =
        tr_format("Make the links of {} these, in this order: {}.", goal_, list_links(rig_, mended));
    if (stray == chain_.links.end()) {
      suspicions_.push_back({Fault::kLinkMissing, missing.front(),
                             tr_format("{} is not among the links of {}, so IK cannot turn it",
                                       rig_.name(missing.front()), goal_),
                             advice, mend, false});
    } else {
      suspicions_.push_back(
          {Fault::kLinkNotAncestor, chain_.goal,
           tr_format("The link {} of {} is no ancestor of {}, so turning it does not move the foot",
                     rig_.name(stray->bone), goal_, rig_.name(side_.ankle)),
           advice, mend, !is_above(model_, stray->bone, chain_.effector) && chain_.effector == side_.ankle});
    }
  }

  void inspect_order() {
    if (!has_links_out_of_order(model_, chain_)) return;
    ChainSettings sorted = chain_;
    sort_links(model_, sorted);
    suspicions_.push_back({Fault::kLinkOrder, chain_.goal,
                           tr_format("The links of {} run {}, but must run from the foot upwards", goal_,
                                     list_links(rig_, chain_)),
                           tr_format("Put them in this order: {}.", list_links(rig_, sorted)),
                           [&model = model_](ChainSettings& chain) { sort_links(model, chain); }});
  }

  void inspect_knee_limit() {
    const auto link = std::ranges::find(chain_.links, side_.knee, &LinkSettings::bone);
    if (link == chain_.links.end()) return;
    const std::string& knee = rig_.name(side_.knee);
    const auto suspect = [&](Fault fault, std::string cause, bool by_itself) {
      const auto mend = [bone = side_.knee, limits = knee_limits_](ChainSettings& chain) {
        std::ranges::find(chain.links, bone, &LinkSettings::bone)->limits = limits;
      };
      const std::string advice = rig_.entry.prepared->asset->format.has_implied_rig
                                     ? tr_format("A PMD knee gets its limit from its name: rename {} to {}.",
                                                 knee, standard_name(HumanBone::kKnee, side_.which))
                                     : tr_format("Give the link {} of {} the angle limit {}.", knee, goal_,
                                                 spell_limits(knee_limits_));
      suspicions_.push_back({fault, side_.knee, std::move(cause), advice, mend, by_itself});
    };
    const std::optional<AngleLimits>& limits = link->limits;
    if (!limits) {
      suspect(Fault::kKneeLimitMissing,
              tr_format("{} has no angle limit, so nothing tells it which way to bend", knee), true);
      return;
    }
    const glm::vec3 lower = in_degrees(limits->lower);
    const glm::vec3 upper = in_degrees(limits->upper);
    if (lower.x > -10 && upper.x > 30) {
      suspect(Fault::kKneeLimitReversed,
              tr_format("The limit of {} is X {} to {}, which lets it bend only backwards", knee, lower.x,
                        upper.x),
              true);
    } else if (!bends_as_a_knee(*limits)) {
      suspect(Fault::kKneeLimitWrong,
              tr_format("The limit of {} is {}, which is not how a knee bends", knee, spell_limits(*limits)),
              false);
    }
  }

  void inspect_thigh_limit() {
    const auto link = std::ranges::find(chain_.links, side_.thigh, &LinkSettings::bone);
    if (link == chain_.links.end() || !link->limits) return;
    const std::string& thigh = rig_.name(side_.thigh);
    suspicions_.push_back({Fault::kThighLimit, side_.thigh,
                           tr_format("{} has an angle limit, which usually only the knee has", thigh),
                           tr_format("Take the limit off the link {} of {}.", thigh, goal_),
                           [bone = side_.thigh](ChainSettings& chain) {
                             std::ranges::find(chain.links, bone, &LinkSettings::bone)->limits.reset();
                           },
                           false});
  }

  void inspect_effort() {
    const IkChain usual;
    if (chain_.iterations < usual.iterations) {
      suspicions_.push_back(
          {Fault::kFewIterations, chain_.goal,
           chain_.iterations == 1 ? tr_format("{} gives up after 1 iteration", goal_)
                                  : tr_format("{} gives up after {} iterations", goal_, chain_.iterations),
           tr_format("Set the loop count of {} to {}.", goal_, usual.iterations),
           [iterations = usual.iterations](ChainSettings& chain) { chain.iterations = iterations; }, false});
    }
    if (chain_.step_radians < usual.step_radians / 4) {
      suspicions_.push_back(
          {Fault::kSmallStep, chain_.goal,
           tr_format("{} may turn a link only {:.2g}° at a time", goal_, chain_.step_radians / kDegree),
           tr_format("Set the unit angle of {} to {:.1f}° (in PMD, a control weight of {}).", goal_,
                     usual.step_radians / kDegree, usual.step_radians / 4),
           [step = usual.step_radians](ChainSettings& chain) { chain.step_radians = step; }, false});
    }
  }

  const RigUnderTest& rig_;
  const Model& model_;
  const BodySide& side_;
  const ChainSettings& chain_;
  const std::string& goal_;
  AngleLimits knee_limits_;
  std::vector<Suspicion> suspicions_;
};

}  // namespace

std::vector<Suspicion> suspect_leg_chain(const RigUnderTest& rig, const BodySide& side,
                                         const ChainSettings& chain) {
  return LegInspection(rig, side, chain).inspect();
}

bool has_link(const ChainSettings& chain, BoneIndex bone) {
  return std::ranges::count(chain.links, bone, &LinkSettings::bone) > 0;
}

bool has_links_out_of_order(const Model& model, const ChainSettings& chain) {
  return std::ranges::adjacent_find(chain.links, [&](const LinkSettings& a, const LinkSettings& b) {
           return is_above(model, a.bone, b.bone);
         }) != chain.links.end();
}

void sort_links(const Model& model, ChainSettings& chain) {
  std::ranges::stable_sort(chain.links, std::greater{}, [&](const LinkSettings& link) {
    int depth = 0;
    for (BoneIndex bone = link.bone; bone != kNone; bone = model.bones[bone].parent) ++depth;
    return depth;
  });
}

std::string list_links(const RigUnderTest& rig, const ChainSettings& chain) {
  std::vector<std::string> names;
  names.reserve(chain.links.size());
  for (const LinkSettings& link : chain.links) names.push_back(rig.name(link.bone));
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace odori
