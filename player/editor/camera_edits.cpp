#include "player/editor/camera_edits.h"

#include <algorithm>
#include <cmath>

#include "player/directing/shot_planner.h"
#include "player/project/shot_plans.h"

namespace odori {
namespace {

// The user may cut tighter than the planner does.
constexpr uint32_t kShortestTrim = 5;

template <typename Change>
void edit_present_shot(Editor& editor, Change change) {
  ShotList& list = editor.edit().camerawork.automatic;
  change(list, shot_at(list.shots, editor.transport.frame()));
  list.is_edited = true;
  editor.viewpoint.set_mode(CameraMode::kAuto);
}

// Whoever keys one view twice wants the camera to rest between the two.
void hold_if_alike(PathKey& first, PathKey& second) {
  if (glm::distance(first.eye, second.eye) + glm::distance(first.target, second.target) +
          std::abs(first.fov_degrees - second.fov_degrees) >
      0.01f)
    return;
  for (PathKey* key : {&first, &second}) {
    if (key->arrival == KeyArrival::kPassing) key->arrival = KeyArrival::kOnTime;
  }
}

}  // namespace

void plan_auto_camera(Editor& editor, std::span<const Seconds> bars) {
  replan_shots(editor.edit(), editor.scene().blocking(), bars);
  editor.wants_shots = false;
  editor.viewpoint.set_mode(CameraMode::kAuto);
}

void roll_present_shot(Editor& editor, std::optional<ShotSize> size) {
  edit_present_shot(editor, [&](ShotList& list, size_t index) {
    list.shots[index] =
        roll_shot(list, index, size, editor.scene().blocking(), output_aspect(editor.project()));
  });
}

void replace_shot_by_view(Editor& editor) {
  edit_present_shot(editor, [view = editor.viewpoint.camera()](ShotList& list, size_t index) {
    list.shots[index].view = view;
  });
}

void remove_present_shot(Editor& editor) {
  edit_present_shot(editor, [](ShotList& list, size_t index) {
    if (list.shots.size() > 1) list.shots.erase(list.shots.begin() + static_cast<ptrdiff_t>(index));
    list.shots.front().start = 0;
  });
}

bool can_split_shot(const Editor& editor) {
  const std::vector<Shot>& shots = editor.project().camerawork.automatic.shots;
  const FrameRange frames = frames_of_shot(shots, shot_at(shots, editor.transport.frame()),
                                           static_cast<uint32_t>(editor.scene().last_frame()));
  const int64_t frame = editor.transport.whole_frame();
  return frame >= frames.first + kShortestTrim && frame + kShortestTrim <= frames.last;
}

void split_present_shot(Editor& editor) {
  edit_present_shot(editor, [&](ShotList& list, size_t index) {
    Shot second = list.shots[index];
    second.start = editor.transport.whole_frame();
    list.shots.insert(list.shots.begin() + static_cast<ptrdiff_t>(index) + 1, second);
  });
  roll_present_shot(editor, std::nullopt);
}

void trim_shot(ShotList& list, size_t index, Frame start, Frame last_frame) {
  const Frame earliest = list.shots[index - 1].start + kShortestTrim;
  const Frame latest =
      (index + 1 < list.shots.size() ? list.shots[index + 1].start : last_frame) - kShortestTrim;
  if (earliest > latest) return;
  const auto trimmed = static_cast<uint32_t>(std::clamp(std::round(start), earliest, latest));
  list.is_edited |= std::exchange(list.shots[index].start, trimmed) != trimmed;
}

std::optional<size_t> present_path_key(const Editor& editor) {
  for (size_t index = 0; index < editor.project().camerawork.path.size(); ++index) {
    if (std::llround(editor.scene().camera_path().frame_of(index)) == editor.transport.whole_frame())
      return index;
  }
  return std::nullopt;
}

void key_the_view(Editor& editor) {
  std::vector<PathKey>& path = editor.edit().camerawork.path;
  // A key that is passed goes by its frame only for its order, which must be the order that the user sees.
  for (size_t index = 0; index < path.size(); ++index) {
    const auto passed = static_cast<uint32_t>(std::lround(editor.scene().camera_path().frame_of(index)));
    path[index].frame = index == 0 ? passed : std::max(passed, path[index - 1].frame + 1);
  }
  const PathKey key = key_from_view(editor.viewpoint.camera(), editor.transport.whole_frame());
  const auto next = std::ranges::lower_bound(path, key.frame, {}, &PathKey::frame);
  const auto index = static_cast<size_t>(next - path.begin());
  if (next == path.end() || next->frame != key.frame) {
    path.insert(next, key);
  } else {
    // Steering levels the camera.
    *next = {key.frame,          key.eye,       key.target,  key.fov_degrees,
             next->roll_degrees, next->arrival, next->easing};
  }
  if (index > 0) hold_if_alike(path[index - 1], path[index]);
  if (index + 1 < path.size()) hold_if_alike(path[index], path[index + 1]);
  editor.commit();
  editor.viewpoint.set_mode(CameraMode::kPath);
  editor.transport.seek(std::round(editor.scene().camera_path().frame_of(index)));
}

void move_path_key(std::vector<PathKey>& path, size_t index, Frame frame) {
  const Frame earliest = index == 0 ? 0 : path[index - 1].frame + 1;
  const Frame latest = index + 1 == path.size() ? kMaxFrame : path[index + 1].frame - 1;
  path[index].frame = static_cast<uint32_t>(std::clamp(std::round(frame), earliest, latest));
  if (path[index].arrival == KeyArrival::kPassing && index > 0 && index + 1 < path.size())
    path[index].arrival = KeyArrival::kOnTime;
}

}  // namespace odori
