#include "player/analysis/bake.h"

#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "base/code_page.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/thread_pool.h"
#include "base/translation.h"
#include "formats/mmd/vmd.h"
#include "physics/settings/chains.h"
#include "player/analysis/thinning.h"
#include "player/animation/bones.h"
#include "player/animation/ik/chains.h"
#include "player/animation/keys.h"
#include "player/animation/merging.h"
#include "player/animation/morphs.h"
#include "player/runtime/swing_warnings.h"

namespace odori {
namespace {

// Adds a track for each list that has keys.
template <typename Item, typename Key>
void add_tracks(const std::vector<Item>& items, std::vector<std::vector<Key>> keys, const char* kind,
                std::vector<Track<Key>>& tracks, Warnings& warnings) {
  const std::vector<int32_t> firsts = first_namesakes(items);
  std::vector<std::string> colliding;
  std::vector<std::string> unspellable;
  for (int32_t index = 0; index < count_of(items); ++index) {
    if (keys[index].empty()) continue;
    const std::string& name = items[index].name;
    tracks.push_back(
        {.name = firsts[index] == index ? name : track_alias(name, index), .keys = std::move(keys[index])});
    if (firsts[index] != index)
      (firsts[index] == kNone ? unspellable : colliding)
          .push_back(tr_format("{} to {}", name, tracks.back().name));
  }
  for (const auto& [renamings, cause] :
       {std::pair(&colliding, tr("collide with others when cut to a VMD's 15 bytes, which odori mend cures")),
        std::pair(&unspellable, tr("cannot be spelt in a VMD"))}) {
    if (renamings->empty()) continue;
    warnings.push_back(
        printable(tr_format("the names of {} {} {}, so only odori plays their keys; for MMD, rename {}",
                            renamings->size(), tr(kind), cause, list_some(*renamings, 4))));
  }
}

// The scene gives the warnings of binding.
BoundModel bind_for_baking(const ModelEntry& entry, const BakePlan& plan) {
  Warnings unheard;
  BoundModel bound_model = bind_model(entry, unheard, plan.ik);
  bound_model.neighbours = plan.neighbours;
  bound_model.links = plan.links;
  // Such a dance has its IK off, but keeps its foot goals on its feet.
  if (plan.keeps_ik && has_retargeted_dance(entry.motions)) {
    for (const BodySide& side : find_humanoid(entry.prepared->model(), entry.ik_settings->names).sides) {
      for (const BoneIndex goal : {side.foot_goal, side.toe_goal}) {
        if (const int32_t chain = chain_with_goal(entry.prepared->model(), goal); chain != kNone)
          bound_model.clip.ik_switches[chain].clear();
      }
    }
  }
  return bound_model;
}

template <typename Key>
size_t count_keys(const std::vector<std::vector<Key>>& tracks) {
  size_t count = 0;
  for (const std::vector<Key>& keys : tracks) count += keys.size();
  return count;
}

// By bone: whether its swing is left to MMD, though that of other parts is baked.
std::vector<bool> find_unbaked(const ModelEntry& entry, const BakePlan& plan) {
  std::vector<bool> is_unbaked(entry.prepared->model().bones.size());
  if (!plan.parts) return is_unbaked;
  const SwingSettings& settings = *entry.swing_settings;
  std::vector<std::string> names(settings.parts.size());
  std::ranges::transform(settings.parts, names.begin(), &Part::name);
  for (const std::string& name : *plan.parts) {
    if (std::ranges::count(names, name) == 0)
      throw Error(
          about_file(entry.prepared->asset->path.filename(),
                     tr_format("it has no part called \"{}\", but it has {}", name, list_some(names, 30))));
  }
  const std::vector<BodyIndex> drivers = find_drivers(entry.prepared->model());
  for (BoneIndex bone = 0; bone < count_of(drivers); ++bone) {
    const SwingBone* swinging = find_swing_bone(settings, bone);
    is_unbaked[bone] = swinging ? !plan.parts->contains(names[swinging->part]) : drivers[bone] != kNone;
  }
  return is_unbaked;
}

int64_t last_frame_of(const ModelEntry& entry, const BoundModel& bound_model) {
  const FaceActing& face = bound_model.adjustments.face;
  const bool dances = std::ranges::any_of(
      entry.motions, [](const MotionSource& source) { return is_moving_dance(source->motion); });
  int64_t last = std::max(bound_model.clip.last_frame, face.lips && !dances ? face.last_frame_of_lips() : 0);
  // It moves for as long as anything that it hangs from does.
  std::set<const BoundModel*> seen;
  for (std::vector waiting{&bound_model}; !waiting.empty();) {
    const BoundModel* model = waiting.back();
    waiting.pop_back();
    for (const BoundLink& link : model->links) {
      last = std::max<int64_t>({last, link.frame, link.parent ? link.parent->clip.last_frame : 0});
      if (link.parent && seen.insert(link.parent.get()).second) waiting.push_back(link.parent.get());
    }
  }
  return last;
}

// Those whose weights are not just the motion's.
std::map<MorphIndex, std::vector<MorphKey>> acted_morphs(const BoundModel& bound_model) {
  const Adjustments& adjustments = bound_model.adjustments;
  std::map<MorphIndex, std::vector<MorphKey>> acted;
  for (const MorphIndex vowel : bound_model.face.vowels) {
    if (adjustments.face.lips) acted[vowel];
  }
  if (adjustments.face.blinks) acted[bound_model.face.blink];
  for (const PoseFix& fix : adjustments.fixes) {
    for (const auto& [morph, weight] : fix.morphs) acted[morph];
  }
  acted.erase(kNone);
  return acted;
}

class Baker {
 public:
  Baker(const ModelEntry& entry, const BakePlan& plan, Progress& progress)
      : entry_(entry),
        model_(entry.prepared->model()),
        plan_(plan),
        progress_(progress),
        actor_(bind_for_baking(entry, plan), plan.physics),
        clip_(actor_.bound_model().clip),
        skeleton_(actor_.bound_model().skeleton),
        frames_(plan.frames.value_or(FrameRange{0, last_frame_of(entry_, actor_.bound_model())})),
        samples_(model_.bones.size(), {static_cast<uint32_t>(frames_.first)}),
        switches_(model_.ik_chains.size()),
        is_unbaked_(find_unbaked(entry, plan)),
        acted_(acted_morphs(actor_.bound_model())),
        looking_(model_) {}

