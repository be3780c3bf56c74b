#include "tests/support/allocation_counter.h"

#include <cstdlib>
#include <new>

#include <LinearMath/btAlignedAllocator.h>

namespace {

thread_local size_t allocations = 0;

void* allocate(size_t size) {
  ++allocations;
  return std::malloc(size);
}

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): it only stores the two pointers.
[[maybe_unused]] const bool counting_bullet = (btAlignedAllocSetCustom(allocate, std::free), true);

}  // namespace

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept { return allocate(size); }
void* operator new(size_t size) {
  if (void* memory = allocate(size)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

size_t odori::test::allocation_count() { return allocations; }
