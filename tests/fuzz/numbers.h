#pragma once

#include <array>
#include <limits>
#include <vector>

#include "formats/model/model.h"
#include "formats/model/motion.h"

namespace odori::test {

// Besides those that a reader mends, the largest and smallest that it lets through.
inline constexpr std::array kAwkwardNumbers{std::numeric_limits<float>::quiet_NaN(),
                                            std::numeric_limits<float>::infinity(),
                                            -std::numeric_limits<float>::infinity(),
                                            0.0f,
                                            -1.0f,
                                            1e-40f,
                                            1e-19f,
                                            999.0f,
                                            9.9e6f,
                                            -9.9e6f,
                                            9e19f,
                                            3e38f};

// Every real number in it.
std::vector<float*> numbers_of(Model& model);
std::vector<float*> numbers_of(Motion& motion);

}  // namespace odori::test
