#include <fmt/format.h>
#include <fmt/ranges.h>

#include "physics/settings/jiggle_file.h"

namespace odori {
namespace {

using Lines = std::vector<std::string>;

class JiggleWriter {
 public:
  JiggleWriter(const SwingSettings& swing_settings, const Model& model)
      : swing_settings_(swing_settings), names_(model) {}

  std::string write(const Leftovers& leftovers, const SwingSettings& defaults) const {
    EntryLists lists;
    for (const Part& part : swing_settings_.parts) lists["parts"].push_back(entry(part));
    for (const SwingBone& bone : swing_settings_.bones) lists["bones"].push_back(entry(bone));
    for (const SwingBone& usual : defaults.bones) {
      if (!find_swing_bone(swing_settings_, usual.bone))
        lists["removed"].push_back(names_.quoted(usual.bone));
    }
    for (const RingLink& link : swing_settings_.links) lists["links"].push_back(entry(link));
    for (const Collider& collider : swing_settings_.colliders) lists["colliders"].push_back(entry(collider));
    return write_settings("How hair and cloth swing in odori.", world(), lists, leftovers,
                          {"parts", "bones", "removed", "links", "colliders"});
  }

 private:
  Lines world() const {
    const Wind& wind = swing_settings_.wind;
    const BulletSettings& bullet = swing_settings_.bullet;
    return {
        fmt::format(R"("version": {})", kJiggleVersion),
        fmt::format(R"("wind": {{"strength": {}, "from": {}, "gusts": {}}})", wind.strength,
                    wind.from_degrees, wind.gusts),
        fmt::format(R"("bullet": {{"gravity": {}, "rate": {}, "iterations": {}, "floor": {}, "wind": {}}})",
                    bullet.gravity, bullet.substeps * kStepsPerSecond, bullet.iterations, bullet.floor,
                    bullet.wind),
        fmt::format(R"("floor": {})", swing_settings_.floor),
        R"("floorExcludes": )" + list_of(swing_settings_.floor_excludes)};
  }

  std::string list_of(const std::vector<BoneIndex>& bones) const {
    Lines names;
    for (const BoneIndex bone : bones) names.push_back(names_.quoted(bone));
    return fmt::format("[{}]", fmt::join(names, ", "));
  }

  static std::string entry(const Part& part) {
    return fmt::format(R"({{"name": {}, "kind": "{}", "solver": "{}"}})", json_string(part.name),
                       kKindWords[static_cast<size_t>(part.kind)],
                       kSolverWords[static_cast<size_t>(part.solver)]);
  }

  std::string entry(const SwingBone& bone) const {
    std::string line = fmt::format(R"({{"name": {}, "part": {})", names_.quoted(bone.bone),
                                   json_string(swing_settings_.parts[bone.part].name));
    for (const SwingKey& key : swing_keys())
      line += fmt::format(R"(, "{}": {})", key.name, bone.values.*key.value);
    return line + '}';
  }

  std::string entry(const RingLink& link) const {
    return fmt::format(R"({{"from": {}, "to": {}, "slack": {}}})", names_.quoted(link.a),
                       names_.quoted(link.b), link.slack);
  }

  std::string entry(const Collider& collider) const {
    std::string line = fmt::format(R"({{"bone": {}, "offset": {})", names_.quoted(collider.bone),
                                   json_triple(collider.offset));
    if (collider.tip)
      line += fmt::format(R"(, "tip": {}, "taper": {})", json_triple(*collider.tip), collider.taper);
    if (collider.box)
      line += fmt::format(R"(, "box": {}, "rotation": {})", json_triple(collider.box->half_size),
                          json_triple(collider.box->degrees));
    if (collider.holds_inside) line += R"(, "inside": true)";
    return line +
           fmt::format(R"(, "radius": {}, "excludes": {}}})", collider.radius, list_of(collider.excludes));
  }

  const SwingSettings& swing_settings_;
  BoneNames names_;
};

}  // namespace

std::string write_jiggle(const SwingSettings& swing_settings, const Leftovers& leftovers, const Model& model,
                         const SwingSettings& defaults) {
  return JiggleWriter(swing_settings, model).write(leftovers, defaults);
}

}  // namespace odori
