#include "player/render/gl/read_back.h"

namespace odori {

void ReadBack::begin(const RenderTarget& target) {
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
  if (std::exchange(size_, target.size()) != target.size())
    glBufferData(GL_PIXEL_PACK_BUFFER, GLsizeiptr{size_.x} * size_.y * GLsizeiptr{sizeof(Pixel)}, nullptr,
                 GL_STREAM_READ);
  target.read_into(nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

Image ReadBack::finish() const {
  Image image(size_.x, size_.y);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
  glGetBufferSubData(GL_PIXEL_PACK_BUFFER, 0, std::ssize(image.pixels) * GLsizeiptr{sizeof(Pixel)},
                     image.pixels.data());
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  return image;
}

}  // namespace odori
