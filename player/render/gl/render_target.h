#pragma once

#include <glm/vec2.hpp>

#include "player/media/image.h"
#include "player/render/gl/gl_object.h"

namespace odori {

// Turns pixels as OpenGL has them the right way up, and undoes their premultiplication.
Image as_picture(Image pixels);

// A picture on the GPU, with depth and stencil, and colours premultiplied by alpha.
class RenderTarget {
 public:
  // Takes as many of the `samples` a pixel as the driver has. Throws an Error if the size is beyond it.
  RenderTarget(glm::ivec2 size, int samples);

  glm::ivec2 size() const { return size_; }
  float aspect() const { return static_cast<float>(size_.x) / static_cast<float>(size_.y); }

  // With more than one sample a pixel, this is a GL_TEXTURE_2D_MULTISAMPLE. Depths are never averaged.
  GLuint depth_texture() const { return depth_stencil_.id(); }

  // For drawing, over its whole area.
  void bind() const;

  // Averages the samples. The members below use that result.
  void resolve() const;

  // `corner` is the bottom left one, in the window's pixels.
  void copy_to_window(glm::ivec2 corner) const;
  // For a later pass to read.
  GLuint colour_texture() const { return (multisampled_ ? resolved_colour_ : colour_).id(); }
  Image read() const;
  // As OpenGL has them. With a pack buffer bound, null is its start.
  void read_into(Pixel* pixels) const;

 private:
  const GlFramebuffer& result() const { return multisampled_ ? resolved_ : drawn_; }

  glm::ivec2 size_;
  bool multisampled_;
  GlTexture colour_;
  GlTexture depth_stencil_;
  GlTexture resolved_colour_;
  GlFramebuffer drawn_;
  GlFramebuffer resolved_;
};

}  // namespace odori
