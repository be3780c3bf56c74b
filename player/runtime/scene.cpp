#include "player/runtime/scene.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <map>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/translation.h"
#include "player/animation/camera/camera.h"
#include "player/animation/merging.h"
#include "player/project/linking.h"
#include "player/runtime/swing_warnings.h"

namespace odori {
namespace {

template <typename LoadedAsset>
void add_file_warnings(const LoadedAsset& asset, Warnings& warnings) {
  for (const std::string& warning : asset.warnings)
    warnings.push_back(about_file(asset.path.filename(), warning));
}

Frame last_frame_of(const Project& project) {
  std::vector<const Motion*> of_dancers;
  uint32_t last = 0;
  for (const ModelEntry& entry : project.models) {
    for (const auto& asset : entry.motions) {
      if (entry.prepared->is_scenery) last = std::max(last, last_frame(asset->motion));
      if (!entry.prepared->is_scenery) of_dancers.push_back(&asset->motion);
    }
  }
  for (const auto& asset : project.waiting_motions) of_dancers.push_back(&asset->motion);
  for (const KeyedEffect& effect : project.effects) last = std::max(last, last_frame(effect.keys->motion));
  for (const auto& asset : project.view_motions) last = std::max(last, last_frame(asset->motion));
  last = std::max(last, last_frame_together(of_dancers));
  // As with a lip motion, a voice decides the length only if there is no dance.
  for (const ModelEntry& entry : project.models) {
    const FaceActing& face = entry.adjustments.face;
    if (face.lips &&
        !std::ranges::any_of(of_dancers, [](const Motion* motion) { return is_moving_dance(*motion); }))
      last = std::max(last, face.last_frame_of_lips());
  }
  return last;
}

bool is_linked(const Actor& actor) {
  return std::ranges::any_of(actor.bound_model().links,
                             [](const BoundLink& link) { return link.parent != nullptr; });
}

bool is_framed_otherwise(const Adjustments& one, const Adjustments& other) {
  return one.placement != other.placement || one.appearance.is_hidden != other.appearance.is_hidden;
}

bool is_blocked_otherwise(const ModelEntry& entry, const BoundModel& shown) {
  const Adjustments& one = entry.adjustments;
  const Adjustments& other = shown.adjustments;
  return one.placement != other.placement || one.pose != other.pose || one.appearance != other.appearance ||
         *entry.ik_settings != *shown.ik_settings;
}

bool bumps_into(const ModelEntry& entry, const ModelEntry& other) {
  return entry.id != other.id && has_obstacles(other.prepared->model());
}

// Binds one side's models to each other. Those that refer to a model share one copy of it.
class LinkBinder {
 public:
  explicit LinkBinder(std::function<const BoundModel&(ModelId)> bound_model_of)
      : bound_model_of_(std::move(bound_model_of)) {}

  std::vector<BoundLink> links_of(const ModelEntry& entry) {
    return bind_links(entry, [&](ModelId id) { return copy_of(id); });
  }

  // Every model must have its links by now.
  Neighbours neighbours_of(const ModelEntry& entry, const Project& project) {
    Neighbours neighbours;
    for (const ModelEntry& other : project.models) {
      if (bumps_into(entry, other)) neighbours.push_back(copy_of(other.id));
    }
    return neighbours;
  }

 private:
  std::shared_ptr<const BoundModel> copy_of(ModelId id) {
    std::shared_ptr<BoundModel>& copy = copies_[id];
    if (copy) return copy;
    copy = std::make_shared<BoundModel>(bound_model_of_(id));
    copy->live_feet.reset();
    copy->neighbours.clear();
    return copy;
  }

