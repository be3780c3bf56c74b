#include "base/os/power.h"

#include "base/os/windows/win32.h"

// The drivers of laptops with two graphics cards look for these in the program, and then give it the faster
// card. NOLINTBEGIN(readability-identifier-naming,misc-use-internal-linkage)
extern "C" {
__declspec(dllexport) DWORD NvOptimusEnablement = 1;
__declspec(dllexport) DWORD AmdPowerXpressRequestHighPerformance = 1;
}
// NOLINTEND(readability-identifier-naming,misc-use-internal-linkage)

namespace odori {

StayAwake::StayAwake(For purpose) {
  std::wstring name = L"odori";
  REASON_CONTEXT reason{.Version = POWER_REQUEST_CONTEXT_VERSION,
                        .Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING};
  reason.Reason.SimpleReasonString = name.data();
  HANDLE request = PowerCreateRequest(&reason);
  if (request == INVALID_HANDLE_VALUE) return;
  request_ = std::shared_ptr<void>(request, CloseHandle);
  PowerSetRequest(request, PowerRequestSystemRequired);
  if (purpose == For::kWatching) PowerSetRequest(request, PowerRequestDisplayRequired);
}

}  // namespace odori
