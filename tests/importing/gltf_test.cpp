#include "base/base64.h"
#include "base/files/file_io.h"
#include "base/limits.h"
#include "player/media/textures.h"
#include "tests/importing/imports.h"
#include "tests/support/process.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using testing::HasSubstr;
using GltfFiles = Importing;

Gltf::Json& primitive_of(Gltf& gltf) { return gltf.json["meshes"][0]["primitives"][0]; }

Gltf textured_with(const Gltf::Json& image) {
  Gltf gltf = triangle_gltf();
  gltf.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] =
      gltf.add("textures", {{"source", gltf.add("images", image)}});
  return gltf;
}

TEST_F(GltfFiles, WithNoBodyAreSceneryInMmdsUnitsAndAxes) {
  const Model model = model_of(triangle_gltf());
  EXPECT_EQ(model.bones.size(), 1U);
  EXPECT_TRUE(near(model.vertices.at(2).position, {0, 12.5f, -25}));
  EXPECT_THAT(model.indices, testing::ElementsAre(0, 2, 1));
  EXPECT_TRUE(near(model.vertices[0].normal, glm::normalize(glm::vec3(0, -2, -1))));
  EXPECT_FALSE(is_dancer(assemble_project({{demo::make_dancer(), open(triangle_gltf())}}).models.at(1)));
}

TEST_F(GltfFiles, AMirroredNodeKeepsItsFront) {
  Gltf gltf = triangle_gltf();
  gltf.json["nodes"][0]["scale"] = {-1, 1, 1};
  EXPECT_TRUE(near(model_of(gltf).vertices.at(0).normal, model_of(triangle_gltf()).vertices.at(0).normal));
}

TEST_F(GltfFiles, StripsAndFansBecomeTriangles) {
  Gltf gltf = triangle_gltf();
  primitive_of(gltf)["attributes"]["POSITION"] = gltf.add_floats({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}, 3);
  primitive_of(gltf)["mode"] = 5;
  EXPECT_THAT(model_of(gltf).indices, testing::ElementsAre(0, 2, 1, 1, 2, 3));
  primitive_of(gltf)["mode"] = 6;
  EXPECT_THAT(model_of(gltf).indices, testing::ElementsAre(0, 2, 1, 0, 3, 2));
}

TEST_F(GltfFiles, AnAccessorWithNoViewIsZerosOrSparse) {
  Gltf gltf = triangle_gltf();
  Gltf::Json accessor{{"componentType", 5126}, {"type", "VEC3"}, {"count", 3}};
  primitive_of(gltf)["targets"][0]["POSITION"] = gltf.add("accessors", accessor);
  const int values = gltf.add_floats({0, 2, 0}, 3);
  accessor["sparse"] = {{"count", 1},
                        {"indices", {{"bufferView", gltf.add_view(Bytes{1})}, {"componentType", 5121}}},
                        {"values", {{"bufferView", gltf.json["accessors"][values]["bufferView"]}}}};
  primitive_of(gltf)["targets"][1]["POSITION"] = gltf.add("accessors", accessor);
  const Model model = model_of(gltf);
  EXPECT_THAT(std::get<VertexMorph>(model.morphs.at(0).effect).entries, testing::IsEmpty());
  EXPECT_THAT(std::get<VertexMorph>(model.morphs.at(1).effect).entries,
              testing::ElementsAre(VertexShift{1, {0, 25, 0}}));
}

TEST_F(GltfFiles, ReadTheSameFromEveryContainer) {
  const Gltf gltf = triangle_gltf();
  const Model expected = model_of(gltf);
  folder.write("表 1/data.bin", gltf.buffer);
  const std::string text = gltf.as_text("%E8%A1%A8%201/data.bin");
  EXPECT_TRUE(model_of(gltf.as_text()) == expected);
  EXPECT_TRUE(model_of(text) == expected);
  const auto zip =
      write_zip(folder.path() / "b.zip", {{"a.gltf", bytes_of(text)}, {"表 1/data.bin", gltf.buffer}});
  EXPECT_TRUE(load<ModelAsset>(zip / "a.gltf")->model == expected);
}

TEST_F(GltfFiles, ReadNothingOutsideTheirOwnFolder) {
  const Gltf gltf = triangle_gltf();
  const std::string outside = folder.write("data.bin", gltf.buffer).string();
  for (const std::string& uri :
       Arguments{"../data.bin", "%2e%2e/data.bin", "..\\data.bin", outside, "file://" + outside,
                 "https://example.invalid/a.bin", "//example.invalid/a.bin"}) {
    EXPECT_THAT(error_from([&] { open(gltf.as_text(uri), "inner/a.gltf"); }),
                HasSubstr("outside the file's own folder"))
        << uri;
    const auto asset = std::get<ModelPointer>(open(textured_with({{"uri", uri}}), "inner/b.glb"));
    EXPECT_THAT(asset->warnings, mentions("outside the file's own folder"));
    EXPECT_TRUE(std::holds_alternative<TextureUnused>(asset->textures.at(0)));
  }
  EXPECT_THAT(complaint_of(gltf.as_text("lost.bin")), HasSubstr("\"lost.bin\" was not found"));
}

