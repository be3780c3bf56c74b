#include <algorithm>
#include <cstring>
#include <random>

#include "player/media/image.h"
#include "player/render/gl/gl_context.h"
#include "player/render/gl/gl_object.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"

namespace odori::test {
namespace {

// The graphics driver has decoders of its own, to which any bits are a valid block.
TEST(BlockCompression, GivesWhatTheDriverDoes) {
  constexpr uint32_t kSide = 256;
  struct Kind {
    uint32_t dxgi;
    GLenum gl;
    size_t block_bytes;
    int channels;
  };
  const GlContext context = GlContext::offscreen();
  for (const auto& [dxgi, gl, block_bytes, channels] : {Kind{80, GL_COMPRESSED_RED_RGTC1, 8, 1},
                                                        {83, GL_COMPRESSED_RG_RGTC2, 16, 2},
                                                        {95, 0x8E8F, 16, 3},
                                                        {96, 0x8E8E, 16, 3},
                                                        {98, 0x8E8C, 16, 4}}) {
    std::mt19937 random(dxgi);
    Bytes blocks(kSide * kSide / 16 * block_bytes);
    std::ranges::generate(blocks, [&] { return static_cast<uint8_t>(random()); });
    // BC7's mode is its lowest bit that is set, so chance alone would seldom give the last ones.
    for (size_t block = 0; dxgi == 98 && block < blocks.size() / 16; ++block)
      blocks[16 * block] = (blocks[16 * block] | 1) << block % 8;

    const GlTexture texture;
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glCompressedTexImage2D(GL_TEXTURE_2D, 0, gl, kSide, kSide, 0, static_cast<GLsizei>(blocks.size()),
                           blocks.data());
    std::vector<glm::vec4> expected(size_t{kSide} * kSide);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, expected.data());
    ASSERT_EQ(glGetError(), GLenum{GL_NO_ERROR});

    ByteWriter body;
    body.write(dxgi, std::array<uint32_t, 4>{});
    body.write_bytes(blocks);
    Bytes file = dds_file("DX10", body.finish());
    for (const size_t place : {12, 16}) std::memcpy(&file[place], &kSide, sizeof kSide);
    const Image image = decode_image(file);
    // BC6H and BC7 are exact. For the others, a driver may divide roughly.
    const float tolerance = channels < 3 ? 2.5f : 0.6f;
    int unlike = 0;
    for (size_t at = 0; at < expected.size(); ++at) {
      const auto [r, g, b, a] = image.pixels[at];
      const glm::vec4 gap = glm::abs(glm::vec4(r, g, b, a) - 255.0f * glm::clamp(expected[at], 0.0f, 1.0f));
      for (int channel = 0; channel < channels; ++channel) unlike += gap[channel] > tolerance;
    }
    EXPECT_EQ(unlike, 0) << dxgi;
  }
}

}  // namespace
}  // namespace odori::test
