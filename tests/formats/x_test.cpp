#include "formats/x/x.h"

#include "tests/support/models.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

Model x_model(ByteView bytes) {
  Warnings warnings;
  return read_x(bytes, warnings);
}

TEST(X, ReadsCompressedText) {
  const Bytes file = compressed_x(as_bytes(kQuadX), "xof 0302tzip0064");
  EXPECT_TRUE(x_model(file) == x_model(as_bytes(kQuadX)));
  for (size_t size = 0; size < file.size(); ++size)
    EXPECT_THROW(x_model(Bytes(file.begin(), file.begin() + size)), Error) << size;
}

TEST(X, ReadsFramesFacesAndMaterials) {
  const Model model = x_model(as_bytes(kQuadX));
  ASSERT_THAT(model.indices, testing::ElementsAre(0, 1, 2, 0, 2, 3));
  EXPECT_TRUE(near(model.vertices[2].position, {30, 20, 0}));
  EXPECT_TRUE(near(model.vertices[2].normal, -kAxisZ));
  EXPECT_EQ(model.vertices[2].uv, glm::vec2(1, 0));
  EXPECT_EQ(model.materials.at(0).shading.diffuse, glm::vec4(1, 0, 0, 0.5f));
  EXPECT_EQ(model.materials[0].sphere_mode, SphereMode::kAdd);
  EXPECT_EQ(model.textures.size(), 2U);
}

TEST(X, ReadsBinary) {
  const Bytes file = binary_x();
  EXPECT_TRUE(near(x_model(file).vertices.at(1).position, {0, 10, 0}));
  EXPECT_TRUE(x_model(compressed_x(file, "xof 0303bzip0032")) == x_model(file));
  for (size_t size = 0; size < file.size(); ++size)
    EXPECT_THROW(x_model(Bytes(file.begin(), file.begin() + size)), Error) << size;
}

TEST(X, RejectsEveryTruncationAndABadIndex) {
  for (size_t size = 0; size < kQuadX.size(); ++size)
    EXPECT_THROW(x_model(as_bytes(std::string(kQuadX.substr(0, size)))), Error) << size;
  std::string bad(kQuadX);
  bad.replace(bad.find("0,1,2,3"), 1, "9");
  EXPECT_THAT(error_from([&] { x_model(as_bytes(bad)); }),
              testing::HasSubstr("mesh \"quad\": a count or an index of 9"));
}

}  // namespace
}  // namespace odori::test
