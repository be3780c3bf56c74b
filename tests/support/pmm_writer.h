// MMD's projects, written from the same account of their layout that the reader follows.
#pragma once

#include "formats/mmd/pmm.h"

namespace odori::test {

struct Show : Pmm {
  // As MMD loads them: each with a key at frame 0 for everything, in the next free slot and drawn last. The
  // paths are in UTF-8.
  PmmObject& add_model(const Model& model, std::string_view path, const Motion& motion = {});
  PmmObject& add_accessory(std::string_view path, std::vector<AccessoryKey> keys = {{}});

  Bytes written() const;

  std::vector<std::vector<BoneIndex>> ik_goals;  // By model.
  std::vector<GravityKey> gravity;
  uint8_t physics_mode = 2;
  // Unless it is 0, the keys are shuffled and their indices have gaps, as after much editing.
  uint32_t seed = 0;
  bool loops_its_lists = false;  // The last key of each list leads back to the second.
};

// A doll that sways, one that hangs its head from her, a prop, an effect, and keys of every other kind.
Show kitchen_sink_show(int version);

}  // namespace odori::test
