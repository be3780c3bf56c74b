#include "player/project/saving/safe_output.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/files/file_io.h"
#include "base/json/json_text.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/archive/archive.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vpd.h"
#include "formats/sound_format.h"
#include "physics/settings/jiggle_file.h"
#include "player/animation/ik_settings_file.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/pose_csv.h"
#include "player/project/saving/scene_fields.h"
#include "player/project/saving/scene_file.h"

namespace odori {
namespace {

bool uses_file(const Project& project, const std::filesystem::path& path) {
  const auto is_it = [&](const std::filesystem::path& other) {
    std::error_code absent;
    const std::optional<PlaceInArchive> place = place_in_archive(other);
    return std::filesystem::equivalent(path, place ? place->archive : other, absent);
  };
  const auto is_its_texture = [&](const TextureSource& source) {
    const auto* file = std::get_if<std::filesystem::path>(&source);
    return file && is_it(*file);
  };
  const auto is_attached = [&](const Attachment& file) { return file && is_it(file->path); };
  const Look& look = project.picture.look;
  return std::ranges::any_of(all_assets(project), is_it, path_of) || is_attached(look.picture.file) ||
         is_attached(look.lut.file) || std::ranges::any_of(project.models, [&](const ModelEntry& entry) {
           return std::ranges::any_of(entry.prepared->asset->textures, is_its_texture);
         });
}

// By how the page starts, and by a style that only it has.
bool looks_like_report(std::string_view start) {
  return start.starts_with("<!DOCTYPE html>") && start.find(" against ") != std::string_view::npos &&
         start.find(".side0") != std::string_view::npos;
}

// A song may be an MP4 too.
bool is_mp4_video(const std::filesystem::path& path, ByteView start) {
  if (!looks_like_mp4(start)) return false;
  std::error_code absent;
  const bool is_too_long_for_a_song = mebibytes(std::filesystem::file_size(path, absent)) > kFileLimit.most;
  return mp4_tracks(start).has_video || is_too_long_for_a_song || mp4_tracks(read_file(path)).has_video;
}

[[noreturn]] void refuse_to_overwrite(const std::filesystem::path& path, const Error& damage) {
  throw Error(about_file(
      path,
      tr_format("{}; it was not overwritten: mend it, move it, or choose another name", damage.what())));
}

// Throws an Error if it is damaged, as its author may yet mend it, or if it is of a newer version.
bool is_own_json(const std::filesystem::path& path, OutputKind kind, ByteView start) {
  const char* extension =
      kind == OutputKind::kScene
          ? ".odori"
          : names_of(kind == OutputKind::kSwingSettings ? SettingsKind::kSwing : SettingsKind::kIk).extension;
  const bool has_its_name = has_extension(path_to_text(path), extension);
  if (looks_like_asset(start) || looks_like_archive(start)) return false;
  const Bytes bytes = read_file(path);
  try {
    JsonText json(as_text(bytes));
    const JsonValue file = json.root();
    const auto has_any = [&](std::initializer_list<const char*> keys) {
      return std::ranges::any_of(keys, [&](const char* key) { return file.find(key).has_value(); });
    };
    const std::optional<JsonValue> format = file.find("format");
    const bool is_scene = format && format->keep() == json_string(std::string(kSceneFormat));
    const bool has_swing = has_any({"parts", "bones", "colliders", "wind", "bullet", "floor"});
    const bool has_ik = has_any({"chains", "names"});
    const bool has_own_keys = kind == OutputKind::kSwingSettings ? has_swing : has_ik;
    const bool is_settings = !is_scene && (has_own_keys ? has_its_name || has_any({"version"})
                                                        : has_its_name && !has_swing && !has_ik);
    if (kind == OutputKind::kScene ? !is_scene : !is_settings) return false;
    constexpr std::array kVersions{kSceneVersion, kJiggleVersion, kIkSettingsVersion};
    if (const auto version = file.find("version"))
      version->require_version_up_to(
          kVersions[static_cast<size_t>(kind) - static_cast<size_t>(OutputKind::kScene)]);
    return true;
  } catch (const Error& error) {
    if (!has_its_name) return false;
    refuse_to_overwrite(path, error);
  }
}

// Throws an Error if it is damaged or of a newer version.
bool is_own_look(const std::filesystem::path& path, ByteView start) {
  if (decode_text_file(as_text(start)).find(json_string(std::string(kLookFormat))) == std::string::npos)
    return false;
  try {
    JsonText(as_text(read_file(path))).root().require("version").require_version_up_to(kLookVersion);
    return true;
  } catch (const Error& error) {
    refuse_to_overwrite(path, error);
  }
}

// A bake holds one dancer's poses, so a camera motion or a lip motion is another kind of file.
void require_dance(const std::filesystem::path& path, const Project& project) {
  const MotionPointer asset = std::get<MotionPointer>(load_asset(path));
  const Motion& motion = asset->motion;
  const bool is_for_the_face = has_model_keys(motion) && !is_dance(motion) && has_dance(all_motions(project));
  if (has_view_keys(motion) || is_for_the_face)
    throw Error(
        about_file(path, tr("this would overwrite a camera motion or a face motion; choose another name")));
}

bool is_of_kind(const std::filesystem::path& path, OutputKind kind, ByteView start) {
  const std::string_view text = as_text(start);
  switch (kind) {
    case OutputKind::kPoseTable: {
      const std::string table = decode_text_file(text);
      return std::ranges::any_of(std::array{kBoneCsvHeader, kMorphCsvHeader, kCameraCsvHeader},
                                 [&](std::string_view header) { return table.starts_with(trim(header)); });
    }
    case OutputKind::kReport: return looks_like_report(text);
    case OutputKind::kPicture: return text.starts_with("\x89PNG");
    case OutputKind::kMp4: return is_mp4_video(path, start);
    // Matroska names each track's codec, and those for video start so.
    case OutputKind::kWebm:
      return text.starts_with("\x1A\x45\xDF\xA3") && text.find("webm") < 64 &&
             text.find("V_") != std::string_view::npos;
    case OutputKind::kGif: return text.starts_with("GIF8");
    case OutputKind::kMotion: return looks_like_vmd(start);
    case OutputKind::kCameraMotion:
      return looks_like_vmd(start) && !has_model_keys(std::get<MotionPointer>(load_asset(path))->motion);
    case OutputKind::kModel: return looks_like_pmx(start);
    case OutputKind::kLook: return is_own_look(path, start);
    case OutputKind::kPose: return looks_like_vpd(start);
    default: return is_own_json(path, kind, start);
  }
}

}  // namespace

void require_safe_output(const std::filesystem::path& path, OutputKind kind, const Project& project) {
  constexpr size_t kSniffed = 4096;
  constexpr std::array kTitles{N_("table of poses"),
                               N_("report of odori's"),
                               N_("PNG picture"),
                               N_("MP4 video"),
                               N_("WebM video"),
                               N_("GIF picture"),
                               N_("VMD motion"),
                               N_("camera motion"),
                               N_("VPD pose"),
                               N_("scene"),
                               N_("file of swing settings"),
                               N_("file of IK settings"),
                               N_("PMX model"),
                               N_("look")};
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return;
  if (uses_file(project, path))
    throw Error(about_file(path, tr("this is one of the files being read; choose another name")));
  const bool is_empty = std::filesystem::file_size(path, absent) == 0;
  if (!is_empty && !is_of_kind(path, kind, read_start_of_file(path, kSniffed)))
    throw Error(about_file(path, tr_format("this would overwrite a file that is no {}; choose another name",
                                           tr(kTitles[static_cast<size_t>(kind)]))));
  if (!is_empty && kind == OutputKind::kMotion) require_dance(path, project);
  require_writable(path);
}

}  // namespace odori
