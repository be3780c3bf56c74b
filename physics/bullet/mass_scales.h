#pragma once

#include "formats/model/model.h"

namespace odori {

// By body: a factor for its mass and for the forces on it, which brings the mass within what Bullet can work
// with.
//
// Riggers stiffen a chain with masses that grow tenfold at each link, up to 1e34 and more. Unlike 2.75,
// today's Bullet takes a body of over ten million for immovable and ignores its joints. Scaling every mass
// and force alike changes nothing else, so one factor serves the whole model. Only a part that this would
// leave too light for a float gets a factor of its own.
std::vector<float> mass_scales_of(const Model& model);

}  // namespace odori
