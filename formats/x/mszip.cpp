#include "formats/x/mszip.h"

#include <algorithm>

#define ZLIB_CONST
#include <zlib.h>

#include "base/problems.h"
#include "base/translation.h"

namespace odori {

namespace {

constexpr size_t kWindowBytes = 32 * size_t{1024};

// Each block is a deflate stream of its own, which may refer back into those before it.
bool inflate_block(ByteView packed, size_t size, Bytes& out) {
  const size_t start = out.size();
  out.resize(start + size);
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return false;
  if (const size_t known = std::min(start, kWindowBytes); known > 0)
    inflateSetDictionary(&stream, &out[start - known], static_cast<uInt>(known));
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = out.data() + start;
  stream.avail_out = static_cast<uInt>(size);
  const int status = inflate(&stream, Z_SYNC_FLUSH);
  inflateEnd(&stream);
  return (status == Z_OK || status == Z_STREAM_END) && stream.avail_out == 0;
}

}  // namespace

Bytes unpack_mszip(ByteReader& in) {
  in.begin_section(N_("compressed blocks"));
  in.read<uint32_t>();  // The size of the whole, which need not be true.
  Bytes out;
  while (in.bytes_left() > 0) {
    const size_t size = in.read<uint16_t>();
    const ByteView block = in.take(in.read<uint16_t>());
    require_within(kXFileLimit, mebibytes(out.size() + size), N_("compressed blocks"));
    if (!as_text(block).starts_with("CK") || !inflate_block(block.subspan(2), size, out))
      throw Error(tr("compressed blocks: one is damaged"));
  }
  return out;
}

}  // namespace odori
