// The names of MMD's standard bones, and recognising those bones under other names.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/model/model.h"

namespace odori {

// From the name of a motion's track to the bone that it moves.
using NameMap = std::map<std::string, BoneIndex>;

// The bone that a track of this name moves, or kNone.
inline BoneIndex mapped_bone(const Model& model, const NameMap& names, const std::string& track) {
  const auto mapped = names.find(track);
  return mapped == names.end() ? index_of(model.bones, track) : mapped->second;
}

// What MMD calls that bone, such as 左ひざ.
std::string standard_name(HumanBone bone, Side side = Side::kMiddle);

inline std::string standard_name(BodyPart part) { return standard_name(part.bone, part.side); }

// "mixamorig:LeftUpLeg" has mixamorig, left, up and leg.
std::vector<std::string> words_of_name(std::string_view written);

// Whether motions count on a bone of this name: those of MMD's own models, and the usual additions to them.
// Fingers do not count.
bool is_standard_name(std::string_view name);

// Whether two names differ only in the width of their letters and digits, or in case.
bool differ_in_width(std::string_view a, std::string_view b);

// The part of the body that a motion's track is for, going by its name alone.
std::optional<HumanBone> human_bone_named(std::string_view name);

// For each standard name that no bone has, the bone that seems meant: one in another width or spelling, in
// English, or as game engines name it. The goal of an ankle's chain is a foot's, whatever its name.
NameMap suggest_names(const Model& model);

// Goes by MMD's names, and then by suggest_names().
HumanoidMap map_humanoid(const Model& model);

// Returns the map with the user's own names put over it.
HumanoidMap with_names(HumanoidMap map, const NameMap& names);

}  // namespace odori
