// Mends a model's physics for MMD's own Bullet. Every change is a dial of one search, so none is made unless
// the dance looks better for it.
#include "base/thread_pool.h"
#include "base/translation.h"
#include "physics/bullet/body_overlaps.h"
#include "physics/bullet/bullet_solver.h"
#include "physics/settings/body_repairs.h"
#include "physics/settings/part_names.h"
#include "physics/settings/rings.h"
#include "player/analysis/tuning/goals.h"
#include "player/mend/mend.h"

namespace odori {
namespace {

// The first three are switches, which are on above 0.
enum BodyDial : uint8_t {
  kSideJoints,
  kSkinBodies,
  kUntangling,
  kTipMass,
  kDamping,
  kTurnDamping,
  kLimits,
  kSprings,
  kThickness,
  kBodyDialCount
};

using Point = EvolutionSearch::Point;
using Points = std::vector<std::optional<Point>>;  // By group. One with none stays as it is.

constexpr size_t kBodyTrials = 13;
constexpr int64_t kStretchFrames = 300;
constexpr float kSwingLeeway = 1.2f;

float thickness_factor(const Point& point) {
  return std::exp(std::clamp(0.1f + 0.25f * point[kThickness], -0.3f, 0.7f));
}
float limits_factor(const Point& point) { return std::exp(0.3f * point[kLimits]); }
float tip_mass_factor(const Point& point) {
  return std::exp(std::clamp(0.7f * point[kTipMass], -2.0f, 2.0f));
}

// A damping is the share of speed that is lost in a second. This multiplies the rate of that loss.
float damped(float damping, float dial) {
  return damping >= 1 ? damping : 1 - std::pow(1 - damping, std::exp(0.5f * dial));
}

// Makes the model's bodies and joints for a point of the search.
class BodyTailor {
 public:
  explicit BodyTailor(const TuningInput& task)
      : task_(task),
        model_(task.bound_model.prepared->model()),
        settings_(*task.bound_model.swing_settings),
        jointed_(links_from_joints(model_, task.chains)),
        group_of_(model_.bodies.size(), kNone) {
    for (BodyIndex body = 0; body < count_of(model_.bodies); ++body) {
      const SwingBone* bone = find_swing_bone(settings_, model_.bodies[body].bone);
      for (int32_t group = 0;
           bone && model_.bodies[body].mode != BodyMode::kFollowsBone && group < count_of(task.groups);
           ++group) {
        if (std::ranges::count(task.groups[group], bone->part) > 0) group_of_[body] = group;
      }
    }
    Model with_skin = model_;
    skin_groups_ = add_skin_bodies(with_skin, *task.bound_model.skin, task.chains);
    skin_bodies_ = with_skin.bodies;
    for (const auto& [swinging, other, depth] : find_body_overlaps(model_, 0))
      own_depths_[std::minmax(swinging, other)] = depth;
  }

  // Without the mesh.
  Model rig_at(const Points& points) const {
    const bool meets_skin = std::ranges::any_of(
        points, [](const std::optional<Point>& point) { return point && (*point)[kSkinBodies] > 0; });
    Model rig{.bones = model_.bones,
              .morphs = std::vector<Morph>(model_.morphs.size()),
              .bodies = meets_skin ? skin_bodies_ : model_.bodies,
              .joints = model_.joints};
    for (BodyIndex body = 0; body < count_of(model_.bodies); ++body) {
      if (const Point* point = point_of(points, body)) change_body(*point, rig.bodies[body]);
    }
    for (Joint& joint : rig.joints) {
      if (const Point* point = point_of(points, joint.body_b); point && joint.kind == JointKind::kSpring6Dof)
        change_joint(*point, rig.bodies[joint.body_b], joint);
    }
    untangle(points, rig);
    for (size_t group = 0; group < points.size(); ++group) {
      for (const PartIndex part : task_.groups[group]) {
        if (const std::optional<Point>& point = points[group]; point && gets_side_joints(part, *point))
          add_side_joints(rig, settings_, part);
      }
    }
    return rig;
  }

  std::string describe(PartIndex part, const Point& point) const {
    std::string words = tr_format(
        "Its bodies are {:.0f}% as thick, and its tips {:.0f}% as heavy. Its joints turn {:.0f}% as far, "
        "with other damping and springs.",
        100 * thickness_factor(point), 100 * tip_mass_factor(point), 100 * limits_factor(point));
    if (gets_side_joints(part, point)) words += tr(" Its strips are joined side by side.");
    if (point[kSkinBodies] > 0 && skin_groups_ != 0)
      words += tr(" It meets new bodies that are fitted to the skin.");
    if (point[kUntangling] > 0) words += tr(" Swinging bodies that overlap at rest no longer collide.");
    return words;
  }

