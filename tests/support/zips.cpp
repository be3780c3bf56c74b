#include "tests/support/zips.h"

#include <zip.h>

namespace odori::test {

std::filesystem::path write_zip(const std::filesystem::path& path, const std::vector<Zipped>& files) {
  zipFile zip = zipOpen(path.c_str(), APPEND_STATUS_CREATE);
  for (const Zipped& file : files) {
    zipOpenNewFileInZip3(zip, file.stored_name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                         Z_BEST_SPEED, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, file.password, 0);
    zipWriteInFileInZip(zip, file.contents.data(), static_cast<unsigned>(file.contents.size()));
    zipCloseFileInZip(zip);
  }
  zipClose(zip, nullptr);
  return path;
}

Bytes click_track(int rate, double seconds, std::initializer_list<double> clicks) {
  std::vector<int16_t> samples(static_cast<size_t>(rate * seconds));
  for (const double click : clicks) {
    for (int index = 0; index < rate / 200; ++index)
      samples.at(static_cast<size_t>(click * rate) + index) = index % 24 < 12 ? 25000 : -25000;
  }
  const auto size = static_cast<uint32_t>(2 * samples.size());
  ByteWriter out;
  out.write_bytes(as_bytes("RIFF"));
  out.write(size + 36);
  out.write_bytes(as_bytes("WAVEfmt "));
  out.write(uint32_t{16}, uint16_t{1}, uint16_t{1}, rate, 2 * rate, uint16_t{2}, uint16_t{16});
  out.write_bytes(as_bytes("data"));
  out.write(size);
  for (const int16_t sample : samples) out.write(sample);
  return out.finish();
}

}  // namespace odori::test
