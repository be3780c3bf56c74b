#include "tests/support/samples.h"

#include <zlib.h>

#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "tests/support/models.h"
#include "tests/support/zips.h"

namespace odori::test {

Bytes binary_x() {
  ByteWriter out;
  out.write_bytes(as_bytes("xof 0303bin 0032"));
  out.write(uint16_t{1}, uint32_t{4});
  out.write_bytes(as_bytes("Mesh"));
  out.write(uint16_t{10}, uint16_t{6}, uint32_t{1}, uint32_t{3});
  out.write(uint16_t{7}, uint32_t{9}, glm::vec3(0), kAxisY, kAxisX);
  out.write(uint16_t{6}, uint32_t{5}, std::array<uint32_t, 5>{1, 3, 0, 1, 2}, uint16_t{11});
  return out.finish();
}

Bytes compressed_x(ByteView file, const char* header) {
  const ByteView body = file.subspan(16);
  ByteWriter out;
  out.write_bytes(as_bytes(header));
  out.write(static_cast<uint32_t>(file.size()));
  for (size_t start = 0; start < body.size(); start += 100) {
    Bytes block(body.begin() + start, body.begin() + std::min(start + 100, body.size()));
    Bytes packed(200);
    z_stream stream{.next_in = block.data(),
                    .avail_in = static_cast<uInt>(block.size()),
                    .next_out = packed.data(),
                    .avail_out = 200};
    deflateInit2(&stream, 9, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY);
    deflateSetDictionary(&stream, body.data(), static_cast<uInt>(start));
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    out.write(static_cast<uint16_t>(block.size()), static_cast<uint16_t>(stream.total_out + 2), 'C', 'K');
    out.write_bytes(ByteView(packed).first(stream.total_out));
  }
  return out.finish();
}

Bytes dds_file(std::string_view code, const Bytes& pixels) {
  ByteWriter file;
  file.write_field("DDS ", 12);
  file.write(1, 4, std::array<uint32_t, 14>{}, 32, code.empty() ? 0x41 : 0x4);
  file.write_field(code, 4);
  file.write(16, 0x0F00, 0x00F0, 0x000F, 0xF000, std::array<uint32_t, 5>{});
  file.write_bytes(pixels);
  return file.finish();
}

void write_first_scenes_files(const TemporaryFolder& folder) {
  folder.write("show/dances/sway.vmd", write_vmd(sway_motion()));
  folder.write("show/dances/camera.vmd", write_vmd({.camera = {{0}}}));
  folder.write("show/mic.pmx", write_pmx(scenery_model(1)));
  folder.write("show/song.wav", click_track(8000, 1, {}));
  write_zip(folder.path() / "show/pack.zip", {{"表/doll.pmx", write_pmx(doll_model())}});
}

std::string cube_text(int side, glm::vec3 (*filter)(glm::vec3)) {
  std::string text = fmt::format("# 表\nTITLE \"A filter\"\nLUT_3D_SIZE {}\n", side);
  for (int entry = 0; entry < side * side * side; ++entry) {
    const glm::ivec3 place(entry % side, entry / side % side, entry / side / side);
    const glm::vec3 colour = filter(glm::vec3(place) / static_cast<float>(side - 1));
    text += fmt::format("{} {} {}\n", colour.r, colour.g, colour.b);
  }
  return text;
}

}  // namespace odori::test
