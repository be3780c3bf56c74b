#include "base/os/power.h"

#include <system_error>

#include "base/os/child_program.h"

namespace odori {

// Desktops hold off sleep for as long as a window holds off the screen saver, which is SDL's job. Work may
// have no window, so it asks systemd. `cat` runs until we close its input, however this program ends.
StayAwake::StayAwake(For purpose) {
  if (purpose == For::kWatching) return;
  try {
    request_ =
        std::make_shared<ChildProgram>(std::vector<std::string>{"systemd-inhibit", "--what=idle:sleep",
                                                                "--who=odori", "--why=Exporting", "cat"},
                                       "/dev/null");
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): not every system has it.
  }
}

}  // namespace odori
