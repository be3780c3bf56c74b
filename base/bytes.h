// Reading and writing packed little-endian data.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "base/limits.h"
#include "base/transform.h"
#include "base/translation.h"

namespace odori {

static_assert(std::endian::native == std::endian::little, "values are copied straight from the file");

using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

inline std::string_view as_text(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline ByteView as_bytes(std::string_view text) {
  return {reinterpret_cast<const uint8_t*>(text.data()), text.size()};
}

// The number that these bytes spell, with the highest first.
inline uint64_t big_endian(ByteView bytes, int bits_a_byte = 8) {
  uint64_t value = 0;
  for (const uint8_t byte : bytes) value = value << bits_a_byte | byte;
  return value;
}

// Never reads past the end: it throws an Error that names the section and the place instead.
class ByteReader {
 public:
  explicit ByteReader(ByteView bytes) : bytes_(bytes) {}

  // Names what follows in messages. `name` must outlive the reader.
  void begin_section(std::string_view name) { section_ = name; }

  size_t bytes_left() const { return bytes_.size() - at_; }
  bool at_end() const { return bytes_left() == 0; }

  ByteView take(size_t size) {
    if (size > bytes_left()) fail(tr("the file ends too early"));
    at_ += size;
    return bytes_.subspan(at_ - size, size);
  }

  template <typename Value>
  requires std::is_trivially_copyable_v<Value> Value read() {
    Value value;
    std::memcpy(&value, take(sizeof value).data(), sizeof value);
    return value;
  }

  template <typename... Values>
  void read_into(Values&... values) {
    ((values = read<Values>()), ...);
  }

  bool read_flag() { return read<uint8_t>() != 0; }

  // Translation, then rotation as x, y, z, w.
  Transform read_transform();

  // A count of records that each take at least `record_bytes`, checked against the bytes left.
  template <typename Count>
  size_t read_count(size_t record_bytes, const Limit& limit = {}) {
    return checked_count(read<Count>(), record_bytes, limit);
  }

  // A count, then that many results of `read_record()`.
  template <typename Count, typename ReadRecord>
  auto read_list(size_t record_bytes, ReadRecord read_record, const Limit& limit = {}) {
    const size_t count = read_count<Count>(record_bytes, limit);
    require_within(kRecordLimit, records_ += count, section_);
    std::vector<decltype(read_record())> records;
    records.reserve(count);
    while (records.size() < count) records.push_back(read_record());
    return records;
  }

  // A byte that holds an enumerator up to `last`. Anything else means that the place has been lost.
  template <typename Enum>
  Enum read_enum(Enum last, std::string_view what) {
    const auto value = read<uint8_t>();
    if (value > static_cast<uint8_t>(last)) fail_on_unknown(what, value);
    return static_cast<Enum>(value);
  }

  // A fixed-width field up to its first NUL. What follows that is junk.
  std::string_view read_field(size_t width);
  std::string read_cp932(size_t width);

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  std::string describe(std::string_view cause) const;
  size_t checked_count(int64_t count, size_t record_bytes, const Limit& limit) const;
  [[noreturn]] void fail_on_unknown(std::string_view what, int value) const;

  ByteView bytes_;
  size_t at_ = 0;
  uint64_t records_ = 0;
  std::string_view section_ = N_("header");
};

class ByteWriter {
 public:
  template <typename... Values>
  requires(std::is_trivially_copyable_v<Values>&&...) void write(const Values&... values) {
    (write_bytes({reinterpret_cast<const uint8_t*>(&values), sizeof values}), ...);
  }

  template <typename Stored, typename Value>
  void write_as(Value value) {
    write(static_cast<Stored>(value));
  }

  void write_bytes(ByteView bytes);
  void write_transform(const Transform& transform);

  // Cut or padded to `width`.
  void write_field(std::string_view bytes, size_t width);
  void write_cp932(std::string_view text, size_t width);

  Bytes finish() { return std::move(bytes_); }

 private:
  Bytes bytes_;
};

}  // namespace odori