TEST_F(GltfFiles, FindTheirImagesInsideOrBeside) {
  const Bytes png = encode_png({1, 1, {1, 2, 3}});
  const auto beside = folder.write("絵.png", png);
  const auto source_of = [&](const Gltf& gltf) { return std::get<ModelPointer>(open(gltf))->textures.at(0); };
  EXPECT_EQ(std::get<std::filesystem::path>(source_of(textured_with({{"uri", "絵.png"}}))), beside);
  EXPECT_EQ(std::get<Bytes>(source_of(textured_with({{"uri", "data:image/png;base64," + to_base64(png)}}))),
            png);
  Gltf gltf = textured_with({});
  gltf.json["images"][0]["bufferView"] = gltf.add_view(png);
  gltf.json["textures"][0] = {{"extensions", {{"EXT_texture_webp", {{"source", 0}}}}}};
  EXPECT_EQ(std::get<Bytes>(source_of(gltf)), png);
}

TEST_F(GltfFiles, DracoAndKtx2AreNamed) {
  Gltf gltf = textured_with({});
  gltf.json["textures"][0] = {{"extensions", {{"KHR_texture_basisu", {{"source", 0}}}}}};
  EXPECT_THAT(warnings_of(gltf), mentions("KTX2"));
  gltf.json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
  EXPECT_THAT(complaint_of(gltf), HasSubstr("Draco"));
}

TEST_F(GltfFiles, QuantisedAndMeshoptFilesDanceAsThePlainOne) {
  const Performer performer = avatar_skeleton();
  Gltf gltf = avatar({.format = AvatarFormat::kPlainGltf, .has_rest_rotations = false});
  gltf.add_exercise(performer, "squat");
  const auto plain = folder.write("plain.gltf", gltf.as_text());
  const auto mesh_of = [](const std::filesystem::path& path) {
    const ModelEntry entry = assemble_project({{load_asset(path)}}).models.at(0);
    return skinned_mesh(entry.prepared->model(), Dancing(entry).pose(20));
  };
  const std::vector<glm::vec3> expected = mesh_of(plain);
  for (const char* option : {"-kn", "-c", "-cc"}) {
    ASSERT_EQ(Process({"gltfpack", "-i", plain, "-o", folder / "packed.glb", option}).wait().status, 0);
    float worst = 0;
    for (const glm::vec3& place : mesh_of(folder / "packed.glb")) {
      const auto distance = [&](const glm::vec3& other) { return glm::distance(place, other); };
      worst = std::max(worst, distance(std::ranges::min(expected, {}, distance)));
    }
    EXPECT_LT(worst, 0.05f) << option;
  }
}

TEST_F(GltfFiles, KeysAreSteppedLinearOrCubic) {
  const auto weight_by = [&](const char* interpolation, const std::vector<float>& values) {
    Gltf gltf = avatar({.format = AvatarFormat::kPlainGltf});
    gltf.json["meshes"][0]["primitives"] = {primitive_of(gltf)};
    primitive_of(gltf)["targets"] = {primitive_of(gltf)["targets"][0]};
    const Gltf::Json sampler{{"input", gltf.add_floats({0, 2}, 1)},
                             {"output", gltf.add_floats(values, 1)},
                             {"interpolation", interpolation}};
    gltf.add(
        "animations",
        {{"samplers", {sampler}},
         {"channels",
          {{{"sampler", 0}, {"target", {{"node", gltf.json["nodes"].size() - 1}, {"path", "weights"}}}}}}});
    return Dancing(assemble_project({{open(gltf)}}).models.at(0)).pose(15).morph_weights.at(0);
  };
  EXPECT_NEAR(weight_by("STEP", {0, 1}), 0, 1e-4f);
  EXPECT_NEAR(weight_by("LINEAR", {0, 1}), 0.25f, 1e-4f);
  EXPECT_NEAR(weight_by("CUBICSPLINE", {9, 0, 1, 0, 1, 9}), 0.15625f + 2 * 0.140625f, 1e-4f);
}

TEST_F(GltfFiles, DamageIsNamed) {
  const auto complaint_with = [&](const char* pointer, const Gltf::Json& value) {
    Gltf gltf = triangle_gltf();
    gltf.json[Gltf::Json::json_pointer(pointer)] = value;
    return complaint_of(gltf);
  };
  EXPECT_THAT(complaint_with("/accessors/0/count", 4), HasSubstr("accessors 0: its numbers"));
  EXPECT_THAT(complaint_with("/bufferViews/0/byteLength", 99), HasSubstr("buffers 0: it ends too early"));
  EXPECT_THAT(complaint_with("/nodes/0/mesh", 7), HasSubstr("meshes 7: the file uses it"));
  EXPECT_THAT(complaint_with("/nodes/0/children", {0}), HasSubstr("circle"));
  EXPECT_THAT(complaint_with("/asset/version", "1.0"), HasSubstr("glTF 1"));
  EXPECT_THAT(complaint_with("/accessors/0/count", kVertexLimit.most + 1),
              HasSubstr("vertices are over the limit"));
  EXPECT_THAT(complaint_with("/materials", std::vector(kMaterialLimit.most, 0)),
              HasSubstr("materials are over the limit"));
}

TEST_F(GltfFiles, ADeepTreeAndALongClipAreRefused) {
  Gltf deep = triangle_gltf();
  for (uint64_t node = 0; node <= kNodeDepthLimit.most; ++node) deep.add("nodes", {{"children", {node}}});
  EXPECT_THAT(complaint_of(deep), HasSubstr("levels of nesting are over the limit"));
  Gltf slow = vrma_of(avatar_skeleton(), 2);
  slow.json["animations"][0]["samplers"][0]["input"] = slow.add_floats({0, 1e6f}, 1);
  EXPECT_THAT(complaint_of(slow), HasSubstr("seconds in one clip are over the limit"));
}

}  // namespace
}  // namespace odori::test
