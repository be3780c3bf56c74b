#include "tests/support/pmm_writer.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "base/code_page.h"
#include "base/text.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

template <typename Key>
std::vector<Key> from_frame_0(std::vector<Key> keys) {
  if (keys.empty() || keys.front().frame > 0) keys.insert(keys.begin(), Key{});
  return keys;
}

template <typename Item, typename Key>
std::vector<Track<Key>> tracks_for(const std::vector<Item>& items, const std::vector<Track<Key>>& loaded,
                                   size_t name_bytes) {
  std::vector<Track<Key>> tracks;
  std::set<const Track<Key>*> taken;
  for (const Item& item : items) {
    const std::string name = encode(item.name, CodePage::kCp932);
    const auto found = std::ranges::find_if(loaded, [&](const Track<Key>& track) {
      return track.name == item.name || track.stored_name == name.substr(0, name_bytes);
    });
    const bool has_keys = found != loaded.end() && taken.insert(&*found).second;
    tracks.push_back({item.name, name.substr(0, kProjectNameBytes),
                      from_frame_0(has_keys ? found->keys : std::vector<Key>{})});
  }
  return tracks;
}

template <typename Key>
Key key_holding(const std::vector<Key>& keys, uint32_t frame) {
  const auto after = std::ranges::upper_bound(keys, frame, {}, &Key::frame);
  return after == keys.begin() ? Key{} : *std::prev(after);
}

PmmLink link_holding(std::vector<PmmLink> links, BoneIndex bone, uint32_t frame) {
  std::erase_if(links, [&](const PmmLink& link) { return link.bone != bone; });
  return key_holding(links, frame);
}

class PmmWriter {
 public:
  explicit PmmWriter(const Show& show) : show_(show), is_old_(show.version == 1), dice_(show.seed) {}

  Bytes write() {
    out_.write_field(is_old_ ? "Polygon Movie maker 0001" : "Polygon Movie maker 0002", 30);
    out_.write(show_.output_size);
    pad(is_old_ ? 15 : 16);
    byte(show_.models.size());
    for (const PmmObject& model : show_.models) out_.write_cp932(model.motion.model_name, is_old_ ? 20 : 0);
    for (size_t model = 0; model < show_.models.size(); ++model)
      write_model(show_.models[model], show_.ik_goals[model]);
    write_view();
    pad(5);
    byte(show_.accessories.size());
    pad(100 * show_.accessories.size());
    for (const PmmObject& accessory : show_.accessories) write_accessory(accessory);
    write_settings();
    is_old_ ? write_old_tail() : write_tail();
    return out_.finish();
  }

 private:
  void pad(size_t bytes) { out_.write_bytes(Bytes(bytes)); }
  void byte(size_t value) { out_.write_as<uint8_t>(value); }
  void text(std::string_view bytes) {
    byte(bytes.size());
    out_.write_bytes(as_bytes(bytes));
  }
  void parent(const PmmLink& link) { out_.write(link.parent_slot, std::max(link.parent_bone, 0)); }
  void list(const std::vector<BoneIndex>& bones) {
    out_.write(count_of(bones));
    for (const BoneIndex bone : bones) out_.write(bone);
  }

  // Returns the index of each key of the first list.
  template <typename Key, typename WritePayload>
  std::vector<uint32_t> write_track(const std::vector<std::vector<Key>>& lists, WritePayload write_payload) {
    std::vector<std::pair<size_t, size_t>> others;
    std::vector<std::vector<uint32_t>> indices;
    for (const std::vector<Key>& keys : lists) {
      for (size_t key = 1; key < keys.size(); ++key) others.emplace_back(indices.size(), key);
      indices.emplace_back(keys.size(), indices.size());
    }
    if (show_.seed != 0) std::ranges::shuffle(others, dice_);
    for (uint32_t index = lists.size(); const auto& [head, key] : others) {
      indices[head][key] = index;
      index += 1 + (show_.seed == 0 ? 0 : dice_() % 3);
    }
    const auto write_key = [&](size_t head, size_t key) {
      const std::vector<uint32_t>& chain = indices[head];
      const uint32_t end = show_.loops_its_lists && chain.size() > 1 ? chain[1] : 0;
      out_.write(lists[head][key].frame, key == 0 ? 0 : chain[key - 1],
                 key + 1 < chain.size() ? chain[key + 1] : end);
      write_payload(lists[head][key]);
    };
    for (size_t head = 0; head < lists.size(); ++head) write_key(head, 0);
    out_.write(count_of(others));
    for (const auto& [head, key] : others) {
      out_.write(indices[head][key]);
      write_key(head, key);
    }
    return indices.empty() ? std::vector<uint32_t>{} : indices.front();
  }

  template <typename Key>
  static std::vector<std::vector<Key>> lists_of(const std::vector<Track<Key>>& tracks) {
    std::vector<std::vector<Key>> lists(tracks.size());
    std::ranges::transform(tracks, lists.begin(), &Track<Key>::keys);
    return lists;
  }

