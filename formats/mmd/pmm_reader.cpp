// No section of a project has a length or a marker, so every field is read or counted. What only restores
// MMD's own window is skipped, and so is the state that was on the screen, as playback goes by the keys.
#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/code_page.h"
#include "base/text.h"
#include "formats/mmd/pmm.h"
#include "formats/mmd/pmm_tracks.h"
#include "formats/model/motion_repair.h"

namespace odori {
namespace {

constexpr std::string_view kPmmSignature = "Polygon Movie maker 000";

enum class PhysicsMode : uint8_t { kOff, kAlways, kByKeys };

// A key that may also name an outside parent.
template <typename Key>
struct LinkedKey {
  Key key;
  PmmLink link;
  uint32_t index = 0;
};

struct DisplayKey {
  SwitchKey visibility;
  ByteView ik_switches;
  ByteView parents;
};

void add_if_changed(std::vector<SwitchKey>& keys, SwitchKey key) {
  if (keys.empty() || keys.back().on != key.on) keys.push_back(key);
}

// `holding` is the last that was added for the same bone.
void add_if_changed(std::vector<PmmLink>& links, PmmLink link, PmmLink& holding) {
  if (link.parent_slot < 0) link.parent_bone = kNone;
  if (link.parent_slot < PmmLink::kGround) link.parent_slot = PmmLink::kNoSlot;
  if (link.frame > kMaxFrame ||
      std::tie(link.parent_slot, link.parent_bone) == std::tie(holding.parent_slot, holding.parent_bone))
    return;
  links.push_back(holding = link);
}

template <typename Key>
std::vector<Key> take_links(std::vector<LinkedKey<Key>> linked, std::vector<PmmLink>& links) {
  std::ranges::stable_sort(linked, {}, [](const LinkedKey<Key>& item) { return item.key.frame; });
  std::vector<Key> keys;
  keys.reserve(linked.size());
  for (PmmLink holding; LinkedKey<Key> & item : linked) {
    keys.push_back(item.key);
    item.link.frame = item.key.frame;
    add_if_changed(links, item.link, holding);
  }
  return keys;
}

// Only damage gives two the same slot. The first keeps it.
void give_each_a_slot(std::vector<PmmObject>& objects) {
  std::set<int32_t> taken;
  for (int32_t spare = UINT8_MAX; PmmObject & object : objects) {
    if (!taken.insert(object.slot).second) object.slot = ++spare;
  }
}

class PmmReader {
 public:
  explicit PmmReader(ByteView bytes) : bytes_(bytes), in_(bytes), tracks_(in_) {}

  Pmm read(Warnings& warnings) {
    read_header();
    read_models();
    read_view();
    read_accessories();
    try {
      read_settings();
      is_old() ? read_old_tail() : read_tail();
    } catch (const OverLimit&) {
      throw;
    } catch (const Error& error) {
      warnings.push_back(
          tr_format("{}; the project is opened without this and later settings", error.what()));
    }
    if (tracks_.broken_lists() > 0)
      warnings.push_back(tr_format("{} of its lists of keys loop or break off; each is played up to there",
                                   tracks_.broken_lists()));
    finish(warnings);
    return std::move(project_);
  }

 private:
  bool is_old() const { return project_.version == 1; }
  void skip(size_t bytes) { in_.take(bytes); }
  std::string path() { return std::string(in_.read_field(pmm::kPathBytes)); }
  std::string_view counted_text() {
    const std::string_view text = as_text(in_.take(in_.read<uint8_t>()));
    return text.substr(0, text.find('\0'));
  }

  Curve read_curve() {
    const auto [x1, y1, x2, y2] = in_.read<std::array<uint8_t, 4>>();
    return make_curve(x1, y1, x2, y2);
  }

  // Every key ends with whether it was selected.
  template <typename Key>
  Key end_key(Key key) {
    skip(1);
    return key;
  }

