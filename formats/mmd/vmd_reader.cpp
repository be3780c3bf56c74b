#include <algorithm>

#include <fmt/format.h>

#include "base/code_page.h"
#include "base/translation.h"
#include "formats/mmd/track_collector.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vmd_layout.h"
#include "formats/model/motion_repair.h"

namespace odori {
namespace {

template <typename Key>
void add_stored_key(TrackCollector<Key>& tracks, std::string_view stored_name, const Key& key) {
  Track<Key>& track = tracks.track_for(stored_name);
  if (track.keys.empty()) track = {decode(stored_name, CodePage::kCp932), std::string(stored_name)};
  track.keys.push_back(key);
}

BoneKey read_bone_key(ByteReader& in) {
  BoneKey key{.frame = in.read<uint32_t>(), .value = in.read_transform()};
  const auto rows = in.read<vmd::CurveRows>();
  const auto curve = [&](size_t row) {
    return make_curve(rows[row][0], rows[row][4], rows[row][8], rows[row][12]);
  };
  key.translation_curves = {curve(0), curve(1), curve(2)};
  key.rotation_curve = curve(3);
  // In an older file these two bytes are curve data, which may hold the same values by chance. The next
  // row then has them too.
  key.physics = std::array{rows[0][2], rows[0][3]} != vmd::kPhysicsOff ||
                std::array{rows[1][1], rows[1][2]} == vmd::kPhysicsOff;
  return key;
}

MorphKey read_morph_key(ByteReader& in) { return {in.read<uint32_t>(), in.read<float>()}; }

template <typename Key>
std::vector<Track<Key>> read_tracks(ByteReader& in, size_t record_bytes, Key (*read_key)(ByteReader&)) {
  TrackCollector<Key> tracks(N_("keys"));
  for (size_t left = in.read_count<uint32_t>(record_bytes, kKeyLimit); left > 0; --left) {
    const std::string_view name = in.read_field(kTrackNameBytes);
    add_stored_key(tracks, name, read_key(in));
  }
  return tracks.finish();
}

CameraKey read_camera_key(ByteReader& in, int version) {
  const auto read_curve = [&] {
    const auto [x1, x2, y1, y2] = in.read<std::array<uint8_t, 4>>();
    return make_curve(x1, y1, x2, y2);
  };
  CameraKey key;
  in.read_into(key.frame, key.value.distance, key.value.target, key.value.rotation);
  const Curve first = read_curve();
  const auto next_curve = [&] { return version == 1 ? first : read_curve(); };
  key.target_curves = {first, next_curve(), next_curve()};
  key.rotation_curve = next_curve();
  key.distance_curve = next_curve();
  key.fov_curve = next_curve();
  key.value.fov_degrees = version == 1 ? 45 : static_cast<float>(in.read<uint32_t>());
  key.value.orthographic = version != 1 && in.read_flag();
  return key;
}

// Some dances declare no camera keys and then carry them, so that camera records are read as the later
// sections. Those can pass the size check, and would black out the scene.
void require_plausible(bool plausible, const ByteReader& in) {
  if (!plausible) in.fail(tr("these bytes are not keys of that kind"));
}

LightKey read_light_key(ByteReader& in) {
  LightKey key;
  in.read_into(key.frame, key.value.colour, key.value.direction);
  require_plausible(
      key.frame <= kMaxFrame && glm::length(key.value.colour) < 10 && glm::length(key.value.direction) < 1000,
      in);
  return key;
}

SelfShadowKey read_self_shadow_key(ByteReader& in) {
  SelfShadowKey key;
  in.read_into(key.frame, key.value.mode, key.value.range);
  require_plausible(key.frame <= kMaxFrame && key.value.mode <= 2 && std::abs(key.value.range) <= 1, in);
  return key;
}

void read_switches(ByteReader& in, Motion& motion) {
  TrackCollector<SwitchKey> ik_switches(N_("keys"));
  const auto read_key = [&] {
    const auto frame = in.read<uint32_t>();
    const auto visible = in.read<uint8_t>();
    require_plausible(visible <= 1, in);
    for (size_t left = in.read_count<uint32_t>(kIkNameBytes + 1); left > 0; --left) {
      const std::string_view name = in.read_field(kIkNameBytes);
      add_stored_key(ik_switches, name, {frame, in.read_flag()});
    }
    return SwitchKey{frame, visible != 0};
  };
  motion.visibility = in.read_list<uint32_t>(9, read_key, kKeyLimit);
  motion.ik_switches = ik_switches.finish();
}

// Older files stop after any of these.
void read_later_sections(ByteReader& in, int version, Motion& motion) {
  const auto has_section = [&](std::string_view name) {
    in.begin_section(name);
    return !in.at_end();
  };
  if (has_section(N_("morph keys"))) motion.morphs = read_tracks(in, 23, read_morph_key);
  if (has_section(N_("camera keys"))) {
    motion.camera = in.read_list<uint32_t>(
        version == 1 ? 36 : 61, [&] { return read_camera_key(in, version); }, kKeyLimit);
  }
  if (has_section(N_("light keys")))
    motion.light = in.read_list<uint32_t>(
        28, [&] { return read_light_key(in); }, kKeyLimit);
  if (has_section(N_("self shadow keys"))) {
    motion.self_shadow = in.read_list<uint32_t>(
        9, [&] { return read_self_shadow_key(in); }, kKeyLimit);
  }
  if (has_section(N_("visibility and IK keys"))) read_switches(in, motion);
}

}  // namespace

bool looks_like_vmd(ByteView bytes) { return as_text(bytes).starts_with("Vocaloid Motion Data"); }

Motion read_vmd(ByteView bytes, Warnings& warnings) {
  ByteReader in(bytes);
  const std::string_view signature = in.read_field(vmd::kSignatureBytes);
  const int version = signature.starts_with(vmd::kSignature1) ? 1 : 2;
  if (version == 2 && !signature.starts_with(vmd::kSignature2))
    in.fail(tr("this is not a VMD of version 1 or 2"));

  Motion motion{.model_name = in.read_cp932(version == 1 ? 10 : 20)};
  in.begin_section(N_("bone keys"));
  motion.bones = read_tracks(in, 111, read_bone_key);
  try {
    read_later_sections(in, version, motion);
  } catch (const Error& error) {
    if (!has_model_keys(motion) && !has_view_keys(motion)) throw;
    warnings.push_back(tr_format("{}; the motion is loaded without this and later sections", error.what()));
  }
  repair_motion(motion, warnings);
  return motion;
}

}  // namespace odori
