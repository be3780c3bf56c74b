// Archives as all sorts of tools write them.
#pragma once

#include "tests/support/files.h"

namespace odori::test {

struct Zipped {
  std::string stored_name;
  Bytes contents;
  bool is_locked = false;  // Only marked so.
  bool is_utf8 = false;
  std::string unicode_path;  // For the field that Info-ZIP's tools add.
  std::optional<uint16_t> claimed_method;
  std::optional<uint32_t> claimed_size;
};

Bytes zip_of(const std::vector<Zipped>& files);
// The names of these two are in UTF-8. The first is solid.
Bytes seven_zip_of(const std::vector<Zipped>& files);
Bytes rar5_of(const std::vector<Zipped>& files);
// Its names are stored as they are.
Bytes rar4_of(const std::vector<Zipped>& files);
// As libarchive writes it with these options, such as "zip64". Sizes come after the contents.
Bytes streamed_zip_of(const std::vector<Zipped>& files, const char* options);

// Returns its path.
std::filesystem::path write_zip(const std::filesystem::path& path, const std::vector<Zipped>& files);

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

// A mono WAV, silent but for a click of 5 ms at each of these seconds.
Bytes click_track(int rate, double seconds, std::initializer_list<double> clicks);

}  // namespace odori::test
