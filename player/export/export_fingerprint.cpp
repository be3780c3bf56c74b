#include "player/export/export_fingerprint.h"

#include <fmt/format.h>

#include "base/files/saved_file.h"
#include "formats/archive/archive.h"
#include "formats/mmd/vmd.h"
#include "formats/settings_path.h"
#include "player/project/saving/scene_file.h"

namespace odori {
namespace {

std::string stamp_of(const std::filesystem::path& path) {
  const std::filesystem::path file = split_at_clip(path).first;
  const std::optional<PlaceInArchive> place = place_in_archive(file);
  const auto time = time_of_writing(place ? place->archive : file);
  std::error_code absent;
  return fmt::format("{} {}\n", time ? time->time_since_epoch().count() : 0,
                     std::filesystem::file_size(place ? place->archive : file, absent));
}

std::string stamps_of(const ModelEntry& entry) {
  const ModelAsset& asset = *entry.prepared->asset;
  std::string text = stamp_of(asset.path) + stamp_of(settings_path_for(asset.path, kBoneMapExtension)) +
                     entry.swing_document->text_of(*entry.swing_settings) +
                     entry.ik_document->text_of(*entry.ik_settings);
  if (entry.retarget.made_for) text += stamp_of(entry.retarget.made_for->asset->path);
  for (const TextureSource& source : asset.textures) {
    if (const auto* path = std::get_if<std::filesystem::path>(&source)) text += stamp_of(*path);
  }
  return text;
}

}  // namespace

std::string fingerprint_of_export(const Project& project, const ExportPlan& plan, const FrameList& frames) {
  SavedScene scene{project, {plan.camera}};
  scene.project.picture = plan.picture;
  scene.project.exporting = {};
  scene.project.sound = {};  // It is added at the end.
  std::string text =
      fmt::format("{} {} {} {} {} {} {} {} {} {}\n{}", ODORI_VERSION, frames[0], frames.size(),
                  plan.supersampling, plan.shutter_samples, plan.hold, plan.fades.x, plan.fades.y,
                  plan.samples, plan.fov_degrees.value_or(0), write_scene(scene, plan.output));
  for (const ModelEntry& entry : project.models) {
    if (entry.before_trial || entry.adjustments.pose_before_test) return "";
    text += stamps_of(entry);
  }
  // A motion is not read again when its file changes, so the keys that are in memory count too.
  for (const MotionSource& motion : all_motions(project))
    text += stamp_of(motion->path) + fingerprint_of(as_text(write_vmd(motion->motion)));
  for (const Attachment& file : {plan.picture.look.picture.file, plan.picture.look.lut.file}) {
    if (file) text += fingerprint_of(as_text(file->bytes));
  }
  return fingerprint_of(text);
}

}  // namespace odori
