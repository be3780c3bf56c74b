#include "player/project/timing.h"

#include <algorithm>
#include <cmath>

#include "base/translation.h"

namespace odori {
namespace {

MotionSource starting(const MotionSource& motion, int64_t start) {
  return {motion.file(), static_cast<int32_t>(std::clamp<int64_t>(start, -kFurthestStart, kFurthestStart))};
}

int64_t moved_frame(int64_t frame, int64_t by) { return std::clamp<int64_t>(frame + by, 0, kMaxFrame); }

// Of several that come to one frame, the last stays.
template <typename Item>
void move_items(std::vector<Item>& items, uint32_t Item::*frame, int64_t by) {
  for (Item& item : items) item.*frame = static_cast<uint32_t>(moved_frame(item.*frame, by));
  const auto kept = std::unique(items.rbegin(), items.rend(),
                                [&](const Item& a, const Item& b) { return a.*frame == b.*frame; });
  items.erase(items.begin(), kept.base());
}

}  // namespace

int32_t dance_start(const Project& project) {
  const MotionList motions = all_motions(project);
  const auto dance = std::ranges::find_if(
      motions, [](const MotionSource& motion) { return is_dance(motion.file()->motion); });
  return dance == motions.end() ? 0 : dance->start();
}

void set_dance_start(Project& project, int32_t start) {
  const int64_t by = int64_t{start} - dance_start(project);
  if (by == 0) return;
  const auto move_motions = [&](MotionList& motions) {
    for (MotionSource& motion : motions) motion = starting(motion, motion.start() + by);
  };
  const auto move_links = [&](auto& links) {
    for (auto& link : links)
      link.frame = link.frame == 0 ? 0 : static_cast<uint32_t>(moved_frame(link.frame, by));
  };
  const auto move_range = [&](FrameRange& frames) {
    frames = {moved_frame(frames.first, by), moved_frame(frames.last, by)};
  };
  for (ModelEntry& entry : project.models) {
    move_motions(entry.motions);
    for (PoseFix& fix : entry.adjustments.fixes) move_range(fix.frames);
    for (ContactEdit& edit : entry.retarget.contact_edits) move_range(edit.frames);
    move_links(entry.links);
  }
  move_links(project.camera_links);
  for (KeyedEffect& effect : project.effects) effect.keys = starting(effect.keys, effect.keys.start() + by);
  move_motions(project.waiting_motions);
  move_motions(project.view_motions);
  std::vector<Shot>& shots = project.camerawork.automatic.shots;
  move_items(shots, &Shot::start, by);
  if (!shots.empty()) shots.front().start = 0;
  move_items(project.camerawork.path, &PathKey::frame, by);
}

void set_motion_start(Project& project, ModelId id, const MotionSource& motion, int32_t start) {
  const MotionSource moved = starting(motion, start);
  if (ModelEntry* entry = find_model(project, id)) {
    std::ranges::replace(entry->motions, motion, moved);
  } else {
    std::ranges::replace(project.waiting_motions, motion, moved);
    std::ranges::replace(project.view_motions, motion, moved);
  }
}

void set_delay(Project& project, Seconds delay) {
  const auto bounded = [](Seconds seconds) {
    return std::isfinite(seconds) ? std::clamp<Seconds>(seconds, -kLongestDelay, kLongestDelay) : 0;
  };
  const Seconds before = std::exchange(project.sound.offset, bounded(delay));
  for (ModelEntry& entry : project.models) {
    FaceActing& face = entry.adjustments.face;
    if (face.lips) face.lip_delay = bounded(face.lip_delay - before + project.sound.offset);
  }
}

Warnings set_lips(Project& project, ModelId id, std::shared_ptr<const Lips> lips, SoundPointer voice) {
  ModelEntry* entry = find_model(project, id);
  if (!entry) return {};
  if (!project.sound.asset) project.sound.asset = std::move(voice);
  FaceActing& face = entry->adjustments.face;
  face.lips = std::move(lips);
  face.lip_delay = face.lips ? project.sound.offset : 0;
  if (!face.lips || FaceRig(*entry->prepared).has_mouth()) return {};
  return {about_file(entry->prepared->asset->path.filename(),
                     tr("it has no morph あ, so lip sync cannot open its mouth"))};
}

}  // namespace odori