  void read_header() {
    const std::string_view signature = in_.read_field(30);
    if (!signature.starts_with(kPmmSignature) ||
        (!signature.ends_with("0001") && !signature.ends_with("0002")))
      in_.fail(tr("this is not an MMD project of version 1 or 2"));
    project_.version = signature.back() - '0';
    in_.read_into(project_.output_size);
    skip(is_old() ? 15 : 16);
  }

  void read_models() {
    in_.begin_section(N_("models"));
    const size_t count = in_.read_count<uint8_t>(pmm::kPathBytes);
    if (is_old()) skip(20 * count);
    while (project_.models.size() < count) read_model(project_.models.emplace_back());
  }

  template <typename Key>
  std::vector<Track<Key>> read_track_names(const Limit& limit) {
    const auto read_name = [&] {
      const std::string_view name = counted_text();
      return Track<Key>{decode(name, CodePage::kCp932), std::string(name)};
    };
    return in_.read_list<int32_t>(1, read_name, limit);
  }

  std::vector<BoneIndex> read_bone_list() {
    return in_.read_list<int32_t>(4, [&] { return in_.read<BoneIndex>(); },
                                  {kBoneLimit.counted, kBoneLimit.most + 1});
  }

  void read_model(PmmObject& model) {
    in_.begin_section(N_("models"));
    Motion& motion = model.motion;
    model.slot = in_.read<uint8_t>();
    model.calculation_order = count_of(project_.models);
    motion.model_name = decode(is_old() ? in_.read_field(20) : counted_text(), CodePage::kCp932);
    if (!is_old()) counted_text();
    model.path = path();
    std::vector<BoneIndex> ik_tracks;
    std::vector<BoneIndex> linkable;
    if (!is_old()) {
      skip(1);
      motion.bones = read_track_names<BoneKey>(kBoneLimit);
      motion.morphs = read_track_names<MorphKey>(kMorphLimit);
      ik_tracks = read_bone_list();
      linkable = read_bone_list();
      motion.lists_every_track = true;
      for (const Track<BoneKey>& bone : motion.bones)
        motion.ik_switches.push_back({bone.name, bone.stored_name});
    }
    model.draw_order = in_.read<uint8_t>();
    skip(21);
    skip(in_.read<uint8_t>() + 8);
    if (is_old()) ik_tracks = make_old_tracks(model);

    read_bone_and_morph_keys(motion);
    read_display_keys(ik_tracks, linkable, model);
    skip((is_old() ? 34 : 31) * motion.bones.size() + 4 * motion.morphs.size() + ik_tracks.size() +
         16 * linkable.size());
    if (is_old()) return;
    model.is_additive = in_.read_flag();
    in_.read_into(model.outline_width);
    model.has_self_shadow = in_.read_flag();
    model.calculation_order = in_.read<uint8_t>();
  }

  // Returns the track of each IK switch.
  std::vector<BoneIndex> make_old_tracks(PmmObject& model) {
    const std::optional<pmm::Counts> counts = pmm::infer_counts(bytes_.last(in_.bytes_left()));
    if (!counts)
      in_.fail(tr_format("the keys of {} are damaged or cut short",
                         printable(decode(model.path, CodePage::kCp932))));
    model.motion.bones.resize(counts->bones);
    model.motion.morphs.resize(counts->morphs);
    model.motion.ik_switches.resize(counts->chains);
    std::vector<BoneIndex> tracks;
    while (tracks.size() < counts->chains) tracks.push_back(count_of(tracks));
    return tracks;
  }

  template <typename Key, typename ReadKey>
  void read_keys_of(std::vector<Track<Key>>& tracks, size_t payload_bytes, ReadKey read_key) {
    for (size_t track = 0; std::vector<Key> & keys : tracks_.read(tracks.size(), payload_bytes, read_key))
      tracks[track++].keys = std::move(keys);
  }

