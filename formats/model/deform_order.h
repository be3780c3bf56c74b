// The order in which MMD poses bones.
#pragma once

#include <vector>

#include "formats/model/model.h"

namespace odori {

// Indices into Model::ik_chains, in the order of solving: by physics phase, then layer, then goal bone.
std::vector<int32_t> order_ik_chains(const Model& model);

// Whether MMD poses the one bone before the other. It goes by physics phase, then layer, then number.
bool is_deformed_before(const Model& model, BoneIndex one, BoneIndex other);

// Raises bones to later layers until MMD poses each after all that it follows. Chains stay in their order.
void put_deform_order_right(Model& model);

}  // namespace odori
