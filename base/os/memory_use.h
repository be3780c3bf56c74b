#pragma once

namespace odori {

// Of this process, in megabytes of a million bytes. Zero where the system does not say.
struct MemoryUse {
  double resident = 0;
  double peak = 0;
};

MemoryUse memory_use();

}  // namespace odori
