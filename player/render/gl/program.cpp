#include "player/render/gl/program.h"

#include <array>

#include "base/problems.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

// Returns the compiler's messages.
std::string attach_shader(GLuint program, GLenum stage, const std::string& defines, const char* source) {
  const std::array parts{"#version 330 core\n", defines.c_str(), "#line 1\n", source};
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, parts.size(), parts.data(), nullptr);
  glCompileShader(shader);
  std::array<char, 1024> log{};
  glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
  glAttachShader(program, shader);
  glDeleteShader(shader);  // It lasts as long as the program.
  return log.data();
}

}  // namespace

Program::Program(const ProgramSource& source) : id_(glCreateProgram()) {
  std::string messages = attach_shader(id_, GL_VERTEX_SHADER, source.defines, source.vertex);
  if (source.fragment) messages += attach_shader(id_, GL_FRAGMENT_SHADER, source.defines, source.fragment);
  if (!source.captured.empty()) {
    glTransformFeedbackVaryings(id_, static_cast<GLsizei>(source.captured.size()), source.captured.data(),
                                GL_INTERLEAVED_ATTRIBS);
  }
  glLinkProgram(id_);
  GLint linked = GL_FALSE;
  glGetProgramiv(id_, GL_LINK_STATUS, &linked);
  if (linked) return;

  std::array<char, 1024> log{};
  glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
  glDeleteProgram(id_);
  throw Error(printable(tr_format("the graphics driver rejects a shader: {}", messages + log.data())));
}

}  // namespace odori