 private:
  const Point* point_of(const Points& points, BodyIndex body) const {
    if (!is_index_into(group_of_, body) || group_of_[body] == kNone) return nullptr;
    const std::optional<Point>& point = points[group_of_[body]];
    return point ? &*point : nullptr;
  }

  // A new overlap would push the part out of the shape that it was modelled in. So a body is thickened only
  // where there is room, and meets only the skin that it rests clear of.
  void untangle(const Points& points, Model& rig) const {
    const float slight = 0.15f * task_.bound_model.skin->unit;
    const auto is_new = [&](const BodyOverlap& overlap) {
      const auto own = own_depths_.find(std::minmax(overlap.swinging, overlap.other));
      return overlap.depth > (own == own_depths_.end() ? 0 : own->second) + slight;
    };
    for (const BodyOverlap& overlap : find_body_overlaps(rig, slight)) {
      if (!is_new(overlap) || overlap.other >= count_of(model_.bodies)) continue;
      for (const BodyIndex body : {overlap.swinging, overlap.other})
        rig.bodies[body].size = glm::min(rig.bodies[body].size, model_.bodies[body].size);
    }
    for (const BodyOverlap& overlap : find_body_overlaps(rig, slight)) {
      const Point* point = point_of(points, overlap.swinging);
      if (is_new(overlap) || (point && point_of(points, overlap.other) && (*point)[kUntangling] > 0))
        stop_colliding(rig, overlap.swinging, overlap.other);
    }
  }

  bool gets_side_joints(PartIndex part, const Point& point) const {
    return point[kSideJoints] > 0 && lacks_side_joints(settings_, part, jointed_);
  }

  void change_body(const Point& point, RigidBody& body) const {
    body.mass *=
        std::pow(tip_mass_factor(point), task_.chains.segments[task_.chains.segment_of[body.bone]].along);
    body.linear_damping = damped(body.linear_damping, point[kDamping]);
    body.angular_damping = damped(body.angular_damping, point[kTurnDamping]);
    // A box thickens across its thinnest side.
    const int side =
        body.shape == ShapeKind::kBox
            ? static_cast<int>(std::ranges::min({0, 1, 2}, {}, [&](int axis) { return body.size[axis]; }))
            : 0;
    body.size[side] *= thickness_factor(point);
    if (point[kSkinBodies] > 0) body.mask |= skin_groups_;
  }

  static void change_joint(const Point& point, const RigidBody& body, Joint& joint) {
    // Bullet's joints fail as their middle angle nears a right one.
    const glm::vec3 widest = glm::vec3(180, 80, 180) * kDegree;
    for (glm::vec3* limit : {&joint.angular_lower, &joint.angular_upper})
      *limit = glm::sign(*limit) *
               glm::min(glm::abs(*limit) * limits_factor(point), glm::max(glm::abs(*limit), widest));
    joint.angular_spring = joint.angular_spring * std::exp(0.6f * point[kSprings]) +
                           5 * body.mass * std::max(point[kSprings], 0.0f);
  }

  const TuningInput& task_;
  const Model& model_;
  const SwingSettings& settings_;
  std::vector<RingLink> jointed_;
  std::vector<int32_t> group_of_;  // By body.
  uint16_t skin_groups_ = 0;
  std::vector<RigidBody> skin_bodies_;                           // After the model's own.
  std::map<std::pair<BodyIndex, BodyIndex>, float> own_depths_;  // Of the overlaps that its author left.
};

class BodySearch {
 public:
  BodySearch(const TuningInput& task, Progress& progress) : task_(task), progress_(progress), tailor_(task) {
    const FrameRange& frames = task.plan.fitted;
    const int64_t count = (frames.size() + kStretchFrames - 1) / kStretchFrames;
    const int64_t length = frames.size() / count;
    progress.expect(length * (3 * count + task.plan.generations * int64_t{kBodyTrials}));
    for (int64_t first = frames.first; std::ssize(stretches_) < count; first += length)
      stretches_.emplace_back(task.bound_model, task.meter, task.mesh, FrameRange{first, first + length - 1});
    original_ = takes_at(Points(task.groups.size()));
  }

