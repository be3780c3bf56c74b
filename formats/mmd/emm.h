// The file in which MikuMikuEffect keeps, beside a project, which effect each model and material has.
#pragma once

#include <map>
#include <set>

#include "base/bytes.h"
#include "formats/model/model.h"

namespace odori {

// kNone stands for the whole object in each of these.
struct EmmObject {
  std::string path;
  std::set<MaterialIndex> hidden;
  std::map<MaterialIndex, std::string> shaders;   // The paths of those that take the place of MMD's shading.
  std::map<MaterialIndex, std::string> emitters;  // Those of the ones that make it glow under AutoLuminous.

  bool operator==(const EmmObject&) const = default;
};

// In the order of their numbers, which are not the project's slots. Throws an Error.
std::vector<EmmObject> read_emm(ByteView bytes);

}  // namespace odori
