#include "player/ui/viewport/path_overlay.h"

#include "player/ui/widgets/theme.h"

namespace odori {

void draw_camera_path(const Editor& editor, const Rect& pane) {
  constexpr int kPieces = 24;
  const std::vector<PathKey>& keys = editor.project().camerawork.path;
  const CameraPath& path = editor.scene().camera_path();
  const OverlayCanvas canvas(editor.viewpoint.camera(), pane, 1);
  const auto eye_at = [&](Frame at) { return world_from_eye(path.camera(at)).translation; };
  const auto draw_eye = [&](const glm::vec3& eye, const glm::vec3& target, ImU32 colour) {
    canvas.dot(eye, colour, 0.28f);
    canvas.arrow(eye, eye + 4.0f * direction_of(target - eye), colour, 0.1f);
  };
  for (size_t index = 0; index < keys.size(); ++index) {
    draw_eye(keys[index].eye, keys[index].target, kWarningColour);
    if (index == 0 || keys[index].arrival == KeyArrival::kByCut) continue;
    const auto frame_at = [&](int piece) {
      return glm::mix(path.frame_of(index - 1), path.frame_of(index), static_cast<double>(piece) / kPieces);
    };
    for (int piece = 0; piece < kPieces; ++piece)
      canvas.line(eye_at(frame_at(piece)), eye_at(frame_at(piece + 1)), kWarningColour, 0.12f);
  }
  if (!keys.empty())
    draw_eye(eye_at(editor.transport.frame()), path.camera(editor.transport.frame()).target, kAccentColour);
}

}  // namespace odori
