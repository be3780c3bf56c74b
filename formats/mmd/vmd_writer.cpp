#include <algorithm>
#include <cmath>
#include <set>

#include "base/code_page.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vmd_layout.h"

namespace odori {
namespace {

template <typename Key>
std::string name_bytes(const Track<Key>& track) {
  return track.stored_name.empty() ? encode(track.name, CodePage::kCp932) : track.stored_name;
}

void write_key(ByteWriter& out, const BoneKey& key) {
  const auto& [x, y, z] = key.translation_curves;
  vmd::CurveRows rows{};
  for (size_t channel = 0; const Curve& curve : {x, y, z, key.rotation_curve}) {
    rows[0][channel] = curve.x1;
    rows[0][channel + 4] = curve.y1;
    rows[0][channel + 8] = curve.x2;
    rows[0][channel + 12] = curve.y2;
    ++channel;
  }
  for (size_t row = 1; row < rows.size(); ++row)
    std::copy(rows[0].begin() + row, rows[0].end(), rows[row].begin());
  rows[0][2] = key.physics ? 0 : vmd::kPhysicsOff[0];
  rows[0][3] = key.physics ? 0 : vmd::kPhysicsOff[1];
  // Keep the switch from looking like old curve data. Nothing else reads this copy of the byte.
  if (!key.physics && std::array{rows[1][1], rows[1][2]} == vmd::kPhysicsOff) rows[1][2] = 0;

  out.write(key.frame);
  out.write_transform(key.value);
  out.write(rows);
}

void write_key(ByteWriter& out, const MorphKey& key) { out.write(key.frame, key.weight); }

void write_key(ByteWriter& out, const CameraKey& key) {
  out.write(key.frame, key.value.distance, key.value.target, key.value.rotation);
  const auto& [x, y, z] = key.target_curves;
  for (const Curve& curve : {x, y, z, key.rotation_curve, key.distance_curve, key.fov_curve}) {
    out.write(curve.x1, curve.x2, curve.y1, curve.y2);
  }
  out.write(static_cast<uint32_t>(std::lround(key.value.fov_degrees)), key.value.orthographic);
}

void write_key(ByteWriter& out, const LightKey& key) {
  out.write(key.frame, key.value.colour, key.value.direction);
}

void write_key(ByteWriter& out, const SelfShadowKey& key) {
  out.write(key.frame, key.value.mode, key.value.range);
}

template <typename Key>
void write_keys(ByteWriter& out, const std::vector<Key>& keys) {
  out.write_as<uint32_t>(keys.size());
  for (const Key& key : keys) write_key(out, key);
}

template <typename Key>
void write_tracks(ByteWriter& out, const std::vector<Track<Key>>& tracks) {
  out.write_as<uint32_t>(key_count(tracks));
  for (const Track<Key>& track : tracks) {
    const std::string name = name_bytes(track);
    for (const Key& key : track.keys) {
      out.write_field(name, kTrackNameBytes);
      write_key(out, key);
    }
  }
}

bool is_on_at(const std::vector<SwitchKey>& keys, uint32_t frame) {
  const auto after = std::ranges::upper_bound(keys, frame, {}, &SwitchKey::frame);
  return after == keys.begin() || std::prev(after)->on;
}

// A record states visibility and every IK switch at once, so there is one wherever any of them has a key.
void write_switches(ByteWriter& out, const Motion& motion) {
  std::set<uint32_t> frames;
  for (const SwitchKey& key : motion.visibility) frames.insert(key.frame);
  for (const Track<SwitchKey>& track : motion.ik_switches) {
    for (const SwitchKey& key : track.keys) frames.insert(key.frame);
  }
  out.write_as<uint32_t>(frames.size());
  for (const uint32_t frame : frames) {
    out.write(frame, is_on_at(motion.visibility, frame), static_cast<uint32_t>(motion.ik_switches.size()));
    for (const Track<SwitchKey>& track : motion.ik_switches) {
      out.write_field(name_bytes(track), kIkNameBytes);
      out.write(is_on_at(track.keys, frame));
    }
  }
}

}  // namespace

Bytes write_vmd(const Motion& motion) {
  ByteWriter out;
  out.write_field(vmd::kSignature2, vmd::kSignatureBytes);
  out.write_cp932(motion.model_name, 20);
  write_tracks(out, motion.bones);
  write_tracks(out, motion.morphs);
  write_keys(out, motion.camera);
  write_keys(out, motion.light);
  write_keys(out, motion.self_shadow);
  write_switches(out, motion);
  return out.finish();
}

}  // namespace odori
