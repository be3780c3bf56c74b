#include "player/render/gpu_actors.h"

#include <algorithm>

#include "base/translation.h"
#include "player/animation/camera/camera.h"

namespace odori {
namespace {

std::shared_ptr<const GpuModel> upload_model(const std::shared_ptr<const ModelAsset>& asset,
                                             TexturesByModel& ready) {
  auto decoded = ready.extract(asset);
  return std::make_shared<GpuModel>(asset->model,
                                    decoded ? std::move(decoded.mapped()) : decode_textures(*asset));
}

bool is_in_picture(const ActorView& actor) {
  return actor.pose->visible && !actor.appearance.is_hidden && !actor.prepared->model().indices.empty();
}

std::pair<int, float> drawing_rank(const GpuActor& actor, const glm::vec3& eye) {
  if (actor.order() == DrawOrder::kLast) return {4, 0};
  if (actor.order() == DrawOrder::kNumbered) return {2, actor.appearance().number};
  if (is_under_ground_shadows(actor)) return {actor.order() == DrawOrder::kFirst ? 0 : 1, 0};
  // Models that stand about as far away, such as a body and its clothes, keep the scene's order.
  constexpr float kCoarseness = 4;
  const glm::vec3 place = actor.pose().place_of(actor.prepared()->hips) * actor.pose().scale;
  return {3, actor.role() == Role::kDancer ? -std::round(glm::distance(place, eye) / kCoarseness)
                                           : -std::numeric_limits<float>::max()};
}

}  // namespace

Warnings GpuActors::load(const FrameView& view, TexturesByModel ready) {
  std::vector<std::unique_ptr<GpuActor>> before = std::exchange(actors_, {});
  std::map<std::shared_ptr<const ModelAsset>, std::shared_ptr<const GpuModel>> models;
  for (const std::unique_ptr<GpuActor>& old : before) models[old->prepared()->asset] = old->model();
  Warnings warnings;
  for (const ActorView& actor : view.actors) {
    std::shared_ptr<const GpuModel>& model = models[actor.prepared->asset];
    if (!model) model = upload_model(actor.prepared->asset, ready);
    const auto kept = std::ranges::find_if(
        before, [&](const auto& old) { return old && old->prepared() == actor.prepared; });
    actors_.push_back(kept == before.end() ? std::make_unique<GpuActor>(actor.prepared, model)
                                           : std::move(*kept));
    const std::filesystem::path name = actor.prepared->asset->path.filename();
    for (const std::string& warning : actors_.back()->warnings())
      warnings.push_back(about_file(name, warning));
    if (actors_.back()->lacks_memory())
      warnings.push_back(about_file(name, tr("there is not enough memory to draw all of it")));
  }
  visible_.reserve(actors_.size());
  return warnings;
}

bool GpuActors::lacks_memory() const { return std::ranges::any_of(actors_, &GpuActor::lacks_memory); }

std::span<const GpuActor* const> GpuActors::show(const FrameView& view, bool dual_quaternions) {
  if (!std::ranges::equal(view.actors, actors_, {}, &ActorView::prepared, &GpuActor::prepared)) load(view);
  skinning_.dual_quaternions = dual_quaternions;
  const bool is_alone = std::ranges::count_if(view.actors, is_in_picture) == 1;
  const glm::vec3 eye = world_from_eye(view.camera).translation;
  const auto rank = [&](const GpuActor* actor) { return drawing_rank(*actor, eye); };
  visible_.clear();
  for (size_t index = 0; const ActorView& shown : view.actors) {
    GpuActor& actor = *actors_[index++];
    if (!is_in_picture(shown)) continue;
    actor.show(shown, view.frame, is_alone, skinning_);
    visible_.insert(std::ranges::upper_bound(visible_, rank(&actor), {}, rank), &actor);
  }
  return visible_;
}

}  // namespace odori
