#include "player/render/gl/render_target.h"

#include <algorithm>
#include <cassert>

#include <fmt/format.h>

#include "base/problems.h"
#include "base/translation.h"

namespace odori {
namespace {

struct Storage {
  GLenum attachment;
  GLenum format;
  GLenum channels;
  GLenum type;
};
constexpr Storage kColourStorage{GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
constexpr Storage kDepthStorage{GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL,
                                GL_UNSIGNED_INT_24_8};

void attach_texture(const GlTexture& texture, const Storage& storage, glm::ivec2 size, int samples) {
  const GLenum kind = samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
  glBindTexture(kind, texture.id());
  if (samples > 1) {
    glTexImage2DMultisample(kind, samples, storage.format, size.x, size.y, GL_TRUE);
  } else {
    glTexImage2D(kind, 0, storage.format, size.x, size.y, 0, storage.channels, storage.type, nullptr);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  }
  glBindTexture(kind, 0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, storage.attachment, kind, texture.id(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error(tr_format("the graphics driver cannot draw a picture of {}x{}", size.x, size.y));
  }
}

void blit(GLuint from, GLuint to, glm::ivec2 corner, glm::ivec2 size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, size.x, size.y, corner.x, corner.y, corner.x + size.x, corner.y + size.y,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void undo_premultiplication(Pixel& pixel) {
  if (pixel.a == 0 || pixel.a == 255) return;
  for (uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
    *channel = static_cast<uint8_t>(std::min((*channel * 255 + pixel.a / 2) / pixel.a, 255));
  }
}

}  // namespace

RenderTarget::RenderTarget(glm::ivec2 size, int samples) : size_(size) {
  assert(size.x > 0 && size.y > 0);
  samples = std::min({samples, gl_integer(GL_MAX_SAMPLES), gl_integer(GL_MAX_COLOR_TEXTURE_SAMPLES),
                      gl_integer(GL_MAX_DEPTH_TEXTURE_SAMPLES)});
  multisampled_ = samples > 1;
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
  attach_texture(colour_, kColourStorage, size, samples);
  attach_texture(depth_stencil_, kDepthStorage, size, samples);
  if (!multisampled_) return;
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_.id());
  attach_texture(resolved_colour_, kColourStorage, size, 1);
}

void RenderTarget::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
  glViewport(0, 0, size_.x, size_.y);
}

void RenderTarget::resolve() const {
  if (multisampled_) blit(drawn_.id(), resolved_.id(), {0, 0}, size_);
}

void RenderTarget::copy_to_window(glm::ivec2 corner) const {
  blit(result().id(), 0, corner, size_);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void RenderTarget::read_into(Pixel* pixels) const {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, result().id());
  glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
}

Image RenderTarget::read() const {
  Image image(size_.x, size_.y);
  read_into(image.pixels.data());
  return as_picture(std::move(image));
}

Image as_picture(Image pixels) {
  for (int row = 0; row < pixels.height / 2; ++row)
    std::swap_ranges(&pixels.at(0, row), &pixels.at(0, row) + pixels.width,
                     &pixels.at(0, pixels.height - 1 - row));
  std::ranges::for_each(pixels.pixels, undo_premultiplication);
  return pixels;
}

}  // namespace odori
