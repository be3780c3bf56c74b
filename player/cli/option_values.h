// Reading the values of options. Each function throws a UsageError that says what form it wants.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "physics/choice.h"
#include "player/animation/skeleton.h"
#include "player/look/render_settings.h"

namespace odori {

// From `lowest` to `highest`.
double parse_bounded(std::string_view text, double lowest, double highest);

glm::vec3 parse_point(std::string_view text);            // X,Y,Z
glm::ivec2 parse_size(std::string_view text, int most);  // WxH
glm::vec4 parse_background(std::string_view text);       // RRGGBB or transparent
glm::vec3 parse_colour(std::string_view text);           // RRGGBB

Physics parse_physics(std::string_view text);
std::array<Physics, 2> parse_sides(std::string_view text);  // A,B
// Returns its index.
size_t parse_word(std::string_view text, std::span<const std::string_view> words);

}  // namespace odori