  Bake bake() {
    const int64_t frames = frames_.last - frames_.first + 1;
    progress_.expect(3 * frames);
    Pose keyed(model_);
    Pose morphed(model_);
    for (auto frame = static_cast<uint32_t>(frames_.first); std::cmp_less_equal(frame, frames_.last);
         ++frame) {
      actor_.pose_at(frame);
      sample_keys(actor_.bound_model(), frame, keyed);
      morphed = keyed;
      resolve_morph_weights(model_, morphed);
      apply_bone_morphs(model_, morphed);
      observe(frame, keyed, morphed);
      progress_.add(2);
    }
    std::ranges::move(blow_up_warnings(actor_), std::back_inserter(bake_.warnings));
    warn_of_baked_chains();
    const Motion motion = make_motion();
    bake_.keys = key_count(motion.bones);
    bake_.tracks = motion.bones.size();
    bake_.file = write_vmd(motion);
    check();
    if (bake_.worst_error > std::max(3 * tolerance_, 0.1f))
      bake_.warnings.push_back(
          tr_format("played again, {} is {:.2f} from its place on frame {}, which can be seen",
                    bake_.worst_bone, bake_.worst_error, bake_.worst_frame));
    return std::move(bake_);
  }

 private:
  bool bakes_swing_of(size_t bone) const { return plan_.physics != Physics::kOff && !is_unbaked_[bone]; }

  // MMD knows only the model's own chains, and only its own solver.
  bool is_left_to_mmd(const PreparedChain& chain) const {
    ChainSettings own = entry_.ik_document->defaults().chains[chain.index];
    const ChainSettings& used = entry_.ik_settings->chains[chain.index];
    own.state = used.state;
    own.softening = used.softening;
    return plan_.keeps_ik && own == used && solver_used_by(chain) == IkSolver::kCcd;
  }

  void warn_of_baked_chains() {
    std::vector<std::string> goals;
    for (const PreparedChain& chain : skeleton_.chains) {
      if (plan_.keeps_ik && chain.goal != kNone && !is_left_to_mmd(chain))
        goals.push_back(model_.bones[chain.goal].name);
    }
    if (!goals.empty())
      bake_.warnings.push_back(
          printable(tr_format("MMD would solve {} in another way than you have set, so those are baked; "
                              "odori mend puts IK settings into the model",
                              list_some(goals, 4))));
  }

