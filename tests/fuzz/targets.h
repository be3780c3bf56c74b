#pragma once

#include <ostream>
#include <span>

#include "base/bytes.h"

namespace odori::test {

struct FuzzTarget {
  // An Error is the right answer to bad input. Anything else that goes wrong is thrown on.
  void try_input(ByteView input) const;

  std::string_view name;
  void (*use)(ByteView input);
  std::vector<Bytes> (*make_seeds)();
};

inline std::ostream& operator<<(std::ostream& out, const FuzzTarget& target) { return out << target.name; }

// One for each parser, and "play".
std::span<const FuzzTarget> fuzz_targets();

}  // namespace odori::test
