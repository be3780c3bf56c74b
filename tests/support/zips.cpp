#include "tests/support/zips.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include "base/files/file_io.h"
#include "base/os/code_pages.h"

namespace odori::test {
namespace {

uint32_t crc_of(ByteView bytes) { return crc32(0, bytes.data(), bytes.size()); }

Bytes deflated(ByteView bytes) {
  uLongf size = compressBound(bytes.size());
  Bytes packed(size);
  compress2(packed.data(), &size, bytes.data(), bytes.size(), Z_BEST_SPEED);
  return {packed.begin() + 2, packed.begin() + static_cast<ptrdiff_t>(size) - 4};  // Without zlib's wrapping.
}

// What an entry's own header and its record in the directory have in common.
void write_zip_fields(ByteWriter& out, const Zipped& file, size_t packed, size_t extra) {
  out.write<uint16_t, uint16_t, uint16_t, uint32_t>(20,
                                                    (file.is_locked ? 1 : 0) | (file.is_utf8 ? 1 << 11 : 0),
                                                    file.claimed_method.value_or(Z_DEFLATED), 0x210000);
  out.write<uint32_t, uint32_t, uint32_t>(crc_of(file.contents), packed,
                                          file.claimed_size.value_or(file.contents.size()));
  out.write<uint16_t, uint16_t>(file.stored_name.size(), extra);
}

Bytes extra_field_of(const Zipped& file) {
  if (file.unicode_path.empty()) return {};
  ByteWriter out;
  out.write<uint16_t, uint16_t, uint8_t>(0x7075, 5 + file.unicode_path.size(), 1);
  out.write(crc_of(as_bytes(file.stored_name)));
  out.write_bytes(as_bytes(file.unicode_path));
  return out.finish();
}

Bytes written_by_libarchive(const std::vector<Zipped>& files, const char* format, const char* options) {
  const Utf8Locale locale;
  ByteWriter out;
  archive* writer = archive_write_new();
  archive_write_set_format_by_name(writer, format);
  archive_write_set_options(writer, options);
  archive_write_set_bytes_per_block(writer, 0);
  const auto append = [](archive* /*writer*/, void* bytes, const void* data, size_t size) {
    static_cast<ByteWriter*>(bytes)->write_bytes({static_cast<const uint8_t*>(data), size});
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer, &out, nullptr, append, nullptr);
  for (const Zipped& file : files) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, file.stored_name.c_str());
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    if (format != std::string_view("zip")) archive_entry_set_size(entry, std::ssize(file.contents));
    archive_write_header(writer, entry);
    archive_write_data(writer, file.contents.data(), file.contents.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return out.finish();
}

void write_rar5_numbers(ByteWriter& out, std::initializer_list<size_t> numbers) {
  for (size_t number : numbers) {
    for (; number >= 0x80; number >>= 7) out.write_as<uint8_t>(number | 0x80);
    out.write_as<uint8_t>(number);
  }
}

void write_rar5_header(ByteWriter& out, const Bytes& fields) {
  ByteWriter sized;
  write_rar5_numbers(sized, {fields.size()});
  sized.write_bytes(fields);
  const Bytes header = sized.finish();
  out.write(crc_of(header));
  out.write_bytes(header);
}

void write_rar4_header(ByteWriter& out, uint8_t type, uint16_t flags, const Bytes& fields) {
  ByteWriter typed;
  typed.write<uint8_t, uint16_t, uint16_t>(type, flags, 7 + fields.size());
  typed.write_bytes(fields);
  const Bytes header = typed.finish();
  out.write_as<uint16_t>(crc_of(header));
  out.write_bytes(header);
}

}  // namespace

Bytes zip_of(const std::vector<Zipped>& files) {
  Bytes zip;
  ByteWriter directory;
  for (const Zipped& file : files) {
    const Bytes packed = deflated(file.contents);
    const Bytes extra = extra_field_of(file);
    ByteWriter entry;
    entry.write(uint32_t{0x04034B50});
    write_zip_fields(entry, file, packed.size(), extra.size());
    directory.write(uint32_t{0x02014B50}, uint16_t{20});
    write_zip_fields(directory, file, packed.size(), extra.size());
    directory.write(std::array<uint8_t, 10>{}, static_cast<uint32_t>(zip.size()));
    for (ByteWriter* out : {&entry, &directory}) {
      out->write_bytes(as_bytes(file.stored_name));
      out->write_bytes(extra);
    }
    entry.write_bytes(packed);
    std::ranges::copy(entry.finish(), std::back_inserter(zip));
  }
  const Bytes records = directory.finish();
  ByteWriter out;
  out.write_bytes(zip);
  out.write_bytes(records);
  out.write<uint32_t, uint32_t, uint16_t, uint16_t, uint32_t, uint32_t, uint16_t>(
      0x06054B50, 0, files.size(), files.size(), records.size(), zip.size(), 0);
  return out.finish();
}

Bytes seven_zip_of(const std::vector<Zipped>& files) { return written_by_libarchive(files, "7zip", ""); }

Bytes streamed_zip_of(const std::vector<Zipped>& files, const char* options) {
  return written_by_libarchive(files, "zip", options);
}

Bytes rar5_of(const std::vector<Zipped>& files) {
  ByteWriter out;
  out.write_bytes(as_bytes({"Rar!\x1A\x07\x01\0", 8}));
  write_rar5_header(out, {1, 0, 0});
  for (const Zipped& file : files) {
    ByteWriter fields;
    // A file with contents and a checksum, which is stored unpacked, on Windows.
    write_rar5_numbers(fields, {2, 2, file.contents.size(), 4, file.contents.size(), 0x20});
    fields.write(crc_of(file.contents));
    write_rar5_numbers(fields, {0, 0, file.stored_name.size()});
    fields.write_bytes(as_bytes(file.stored_name));
    write_rar5_header(out, fields.finish());
    out.write_bytes(file.contents);
  }
  write_rar5_header(out, {5, 0, 0});
  return out.finish();
}

Bytes rar4_of(const std::vector<Zipped>& files) {
  ByteWriter out;
  out.write_bytes(as_bytes({"Rar!\x1A\x07\0", 7}));
  write_rar4_header(out, 0x73, 0, Bytes(6));
  for (const Zipped& file : files) {
    ByteWriter fields;
    fields.write<uint32_t, uint32_t, uint8_t>(file.contents.size(), file.contents.size(), 2);
    fields.write<uint32_t, uint32_t, uint8_t, uint8_t>(crc_of(file.contents), 0x210000, 20, 0x30);
    fields.write<uint16_t, uint32_t>(file.stored_name.size(), 0x20);
    fields.write_bytes(as_bytes(file.stored_name));
    write_rar4_header(out, 0x74, file.is_locked ? 0x8004 : 0x8000, fields.finish());
    out.write_bytes(file.contents);
  }
  write_rar4_header(out, 0x7B, 0x4000, {});
  return out.finish();
}

std::filesystem::path write_zip(const std::filesystem::path& path, const std::vector<Zipped>& files) {
  write_file(path, zip_of(files));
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
