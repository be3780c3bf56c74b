#pragma once

#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori::test {

// One model of that many copies side by side, and a motion that moves them all.
Model side_by_side(const Model& model, int copies);
Motion for_copies(const Motion& motion, int copies);

Motion repeated(const Motion& motion, int times);

}  // namespace odori::test
