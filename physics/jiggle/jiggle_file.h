// The .jiggle format: JSON with comments, in which bones go by name.
#pragma once

#include <map>
#include <string_view>

#include "formats/problems.h"
#include "physics/jiggle/jiggle.h"
#include "physics/solver.h"

namespace odori {

inline constexpr int kJiggleVersion = 1;

// Entries about bones that the model does not have, as JSON text by the name of their list. They are written
// back, so they work again if the bones return.
using SetAside = std::map<std::string, std::vector<std::string>>;

struct JiggleText {
  Jiggle jiggle;
  SetAside set_aside;
  Warnings warnings;
};

// Whatever the text leaves out is as in `defaults`. Throws an Error with the line and the cause.
JiggleText read_jiggle(std::string_view bytes, const Model& model, const Jiggle& defaults);

// `defaults` tells which bones were taken out on purpose.
std::string write_jiggle(const Jiggle& jiggle, const SetAside& set_aside, const Model& model,
                         const Jiggle& defaults);

}  // namespace odori
