// The part of interruption.h that is the same on every system.
#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

#include "base/os/interruption.h"

namespace odori {
namespace {

struct Cleanups {
  std::mutex mutex;
  std::list<std::function<void()>> undoings;
  std::atomic<int> orderly_ends = 0;
  std::atomic<bool> is_interrupted = false;
};

// It is never destroyed, as an interruption may come while the program exits.
Cleanups& cleanups() {
  static auto* const all = new Cleanups;
  return *all;
}

}  // namespace

Cleanup::Cleanup(const std::function<void()>& make, std::function<void()> undo) {
  std::list<std::function<void()>> own{std::move(undo)};
  place_ = own.begin();
  const std::scoped_lock lock(cleanups().mutex);
  make();
  cleanups().undoings.splice(cleanups().undoings.begin(), own);
}

Cleanup::~Cleanup() {
  const std::scoped_lock lock(cleanups().mutex);
  cleanups().undoings.erase(place_);
}

OrderlyEnd::OrderlyEnd() { ++cleanups().orderly_ends; }
OrderlyEnd::~OrderlyEnd() { --cleanups().orderly_ends; }
bool OrderlyEnd::is_due() { return cleanups().is_interrupted; }

void run_cleanups() {
  // Windows ends the program five seconds after its console is closed.
  constexpr std::chrono::seconds kGrace(3);
  const bool is_awaited = cleanups().orderly_ends > 0;
  cleanups().is_interrupted = true;
  if (is_awaited) std::this_thread::sleep_for(kGrace);
  cleanups().mutex.lock();
  for (const std::function<void()>& undo : cleanups().undoings) undo();
}

}  // namespace odori