  void write_display_keys(const PmmObject& model, const std::vector<BoneIndex>& goals,
                          const std::vector<BoneIndex>& linkable) {
    std::set<uint32_t> frames{0};
    for (const SwitchKey& key : model.motion.visibility) frames.insert(key.frame);
    for (const PmmLink& link : model.links) frames.insert(link.frame);
    for (const Track<SwitchKey>& track : model.motion.ik_switches) {
      for (const SwitchKey& key : track.keys) frames.insert(key.frame);
    }
    std::vector<SwitchKey> keys;
    keys.reserve(frames.size());
    for (const uint32_t frame : frames)
      keys.push_back({frame, key_holding(model.motion.visibility, frame).on});
    write_track<SwitchKey>({keys}, [&](const SwitchKey& key) {
      out_.write(key.on);
      for (const BoneIndex goal : goals)
        out_.write(key_holding(model.motion.ik_switches[goal].keys, key.frame).on);
      for (const BoneIndex bone : linkable) parent(link_holding(model.links, bone, key.frame));
      pad(1);
    });
  }

  void write_model(PmmObject model, const std::vector<BoneIndex>& goals) {
    Motion& motion = model.motion;
    if (!motion.morphs.empty() && (is_old_ || has_extension(model.path, ".pmd")))
      motion.morphs.insert(motion.morphs.begin(), {"base", "base", {{}}});
    std::set<BoneIndex> linked{kNone};
    for (const PmmLink& link : model.links) linked.insert(link.bone);
    const std::vector linkable(linked.begin(), is_old_ ? linked.begin() : linked.end());

    byte(model.slot);
    is_old_ ? out_.write_cp932(motion.model_name, 20) : text(encode(motion.model_name, CodePage::kCp932));
    if (!is_old_) text("Name");
    out_.write_field(model.path, 256);
    if (!is_old_) {
      pad(1);
      out_.write(count_of(motion.bones));
      for (const Track<BoneKey>& track : motion.bones) text(track.stored_name);
      out_.write(count_of(motion.morphs));
      for (const Track<MorphKey>& track : motion.morphs) text(track.stored_name);
      list(goals);
      list(linkable);
    }
    byte(model.draw_order);
    pad(21);
    text("\1\1");
    pad(8);
    write_track(lists_of(motion.bones), [&](const BoneKey& key) {
      out_.write(key.translation_curves, key.rotation_curve);
      out_.write_transform(key.value);
      pad(1);
      if (!is_old_) out_.write(!key.physics);
    });
    write_track(lists_of(motion.morphs), [&](const MorphKey& key) { out_.write(key.weight, false); });
    write_display_keys(model, goals, linkable);
    for (const Track<BoneKey>& track : motion.bones) {
      out_.write_transform(track.keys.back().value);
      pad(is_old_ ? 6 : 3);
    }
    pad(4 * motion.morphs.size() + goals.size() + 16 * linkable.size());
    if (is_old_) return;
    out_.write(model.is_additive, model.outline_width, model.has_self_shadow);
    byte(model.calculation_order);
  }

  void write_view() {
    camera_indices_ = write_track<CameraKey>({from_frame_0(show_.view.camera)}, [&](const CameraKey& key) {
      out_.write(key.value.distance, key.value.target, key.value.rotation);
      if (!is_old_) parent(key_holding(show_.camera_links, key.frame));
      out_.write(key.target_curves, key.rotation_curve, key.distance_curve, key.fov_curve,
                 key.value.orthographic, static_cast<int32_t>(key.value.fov_degrees), false);
    });
    pad(37);
    write_track<LightKey>({from_frame_0(show_.view.light)}, [&](const LightKey& key) {
      out_.write(key.value.colour, key.value.direction, false);
    });
    pad(24);
  }

  void write_accessory(const PmmObject& accessory) {
    byte(accessory.slot);
    pad(100);
    out_.write_field(accessory.path, 256);
    byte(accessory.draw_order);
    write_track<AccessoryKey>({accessory.motion.accessory}, [&](const AccessoryKey& key) {
      const AccessoryState& state = key.value;
      byte(2 * std::lround(100 * (1 - state.opacity)) + state.is_visible);
      parent(key_holding(accessory.links, key.frame));
      out_.write(state.position, state.rotation, state.scale, state.has_shadows, false);
    });
    pad(38);
    if (!is_old_) out_.write(accessory.is_additive);
  }

  void write_settings() {
    const FrameRange loop = show_.loop.value_or(FrameRange{});
    pad(17);
    out_.write(show_.loop.has_value(), true, true, static_cast<int32_t>(loop.first),
               static_cast<int32_t>(loop.last), !show_.sound.empty());
    out_.write_field(show_.sound, 256);
    pad(12);
    out_.write_field(show_.background_video, 256);
    out_.write_as<int32_t>(!show_.background_video.empty());
    pad(12);
    out_.write_field(show_.background_picture, 256);
    out_.write(!show_.background_picture.empty(), false, show_.shows_axes, show_.has_ground_shadow, 60.0f, 0);
  }

