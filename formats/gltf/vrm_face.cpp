#include <algorithm>

#include "base/limits.h"
#include "formats/gltf/gltf_parts.h"

namespace odori {
namespace {

class VrmFaceReader {
 public:
  VrmFaceReader(const GltfFile& gltf, const GltfMorphs& morphs, ImportedFile& file)
      : gltf_(gltf), morphs_(morphs), file_(file) {}

  void read_version_0(LenientJson group) {
    constexpr auto kPresets = std::to_array<std::array<std::string_view, 2>>({{"a", "aa"},
                                                                              {"i", "ih"},
                                                                              {"u", "ou"},
                                                                              {"e", "ee"},
                                                                              {"o", "oh"},
                                                                              {"blink", "blink"},
                                                                              {"blink_l", "blinkLeft"},
                                                                              {"blink_r", "blinkRight"},
                                                                              {"joy", "happy"},
                                                                              {"angry", "angry"},
                                                                              {"sorrow", "sad"},
                                                                              {"fun", "relaxed"},
                                                                              {"lookup", "lookUp"},
                                                                              {"lookdown", "lookDown"},
                                                                              {"lookleft", "lookLeft"},
                                                                              {"lookright", "lookRight"},
                                                                              {"neutral", "neutral"}});
    const auto* preset =
        std::ranges::find(kPresets, group["presetName"].text(), [](const auto& names) { return names[0]; });
    begin(preset == kPresets.end() ? group["name"].text() : (*preset)[1], group);
    for (const LenientJson bind : group["binds"].items())
      add_share(bind["mesh"], bind["index"], bind["weight"].number(100) / 100);
    for (const LenientJson bind : group["materialValues"].items()) {
      if (const auto factor = vrm0_factor(bind["propertyName"].text(), bind["targetValue"]))
        add_shift(index_of(file_.materials, bind["materialName"].text()), factor->first, factor->second);
    }
  }

  void read_version_1(std::string_view name, LenientJson expression) {
    Expression& rules = begin(name, expression);
    for (size_t kind = 0; const char* key : {"overrideMouth", "overrideBlink", "overrideLookAt"}) {
      if (expression[key].text() == "blend") rules.overrides[kind] = Override::kBlend;
      if (expression[key].text() == "block") rules.overrides[kind] = Override::kBlock;
      ++kind;
    }
    for (const LenientJson bind : expression["morphTargetBinds"].items())
      add_share(gltf_.root()["nodes"].item(bind["node"].index())["mesh"], bind["index"],
                bind["weight"].number(1));
    for (const LenientJson bind : expression["materialColorBinds"].items()) {
      constexpr std::array<std::string_view, 6> kTypes{"color",       "shadeColor", "emissionColor",
                                                       "matcapColor", "rimColor",   "outlineColor"};
      const auto* type = std::ranges::find(kTypes, bind["type"].text());
      if (type != kTypes.end())
        add_shift(index_into(file_.materials, bind["material"]),
                  static_cast<MToon::Factor>(type - kTypes.begin()),
                  bind["targetValue"].vector(glm::vec4(1)));
    }
    for (const LenientJson bind : expression["textureTransformBinds"].items())
      add_shift(index_into(file_.materials, bind["material"]), MToon::kUvTransform,
                {bind["scale"].vector(glm::vec2(1)), bind["offset"].vector(glm::vec2(0))});
  }

 private:
  Expression& begin(std::string_view name, LenientJson expression) {
    require_within(kMorphLimit, file_.expressions.size() + 1, N_("morphs"));
    return file_.expressions
        .emplace_back(ImportedExpression{.name = std::string(name),
                                         .rules = {.is_binary = expression["isBinary"].flag()}})
        .rules;
  }

  void add_share(LenientJson mesh, LenientJson target, float weight) {
    if (const auto morph = morphs_.find({mesh.index(), target.index()}); morph != morphs_.end())
      file_.expressions.back().shares.push_back({morph->second, weight});
  }

  void add_shift(MaterialIndex material, MToon::Factor factor, const glm::vec4& target) {
    if (material != kNone)
      file_.expressions.back().rules.shifts.push_back(
          {material, factor, target - file_.materials[material].mtoon.factors[factor]});
  }

  const GltfFile& gltf_;
  const GltfMorphs& morphs_;
  ImportedFile& file_;
};

Gaze read_gaze(LenientJson from, bool is_version_0) {
  Gaze gaze{.uses_morphs =
                from["type"].text() == "expression" || from["lookAtTypeName"].text() == "BlendShape"};
  for (const auto& [range, way] : {std::pair(&gaze.inner, "HorizontalInner"),
                                   {&gaze.outer, "HorizontalOuter"},
                                   {&gaze.up, "VerticalUp"},
                                   {&gaze.down, "VerticalDown"}}) {
    const LenientJson map = from[std::string(is_version_0 ? "lookAt" : "rangeMap") + way];
    range->most_gaze = map[is_version_0 ? "xRange" : "inputMaxValue"].number(90) * kDegree;
    range->output = map[is_version_0 ? "yRange" : "outputScale"].number(gaze.uses_morphs ? 1 : 10) *
                    (gaze.uses_morphs ? 1 : kDegree);
  }
  return gaze;
}

}  // namespace

void read_vrm_face(const GltfFile& gltf, const GltfMorphs& morphs, ImportedFile& file) {
  VrmFaceReader reader(gltf, morphs, file);
  for (const LenientJson group : vrm0_of(gltf)["blendShapeMaster"]["blendShapeGroups"].items())
    reader.read_version_0(group);
  for (const char* group : {"preset", "custom"}) {
    for (const auto& [name, expression] : vrm1_of(gltf)["expressions"][group].members())
      reader.read_version_1(name, expression);
  }
  file.gaze = vrm0_of(gltf) ? read_gaze(vrm0_of(gltf)["firstPerson"], true)
                            : read_gaze(vrm1_of(gltf)["lookAt"], false);
}

}  // namespace odori
