#pragma once

#include "player/demo/demo.h"
#include "player/doctor/doctor.h"
#include "tests/support/model_entries.h"
#include "tests/support/models.h"

namespace odori::test {

// The built-in dancer, to be broken on one side.
struct Dancer {
  BoneIndex bone(const std::string& name) const { return index_of(model.bones, side + name); }
  Bone& at(const std::string& name) { return model.bones.at(bone(name)); }
  IkChain& chain(const std::string& goal = "足ＩＫ") {
    return *std::ranges::find(model.ik_chains, bone(goal), &IkChain::goal);
  }
  ModelEntry entry(MotionList motions = {}) const { return make_entry(asset_of(model), std::move(motions)); }

  std::string side = "左";
  Model model = demo::make_dancer()->model;
};

// "error knee-limit-missing 左ひざ" for each, but for the note on bones that could be added.
inline std::vector<std::string> summaries(const Findings& findings, const Model& model) {
  std::vector<std::string> lines;
  for (const Finding& finding : findings) {
    if (finding.fault == Fault::kBonesMissing) continue;
    lines.push_back(std::string(kSeverityWords[static_cast<size_t>(finding.severity)]) + " " +
                    words_of(finding.fault).code + " " + subject_of(finding, model));
  }
  return lines;
}

}  // namespace odori::test
