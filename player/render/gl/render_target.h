#pragma once

#include <optional>

#include <glm/vec2.hpp>

#include "player/media/image.h"
#include "player/render/gl/gl_object.h"

namespace odori {

// Turns pixels as OpenGL has them the right way up, and undoes their premultiplication. Light that was added
// where nothing covers the background gets the alpha that it needs to show.
Image as_picture(Image pixels);

enum class ColourStorage : uint8_t { kBytes, kHalfFloats, kFloats, kNoColour };

struct Attachments {
  ColourStorage colour = ColourStorage::kBytes;
  bool has_depth = false;
};
inline constexpr Attachments kColourAndDepth{.has_depth = true};

// A picture on the GPU, with colours premultiplied by alpha. Its colours are read smoothly, and its depths
// are not.
class RenderTarget {
 public:
  // Takes as many of the `samples` a pixel as the driver has. Throws an Error if the size is beyond it.
  RenderTarget(glm::ivec2 size, int samples, Attachments attachments = kColourAndDepth);

  glm::ivec2 size() const { return size_; }
  int samples() const { return samples_; }
  float aspect() const { return static_cast<float>(size_.x) / static_cast<float>(size_.y); }

  // With more than one sample a pixel, this is a GL_TEXTURE_2D_MULTISAMPLE. Depths are never averaged.
  GLuint depth_texture() const { return depth_.id(); }

  // For drawing, over its whole area.
  void bind() const;

  // Averages the samples. The members below use that result.
  void resolve() const;
  // To draw on the result of that.
  void bind_resolved() const;

  // `corner` is the bottom left one. Both are in the window's pixels.
  void copy_to_window(glm::ivec2 corner, glm::ivec2 size) const;
  // For a later pass to read.
  GLuint colour_texture() const { return (samples_ > 1 ? resolved_colour_ : colour_).id(); }
  Image read() const;
  // As OpenGL has them. With a pack buffer bound, null is its start.
  void read_into(Pixel* pixels) const;

 private:
  const GlFramebuffer& result() const { return samples_ > 1 ? resolved_ : drawn_; }

  glm::ivec2 size_;
  int samples_;
  GlTexture colour_;
  GlTexture depth_;
  GlTexture resolved_colour_;
  GlFramebuffer drawn_;
  GlFramebuffer resolved_;
};

// A target for one step of an effect, which is made anew whenever another size is wanted.
class ScratchTarget {
 public:
  explicit ScratchTarget(Attachments attachments = {}) : attachments_(attachments) {}

  // For drawing. What it held is not to be relied on.
  const RenderTarget& bind(glm::ivec2 size) {
    if (!target_ || target_->size() != size) target_.emplace(size, 1, attachments_);
    target_->bind();
    return *target_;
  }

 private:
  Attachments attachments_;
  std::optional<RenderTarget> target_;
};

}  // namespace odori
