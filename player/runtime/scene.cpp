#include "player/runtime/scene.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include <fmt/format.h>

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
  for (const auto& asset : project.view_motions) last = std::max(last, last_frame(asset->motion));
  return std::max(last, last_frame_together(of_dancers));
}

bool is_carried(const Actor& actor) { return actor.bound_model().adjustments.attachment.has_value(); }

const SwingSettingsPointer& swing_settings_for(const ModelEntry& entry, const CompareSide& compare_side) {
  return compare_side.uses_earlier_settings ? entry.earlier_swing_settings : entry.swing_settings;
}

}  // namespace

std::string_view title_of(const CompareSide& compare_side) {
  constexpr std::array kTitles{"No swing", "Auto", "Bullet", "Verlet"};
  constexpr std::array kEarlierTitles{"No swing", "Auto, before", "Bullet, before", "Verlet, before"};
  return (compare_side.uses_earlier_settings ? kEarlierTitles
                                             : kTitles)[static_cast<size_t>(compare_side.physics)];
}

BoundModel bind_side(const ModelEntry& entry, const CompareSide& compare_side, IkMode ik,
                     Warnings& warnings) {
  BoundModel bound_model = bind_model(entry, warnings, ik);
  bound_model.swing_settings = swing_settings_for(entry, compare_side);
  return bound_model;
}

Scene::Scene(const Project& project, const SceneSettings& settings, size_t most_threads)
    : sides_{{settings.physics}}, own_light_(project.light), cuts_(settings.cuts) {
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
      warnings_.push_back(about_file(
          motion->path.filename(),
          fmt::format("it runs on to frame {}, but the dance ends at frame {}", last, last_frame_)));
  }
  for (const auto& asset : project.view_motions) {
    const Motion& motion = asset->motion;
    if (!motion.camera.empty()) camera_keys_ = motion.camera;
    if (!motion.light.empty()) light_keys_ = motion.light;
    if (!motion.self_shadow.empty()) shadow_keys_ = motion.self_shadow;
  }

  Warnings repeated;
  actors_.reserve(sides_.size() * project.models.size());  // The views point into them.
  for (size_t side = 0; side < sides_.size(); ++side) {
    FrameView& view =
        views_.emplace_back(FrameView{.title = title_of(sides_[side]), .colour = kSideColours[side]});
    for (const ModelEntry& entry : project.models) {
      actors_.emplace_back(bind_side(entry, sides_[side], settings.ik, side == 0 ? warnings_ : repeated),
                           settings.compares ? sides_[side].physics : physics_of(entry, settings));
      view.actors.push_back({entry.prepared, &actors_.back().pose()});
    }
  }
  trails_.resize(actors_.size());
  // Without a swing, posing takes less time than waking a thread.
  pool_ = std::make_unique<ThreadPool>(
      std::min<size_t>(std::ranges::count_if(actors_, &Actor::swings), most_threads));
  const auto fitted =
      std::ranges::find_if(actors_, [](const Actor& actor) { return actor.bound_model().fit != nullptr; });
  if (fitted != actors_.end()) camera_keys_ = fit_camera_keys(fitted->bound_model(), std::move(camera_keys_));
}

Warnings Scene::swing_warnings() const {
  Warnings warnings;
  for (const Actor& actor : actors_) std::ranges::move(blow_up_warnings(actor), std::back_inserter(warnings));
  return warnings;
}

std::span<const Actor> Scene::actors(size_t side) const {
  const size_t models = actors_.size() / sides_.size();
  return all_actors().subspan(side * models, models);
}

const Actor* Scene::actor_with(const PreparedModel& prepared, size_t side) const {
  const std::span<const Actor> all = actors(std::min(side, sides_.size() - 1));
  const auto found = std::ranges::find(all, &prepared,
                                       [](const Actor& actor) { return actor.bound_model().prepared.get(); });
  return found == all.end() ? nullptr : &*found;
}

// Each on its carrier, who must have been posed. `pose` takes the prop, and returns whether it has changed.
template <typename PoseProp>
void Scene::pose_props(PoseProp pose) {
  for (size_t index = 0; index < actors_.size(); ++index) {
    const std::optional<Attachment>& attachment = actors_[index].bound_model().adjustments.attachment;
    if (!attachment || !pose(actors_[index])) continue;
    if (const Actor* carrier = actor_with(*attachment->carrier, side_of(index)))
      actors_[index].mount_on(carrier->pose(), attachment->bone);
  }
}

void Scene::pose_at(Frame at) {
  posed_at_ = at;
  pool_->for_each(actors_.size(), [&](size_t index) {
    if (is_carried(actors_[index])) return;
    trails_[index].replay_to(at, actors_[index]);
    actors_[index].pose_at(at);
  });
  pose_props([at](Actor& prop) {
    prop.pose_at(at);
    return true;
  });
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
    if (is_carried(actor)) return;
    const Actor* earlier =
        fading.scene ? fading.scene->actor_with(*actor.bound_model().prepared, side_of(index)) : nullptr;
    if (earlier) actor.mark_stale();
    if (!actor.show(moment)) return;
    if (earlier && fading.share > 0) actor.fade_towards(earlier->pose(), fading.share);
    trails_[index].follow(moment.frame, actor);
    changed = true;
  });
  pose_props([&](Actor& prop) {
    if (changed) prop.mark_stale();
    const bool is_posed = prop.show(moment);
    changed = changed || is_posed;
    return is_posed;
  });
  return changed;
}

void Scene::loop() {
  for (Actor& actor : actors_) actor.loop();
}

void Scene::adjust(const Project& project) {
  is_relit_ |= std::exchange(own_light_, project.light) != project.light;
  for (size_t index = 0; index < actors_.size(); ++index) {
    const ModelEntry& entry = project.models[index % project.models.size()];
    if (entry.adjustments.placement != actors_[index].bound_model().adjustments.placement) framing_.reset();
    actors_[index].adjust(entry.adjustments, swing_settings_for(entry, sides_[index / project.models.size()]),
                          entry.ik_settings);
  }
}

Camera Scene::framing_camera(Frame at, float aspect) {
  if (!framing_) framing_.emplace(actors(), last_frame_);
  return framing_->camera(at, aspect);
}

std::span<const FrameView> Scene::views(const Camera& camera) {
  for (size_t index = 0; FrameView & view : views_) {
    view.camera = camera;
    view.light = light();
    view.self_shadow = sample_self_shadow(shadow_keys_, posed_at_);
    view.trails.clear();
    for (ActorView& actor : view.actors) {
      actor.is_carried = is_carried(actors_[index]);
      trails_[index].append_to(posed_at_, actors_[index], view.trails);
      ++index;
    }
  }
  return views_;
}

}  // namespace odori
