#pragma once

#include <cstddef>

namespace odori::test {

// How often this thread has called operator new, or Bullet has called its allocator.
size_t allocation_count();

}  // namespace odori::test
