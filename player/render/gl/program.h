#pragma once

#include <span>
#include <string>

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "player/render/gl/gl_object.h"

namespace odori {

struct ProgramSource {
  const char* vertex = nullptr;
  const char* fragment = nullptr;
  std::string defines;                    // These go before both.
  std::span<const char* const> captured;  // Outputs for transform feedback, interleaved.
};

// A linked GLSL 3.30 program.
class Program {
 public:
  // Throws an Error with the driver's log.
  explicit Program(const ProgramSource& source);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program() { glDeleteProgram(id_); }

  void use() const { glUseProgram(id_); }

  // The program must be in use. A name that this variant of the shader lacks is ignored.
  void set(const char* name, int value) const { glUniform1i(location(name), value); }
  void set(const char* name, float value) const { glUniform1f(location(name), value); }
  void set(const char* name, const glm::vec2& value) const { glUniform2fv(location(name), 1, &value.x); }
  void set(const char* name, const glm::vec3& value) const { glUniform3fv(location(name), 1, &value.x); }
  void set(const char* name, const glm::vec4& value) const { glUniform4fv(location(name), 1, &value.x); }
  void set(const char* name, std::span<const glm::vec4> values) const {
    glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values.front().x);
  }
  void set(const char* name, const glm::mat3& value) const {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x);
  }
  void set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
  }
  void set_texture(const char* name, int unit, GLuint texture, GLuint sampler = 0) const {
    bind_texture(unit, texture, sampler);
    set(name, unit);
  }

 private:
  GLint location(const char* name) const { return glGetUniformLocation(id_, name); }

  GLuint id_;
};

}  // namespace odori
