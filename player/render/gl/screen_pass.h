#pragma once

#include <initializer_list>

#include "player/render/gl/program_variants.h"

namespace odori {

// Runs a fragment shader over the whole viewport. This is how a picture is read and changed.
class ScreenPass {
 public:
  struct Input {
    const char* sampler;  // As the shader names it.
    GLuint texture;
  };

  explicit ScreenPass(const char* fragment_shader);

  // Returns the program, so that its other uniforms can be set before draw(). The inputs take the units from
  // 0 up.
  const Program& use(std::initializer_list<Input> inputs, const Defines& defines = {});
  // Unless it `blends`, the shader's colours replace what was there.
  void draw(bool blends = false) const;

 private:
  ProgramVariants programs_;
  GlVertexArray no_inputs_;
};

}  // namespace odori
