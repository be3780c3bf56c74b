#pragma once

#include <glm/vec2.hpp>

#include "base/problems.h"
#include "player/look/look.h"
#include "player/media/lut.h"
#include "player/render/gl/gl_object.h"

namespace odori {

// A look's background picture and LUT on the GPU.
class LookTextures {
 public:
  // Decodes those that the look shows and that are new.
  void follow(const Look& look);

  // Each is 0 unless the look shows it and it could be read.
  GLuint picture() const { return picture_.id(); }
  GLuint lut() const { return lut_.id(); }

  glm::vec2 picture_size() const { return picture_size_; }
  // It has no colours.
  const Lut& lut_domain() const { return lut_domain_; }

  // Why either could not be read, with the file's name. It is empty if all is well.
  std::string_view problem() const {
    return picture_.shown_problem().empty() ? lut_.shown_problem() : picture_.shown_problem();
  }

 private:
  struct Slot {
    GLuint id() const { return is_shown && problem.empty() ? texture.id() : 0; }
    std::string_view shown_problem() const { return is_shown ? std::string_view(problem) : ""; }

    Attachment file;
    bool is_shown = false;
    std::string problem;
    GlTexture texture;
  };

  void upload_picture(ByteView bytes);
  void upload_lut(ByteView bytes);

  Slot picture_;
  Slot lut_;
  glm::vec2 picture_size_{1};
  Lut lut_domain_;
};

}  // namespace odori
