// Clearing up after Ctrl+C, or when the system asks the program to end.
#pragma once

#include <functional>
#include <list>

namespace odori {

// Call it once, after connect_console(). From then on, an interruption runs every Cleanup, the newest first,
// and ends the program.
void clean_up_on_interruption();

// Something to undo if the program is interrupted while this lives.
class Cleanup {
 public:
  // It calls `make` in such a way that an interruption comes either before that, or after it and with `undo`.
  Cleanup(const std::function<void()>& make, std::function<void()> undo);
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;
  ~Cleanup();

 private:
  std::list<std::function<void()>>::iterator place_;
};

// While one lives, an interruption first gives the program a few seconds to notice it and to end by itself.
class OrderlyEnd {
 public:
  OrderlyEnd();
  OrderlyEnd(const OrderlyEnd&) = delete;
  OrderlyEnd& operator=(const OrderlyEnd&) = delete;
  ~OrderlyEnd();

  static bool is_due();
};

// For each system's clean_up_on_interruption(). No Cleanup can be made or destroyed after it.
void run_cleanups();

}  // namespace odori
