#include "base/os/memory_use.h"

#include <fstream>
#include <string>

namespace odori {

// getrusage() would also count the peak of the program that started this one.
MemoryUse memory_use() {
  constexpr double kMegabytesPerKibibyte = 1024e-6;
  MemoryUse use;
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "VmRSS:") status >> use.resident;
    if (word == "VmHWM:") status >> use.peak;
  }
  return {use.resident * kMegabytesPerKibibyte, use.peak * kMegabytesPerKibibyte};
}

}  // namespace odori
