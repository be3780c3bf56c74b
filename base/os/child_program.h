#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/os/interruption.h"

namespace odori {

// A run of another program, with no shell and no console. It is ended if it outlives this, or if we are
// interrupted.
class ChildProgram {
 public:
  // `words` are its name and its arguments. It is looked for in helper_folder(), then along PATH. What it
  // writes to standard error goes to the file `log`. Throws a std::system_error.
  ChildProgram(const std::vector<std::string>& words, const std::filesystem::path& log);
  ChildProgram(const ChildProgram&) = delete;
  ChildProgram& operator=(const ChildProgram&) = delete;
  ~ChildProgram();

  // To its standard input. Returns false if it has stopped reading.
  bool write(std::span<const uint8_t> bytes) const;

  // Closes that, and waits for it to end. Returns whether it succeeded.
  bool finish();

 private:
  intptr_t process_ = -1;
  intptr_t input_ = -1;
  std::optional<Cleanup> cleanup_;
};

}  // namespace odori
