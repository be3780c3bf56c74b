#include "formats/model/standard_names.h"
#include "player/demo/demo.h"
#include "player/demo/parts.h"
#include "player/demo/swing_rig.h"

namespace odori::demo {
namespace {

// MMD only offers the bones and morphs that are listed in a group.
void add_display_groups(Model& model, BoneIndex first_swinging) {
  model.display_groups = {{"Root", "Root", true, {{.index = 0}}},
                          {"表情", "Exp", true},
                          {"体", "Body"},
                          {"髪と服", "Hair and clothes"}};
  for (MorphIndex morph = 0; morph < count_of(model.morphs); ++morph)
    model.display_groups[1].members.push_back({true, morph});
  for (BoneIndex bone = 1; bone < count_of(model.bones); ++bone) {
    if (model.bones[bone].visible)
      model.display_groups[bone < first_swinging ? 2 : 3].members.push_back({.index = bone});
  }
}

}  // namespace

std::shared_ptr<const ModelAsset> make_dancer() {
  auto asset = std::make_shared<ModelAsset>(
      ModelAsset{.path = "built-in/dancer.pmx", .format = *format_by_extension(".pmx")});
  Model& model = asset->model;
  model.name = "こよい";
  model.english_name = "Koyoi";
  model.comment = model.english_comment = "The built-in dancer of odori. Free to use under the MIT licence.";
  for (const Image& image : add_paints(model)) asset->textures.emplace_back(encode_tga(image));

  add_skeleton(model);
  add_colliders(model);
  const BoneIndex first_swinging = count_of(model.bones);
  MeshBuilder mesh;
  add_face(model, mesh);
  add_hair(model, mesh);
  add_trunk(model, mesh);
  add_limbs(model, mesh);
  add_skirt(model, mesh);
  mesh.move_into(model);
  add_display_groups(model, first_swinging);
  model.humanoid = map_humanoid(model);
  return asset;
}

}  // namespace odori::demo
