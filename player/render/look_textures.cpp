#include "player/render/look_textures.h"

#include "player/render/model_textures.h"

namespace odori {

void LookTextures::follow(const Look& look) {
  const auto follow_file = [this](const auto& effect, Slot& slot, auto upload) {
    slot.is_shown = effect.is_shown();
    if (!slot.is_shown || slot.file == effect.file) return;
    slot = {effect.file, true};
    try {
      (this->*upload)(slot.file->bytes);
    } catch (const Error& error) {
      slot.problem = about_file(slot.file->path, error.what());
    }
  };
  follow_file(look.picture, picture_, &LookTextures::upload_picture);
  follow_file(look.lut, lut_, &LookTextures::upload_lut);
}

void LookTextures::upload_picture(ByteView bytes) {
  const Mipmaps levels = make_mipmaps(decode_image(bytes));
  picture_size_ = {levels.front().width, levels.front().height};
  upload_image(levels, picture_.texture);
}

void LookTextures::upload_lut(ByteView bytes) {
  const Lut lut = read_lut(bytes);
  lut_domain_ = {.lower = lut.lower, .upper = lut.upper};
  glBindTexture(GL_TEXTURE_3D, lut_.texture.id());
  glTexImage3D(GL_TEXTURE_3D, 0, GL_RGB32F, lut.side, lut.side, lut.side, 0, GL_RGB, GL_FLOAT,
               lut.colours.data());
  glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    glTexParameteri(GL_TEXTURE_3D, axis, GL_CLAMP_TO_EDGE);
}

}  // namespace odori
