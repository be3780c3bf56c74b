#pragma once

#include "base/bytes.h"
#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori::test {

// Throws std::logic_error, which neither a fuzzer nor a test lets pass.
void require(bool holds, const char* promise);

// It moves kitchen_sink_model() in every way from the first frame on, and has keys of every kind.
Motion kitchen_sink_motion();

// Poses and simulates the first frames, and requires all that would reach a picture or a CSV to be finite.
// The bits of `ways` choose the solvers, and whether to fit, lock feet and call the doctor.
void play_and_check(Model model, Motion motion, uint8_t ways);

}  // namespace odori::test
