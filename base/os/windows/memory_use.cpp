#include "base/os/memory_use.h"

#include "base/os/windows/win32.h"

namespace odori {

MemoryUse memory_use() {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return {static_cast<double>(counters.WorkingSetSize) / 1e6,
          static_cast<double>(counters.PeakWorkingSetSize) / 1e6};
}

}  // namespace odori
