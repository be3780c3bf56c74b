#include "player/mend/mend.h"

#include "base/problems.h"
#include "base/translation.h"
#include "formats/model/deform_order.h"
#include "player/project/edits.h"

namespace odori {
namespace {

bool is_about_bodies(Fault fault) { return fault == Fault::kBodiesOverlap || fault == Fault::kSkirtUnlinked; }

class Mender {
 public:
  Mender(const ModelEntry& entry, const MendPlan& plan, Progress& progress)
      : entry_(entry),
        plan_(plan),
        progress_(progress),
        mended_{*entry.prepared->asset},
        model_(mended_.asset.model) {}

  Mended mend() {
    // One fault can hide another, as a wrong name does that of the chain that goes by it.
    constexpr int kMostRounds = 4;
    if (mended_.asset.bone_map) convert_for_mmd(mended_);
    const BoneIndex own_bones = count_of(model_.bones);
    const MorphIndex own_morphs = count_of(model_.morphs);
    add_users_work();
    Findings findings = examine();
    for (int round = 0; round < kMostRounds && cure(findings); ++round) findings = examine();
    if (count_of(model_.bones) > own_bones) put_deform_order_right(model_);
    if (plan_.mends_swing) mend_swing();
    list_for_display(model_, own_bones, own_morphs);
    if (plan_.mends_swing || count_of(model_.bones) > own_bones) findings = examine();
    std::ranges::copy_if(findings, std::back_inserter(mended_.left),
                         [](const Finding& finding) { return finding.severity != Severity::kNote; });
    return std::move(mended_);
  }

 private:
  void add_users_work() {
    const Reshaping& reshaping = entry_.reshaping;
    reshape_physics(reshaping, model_);
    for (const auto& [index, body] : reshaping.bodies)
      mended_.changes.push_back({"reshape", body.name, tr("This rigid body has your values.")});
    for (const auto& [index, joint] : reshaping.joints)
      mended_.changes.push_back({"reshape", joint.name, tr("This joint has your values.")});
    for (int number = 1; const Lattice& lattice : reshaping.lattices) {
      VertexMorph morph = morph_of(lattice, model_);
      if (morph.entries.empty()) continue;
      while (index_of(model_.morphs, fmt::format("ラティス{}", number)) != kNone) ++number;
      model_.morphs.push_back({.name = fmt::format("ラティス{}", number),
                               .english_name = fmt::format("lattice {}", number),
                               .effect = std::move(morph)});
      mended_.changes.push_back(
          {"reshape", model_.morphs.back().name, tr("This new morph is your lattice. Set it to 1 in MMD.")});
    }
    for (std::string& what : put_into_model(*entry_.ik_settings, model_, mended_.warnings))
      mended_.changes.push_back({"settings", "", std::move(what)});
  }

  // As MMD will play it, which is without a fit.
  ModelEntry present_entry() {
    model_.humanoid = map_humanoid(model_);
    ModelEntry present = with_model(entry_, model_);
    present.retarget = {};
    return present;
  }

  Findings examine() {
    const ModelEntry present = present_entry();
    Findings findings = examine_rig(present);
    std::ranges::move(survey_motions(present, {}, progress_).findings, std::back_inserter(findings));
    return findings;
  }

  // Returns whether there was anything to cure. Nothing is cured twice.
  bool cure(const Findings& findings) {
    const size_t earlier = mended_.changes.size();
    std::vector<const Finding*> chosen;
    const IkSettings own = ik_settings_of(model_);
    IkSettings fixed = own;
    for (const Finding& finding : findings) {
      const auto choice = plan_.choices.find(finding.fault);
      const bool is_wanted =
          choice == plan_.choices.end()
              ? plan_.cures_others && is_cured_unasked(finding, plan_.mends_swing || mended_.asset.bone_map)
              : choice->second;
      const bool is_cured_by_another = finding.fix.is_in(fixed) && !finding.fix.is_in(own);
      // When the swing is mended, the search decides about side joints.
      if (!is_wanted || !finding.has_cure() || is_cured_by_another ||
          (plan_.mends_swing && finding.fault == Fault::kSkirtUnlinked) ||
          !cured_.emplace(finding.fault, finding.bone, finding.track).second)
        continue;
      chosen.push_back(&finding);
      finding.fix.apply_to(fixed);
      mended_.changes.push_back({words_of(finding.fault).code, subject_of(finding, model_),
                                 finding.change.empty() ? finding.advice : finding.change});
    }
    put_into_model(fixed, model_, mended_.warnings);
    for (const Finding* finding : chosen) {
      if (finding->cure) finding->cure(model_);
    }
    return mended_.changes.size() > earlier;
  }

  void mend_swing() {
    ModelEntry present = present_entry();
    if (!has_dance(present.motions) && plan_.practice_dance) present.motions = {plan_.practice_dance};
    present.retarget.fits = entry_.retarget.fits;
    mend_bodies(present, plan_.generations, mended_, progress_);
  }

  const ModelEntry& entry_;
  const MendPlan& plan_;
  Progress& progress_;
  Mended mended_;
  Model& model_;
  std::set<std::tuple<Fault, BoneIndex, std::string>> cured_;
};

}  // namespace

bool is_cured_unasked(const Finding& finding, bool may_change_bodies) {
  return finding.fault == Fault::kNameTooLong ||
         (finding.severity != Severity::kNote && (may_change_bodies || !is_about_bodies(finding.fault)));
}

Mended mend_model(ModelEntry entry, const MendPlan& plan, Progress& progress) {
  if (is_lost(entry))
    throw Error(about_file(entry.prepared->asset->path.filename(), tr("it has yet to be found")));
  end_trial(entry);
  return Mender(entry, plan, progress).mend();
}

}  // namespace odori