  void mend(Mended& mended) {
    Points points = search();
    // Bullet is chaotic, so a small gain may be luck.
    constexpr float kSureGain = -0.3f;
    std::vector<Take> takes = takes_at(points);
    bool has_dropped = false;
    for (size_t group = 0; group < points.size(); ++group) {
      float sum = 0;
      float more_skin = 0;
      for (size_t stretch = 0; stretch < takes.size(); ++stretch) {
        sum += cost_of(group, takes[stretch], stretch);
        more_skin += skin_shown(group, takes[stretch]) - 0.9f * skin_shown(group, original_[stretch]);
      }
      if (sum / static_cast<float>(takes.size()) < kSureGain && more_skin < 0) continue;
      points[group].reset();
      has_dropped = true;
    }
    if (has_dropped) takes = takes_at(points);
    if (crossings_in(takes) > 0.9f * crossings_in(original_)) {
      mended.warnings.emplace_back(
          tr("no change to its rigid bodies made them look clearly better, so they are as they were"));
      return;
    }
    Model rig = tailor_.rig_at(points);
    mended.asset.model.bodies = std::move(rig.bodies);
    mended.asset.model.joints = std::move(rig.joints);
    for (size_t group = 0; group < points.size(); ++group) {
      for (const PartIndex part : task_.groups[group]) {
        if (const std::optional<Point>& point = points[group])
          mended.changes.push_back({"swing", part_title(task_.bound_model.swing_settings->parts[part].name),
                                    tailor_.describe(part, *point)});
      }
    }
    mended.changes.push_back(
        {"swing", "",
         tr_format("On the frames that it was fitted to, visible clipping went from {:.2f} to {:.2f} units.",
                   crossings_in(original_), crossings_in(takes))});
  }

 private:
  static float crossings_in(std::span<const Take> takes) {
    float sum = 0;
    for (const Take& take : takes)
      sum += take.faults.whole[MeshFault::kThroughBody] + take.faults.whole[MeshFault::kThroughParts];
    return sum / static_cast<float>(takes.size());
  }

  Take take_at(const Points& points, size_t stretch, const Strides& strides) const {
    const Model rig = tailor_.rig_at(points);
    return stretches_[stretch].run(make_bullet_solver(rig), strides, progress_);
  }

  std::vector<Take> takes_at(const Points& points) const {
    std::vector<Take> takes(stretches_.size());
    for_each_in_parallel(takes.size(),
                         [&](size_t stretch) { takes[stretch] = take_at(points, stretch, {.mesh = 4}); });
    return takes;
  }

  float cost_of(size_t group, const Take& take, size_t stretch) const {
    return cost_of_faults(task_, task_.groups[group], take, original_[stretch], kSwingLeeway) +
           std::log(skin_shown(group, take) / skin_shown(group, original_[stretch]));
  }

  // Counted again by itself, so that it is not traded for less hair through a skirt.
  float skin_shown(size_t group, const Take& take) const {
    float sum = 0;
    for (const PartIndex part : task_.groups[group])
      sum += take.faults.parts[part][MeshFault::kThroughBody] + 0.05f * task_.mesh.unit;
    return sum;
  }

  // As in tuning, one run tries a point for every group, and each generation has another stretch of the
  // dance.
  Points search() {
    constexpr float kRestraint = 0.004f;
    std::vector<EvolutionSearch> searches;
    while (searches.size() < task_.groups.size())
      searches.emplace_back(kBodyDialCount, static_cast<uint32_t>(searches.size()) + 1);
    for (size_t generation = 0; std::cmp_less(generation, task_.plan.generations); ++generation) {
      const size_t stretch = generation % stretches_.size();
      evolve_together(searches, kBodyTrials, kRestraint, [&](std::span<const Point> points) {
        const Take take =
            take_at(Points(points.begin(), points.end()), stretch, {.mesh = 10, .mesh_offset = generation});
        std::vector<float> costs(points.size());
        for (size_t group = 0; group < costs.size(); ++group) costs[group] = cost_of(group, take, stretch);
        return costs;
      });
    }
    Points centres;
    for (const EvolutionSearch& each : searches) centres.emplace_back(each.centre());
    return centres;
  }

  const TuningInput& task_;
  Progress& progress_;
  BodyTailor tailor_;
  std::vector<Rehearsal> stretches_;
  std::vector<Take> original_;  // By stretch.
};

}  // namespace

void mend_bodies(const ModelEntry& entry, int generations, Mended& mended, Progress& progress) {
  Warnings unheard;
  const BoundModel bound_model = bind_model(entry, unheard);
  const Model& model = entry.prepared->model();
  const SwingSettings& settings = *entry.swing_settings;
  std::vector<PartGroup> groups = pair_up(settings, assign_parts(model, settings, Physics::kBullet));
  if (groups.empty()) {
    mended.warnings.emplace_back(tr("it has no rigid bodies that swing, so there is no swing to mend"));
    return;
  }
  TuningPlan plan = plan_tuning(TuningGoal::kLooks, bound_model.clip.last_frame);
  plan.generations = generations;
  const SwingMeter meter(bound_model);
  const ClothMesh mesh(bound_model);
  const TuningInput task{bound_model,      meter, mesh, plan, arrange_chains(model, *entry.skin, settings),
                         std::move(groups)};
  BodySearch(task, progress).mend(mended);
}

}  // namespace odori
