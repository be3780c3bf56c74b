// odori.com. A console does not wait for a program with a window, nor learn its exit status. But to someone
// who types "odori" it gives a .com before an .exe, so this runs odori.exe for them, and waits.
#include <string>
#include <tuple>

#include "base/os/console.h"
#include "base/os/windows/win32.h"

int main() {
  const std::filesystem::path program = odori::program_file().replace_extension(L".exe");
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION child{};
  if (!CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                      &startup, &child)) {
    const std::string number = std::to_string(GetLastError());
    std::ignore = odori::write_text(
        odori::Stream::kErrors,
        "odori: odori.exe, which must be beside odori.com, cannot be started: Windows error " + number +
            "\n");
    return 1;
  }
  // Ctrl+C is for the child, which has things to clear away.
  SetConsoleCtrlHandler(nullptr, TRUE);
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}
