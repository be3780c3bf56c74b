#include "base/bytes.h"

#include <fmt/format.h>

#include "base/code_page.h"
#include "base/problems.h"
#include "base/translation.h"

namespace odori {

Transform ByteReader::read_transform() {
  const auto translation = read<glm::vec3>();
  const auto q = read<glm::vec4>();
  return {{q.w, q.x, q.y, q.z}, translation};
}

std::string_view ByteReader::read_field(size_t width) {
  const std::string_view field = as_text(take(width));
  return field.substr(0, field.find('\0'));
}

std::string ByteReader::read_cp932(size_t width) { return decode(read_field(width), CodePage::kCp932); }

std::string ByteReader::describe(std::string_view cause) const {
  return tr_format("{}: {}, at byte {:#x}", tr(section_), cause, at_);
}

void ByteReader::fail(std::string_view cause) const { throw Error(describe(cause)); }

size_t ByteReader::checked_count(int64_t count, size_t record_bytes, const Limit& limit) const {
  if (count < 0) fail(tr_format("the count {} is negative", count));
  const auto size = static_cast<uint64_t>(count);
  if (size > limit.most)
    throw OverLimit(describe(tr_format("{}; the file may be damaged", describe_excess(limit, size))));
  if (size > bytes_left() / record_bytes) {
    fail(tr_format("the file is cut short or damaged: a count of {} does not fit in the {} bytes left", count,
                   bytes_left()));
  }
  return size;
}

void ByteReader::fail_on_unknown(std::string_view what, int value) const {
  fail(tr_format("unknown {} {}", tr(what), value));
}

void ByteWriter::write_bytes(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

void ByteWriter::write_transform(const Transform& transform) {
  const glm::quat& q = transform.rotation;
  write(transform.translation, q.x, q.y, q.z, q.w);
}

void ByteWriter::write_field(std::string_view bytes, size_t width) {
  const size_t end = bytes_.size() + width;
  write_bytes(as_bytes(bytes.substr(0, width)));
  bytes_.resize(end);
}

void ByteWriter::write_cp932(std::string_view text, size_t width) {
  write_field(encode(text, CodePage::kCp932), width);
}

}  // namespace odori
