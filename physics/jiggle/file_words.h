// What the reader and the writer of .jiggle files must agree on.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/model.h"

namespace odori {

// In the order of PartKind and PartSolver.
inline constexpr std::array<std::string_view, 4> kKindWords{"hair", "skirt", "ribbon", "tail"};
inline constexpr std::array<std::string_view, 4> kSolverWords{"auto", "bullet", "verlet", "none"};

// By bone. The second bone with a name is "name #2".
inline std::vector<std::string> unique_bone_names(const Model& model) {
  std::set<std::string> taken;
  std::map<std::string, int> repeats;
  std::vector<std::string> names;
  for (const Bone& bone : model.bones) {
    std::string name = bone.name;
    while (!taken.insert(name).second) name = bone.name + " #" + std::to_string(++repeats[bone.name] + 1);
    names.push_back(name);
  }
  return names;
}

}  // namespace odori
