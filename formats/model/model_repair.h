#pragma once

#include "base/problems.h"
#include "base/translation.h"
#include "formats/model/model.h"

namespace odori {

// Establishes what model.h promises. Each bad item is mended or switched off, and named in a warning.
// Bones, morphs, materials and bodies keep their indices. Throws an Error if posing it would take too long.
void repair_model(Model& model, Warnings& warnings);

// The parts of repair_model(), in the order that it runs them.
void repair_skeleton(Model& model, RepairLog& log);
void repair_mesh(Model& model, RepairLog& log);
void repair_morphs(Model& model, RepairLog& log);
void repair_physics(Model& model, RepairLog& log);

// Part of repair_mesh(), for a mesh whose triangles are sound.
void repair_normals(Model& model, RepairLog& log);

inline constexpr std::string_view kBadNumberFault = N_("a number is not finite or is absurdly large; mended");

// If `index` is neither kNone nor an index into `items`, sets it to kNone and returns what was wrong.
template <typename Item>
std::optional<std::string> clear_bad_index(int32_t& index, const std::vector<Item>& items) {
  if (index == kNone || is_index_into(items, index)) return std::nullopt;
  std::string detail = tr_format("index {} of {}", index, items.size());
  index = kNone;
  return detail;
}

}  // namespace odori
