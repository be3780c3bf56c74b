#include "physics/verlet/swing_rig.h"

#include "physics/settings/rings.h"

namespace odori {

SwingRig make_swing_rig(const Model& model, const Skin& skin, const SwingSettings& swing_settings) {
  SwingRig rig{model, skin, swing_settings, arrange_chains(model, skin, swing_settings)};
  rig.values.resize(rig.chains.segments.size());
  rig.kinds.resize(rig.chains.segments.size());
  for (const SwingBone& bone : swing_settings.bones) {
    const SegmentIndex segment = rig.chains.segment_of[bone.bone];
    rig.values[segment] = bone.values;
    rig.kinds[segment] = swing_settings.parts[bone.part].kind;
  }
  rig.outsides = find_outsides(rig.chains, swing_settings);
  return rig;
}

}  // namespace odori