  void read_bone_and_morph_keys(Motion& motion) {
    in_.begin_section(N_("bone keys"));
    read_keys_of(motion.bones, 45, [&](uint32_t frame, uint32_t /*index*/) {
      BoneKey key{.frame = frame,
                  .translation_curves = {read_curve(), read_curve(), read_curve()},
                  .rotation_curve = read_curve()};
      key.value = in_.read_transform();
      skip(1);
      key.physics = is_old() || !in_.read_flag();
      return key;
    });
    in_.begin_section(N_("morph keys"));
    read_keys_of(motion.morphs, 5, [&](uint32_t frame, uint32_t /*index*/) {
      return end_key(MorphKey{frame, in_.read<float>()});
    });
  }

  void read_display_keys(std::span<const BoneIndex> ik_tracks, std::span<const BoneIndex> linkable,
                         PmmObject& model) {
    in_.begin_section(N_("visibility and IK keys"));
    std::vector<DisplayKey> keys =
        tracks_.read(2 + ik_tracks.size() + 8 * linkable.size(), [&](uint32_t frame, uint32_t /*index*/) {
          return end_key(DisplayKey{
              {frame, in_.read_flag()}, in_.take(ik_tracks.size()), in_.take(8 * linkable.size())});
        });
    std::ranges::stable_sort(keys, {}, [](const DisplayKey& key) { return key.visibility.frame; });
    Motion& motion = model.motion;
    std::vector<PmmLink> holding(linkable.size());
    for (const auto& [visibility, ik_switches, parents] : keys) {
      motion.visibility.push_back(visibility);
      for (size_t chain = 0; chain < ik_tracks.size(); ++chain) {
        if (is_index_into(motion.ik_switches, ik_tracks[chain]))
          add_if_changed(motion.ik_switches[ik_tracks[chain]].keys,
                         {visibility.frame, ik_switches[chain] != 0});
      }
      ByteReader in(parents);
      for (size_t entry = 0; entry < linkable.size(); ++entry)
        add_if_changed(model.links,
                       {visibility.frame, linkable[entry], in.read<int32_t>(), in.read<int32_t>()},
                       holding[entry]);
      require_within(kLinkLimit, model.links.size());
    }
  }

  LinkedKey<CameraKey> read_camera_key(uint32_t frame, uint32_t index) {
    LinkedKey<CameraKey> linked{.key = {frame}, .index = index};
    CameraKey& key = linked.key;
    in_.read_into(key.value.distance, key.value.target, key.value.rotation);
    if (!is_old()) in_.read_into(linked.link.parent_slot, linked.link.parent_bone);
    key.target_curves = {read_curve(), read_curve(), read_curve()};
    for (Curve* curve : {&key.rotation_curve, &key.distance_curve, &key.fov_curve}) *curve = read_curve();
    key.value.orthographic = in_.read_flag();
    key.value.fov_degrees = static_cast<float>(in_.read<int32_t>());
    return end_key(linked);
  }

  void read_view() {
    in_.begin_section(N_("camera keys"));
    camera_ = tracks_.read(58, [&](uint32_t frame, uint32_t index) { return read_camera_key(frame, index); });
    skip(37);
    in_.begin_section(N_("light keys"));
    project_.view.light = tracks_.read(25, [&](uint32_t frame, uint32_t /*index*/) {
      return end_key(LightKey{frame, {in_.read<glm::vec3>(), in_.read<glm::vec3>()}});
    });
    skip(24);
  }

  LinkedKey<AccessoryKey> read_accessory_key(uint32_t frame) {
    LinkedKey<AccessoryKey> linked{.key = {frame}};
    AccessoryState& state = linked.key.value;
    const auto show = in_.read<uint8_t>();
    state.is_visible = (show & 1) != 0;
    state.opacity = std::max(1 - static_cast<float>(show >> 1) / 100, 0.0f);
    in_.read_into(linked.link.parent_slot, linked.link.parent_bone, state.position, state.rotation,
                  state.scale);
    state.has_shadows = in_.read_flag();
    return end_key(linked);
  }