  // A root takes on what the whole model's outside parents do.
  Transform local_to_bake(BoneIndex bone, const Pose& pose) const {
    if (plan_.links.empty() || skeleton_.parents[bone] != kNone) return pose.local[bone];
    return {pose.model_from_bone[bone].rotation, pose.place_of(bone) - skeleton_.rest_offsets[bone]};
  }

  // `keyed` and `morphed` are the frame before its bone morphs and after, neither with links or IK.
  void observe(uint32_t frame, const Pose& keyed, const Pose& morphed) {
    const bool looks = entry_.adjustments.face.looks_at_camera && !plan_.eye_places.empty();
    if (looks)
      actor_.look_at(plan_.eye_places[std::min<size_t>(frame, plan_.eye_places.size() - 1)],
                     plan_.may_turn_head, looking_);
    const Pose& pose = looks ? looking_ : actor_.pose();
    for (auto& [morph, keys] : acted_) keys.push_back({frame, keyed.keyed_morph_weights[morph]});
    for (BoneIndex bone = 0; bone < count_of(model_.bones); ++bone) {
      // The append and the bone morphs will be added again when it is played.
      const Transform appended = appended_share(skeleton_, bone, pose);
      const Transform local = local_to_bake(bone, pose);
      const Transform own{local.rotation * glm::conjugate(appended.rotation),
                          local.translation - appended.translation};
      samples_[bone].values.push_back(
          is_unbaked_[bone] ? keyed.own[bone] : without_bone_morphs(own, keyed.own[bone], morphed.own[bone]));
      places_.push_back(plan_.links.empty() ? inverse(pose.placement) * pose.place_of(bone)
                                            : pose.place_of(bone));
    }
    for (const PreparedChain& chain : skeleton_.chains) {
      if (chain.goal == kNone) continue;
      const bool is_on = is_left_to_mmd(chain) && is_switched_on(chain, pose);
      std::vector<SwitchKey>& keys = switches_[chain.index];
      if (keys.empty() || keys.back().on != is_on) keys.push_back({keys.empty() ? 0 : frame, is_on});
      if (!is_on) continue;
      for (const PreparedChain::Link& link : chain.links)
        samples_[link.bone].values.back() = keyed.own[link.bone];
    }
  }

  void measure_levers() {
    for (BoneIndex bone = 0; bone < count_of(model_.bones); ++bone) {
      const Box& skin = entry_.prepared->bone_boxes[bone];
      samples_[bone].lever = std::max(skin.empty() ? 0 : glm::length(skin.size()) / 2, entry_.skin->unit);
    }
    for (const auto [bone, kind] : skeleton_.steps | std::views::reverse) {
      const bool is_append = kind == BoneStep::Kind::kAppend;
      const BoneIndex leader = is_append ? skeleton_.appends[bone].source : skeleton_.parents[bone];
      if (leader == kNone) continue;
      float away = 0;
      for (const Transform& value : samples_[bone].values)
        away = std::max(away, glm::length(skeleton_.rest_offsets[bone] + value.translation));
      const float lever = is_append ? samples_[bone].lever * std::abs(skeleton_.appends[bone].ratio)
                                    : samples_[bone].lever + away;
      samples_[leader].lever = std::max(samples_[leader].lever, lever);
    }
  }

  // Errors add up along a chain. By bone: the most thinned bones on any way from a root to a tip through it.
  std::vector<int> count_sharers(const std::vector<uint8_t>& is_thinned) const {
    std::vector<int> counts(model_.bones.size());
    for (const BoneIndex bone : entry_.skin->parents_first) {
      const BoneIndex parent = skeleton_.parents[bone];
      counts[bone] = is_thinned[bone] + (parent == kNone ? 0 : counts[parent]);
    }
    for (const BoneIndex bone : entry_.skin->parents_first | std::views::reverse) {
      if (const BoneIndex parent = skeleton_.parents[bone]; parent != kNone)
        counts[parent] = std::max(counts[parent], counts[bone]);
    }
    return counts;
  }

  // A foot that drifts is seen long before hair that does, so the legs take less of a raised tolerance.
  float tolerance_of(BoneIndex keyed) const {
    bool places_a_foot = false;
    for (const Side side : {Side::kLeft, Side::kRight}) {
      for (const HumanBone end : {HumanBone::kAnkle, HumanBone::kFootGoal, HumanBone::kToeGoal}) {
        const BoneIndex foot = model_.humanoid.bone(end, side);
        places_a_foot = places_a_foot || keyed == foot || is_above(model_, keyed, foot);
      }
    }
    return places_a_foot ? std::max(plan_.tolerance, tolerance_ / 10) : tolerance_;
  }

