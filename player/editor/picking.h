#pragma once

#include <optional>

#include "player/runtime/scene.h"

namespace odori {

// The model that is seen at a place in the picture, which runs from -1 to 1 with y up. A stage counts only
// where nothing else is.
std::optional<size_t> model_at(std::span<const Actor> actors, const Camera& camera, float aspect,
                               glm::vec2 place);

}  // namespace odori
