#include "player/render/picture.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "base/translation.h"

namespace odori {
namespace {

RenderSettings dancers_only(RenderSettings settings) {
  settings.background.a = 0;
  settings.grid = settings.ground_shadow = settings.look.mirror.on = settings.look.particles.on = false;
  return settings;
}

}  // namespace

const RenderTarget& Picture::draw(std::span<const FrameView> views, const RenderSettings& settings,
                                  glm::ivec2 size, int samples) {
  assert(views.size() == 1 || views.size() == 2);
  const glm::ivec2 pane = pane_size(size, views.size(), settings.layout);
  if (std::exchange(samples_, samples) != samples || (!panes_.empty() && panes_.front().scene.size() != pane))
    panes_.clear();
  if (panes_.size() > views.size()) panes_.pop_back();
  while (panes_.size() < views.size()) panes_.emplace_back(pane, samples);

  std::array<const RenderTarget*, 2> drawn{};
  for (size_t side = 0; side < views.size(); ++side) {
    const bool is_ghost = side == 1 && settings.layout == Layout::kGhost;
    drawn[side] = &renderer_.draw(views[side], is_ghost ? dancers_only(settings) : settings, panes_[side]);
  }
  if (views.size() == 1) return *drawn.front();

  if (!comparison_) comparison_.emplace();
  if (!joined_ || joined_->size() != size) joined_.emplace(size, 1);
  comparison_->draw(views, {drawn[0]->colour_texture(), drawn[1]->colour_texture()}, settings, *joined_);
  return *joined_;
}

void Picture::require_whole() const {
  if (!look_problem().empty()) throw Error(std::string(look_problem()));
  if (gl_has_run_out_of_memory() || renderer_.lacks_memory())
    throw Error(
        tr("there is not enough memory to draw the scene; close other programs, or use fewer models or a "
           "smaller size"));
}

}  // namespace odori
