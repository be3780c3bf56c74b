#pragma once

#include "tests/support/files.h"

namespace odori::test {

struct Zipped {
  std::string stored_name;  // Never marked as UTF-8.
  Bytes contents;
  const char* password = nullptr;
};

// Returns its path.
std::filesystem::path write_zip(const std::filesystem::path& path, const std::vector<Zipped>& files);

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

// A mono WAV, silent but for a click of 5 ms at each of these seconds.
Bytes click_track(int rate, double seconds, std::initializer_list<double> clicks);

}  // namespace odori::test
