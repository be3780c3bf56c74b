#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "tests/support/files.h"

namespace odori::test {

using Arguments = std::vector<std::string>;

struct Outcome {
  int status = -1;  // Negative if a signal ended it.
  std::string output;
  std::string errors;
};

// A child process with no display and none of the user's settings, unless `environment` gives it them. It is
// ended if it outlives this.
class Process {
 public:
  // `environment` holds NAME=value settings.
  explicit Process(const Arguments& command, const Arguments& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  std::string output_so_far() const;
  Outcome wait();
  void send(int signal) const;
  // As a power cut would.
  void crash();

 private:
  TemporaryFolder streams_;
  std::optional<pid_t> id_;
};

// The command that runs the built program.
Arguments odori_command(Arguments arguments);

inline Outcome run_odori(const Arguments& arguments) { return Process(odori_command(arguments)).wait(); }

}  // namespace odori::test
