#pragma once

#include "base/problems.h"
#include "formats/model/model.h"

namespace odori {

inline constexpr const char* kBoneMapExtension = ".bonemap";

// Which nodes of an imported file are the parts of a body.
struct BoneMap {
  std::vector<std::string> nodes;  // Their names, which all differ.
  HumanoidMap found;               // As the file says, or as odori has guessed.
  HumanoidMap chosen;              // The same, with the user's corrections.
};

// Gives a part that node, or none, and takes the node from any other part.
void assign_node(HumanoidMap& map, BodyPart part, int32_t node);

// The text of a .bonemap file holds only the corrections. Reading it throws an Error.
void read_corrections(std::string_view text, BoneMap& map, Warnings& warnings);
std::string write_corrections(const BoneMap& map);

}  // namespace odori
