#pragma once

#include <vector>

#include "formats/model/model.h"

namespace odori {

// By material: whether it is a sky dome or part of a sky box. Nothing in a file says so. It goes by how much
// of the view the material fills from where a dancer stands, and from how far away.
std::vector<bool> find_sky(const Model& model);

}  // namespace odori