  std::function<const BoundModel&(ModelId)> bound_model_of_;
  std::map<ModelId, std::shared_ptr<BoundModel>> copies_;
};

const SwingSettingsPointer& swing_settings_for(const ModelEntry& entry, const CompareSide& compare_side) {
  return compare_side.uses_earlier_settings ? entry.earlier_swing_settings : entry.swing_settings;
}

// Clears what a scene has no use for, and what it can take on as it plays. A change to anything else,
// including any member that is added later, builds it anew.
Project without_adjustable_parts(Project project) {
  for (ModelEntry& entry : project.models) {
    entry.adjustments = {};
    entry.swing_settings = entry.earlier_swing_settings = nullptr;
    entry.ik_settings = nullptr;
    entry.is_placed_by_hand = false;
  }
  project.sound = {};
  project.light.reset();
  project.picture = {};
  project.camerawork = {};
  project.exporting = {};
  return project;
}

// They may decide how long the scene is.
bool has_same_lips(const Project& from, const Project& to) {
  const auto lips_of = [](const ModelEntry& entry) {
    return std::pair(entry.adjustments.face.lips,
                     has_dance(entry.motions) ? 0 : entry.adjustments.face.lip_delay);
  };
  return std::ranges::equal(from.models, to.models, {}, lips_of, lips_of);
}

}  // namespace

bool can_adjust_scene(const Project& from, const Project& to) {
  const auto names_of_bones = [](const ModelEntry& entry) -> auto& { return entry.ik_settings->names; };
  return without_adjustable_parts(from) == without_adjustable_parts(to) && has_same_lips(from, to) &&
         std::ranges::equal(from.models, to.models, {}, names_of_bones, names_of_bones);
}

Project project_around(const Project& project, const ModelEntry& entry) {
  const bool has_neighbours =
      std::ranges::any_of(project.models, [&](const ModelEntry& other) { return bumps_into(entry, other); });
  return has_neighbours && entry.links.empty() ? project : project_of_one(entry);
}

const char* title_of(const CompareSide& compare_side) {
  constexpr std::array kTitles{N_("No swing"), N_("Auto"), "Bullet", "Verlet"};
  constexpr std::array kEarlierTitles{N_("No swing"), N_("Auto, before"), N_("Bullet, before"),
                                      N_("Verlet, before")};
  return (compare_side.uses_earlier_settings ? kEarlierTitles
                                             : kTitles)[static_cast<size_t>(compare_side.physics)];
}

BoundModel bind_side(const ModelEntry& entry, const CompareSide& compare_side, IkMode ik,
                     Warnings& warnings) {
  ModelEntry shown = entry;
  if (compare_side.uses_earlier_settings) shown.reshaping = {};
  BoundModel bound_model = bind_model(shown, warnings, ik);
  bound_model.swing_settings = swing_settings_for(entry, compare_side);
  return bound_model;
}

Scene::Scene(const Project& project, const SceneSettings& settings, size_t most_threads)
    : sides_{{settings.physics}}, own_light_(project.light), cuts_(settings.cuts), effects_(project.effects) {
  if (settings.compares) sides_.assign(settings.sides.begin(), settings.sides.end());
  for (const ModelEntry& entry : project.models) {
    add_file_warnings(*entry.prepared->asset, warnings_);
    for (const SettingsNames& names : kSettingsKinds)
      std::ranges::copy(entry.file(names.kind).warnings(), std::back_inserter(warnings_));
  }
  last_frame_ = last_frame_of(project);
  for (const auto& motion : all_motions(project)) {
    add_file_warnings(*motion, warnings_);
    if (const Frame last = odori::last_frame(motion->motion); last > last_frame_)
      warnings_.push_back(
          about_file(motion->path.filename(),
                     tr_format("it runs on to frame {}, but the dance ends at frame {}", last, last_frame_)));
  }
  for (const auto& asset : project.view_motions) {
    const Motion& motion = asset->motion;
    if (!motion.camera.empty()) camera_keys_ = motion.camera;
    if (!motion.light.empty()) light_keys_ = motion.light;
    if (!motion.self_shadow.empty()) shadow_keys_ = motion.self_shadow;
  }

  actors_.reserve(sides_.size() * project.models.size());  // The views point into them.
  Warnings repeated;
  for (size_t side = 0; side < sides_.size(); ++side)
    add_side(project, settings, side == 0 ? warnings_ : repeated);
  trails_.resize(actors_.size());
  looking_poses_.resize(actors_.size());
  crew_.follow(project.camerawork);
  mount_ = CameraMount(project, actors());
  // Without a swing, posing takes less time than waking a thread.
  pool_ = std::make_unique<ThreadPool>(
      std::min<size_t>(std::ranges::count_if(actors_, &Actor::swings), most_threads));
  const auto fitted =
      std::ranges::find_if(actors_, [](const Actor& actor) { return actor.bound_model().fit != nullptr; });
  if (fitted != actors_.end()) camera_keys_ = fit_camera_keys(fitted->bound_model(), std::move(camera_keys_));
}

void Scene::add_side(const Project& project, const SceneSettings& settings, Warnings& warnings) {
  const size_t side = views_.size();
  const std::vector<size_t> order = parents_first(project);
  assert(order.size() == project.models.size());
  FrameView& view =
      views_.emplace_back(FrameView{.title = title_of(sides_[side]), .colour = kSideColours[side]});
  std::vector<BoundModel> bound_models;
  bound_models.reserve(project.models.size());
  for (const ModelEntry& entry : project.models)
    bound_models.push_back(bind_side(entry, sides_[side], settings.ik, warnings));
  LinkBinder binder([&](ModelId id) -> auto& { return bound_models[index_of_model(project, id)]; });
  for (const size_t index : order) bound_models[index].links = binder.links_of(project.models[index]);
  for (const size_t index : order)
    bound_models[index].neighbours = binder.neighbours_of(project.models[index], project);

  const size_t first = actors_.size();
  for (size_t index = 0; const ModelEntry& entry : project.models) {
    actors_.emplace_back(std::move(bound_models[index++]),
                         settings.compares ? sides_[side].physics : physics_of(entry, settings));
    view.actors.push_back({actors_.back().bound_model().prepared, &actors_.back().pose(),
                           is_linked(actors_.back()), entry.adjustments.appearance});
  }
  for (const size_t index : order) {
    if (is_linked(actors_[first + index])) linked_.push_back(first + index);
  }
}

Warnings Scene::swing_warnings() const {
  Warnings warnings;
  for (const Actor& actor : actors_) std::ranges::move(blow_up_warnings(actor), std::back_inserter(warnings));
  return warnings;
}

std::span<const Actor> Scene::actors(size_t side) const {
  assert(side < sides_.size());
  const size_t models = actors_.size() / sides_.size();
  return all_actors().subspan(side * models, models);
}

const Actor* Scene::find_actor(ModelId id, size_t side) const {
  const std::span<const Actor> all = actors(std::min(side, sides_.size() - 1));
  const auto found = std::ranges::find(all, id, [](const Actor& actor) { return actor.bound_model().id; });
  return found == all.end() ? nullptr : &*found;
}

Neighbours Scene::neighbours_of(const ModelEntry& entry) const {
  const Actor* actor = find_actor(entry.id, 0);
  return actor && entry.links.empty() ? actor->bound_model().neighbours : Neighbours{};
}

void Scene::follow_parents(size_t actor) {
  const BoundModel& bound_model = actors_[actor].bound_model();
  for (const BoundLink& link : bound_model.links) {
    if (link.parent && is_holding(bound_model, link, posed_at_))
      actors_[actor].follow_parent(link, find_actor(link.parent->id, side_of(actor))->pose());
  }
}

void Scene::pose_at(Frame at) {
  posed_at_ = at;
  pool_->for_each(actors_.size(), [&](size_t index) {
    if (is_linked(actors_[index])) return;
    trails_[index].replay_to(at, actors_[index]);
    actors_[index].pose_at(at);
  });
  for (const size_t index : linked_) {
    trails_[index].replay_to(at, actors_[index]);
    actors_[index].pose_at(at);
    follow_parents(index);
  }
}

void Scene::start_swing_player() {
  for (Actor& actor : actors_) actor.start_swing_player(last_frame_);
}

bool Scene::show(const Moment& moment, const Fading& fading) {
  std::atomic<bool> changed = std::exchange(is_relit_, false) || moment.arrival != Moment::Arrival::kStaying;
  posed_at_ = moment.frame;
  has_been_shown_ = true;
  pool_->for_each(actors_.size(), [&](size_t index) {
    Actor& actor = actors_[index];
    if (is_linked(actor)) return;
    const Actor* earlier =
        fading.scene ? fading.scene->find_actor(actor.bound_model().id, side_of(index)) : nullptr;
    assert(!earlier || earlier->pose().own.size() == actor.pose().own.size());
    if (earlier) actor.mark_stale();
    if (!actor.show(moment)) return;
    if (earlier && fading.share > 0) actor.fade_towards(earlier->pose(), fading.share);
    trails_[index].follow(moment.frame, actor);
    changed = true;
  });
  for (const size_t index : linked_) {
    if (changed) actors_[index].mark_stale();
    if (!actors_[index].show(moment)) continue;
    follow_parents(index);
    trails_[index].follow(moment.frame, actors_[index]);
    changed = true;
  }
  return changed;
}

bool Scene::is_moving() const { return std::ranges::any_of(actors_, &Actor::is_moving); }

bool Scene::is_caching() const {
  return std::ranges::any_of(
      actors_, [](const Actor& actor) { return actor.swing_player() && actor.swing_player()->is_caching(); });
}

Frame Scene::cached_reach() const {
  Frame reach = last_frame_;
  for (const Actor& actor : actors_) {
    if (const SwingPlayer* swing_player = actor.swing_player())
      reach = std::min(reach, swing_player->cache() ? swing_player->cache()->reach() : -1);
  }
  return reach;
}

SwingSource Scene::swing_source() const {
  SwingSource source = SwingSource::kExact;
  for (const Actor& actor : actors_) {
    if (actor.swing_player()) source = std::max(source, actor.swing_player()->source());
  }
  return source;
}

void Scene::loop() {
  for (Actor& actor : actors_) actor.loop();
}

void Scene::adjust(const Project& project) {
  is_relit_ |= std::exchange(own_light_, project.light) != project.light;
  crew_.follow(project.camerawork);
  mount_.forget_poses();
  assert(project.models.size() * sides_.size() == actors_.size());
  const std::vector<size_t> order = parents_first(project);
  for (size_t side = 0; side < sides_.size(); ++side) {
    LinkBinder binder([&](ModelId id) -> auto& { return find_actor(id, side)->bound_model(); });
    std::set<ModelId> changed;
    std::vector<const ModelEntry*> moved;
    for (const size_t index : order) {
      const ModelEntry& entry = project.models[index];
      Actor& actor = actors_[side * project.models.size() + index];
      assert(actor.bound_model().id == entry.id);
      if (is_framed_otherwise(entry.adjustments, actor.bound_model().adjustments)) framing_.reset();
      if (is_blocked_otherwise(entry, actor.bound_model())) crew_.forget_blocking();
      views_[side].actors[index].appearance = entry.adjustments.appearance;
      const bool has_moved_parent = std::ranges::any_of(
          entry.links, [&](const ParentLink& link) { return changed.contains(link.parent); });
      if (has_moved_parent || actor.would_move(entry.adjustments, *entry.ik_settings))
        moved.push_back(&entry);
      if (has_moved_parent) actor.relink(binder.links_of(entry));
      if (actor.adjust(entry.adjustments, swing_settings_for(entry, sides_[side]), entry.ik_settings) ||
          has_moved_parent)
        changed.insert(entry.id);
    }
    for (size_t index = side * project.models.size(); const ModelEntry& entry : project.models) {
      if (std::ranges::any_of(moved, [&](const ModelEntry* other) { return bumps_into(entry, *other); }))
        actors_[index].set_neighbours(binder.neighbours_of(entry, project));
      ++index;
    }
  }
}

Camera Scene::reframed_camera(Frame at, float aspect) {
  if (!camerawork().reframes) return motion_camera(at);
  return crew_.reframing([this](Frame frame) { return motion_camera(frame); }, blocking(), aspect)
      .reframe(motion_camera(at), at);
}

// Glasses or a hat, which would not turn with the head.
bool Scene::wears_something(ModelId model) const {
  return std::ranges::any_of(linked_, [&](size_t other) {
    return std::ranges::any_of(actors_[other].bound_model().links, [&](const BoundLink& link) {
      return link.parent && link.parent->id == model &&
             std::ranges::count(link.parent->face.head_followers, link.parent_bone, &BoneStep::bone) > 0;
    });
  });
}

Camera Scene::framing_camera(Frame at, float aspect) {
  if (!framing_) framing_.emplace(actors(), last_frame_);
  return framing_->camera(at, aspect);
}

std::span<const FrameView> Scene::views(const Camera& camera) {
  for (size_t index = 0; FrameView & view : views_) {
    view.camera = camera;
    view.frame = posed_at_;
    view.light = light();
    view.self_shadow = sample_self_shadow(shadow_keys_, posed_at_);
    view.effects.clear();
    for (const KeyedEffect& keyed : effects_)
      view.effects.push_back({keyed.effect, sample_accessory(keyed.keys->motion.accessory, posed_at_)});
    view.trails.clear();
    for (ActorView& shown : view.actors) {
      const Actor& actor = actors_[index];
      trails_[index].append_to(posed_at_, actor, view.trails);
      shown.pose = &actor.pose();
      if (actor.bound_model().adjustments.face.looks_at_camera) {
        std::optional<Pose>& kept = looking_poses_[index];
        Pose& looking = kept ? *kept : kept.emplace(actor.pose());
        actor.look_at(world_from_eye(camera).translation, !wears_something(actor.bound_model().id), looking);
        shown.pose = &looking;
      }
      ++index;
    }
  }
  return views_;
}

}  // namespace odori
