#pragma once

#include <cstdint>
#include <memory>

namespace odori {

// Keeps the computer from going to sleep by itself while it lives, as far as the system allows.
class StayAwake {
 public:
  enum class For : uint8_t { kWatching, kWorking };  // The first keeps the screen on too.

  explicit StayAwake(For purpose);

 private:
  std::shared_ptr<void> request_;
};

}  // namespace odori