  void write_self_shadow_keys() {
    write_track<SelfShadowKey>({from_frame_0(show_.view.self_shadow)}, [&](const SelfShadowKey& key) {
      out_.write(key.value.mode, key.value.range, false);
    });
  }

  void write_tail() {
    out_.write(show_.accessories_before_models, 1.0f, true, show_.physics_mode);
    pad(21);
    write_track<GravityKey>({from_frame_0(show_.gravity)}, [&](const GravityKey& key) {
      out_.write(key.value.has_noise, static_cast<int32_t>(key.value.noise), key.value.acceleration,
                 key.value.direction, false);
    });
    pad(5);
    write_self_shadow_keys();
    pad(12);
    out_.write(show_.has_black_background);
    pad(79);
  }

  void write_old_tail() {
    out_.write(show_.accessories_before_models, 1.0f);
    for (const auto* objects : {&show_.models, &show_.accessories}) {
      for (const PmmObject& object : *objects) out_.write(object.is_additive);
    }
    out_.write(1.0f, true, true);
    for (const PmmObject& model : show_.models) out_.write(model.outline_width);
    const Gravity gravity = key_holding(show_.gravity, 0).value;
    out_.write(true, show_.physics_mode, gravity.acceleration, static_cast<int32_t>(gravity.noise),
               gravity.direction, gravity.has_noise, true, SelfShadow{}.mode, SelfShadow{}.range);
    for (const PmmObject& model : show_.models) out_.write(model.has_self_shadow);
    out_.write(true);
    write_self_shadow_keys();
    out_.write(true, glm::ivec3(0), true, show_.has_black_background, true);
    const std::vector<CameraKey> camera = from_frame_0(show_.view.camera);
    for (size_t key = 0; key < camera.size(); ++key) {
      if (key > 0) out_.write(camera_indices_[key]);
      parent(key_holding(show_.camera_links, camera[key].frame));
      if (key == 0) out_.write(count_of(camera) - 1);
    }
    parent({});
  }

  const Show& show_;
  bool is_old_;
  std::mt19937 dice_;
  ByteWriter out_;
  std::vector<uint32_t> camera_indices_;
};

}  // namespace

PmmObject& Show::add_model(const Model& model, std::string_view path, const Motion& motion) {
  std::vector<BoneIndex>& goals = ik_goals.emplace_back(model.ik_chains.size());
  std::ranges::transform(model.ik_chains, goals.begin(), &IkChain::goal);
  return models.emplace_back(
      PmmObject{.slot = models.empty() ? 0 : models.back().slot + 1,
                .path = encode(path, CodePage::kCp932),
                .motion = {.model_name = model.name,
                           .bones = tracks_for(model.bones, motion.bones, kTrackNameBytes),
                           .morphs = tracks_for(model.morphs, motion.morphs, kTrackNameBytes),
                           .ik_switches = tracks_for(model.bones, motion.ik_switches, kIkNameBytes),
                           .visibility = motion.visibility},
                .draw_order = count_of(models) + 1,
                .calculation_order = count_of(models) + 1});
}

PmmObject& Show::add_accessory(std::string_view path, std::vector<AccessoryKey> keys) {
  return accessories.emplace_back(PmmObject{.slot = count_of(accessories),
                                            .path = encode(path, CodePage::kCp932),
                                            .motion = {.accessory = std::move(keys)},
                                            .draw_order = count_of(accessories)});
}

Bytes Show::written() const { return PmmWriter(*this).write(); }

Show kitchen_sink_show(int version) {
  Show show;
  show.version = version;
  show.seed = 1;
  show.output_size = {640, 480};
  const BoneIndex head = index_of(doll_model().bones, "頭");
  Motion motion = sway_motion();
  motion.visibility = {{70, false}, {80, true}};
  motion.ik_switches = {{.name = "左足ＩＫ", .keys = {{40, false}}}};
  show.add_model(doll_model(), R"(C:\MMD\UserFile\Model\doll.pmx)", motion).slot = 2;
  PmmObject& second = show.add_model(doll_model(), R"(C:\MMD\UserFile\Model\doll.pmx)");
  if (version == 2) second.links = {{10, head, 2, head}, {20, head, PmmLink::kGround}};
  second.outline_width = 2;
  show.add_accessory(R"(UserFile\Accessory\prop.x)",
                     {{}, {30, {.position = {1, 2, 3}, .scale = 2, .opacity = 0.5f}}})
      .links = {{30, kNone, 2, head}};
  show.add_accessory(R"(D:\MME\Diffusion7.x)", {{}, {10, {.is_visible = false}}}).is_additive = true;
  show.view = {.camera = {{}, {10, {.distance = -20}}, {20, {.fov_degrees = 45}}},
               .light = {{}, {5, {{1, 0, 0}, {0, -1, 0}}}},
               .self_shadow = {{}, {7, {2, 0.05f}}}};
  show.camera_links = {{10, kNone, 2, head}, {20}};
  show.gravity = {{0, {.acceleration = 5, .noise = 3, .has_noise = true}}};
  show.sound = "song.wav";
  show.loop = {3, 9};
  show.has_black_background = true;
  return show;
}

}  // namespace odori::test
