#include "formats/model/motion_repair.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/translation.h"
#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

bool is_usable(BoneKey& key) { return !mend_all(key.value.translation, key.value.rotation); }
bool is_usable(MorphKey& key) { return !mend(key.weight, 0, kLargestWeight); }
bool is_usable(SwitchKey& /*key*/) { return true; }
bool is_usable(LightKey& key) { return !mend_all(key.value.colour, key.value.direction); }
bool is_usable(SelfShadowKey& key) { return !mend(key.value.range); }
bool is_usable(GravityKey& key) {
  return !mend_all(key.value.acceleration, key.value.direction, key.value.noise);
}
bool is_usable(AccessoryKey& key) {
  return !mend_all(key.value.position, key.value.rotation, key.value.scale);
}
bool is_usable(CameraKey& key) {
  return !mend_all(key.value.distance, key.value.target, key.value.rotation, key.value.fov_degrees);
}

template <typename Key>
void repair_keys(std::vector<Key>& keys, std::string_view kind, std::string_view name, RepairLog& log) {
  const auto report = [&](const Key& key, std::string_view fault) {
    log.add(name.empty() ? std::string(tr(kind)) : fmt::format("{} \"{}\"", tr(kind), name), fault,
            tr_format("frame {}", key.frame));
  };
  if (!std::ranges::is_sorted(keys, {}, &Key::frame)) std::ranges::stable_sort(keys, {}, &Key::frame);
  size_t kept = 0;
  for (Key& key : keys) {
    if (key.frame > kMaxFrame) {
      report(key, tr_format("a key lies past the limit of {} frames, or nine hours; left out", kMaxFrame));
    } else if (!is_usable(key)) {
      report(key, tr("a key holds a number that is not finite or is absurdly large; left out"));
    } else {
      if (kept > 0 && keys[kept - 1].frame == key.frame) --kept;
      keys[kept++] = key;
    }
  }
  keys.resize(kept);
}

template <typename Key>
void repair_tracks(std::vector<Track<Key>>& tracks, std::string_view kind, bool keeps_all, RepairLog& log) {
  for (Track<Key>& track : tracks) repair_keys(track.keys, kind, track.name, log);
  if (keeps_all) return;
  for (Track<Key>& track : tracks) {
    // MMD blanks any name that CP932 cannot hold, so these keys are a mixture of unrelated tracks.
    if (track.name.empty() && track.stored_name.empty()) {
      if (moves(track)) log.add(tr_format("{} keys", tr(kind)), tr("they have no name; left out"));
      track.keys.clear();
    }
  }
  std::erase_if(tracks, [](const Track<Key>& track) { return track.keys.empty(); });
}

}  // namespace

void repair_motion(Motion& motion, Warnings& warnings) {
  RepairLog log;
  repair_tracks(motion.bones, N_("bone"), motion.lists_every_track, log);
  repair_tracks(motion.morphs, N_("morph"), motion.lists_every_track, log);
  repair_tracks(motion.ik_switches, N_("IK switch"), motion.lists_every_track, log);
  repair_keys(motion.visibility, N_("visibility"), "", log);
  repair_keys(motion.camera, N_("camera"), "", log);
  repair_keys(motion.light, N_("light"), "", log);
  repair_keys(motion.self_shadow, N_("self shadow"), "", log);
  repair_keys(motion.gravity, N_("gravity"), "", log);
  repair_keys(motion.accessory, N_("accessory"), "", log);
  log.append_to(warnings);
}

}  // namespace odori
