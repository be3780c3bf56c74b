#include "formats/x.h"

#include "tests/support/models.h"

namespace odori::test {
namespace {

constexpr std::string_view kQuad = R"(xof 0302txt 0064
template Vector { <3D82AB5E-62DA-11cf-AB39-0020AF71E433> FLOAT x; [...] }
Material red { 1;0;0;0.5;; 5; 1;1;1;; 0.2;0;0;; TextureFilename { "tex\\a.png*b.spa"; } }  # A comment {
Frame 1 {
  FrameTransformMatrix { 2,0,0,0, 0,2,0,0, 0,0,2,0, 1,0,0,1;; }
  Mesh quad {
    4; 0;0;0;, 0;1;0;, 1;1;0;, 1;0;0;;
    1; 4;0,1,2,3;;
    MeshTextureCoords { 4; 0;1;, 0;0;, 1;0;, 1;1;; }
    MeshMaterialList { 1; 1; 0;; { red } }
  }
})";

Model x_model(ByteView bytes) {
  Warnings warnings;
  return read_x(bytes, warnings);
}

TEST(X, ReadsFramesFacesAndMaterials) {
  const Model model = x_model(as_bytes(kQuad));
  ASSERT_THAT(model.indices, testing::ElementsAre(0, 1, 2, 0, 2, 3));
  EXPECT_TRUE(near(model.vertices[2].position, {30, 20, 0}));
  EXPECT_TRUE(near(model.vertices[2].normal, -kAxisZ));
  EXPECT_EQ(model.vertices[2].uv, glm::vec2(1, 0));
  EXPECT_EQ(model.materials.at(0).shading.diffuse, glm::vec4(1, 0, 0, 0.5f));
  EXPECT_EQ(model.materials[0].sphere_mode, SphereMode::kAdd);
  EXPECT_EQ(model.textures.size(), 2U);
}

TEST(X, ReadsBinary) {
  ByteWriter out;
  out.write_bytes(as_bytes("xof 0303bin 0032"));
  out.write(uint16_t{1}, uint32_t{4});
  out.write_bytes(as_bytes("Mesh"));
  out.write(uint16_t{10}, uint16_t{6}, uint32_t{1}, uint32_t{3});
  out.write(uint16_t{7}, uint32_t{9}, glm::vec3(0), kAxisY, kAxisX);
  out.write(uint16_t{6}, uint32_t{5}, std::array<uint32_t, 5>{1, 3, 0, 1, 2}, uint16_t{11});
  const Bytes file = out.finish();
  EXPECT_TRUE(near(x_model(file).vertices.at(1).position, {0, 10, 0}));
  for (size_t size = 0; size < file.size(); ++size)
    EXPECT_THROW(x_model(Bytes(file.begin(), file.begin() + size)), Error) << size;
}

TEST(X, RejectsEveryTruncationAndABadIndex) {
  for (size_t size = 0; size < kQuad.size(); ++size)
    EXPECT_THROW(x_model(as_bytes(std::string(kQuad.substr(0, size)))), Error) << size;
  std::string bad(kQuad);
  bad.replace(bad.find("0,1,2,3"), 1, "9");
  EXPECT_THAT(error_from([&] { x_model(as_bytes(bad)); }),
              testing::HasSubstr("mesh \"quad\": a count or an index of 9"));
}

}  // namespace
}  // namespace odori::test