  // A bone keeps the keys and curves that its author gave it, wherever those can still say what it does.
  std::vector<std::vector<BoneKey>> bone_keys() {
    const float exact = std::min(tolerance_ / 20, 1e-3f);
    // Once the tolerance has had to rise, the author's keys may be too many as well.
    const bool thins_all = tolerance_ > plan_.tolerance;
    std::vector<std::vector<BoneKey>> keys(model_.bones.size());
    std::vector<uint8_t> is_thinned(model_.bones.size());
    for_each_in_parallel(keys.size(), [&](size_t bone) {
      keys[bone] = resample_keys(clip_.bones[bone], samples_[bone]);
      is_thinned[bone] = (thins_all && keys[bone].size() > samples_[bone].values.size() / 4 + 2) ||
                         worst_error_of(keys[bone], samples_[bone]) > exact ||
                         (clip_.bones[bone].empty() && !clip_.physics_switches[bone].empty());
    });
    const std::vector<int> sharers = count_sharers(is_thinned);
    for_each_in_parallel(keys.size(), [&](size_t bone) {
      progress_.add(0);
      if (is_thinned[bone])
        keys[bone] = thin_to_keys(
            samples_[bone], tolerance_of(static_cast<BoneIndex>(bone)) / static_cast<float>(sharers[bone]),
            clip_.physics_switches[bone]);
    });

    const std::vector<BodyIndex> drivers = find_drivers(model_);
    for (size_t bone = 0; bone < keys.size(); ++bone) {
      if (frames_.first > 0) keys[bone].insert(keys[bone].begin(), {0, keys[bone].front().value});
      for (BoneKey& key : keys[bone])
        key.physics = bakes_swing_of(bone)
                          ? drivers[bone] == kNone &&
                                !find_swing_bone(*entry_.swing_settings, static_cast<BoneIndex>(bone))
                          : switch_at(clip_.physics_switches[bone], key.frame);
      if (!moves(Track<BoneKey>{.keys = keys[bone]}) && std::ranges::all_of(keys[bone], &BoneKey::physics))
        keys[bone].clear();
    }
    return keys;
  }

  std::vector<std::vector<BoneKey>> few_enough_bone_keys() {
    constexpr float kWidestTolerance = 100;
    const size_t most = plan_.limits_keys ? plan_.most_bone_keys : kKeyLimit.most;
    measure_levers();
    std::vector<std::vector<BoneKey>> keys = bone_keys();
    while (count_keys(keys) > most && tolerance_ < kWidestTolerance) {
      // The number of keys falls with about the cube root of the tolerance.
      const float excess = static_cast<float>(count_keys(keys)) / static_cast<float>(most);
      tolerance_ = std::max(tolerance_, 1e-3f) * std::clamp(excess * excess * excess, 1.4f, 10.0f);
      keys = bone_keys();
    }
    if (tolerance_ > plan_.tolerance)
      bake_.warnings.push_back(
          tr_format("to stay within {} bone keys, the tolerance was raised to {:.3f}; baking fewer parts or "
                    "frames needs less",
                    most, tolerance_));
    return keys;
  }

  std::vector<std::vector<MorphKey>> few_enough_morph_keys() {
    std::vector<std::vector<MorphKey>> all = clip_.morphs;
    for (const auto& [morph, samples] : acted_) all[morph] = thin_morph_keys(samples, 0.004f);
    for (const auto& [morph, weight] : entry_.adjustments.morphs) all[morph] = {{0, weight}};
    std::vector<std::vector<MorphKey>> keys = all;
    float tolerance = 0;
    while (plan_.limits_keys && count_keys(keys) > plan_.most_morph_keys && tolerance < 1) {
      tolerance = std::max(1.5f * tolerance, 0.001f);
      std::ranges::transform(all, keys.begin(), [&](const std::vector<MorphKey>& track) {
        return thin_morph_keys(track, tolerance);
      });
    }
    if (tolerance > 0)
      bake_.warnings.push_back(tr_format("to stay within {} morph keys, a morph may be off by {:.3f}",
                                         plan_.most_morph_keys, tolerance));
    return keys;
  }

