// The part of a scene file that holds its shots and its camera keys.
#pragma once

#include "base/json/json_fields.h"
#include "player/directing/camerawork.h"

namespace odori {

// Throws an Error.
Camerawork read_camerawork(const JsonValue& saved);
void write_camerawork(FieldWriter& fields, const Camerawork& camerawork);

}  // namespace odori