  void read_accessories() {
    constexpr size_t kNameBytes = 100;
    in_.begin_section(N_("accessories"));
    skip(5);
    project_.accessories.resize(in_.read_count<uint8_t>(pmm::kPathBytes));
    skip(kNameBytes * project_.accessories.size());
    for (PmmObject& accessory : project_.accessories) {
      accessory.slot = in_.read<uint8_t>();
      skip(kNameBytes);
      accessory.path = path();
      accessory.draw_order = in_.read<uint8_t>();
      accessory.motion.accessory = take_links(
          tracks_.read(39, [&](uint32_t frame, uint32_t /*index*/) { return read_accessory_key(frame); }),
          accessory.links);
      require_within(kLinkLimit, accessory.links.size());
      skip(38);
      accessory.is_additive = !is_old() && in_.read_flag();
    }
  }

  void read_settings() {
    in_.begin_section(N_("settings"));
    skip(17);
    const auto [repeats, has_one_end, has_other_end] = in_.read<std::array<uint8_t, 3>>();
    const FrameRange range{in_.read<int32_t>(), in_.read<int32_t>()};
    if (repeats != 0 && has_one_end != 0 && has_other_end != 0 && range.first >= 0 && range.size() > 1 &&
        std::cmp_less_equal(range.last, kMaxFrame))
      project_.loop = range;
    const bool has_sound = in_.read_flag();
    if (std::string name = path(); has_sound) project_.sound = std::move(name);
    skip(12);
    if (std::string name = path(); in_.read<int32_t>() != 0) project_.background_video = std::move(name);
    skip(12);
    if (std::string name = path(); in_.read_flag()) project_.background_picture = std::move(name);
    skip(1);
    project_.shows_axes = in_.read_flag();
    project_.has_ground_shadow = in_.read_flag();
    skip(8);
  }

  void read_self_shadow_keys() {
    in_.begin_section(N_("self shadow keys"));
    project_.view.self_shadow = tracks_.read(6, [&](uint32_t frame, uint32_t /*index*/) {
      return end_key(SelfShadowKey{frame, {std::min<uint8_t>(in_.read<uint8_t>(), 2), in_.read<float>()}});
    });
    in_.begin_section(N_("settings"));
  }

  void read_tail() {
    in_.read_into(project_.accessories_before_models);
    skip(5);
    in_.read_into(physics_mode_);
    skip(21);
    gravity_ = tracks_.read(22, [&](uint32_t frame, uint32_t /*index*/) {
      GravityKey key{frame, {.has_noise = in_.read_flag()}};
      key.value.noise = static_cast<float>(in_.read<int32_t>());
      in_.read_into(key.value.acceleration, key.value.direction);
      return end_key(key);
    });
    skip(5);
    read_self_shadow_keys();
    skip(12);
    project_.has_black_background = in_.read_flag();
  }

  // It grew with each release of MMD, so it may end before any step.
  void read_old_tail() {
    const auto goes_on = [&] { return !in_.at_end() && in_.read<uint8_t>() == 1; };
    if (in_.at_end()) return;
    in_.read_into(project_.accessories_before_models);
    skip(4);
    for (auto* objects : {&project_.models, &project_.accessories}) {
      for (PmmObject& object : *objects) object.is_additive = in_.read_flag();
    }
    if (in_.at_end()) return;
    skip(5);
    if (!goes_on()) return;
    for (PmmObject& model : project_.models) in_.read_into(model.outline_width);
    if (!goes_on()) return;
    read_old_physics();
    if (!goes_on()) return;
    project_.view.self_shadow = {{0, {std::min<uint8_t>(in_.read<uint8_t>(), 2), in_.read<float>()}}};
    for (PmmObject& model : project_.models) model.has_self_shadow = in_.read_flag();
    if (!goes_on()) return;
    read_self_shadow_keys();
    if (!goes_on()) return;
    skip(12);
    if (!goes_on()) return;
    project_.has_black_background = in_.read_flag();
    if (goes_on()) read_old_camera_links();
  }

  void read_old_physics() {
    Gravity gravity;
    in_.read_into(physics_mode_, gravity.acceleration);
    gravity.noise = static_cast<float>(in_.read<int32_t>());
    in_.read_into(gravity.direction);
    gravity.has_noise = in_.read_flag();
    gravity_ = {{0, gravity}};
  }

