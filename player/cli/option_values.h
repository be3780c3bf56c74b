// Reading the values of options. Each function throws a UsageError that says what form it wants.
#pragma once

#include <string_view>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace odori {

// From `lowest` to `highest`.
double parse_bounded(std::string_view text, double lowest, double highest);

glm::vec3 parse_point(std::string_view text);       // X,Y,Z
glm::ivec2 parse_size(std::string_view text);       // WxH
glm::vec4 parse_background(std::string_view text);  // RRGGBB or transparent

}  // namespace odori
