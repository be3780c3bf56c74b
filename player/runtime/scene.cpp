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

Frame last_frame_of(const Cast& cast) {
  std::vector<const Motion*> of_dancers;
  uint32_t last = 0;
  for (const Role& role : cast.roles) {
    for (const auto& asset : role.motions) {
      if (role.rig->is_scenery) last = std::max(last, last_frame(asset->motion));
      if (!role.rig->is_scenery) of_dancers.push_back(&asset->motion);
    }
  }
  for (const auto& asset : cast.waiting_motions) of_dancers.push_back(&asset->motion);
  for (const auto& asset : cast.view_motions) last = std::max(last, last_frame(asset->motion));
  return std::max(last, last_frame_together(of_dancers));
}

bool is_carried(const Actor& actor) { return actor.performance().adjustments.attachment.has_value(); }

const JigglePointer& jiggle_for(const Role& role, const Contender& contender) {
  return contender.uses_earlier_settings ? role.earlier_jiggle : role.jiggle;
}

}  // namespace

std::string_view title_of(const Contender& contender) {
  constexpr std::array kTitles{"No swing", "Auto", "Bullet", "Verlet"};
  constexpr std::array kEarlierTitles{"No swing", "Auto, before", "Bullet, before", "Verlet, before"};
  return (contender.uses_earlier_settings ? kEarlierTitles : kTitles)[static_cast<size_t>(contender.physics)];
}

Performance bind_contender(const Role& role, const Contender& contender, IkMode ik, Warnings& warnings) {
  Performance performance = bind_role(role, warnings, ik);
  performance.jiggle = jiggle_for(role, contender);
  return performance;
}

Scene::Scene(const Cast& cast, const SceneSettings& settings, size_t most_threads)
    : sides_{{settings.physics}}, own_light_(cast.light), cuts_(settings.cuts) {
  if (settings.compares) sides_.assign(settings.sides.begin(), settings.sides.end());
  for (const Role& role : cast.roles) {
    add_file_warnings(*role.rig->asset, warnings_);
    for (const SettingsNames& names : kSettingsKinds)
      std::ranges::copy(role.file(names.kind).warnings(), std::back_inserter(warnings_));
  }
  last_frame_ = last_frame_of(cast);
  for (const auto& motion : all_motions(cast)) {
    add_file_warnings(*motion, warnings_);
    if (const Frame last = odori::last_frame(motion->motion); last > last_frame_)
      warnings_.push_back(about_file(
          motion->path.filename(),
          fmt::format("it runs on to frame {}, but the dance ends at frame {}", last, last_frame_)));
  }
  for (const auto& asset : cast.view_motions) {
    const Motion& motion = asset->motion;
    if (!motion.camera.empty()) camera_keys_ = motion.camera;
    if (!motion.light.empty()) light_keys_ = motion.light;
    if (!motion.self_shadow.empty()) shadow_keys_ = motion.self_shadow;
  }

  Warnings repeated;
  actors_.reserve(sides_.size() * cast.roles.size());  // The views point into them.
  for (size_t side = 0; side < sides_.size(); ++side) {
    FrameView& view =
        views_.emplace_back(FrameView{.title = title_of(sides_[side]), .colour = kSideColours[side]});
    for (const Role& role : cast.roles) {
      actors_.emplace_back(bind_contender(role, sides_[side], settings.ik, side == 0 ? warnings_ : repeated),
                           settings.compares ? sides_[side].physics : physics_of(role, settings));
      view.actors.push_back({role.rig, &actors_.back().pose()});
    }
  }
  trails_.resize(actors_.size());
  // Without a swing, posing takes less time than waking a thread.
  crew_ =
      std::make_unique<Crew>(std::min<size_t>(std::ranges::count_if(actors_, &Actor::swings), most_threads));
  const auto fitted =
      std::ranges::find_if(actors_, [](const Actor& actor) { return actor.performance().fit != nullptr; });
  if (fitted != actors_.end()) camera_keys_ = fit_camera_keys(fitted->performance(), std::move(camera_keys_));
}

Warnings Scene::swing_warnings() const {
  Warnings warnings;
  for (const Actor& actor : actors_) std::ranges::move(mishap_warnings(actor), std::back_inserter(warnings));
  return warnings;
}

std::span<const Actor> Scene::actors(size_t side) const {
  const size_t roles = actors_.size() / sides_.size();
  return all_actors().subspan(side * roles, roles);
}

const Actor* Scene::actor_with(const Rig& rig, size_t side) const {
  const std::span<const Actor> all = actors(std::min(side, sides_.size() - 1));
  const auto found =
      std::ranges::find(all, &rig, [](const Actor& actor) { return actor.performance().rig.get(); });
  return found == all.end() ? nullptr : &*found;
}

// Each on its carrier, who must have been posed. `pose` takes the prop, and returns whether it has changed.
template <typename PoseProp>
void Scene::pose_props(PoseProp pose) {
  for (size_t index = 0; index < actors_.size(); ++index) {
    const std::optional<Attachment>& attachment = actors_[index].performance().adjustments.attachment;
    if (!attachment || !pose(actors_[index])) continue;
    if (const Actor* carrier = actor_with(*attachment->carrier, side_of(index)))
      actors_[index].mount_on(carrier->pose(), attachment->bone);
  }
}

void Scene::pose_at(Frame at) {
  posed_at_ = at;
  crew_->for_each(actors_.size(), [&](size_t index) {
    if (is_carried(actors_[index])) return;
    trails_[index].replay_to(at, actors_[index]);
    actors_[index].pose_at(at);
  });
  pose_props([at](Actor& prop) {
    prop.pose_at(at);
    return true;
  });
}

void Scene::start_playback() {
  for (Actor& actor : actors_) actor.start_playback(last_frame_);
}

bool Scene::show(const Moment& moment, const Fading& fading) {
  std::atomic<bool> changed = std::exchange(is_relit_, false) || moment.arrival != Moment::Arrival::kStaying;
  posed_at_ = moment.frame;
  has_been_shown_ = true;
  crew_->for_each(actors_.size(), [&](size_t index) {
    Actor& actor = actors_[index];
    if (is_carried(actor)) return;
    const Actor* earlier =
        fading.scene ? fading.scene->actor_with(*actor.performance().rig, side_of(index)) : nullptr;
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

void Scene::adjust(const Cast& cast) {
  is_relit_ |= std::exchange(own_light_, cast.light) != cast.light;
  for (size_t index = 0; index < actors_.size(); ++index) {
    const Role& role = cast.roles[index % cast.roles.size()];
    if (role.adjustments.placement != actors_[index].performance().adjustments.placement) framing_.reset();
    actors_[index].adjust(role.adjustments, jiggle_for(role, sides_[index / cast.roles.size()]),
                          role.rigging);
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
