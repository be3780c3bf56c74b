// Owners of OpenGL objects. They must go before the context does.
#pragma once

#include <bit>
#include <cstddef>
#include <utility>

#include <glad/gl.h>

namespace odori {

// The arguments are the loader's function pointers, which are only set once there is a context.
template <auto& kGenerate, auto& kDelete>
class GlObject {
 public:
  GlObject() { kGenerate(1, &id_); }
  GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  GlObject& operator=(GlObject&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~GlObject() { kDelete(1, &id_); }

  GLuint id() const { return id_; }

 private:
  GLuint id_ = 0;
};

using GlBuffer = GlObject<glGenBuffers, glDeleteBuffers>;
using GlFramebuffer = GlObject<glGenFramebuffers, glDeleteFramebuffers>;
using GlSampler = GlObject<glGenSamplers, glDeleteSamplers>;
using GlTexture = GlObject<glGenTextures, glDeleteTextures>;
using GlVertexArray = GlObject<glGenVertexArrays, glDeleteVertexArrays>;

inline GLint gl_integer(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

// Since this was last asked. OpenGL goes on without whatever it had no room for, and says so only here.
inline bool gl_has_run_out_of_memory() {
  bool has_run_out = false;
  // A context that is lost would report that for ever.
  for (GLenum error = 0, count = 0; count < 8 && (error = glGetError()) != GL_NO_ERROR; ++count)
    has_run_out |= error == GL_OUT_OF_MEMORY;
  return has_run_out;
}

inline void gl_switch(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

inline void bind_texture(int unit, GLuint texture, GLuint sampler) {
  glActiveTexture(GL_TEXTURE0 + unit);
  glBindTexture(GL_TEXTURE_2D, texture);
  glBindSampler(unit, sampler);
}

// OpenGL takes offsets into a buffer in the guise of pointers.
inline const void* gl_offset(size_t bytes) { return std::bit_cast<const void*>(bytes); }

}  // namespace odori
