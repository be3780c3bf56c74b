#pragma once

#include "formats/model/model.h"

namespace odori {

// Gives an imported body the bones that MMD's dances move: the root, centre and groove, twist bones, 両目,
// and IK for its legs and toes. Model::humanoid must be complete, and each of its parts must hang from the
// one above.
void add_standard_rig(Model& model);

}  // namespace odori
