#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "physics/jiggle/file_words.h"
#include "physics/jiggle/jiggle_file.h"

namespace odori {
namespace {

using Lines = std::vector<std::string>;

std::string in_quotes(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string triple(const glm::vec3& v) { return fmt::format("[{}, {}, {}]", v.x, v.y, v.z); }

// One entry a line, so that the file can be read, searched and compared.
class JiggleWriter {
 public:
  JiggleWriter(const Jiggle& jiggle, const Model& model) : jiggle_(jiggle), names_(unique_bone_names(model)) {
    for (std::string& name : names_) name = in_quotes(name);
  }

  std::string write(const SetAside& set_aside, const Jiggle& defaults) const {
    SetAside lists;
    for (const Part& part : jiggle_.parts) lists["parts"].push_back(entry(part));
    for (const SwingBone& bone : jiggle_.bones) lists["bones"].push_back(entry(bone));
    for (const SwingBone& usual : defaults.bones) {
      if (!find_swing_bone(jiggle_, usual.bone)) lists["removed"].push_back(names_[usual.bone]);
    }
    for (const RingLink& link : jiggle_.links) lists["links"].push_back(entry(link));
    for (const Collider& collider : jiggle_.colliders) lists["colliders"].push_back(entry(collider));
    for (const auto& [list, lines] : set_aside)
      lists[list].insert(lists[list].end(), lines.begin(), lines.end());

    Lines members = world();
    for (const char* list : {"parts", "bones", "removed", "links", "colliders"}) {
      members.push_back(lists[list].empty()
                            ? fmt::format(R"("{}": [])", list)
                            : fmt::format("\"{}\": [\n    {}\n  ]", list, fmt::join(lists[list], ",\n    ")));
    }
    return fmt::format("// How hair and cloth swing in odori.\n{{\n  {}\n}}\n", fmt::join(members, ",\n  "));
  }

 private:
  Lines world() const {
    const Wind& wind = jiggle_.wind;
    const BulletSettings& bullet = jiggle_.bullet;
    return {
        fmt::format(R"("version": {})", kJiggleVersion),
        fmt::format(R"("wind": {{"strength": {}, "from": {}, "gusts": {}}})", wind.strength,
                    wind.from_degrees, wind.gusts),
        fmt::format(R"("bullet": {{"gravity": {}, "rate": {}, "iterations": {}, "floor": {}, "wind": {}}})",
                    bullet.gravity, bullet.substeps * kStepsPerSecond, bullet.iterations, bullet.floor,
                    bullet.wind),
        fmt::format(R"("floor": {})", jiggle_.floor),
        R"("floorExcludes": )" + list_of(jiggle_.floor_excludes)};
  }

  std::string list_of(const std::vector<BoneIndex>& bones) const {
    Lines names;
    for (const BoneIndex bone : bones) names.push_back(names_[bone]);
    return fmt::format("[{}]", fmt::join(names, ", "));
  }

  static std::string entry(const Part& part) {
    return fmt::format(R"({{"name": {}, "kind": "{}", "solver": "{}"}})", in_quotes(part.name),
                       kKindWords[static_cast<size_t>(part.kind)],
                       kSolverWords[static_cast<size_t>(part.solver)]);
  }

  std::string entry(const SwingBone& bone) const {
    std::string line = fmt::format(R"({{"name": {}, "part": {})", names_[bone.bone],
                                   in_quotes(jiggle_.parts[bone.part].name));
    for (const SwingKey& key : swing_keys())
      line += fmt::format(R"(, "{}": {})", key.name, bone.values.*key.value);
    return line + '}';
  }

  std::string entry(const RingLink& link) const {
    return fmt::format(R"({{"from": {}, "to": {}, "slack": {}}})", names_[link.a], names_[link.b],
                       link.slack);
  }

  std::string entry(const Collider& collider) const {
    std::string line =
        fmt::format(R"({{"bone": {}, "offset": {})", names_[collider.bone], triple(collider.offset));
    if (collider.tip) line += R"(, "tip": )" + triple(*collider.tip);
    if (collider.box)
      line += fmt::format(R"(, "box": {}, "rotation": {})", triple(collider.box->half_size),
                          triple(collider.box->degrees));
    return line +
           fmt::format(R"(, "radius": {}, "excludes": {}}})", collider.radius, list_of(collider.excludes));
  }

  const Jiggle& jiggle_;
  std::vector<std::string> names_;  // By bone, as JSON.
};

}  // namespace

std::string write_jiggle(const Jiggle& jiggle, const SetAside& set_aside, const Model& model,
                         const Jiggle& defaults) {
  return JiggleWriter(jiggle, model).write(set_aside, defaults);
}

}  // namespace odori
