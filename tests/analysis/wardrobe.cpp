#include "tests/analysis/wardrobe.h"

#include "formats/model/standard_names.h"
#include "player/demo/parts.h"
#include "player/demo/swing_rig.h"

namespace odori::demo {
namespace {

// Cloth on a grid of bones. Its surface runs across by U and down by V, both from 0 to 1.
struct Sheet {
  std::string name;
  Paint paint;
  std::function<glm::vec3(float, float)> surface;
  int chains;
  int links;
  bool is_ring = false;
  uint16_t mask = mask_of({Group::kHips, Group::kLegs});
  float play = 0.05f;  // Of the joints between the chains.
  std::function<std::string(float)> parent = [](float /*u*/) { return "下半身"; };
};

void add_sheet(Model& model, MeshBuilder& mesh, const Sheet& sheet) {
  const int panels = sheet.is_ring ? sheet.chains : sheet.chains - 1;
  const auto half_width = [&](float v) {
    return glm::distance(sheet.surface(0, v), sheet.surface(0.5f / static_cast<float>(panels), v));
  };
  const ChainStyle style{.shape = ShapeKind::kBox,
                         .radii = {{0, {half_width(0), 0.1f}}, {1, {half_width(1), 0.15f}}},
                         .mask = sheet.mask,
                         .freedom = {{0, {1.2f, 0.5f, 0.3f}}, {1, {0.8f, 0.8f, 0.3f}}},
                         .spring = {{0, 0}, {1, 0}}};
  std::vector<Chain> chains;
  for (int index = 0; index < sheet.chains; ++index) {
    const float u = static_cast<float>(index) / static_cast<float>(panels);
    chains.push_back(add_chain(
        model, sheet.name + std::to_string(index) + "_", bone_named(model, sheet.parent(u)),
        [&](float v) { return sheet.surface(u, v); }, sheet.links, style));
  }
  for (int panel = 0; panel < panels; ++panel) {
    for (int link = 0; link < sheet.links; ++link)
      add_side_link(model, chains[panel].bodies[link], chains[(panel + 1) % sheet.chains].bodies[link],
                    sheet.play);
  }
  mesh.add({sheet.paint, 3 * panels, 3 * sheet.links, sheet.is_ring ? Form::kTube : Form::kDecal},
           [&](float u, float v) {
             const float place = u * static_cast<float>(panels);
             const int panel = std::min(static_cast<int>(place), panels - 1);
             const auto along = [&](int chain) { return skin_along(chains[chain % sheet.chains].stops, v); };
             return SurfacePoint{sheet.surface(u, v),
                                 mix_skins(along(panel), along(panel + 1), place - static_cast<float>(panel)),
                                 band_uv(v)};
           });
}

// `rings` gives half the width, the height and half the depth.
glm::vec3 on_rings(const Spline<glm::vec3>& rings, float u, float v, float outwards = 0) {
  const glm::vec3 ring = rings(v);
  const glm::vec2 out = round_about(u) * (glm::vec2(ring.x, ring.z) + outwards);
  return {out.x, ring.y, out.y};
}

void add_gown(Model& model, MeshBuilder& mesh) {
  const Spline<glm::vec3> bell{
      {0, {1.35f, 12.1f, 1.15f}}, {0.2f, {3, 10.8f, 2.8f}}, {0.55f, {4.3f, 7, 4.1f}}, {1, {5, 1.8f, 4.8f}}};
  add_sheet(model, mesh,
            {"スカート", Paint::kSkirt, [&](float u, float v) { return on_rings(bell, u, v); }, 12, 6, true});
  const auto lining = [&](float u, float v) { return on_rings(bell, u, v, -0.15f - 0.4f * v); };
  add_sheet(model, mesh, {"裏地", Paint::kLinen, lining, 8, 5, true});
  const auto sash = [&](float u, float v) {
    return on_rings(bell, 0.5f + (u - 0.5f) * 0.1f / (1 + v), 0.7f * v, 0.35f);
  };
  add_sheet(model, mesh, {"帯", Paint::kRibbon, sash, 2, 4, false, mask_of({Group::kSkirtGuard})});
}

void add_slit_skirt(Model& model, MeshBuilder& mesh) {
  const Spline<glm::vec3> tube{{0, {1.3f, 12, 1.05f}}, {0.2f, {1.95f, 10, 1.45f}}, {1, {2.2f, 2, 1.8f}}};
  const auto surface = [&](float u, float v) { return on_rings(tube, 0.26f + 0.98f * u, v); };
  add_sheet(model, mesh,
            {.name = "スカート",
             .paint = Paint::kSkirt,
             .surface = surface,
             .chains = 10,
             .links = 6,
             .play = 0.3f});
}

void add_wide_sleeves(Model& model, MeshBuilder& mesh) {
  for (const Side side : kSides) {
    const auto surface = [&](float u, float v) {
      return side(on_arm({1.8f + 2.8f * u, -0.35f, 0}) - kAxisY * v * (5 - 1.6f * u));
    };
    add_sheet(model, mesh,
              {.name = side("袖"),
               .paint = Paint::kRibbon,
               .surface = surface,
               .chains = 3,
               .links = 4,
               .mask = mask_of({Group::kTrunk, Group::kSkirtGuard, Group::kLegs}),
               .play = 0.3f,
               .parent = [&](float u) { return side(u > 0 ? "ひじ" : "腕"); }});
  }
  add_skirt(model, mesh);
}

std::shared_ptr<const ModelAsset> dress(void (*add_clothes)(Model&, MeshBuilder&)) {
  auto asset =
      std::make_shared<ModelAsset>(ModelAsset{.path = "dressed.pmx", .format = *format_by_extension(".pmx")});
  Model& model = asset->model;
  asset->textures.resize(add_paints(model).size());
  for (Material& material : model.materials) material.two_sided = true;
  add_skeleton(model);
  add_colliders(model);
  MeshBuilder mesh;
  add_face(model, mesh);
  add_hair(model, mesh);
  add_trunk(model, mesh);
  add_limbs(model, mesh);
  add_clothes(model, mesh);
  mesh.move_into(model);
  model.humanoid = map_humanoid(model);
  return asset;
}

}  // namespace
}  // namespace odori::demo

namespace odori::test {

std::shared_ptr<const ModelAsset> dancer_in(Outfit outfit) {
  return demo::dress(
      std::array{demo::add_gown, demo::add_slit_skirt, demo::add_wide_sleeves}[static_cast<size_t>(outfit)]);
}

}  // namespace odori::test
