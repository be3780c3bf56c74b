#pragma once

#include <map>

#include <fmt/format.h>

#include "player/render/gl/program.h"

namespace odori {

// The #defines that choose one variant of a shader.
class Defines {
 public:
  Defines& add(const char* name, bool is_wanted = true) {
    if (is_wanted) fmt::format_to(std::back_inserter(text_), "#define {}\n", name);
    return *this;
  }
  // A loop of a known length is unrolled.
  Defines& add_taps(int count) {
    fmt::format_to(std::back_inserter(text_), "#define TAPS {}\n", count);
    return *this;
  }

  std::string_view text() const { return {text_.data(), text_.size()}; }

 private:
  fmt::memory_buffer text_;  // On the stack, as one is made for each material of each frame.
};

// A program for each mix of defines, compiled on first use: a software renderer pays for a branch that is not
// taken.
class ProgramVariants {
 public:
  explicit ProgramVariants(ProgramSource source) : source_(std::move(source)) {}

  // Makes it the one in use.
  const Program& use(const Defines& defines = {}) {
    auto found = programs_.find(defines.text());
    if (found == programs_.end()) {
      source_.defines = defines.text();
      found = programs_.try_emplace(source_.defines, source_).first;
    }
    found->second.use();
    return found->second;
  }

 private:
  ProgramSource source_;
  std::map<std::string, Program, std::less<>> programs_;
};

}  // namespace odori