  Motion make_motion() {
    Motion motion{.model_name = model_.name, .visibility = clip_.visibility};
    add_tracks(model_.bones, few_enough_bone_keys(), N_("bones"), motion.bones, bake_.warnings);
    add_tracks(model_.morphs, few_enough_morph_keys(), N_("morphs"), motion.morphs, bake_.warnings);
    for (size_t chain = 0; chain < switches_.size(); ++chain) {
      const std::string& goal = model_.bones[model_.ik_chains[chain].goal].name;
      if (index_of(motion.ik_switches, goal) == kNone)
        motion.ik_switches.push_back({.name = goal, .keys = switches_[chain]});
    }
    return motion;
  }

  // From the file's bytes, and with none of the user's settings.
  void check() {
    Warnings unheard;
    ModelEntry plain = entry_;
    plain.adjustments = {};
    plain.retarget = {};
    plain.ik_settings = std::make_shared<IkSettings>(entry_.ik_document->defaults());
    plain.motions = {
        std::make_shared<const MotionAsset>(MotionAsset{.motion = read_vmd(bake_.file, unheard)})};
    Actor replay(bind_model(plain, unheard), Physics::kOff);
    std::vector<BoneIndex> unbaked;
    for (BoneIndex bone = 0; bone < count_of(model_.bones); ++bone) {
      if (is_unbaked_[bone]) unbaked.push_back(bone);
    }
    std::vector<bool> is_left(model_.bones.size());
    for (const BoneStep step : steps_affected_by(skeleton_, unbaked)) is_left[step.bone] = true;
    const glm::vec3* place = places_.data();
    for (auto frame = static_cast<uint32_t>(frames_.first); std::cmp_less_equal(frame, frames_.last);
         ++frame) {
      replay.pose_at(frame);
      for (BoneIndex bone = 0; bone < count_of(model_.bones); ++bone) {
        const float error = glm::distance(replay.pose().place_of(bone), *place++);
        if (error <= bake_.worst_error || is_left[bone]) continue;
        bake_.worst_error = error;
        bake_.worst_bone = printable(model_.bones[bone].name);
        bake_.worst_frame = frame;
      }
      progress_.add();
    }
  }

  const ModelEntry& entry_;
  const Model& model_;
  const BakePlan& plan_;
  Progress& progress_;
  Bake bake_;
  float tolerance_ = plan_.tolerance;
  Actor actor_;
  const Clip& clip_;
  const Skeleton& skeleton_;
  FrameRange frames_;
  std::vector<BoneSamples> samples_;              // By bone.
  std::vector<std::vector<SwitchKey>> switches_;  // By chain.
  std::vector<bool> is_unbaked_;                  // By bone.
  std::map<MorphIndex, std::vector<MorphKey>> acted_;
  Pose looking_;
  std::vector<glm::vec3> places_;  // By frame, then by bone.
};

}  // namespace

Bake bake_entry(ModelEntry entry, const BakePlan& plan, Progress& progress) {
  if (entry.motions.empty() && !entry.adjustments.face.lips && plan.links.empty())
    throw Error(about_file(entry.prepared->asset->path.filename(), tr("it has no motion to bake")));
  if (is_lost(entry))
    throw Error(about_file(entry.prepared->asset->path.filename(), tr("it has yet to be found")));
  if (entry.prepared->asset->format.kind == FormatKind::kAccessory)
    throw Error(
        about_file(entry.prepared->asset->path.filename(), tr("it has no bones that a VMD could move")));
  if (plan.neighbours.empty() && plan.links.empty() && !entry.adjustments.face.looks_at_camera)
    entry.adjustments.placement = {};
  entry.adjustments.pause.reset();
  if (entry.adjustments.pose.ignores_motion) entry.adjustments.pose = {};
  return Baker(entry, plan, progress).bake();
}

std::string summarise(const Bake& bake) {
  const std::string made = tr_format("{} keys on {} bones, {:.1f} MB.", bake.keys, bake.tracks,
                                     static_cast<double>(bake.file.size()) / 1e6);
  if (bake.worst_error < 5e-5f) return tr_format("{} Played again, it gives the same poses.", made);
  return tr_format("{} Played again, no bone is further than {:.4f} from its place ({}, frame {}).", made,
                   bake.worst_error, bake.worst_bone, bake.worst_frame);
}

void take_surroundings(Scene& scene, const ModelEntry& entry, const Steering& steering, float aspect,
                       BakePlan& plan) {
  plan.neighbours = scene.neighbours_of(entry);
  plan.links = scene.links_of(entry);
  plan.may_turn_head = !scene.wears_something(entry.id);
  if (entry.adjustments.face.looks_at_camera) plan.eye_places = eye_places(scene, steering, aspect);
}

}  // namespace odori
