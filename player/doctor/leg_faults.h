// Where a leg's chain departs from the usual one. Only a test pose can tell whether that is a fault.
#pragma once

#include <functional>

#include "player/doctor/rig_under_test.h"

namespace odori {

struct Suspicion {
  Fault fault;
  BoneIndex bone;
  std::string cause;  // A sentence without its full stop.
  std::string advice;
  std::function<void(ChainSettings&)> mend;
  bool is_suspect_by_itself = true;  // Whether it is worth a warning even if no pose fails for it.
};

// Their mends are to be applied in this order. Each can be left out.
std::vector<Suspicion> suspect_leg_chain(const RigUnderTest& rig, const BodySide& side,
                                         const ChainSettings& chain);

bool has_link(const ChainSettings& chain, BoneIndex bone);

// Whether any link is below the one before it.
bool has_links_out_of_order(const Model& model, const ChainSettings& chain);
void sort_links(const Model& model, ChainSettings& chain);

// "左ひざ, 左足".
std::string list_links(const RigUnderTest& rig, const ChainSettings& chain);

}  // namespace odori