  void read_old_camera_links() {
    std::map<uint32_t, PmmLink> by_key;
    const auto read_link = [&](PmmLink& link) { in_.read_into(link.parent_slot, link.parent_bone); };
    read_link(by_key[0]);
    // Some releases may leave the list out where the first key follows nothing. The -1 after it is then no
    // count.
    const auto count = in_.read<int32_t>();
    for (int32_t left = count; left > 0; --left) read_link(by_key[in_.read<uint32_t>()]);
    for (LinkedKey<CameraKey>& key : camera_) key.link = by_key[key.index];
  }

  void finish_model(PmmObject& model, Warnings& warnings) const {
    Motion& motion = model.motion;
    if (std::ranges::any_of(gravity_, [](const GravityKey& key) {
          const Gravity& set = key.value;
          return set.has_noise || set.acceleration != Gravity{}.acceleration ||
                 set.direction != Gravity{}.direction;
        }))
      motion.gravity = gravity_;
    for (Track<BoneKey>& track : motion.bones) {
      for (BoneKey& key : track.keys) key.physics |= physics_mode_ == PhysicsMode::kAlways;
    }
    if (!(model.outline_width >= 0)) model.outline_width = 1;
    // Nameless tracks must keep their places too.
    const bool is_named = std::exchange(motion.lists_every_track, true);
    repair_motion(motion, warnings);
    motion.lists_every_track = is_named;
  }

  void finish(Warnings& warnings) {
    // Every model gets its own copy of these.
    require_within(kKeyLimit, gravity_.size() * project_.models.size());
    project_.has_physics = physics_mode_ != PhysicsMode::kOff;

    project_.view.camera = take_links(std::move(camera_), project_.camera_links);
    require_within(kLinkLimit, project_.camera_links.size());
    repair_motion(project_.view, warnings);
    give_each_a_slot(project_.models);
    give_each_a_slot(project_.accessories);
    for (PmmObject& model : project_.models) finish_model(model, warnings);
    for (PmmObject& accessory : project_.accessories) repair_motion(accessory.motion, warnings);
  }

  ByteView bytes_;
  ByteReader in_;
  pmm::TrackReader tracks_;
  Pmm project_;
  std::vector<LinkedKey<CameraKey>> camera_;
  std::vector<GravityKey> gravity_;
  PhysicsMode physics_mode_ = PhysicsMode::kByKeys;
};

template <typename Key, typename Item>
void name_after(const std::vector<Item>& items, std::vector<Track<Key>>& tracks) {
  tracks.resize(items.size());
  for (size_t index = 0; index < items.size(); ++index) {
    tracks[index].name = items[index].name;
    tracks[index].stored_name = encode(items[index].name, CodePage::kCp932).substr(0, kProjectNameBytes);
  }
}

}  // namespace

bool looks_like_pmm(ByteView start) { return as_text(start).starts_with("Polygon Movie maker"); }

Pmm read_pmm(ByteView bytes, Warnings& warnings) { return PmmReader(bytes).read(warnings); }

bool name_tracks(const Model& model, Motion& motion) {
  // A PMD's first morph is only a table for the others, and a Model leaves it out.
  if (!motion.morphs.empty()) motion.morphs.erase(motion.morphs.begin());
  const bool fits = motion.bones.size() == model.bones.size() && motion.morphs.size() == model.morphs.size();
  name_after(model.bones, motion.bones);
  name_after(model.morphs, motion.morphs);
  std::vector<Track<SwitchKey>> by_chain = std::exchange(motion.ik_switches, {});
  name_after(model.bones, motion.ik_switches);
  for (size_t chain = 0; chain < std::min(by_chain.size(), model.ik_chains.size()); ++chain)
    motion.ik_switches[model.ik_chains[chain].goal].keys = std::move(by_chain[chain].keys);
  motion.lists_every_track = true;
  return fits;
}

}  // namespace odori
