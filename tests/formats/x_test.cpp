#include "formats/x.h"

#include <zlib.h>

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

// In blocks of 100 bytes, each of which refers back into those before it.
Bytes compressed(ByteView file, const char* header) {
  const ByteView body = file.subspan(16);
  ByteWriter out;
  out.write_bytes(as_bytes(header));
  out.write(static_cast<uint32_t>(file.size()));
  for (size_t start = 0; start < body.size(); start += 100) {
    Bytes block(body.begin() + start, body.begin() + std::min(start + 100, body.size()));
    Bytes packed(200);
    z_stream stream{.next_in = block.data(),
                    .avail_in = static_cast<uInt>(block.size()),
                    .next_out = packed.data(),
                    .avail_out = 200};
    deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    deflateSetDictionary(&stream, body.data(), static_cast<uInt>(start));
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    out.write(static_cast<uint16_t>(block.size()), static_cast<uint16_t>(stream.total_out + 2), 'C', 'K');
    out.write_bytes(ByteView(packed).first(stream.total_out));
  }
  return out.finish();
}

TEST(X, ReadsCompressedText) {
  const Bytes file = compressed(as_bytes(kQuad), "xof 0302tzip0064");
  EXPECT_TRUE(x_model(file) == x_model(as_bytes(kQuad)));
  for (size_t size = 0; size < file.size(); ++size)
    EXPECT_THROW(x_model(Bytes(file.begin(), file.begin() + size)), Error) << size;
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
  EXPECT_TRUE(x_model(compressed(file, "xof 0303bzip0032")) == x_model(file));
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
