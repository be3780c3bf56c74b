#include "base/os/interruption.h"

#include "base/os/windows/win32.h"

namespace odori {

// Windows calls the handler on a thread of its own, and ends the program when it declines the event.
void clean_up_on_interruption() {
  SetConsoleCtrlHandler(
      [](DWORD /*event*/) -> BOOL {
        run_cleanups();
        return FALSE;
      },
      TRUE);
}

}  // namespace odori
