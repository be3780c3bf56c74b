#include "player/render/gl/render_target.h"

#include <algorithm>
#include <array>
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
  GLint filter = GL_LINEAR;
};
// In the order of ColourStorage.
constexpr std::array<Storage, 3> kColourStorages{{{GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
                                                  {GL_COLOR_ATTACHMENT0, GL_RGBA16F, GL_RGBA, GL_FLOAT},
                                                  {GL_COLOR_ATTACHMENT0, GL_RGBA32F, GL_RGBA, GL_FLOAT}}};
constexpr Storage kDepthStorage{GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT,
                                GL_NEAREST};

void attach_texture(const GlTexture& texture, const Storage& storage, glm::ivec2 size, int samples) {
  const GLenum kind = samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
  glBindTexture(kind, texture.id());
  if (samples > 1) {
    glTexImage2DMultisample(kind, samples, storage.format, size.x, size.y, GL_TRUE);
  } else {
    glTexImage2D(kind, 0, storage.format, size.x, size.y, 0, storage.channels, storage.type, nullptr);
    glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, storage.filter);
    glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, storage.filter);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
      glTexParameteri(kind, axis, GL_CLAMP_TO_EDGE);
  }
  glBindTexture(kind, 0);
  glFramebufferTexture2D(GL_FRAMEBUFFER, storage.attachment, kind, texture.id(), 0);
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw Error(tr_format("the graphics driver cannot draw a picture of {}x{}", size.x, size.y));
  }
}

void blit(GLuint from, glm::ivec2 from_size, GLuint to, glm::ivec2 corner, glm::ivec2 size) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
  glBlitFramebuffer(0, 0, from_size.x, from_size.y, corner.x, corner.y, corner.x + size.x, corner.y + size.y,
                    GL_COLOR_BUFFER_BIT, size == from_size ? GL_NEAREST : GL_LINEAR);
}

void undo_premultiplication(Pixel& pixel) {
  if (pixel.a == 255) return;
  pixel.a = std::max({pixel.a, pixel.r, pixel.g, pixel.b});
  if (pixel.a == 0) return;
  for (uint8_t* channel : {&pixel.r, &pixel.g, &pixel.b}) {
    *channel = static_cast<uint8_t>((*channel * 255 + pixel.a / 2) / pixel.a);
  }
}

}  // namespace

RenderTarget::RenderTarget(glm::ivec2 size, int samples, Attachments attachments)
    : size_(size),
      samples_(std::min({samples, gl_integer(GL_MAX_SAMPLES), gl_integer(GL_MAX_COLOR_TEXTURE_SAMPLES),
                         gl_integer(GL_MAX_DEPTH_TEXTURE_SAMPLES)})) {
  assert(size.x > 0 && size.y > 0);
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
  if (attachments.colour == ColourStorage::kNoColour) {
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
  } else {
    attach_texture(colour_, kColourStorages[static_cast<size_t>(attachments.colour)], size, samples_);
  }
  if (attachments.has_depth) attach_texture(depth_, kDepthStorage, size, samples_);
  if (samples_ <= 1) return;
  glBindFramebuffer(GL_FRAMEBUFFER, resolved_.id());
  attach_texture(resolved_colour_, kColourStorages[static_cast<size_t>(attachments.colour)], size, 1);
}

void RenderTarget::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, drawn_.id());
  glViewport(0, 0, size_.x, size_.y);
}

void RenderTarget::resolve() const {
  if (samples_ > 1) blit(drawn_.id(), size_, resolved_.id(), {0, 0}, size_);
}

void RenderTarget::bind_resolved() const {
  glBindFramebuffer(GL_FRAMEBUFFER, result().id());
  glViewport(0, 0, size_.x, size_.y);
}

void RenderTarget::copy_to_window(glm::ivec2 corner, glm::ivec2 size) const {
  blit(result().id(), size_, 0, corner, size);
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
