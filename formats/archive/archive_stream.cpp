#include "formats/archive/archive_stream.h"

#include <algorithm>
#include <cerrno>

#include <archive.h>
#include <archive_entry.h>

#include "base/text.h"

namespace odori {

void ArchiveStream::Free::operator()(archive* handle) const { archive_read_free(handle); }

ArchiveStream::ArchiveStream(const ArchiveSource& source, Names names, Route route)
    : handle_(archive_read_new()) {
  archive* handle = handle_.get();
  if (!handle) throw std::bad_alloc();
  const Utf8Locale locale;
  if (route == Route::kFromTheStart) {
    archive_read_support_format_zip_streamable(handle);
  } else {
    archive_read_support_format_zip_seekable(handle);
    archive_read_support_format_7zip(handle);
    archive_read_support_format_rar(handle);
    archive_read_support_format_rar5(handle);
  }
  // libarchive checks the Unicode path field against the name that it has converted, so the check would fail.
  archive_read_set_options(
      handle, names == Names::kPreferUnicode ? "hdrcharset=ISO-8859-1,zip:ignorecrc32" : "hdrcharset=CP437");
  // On macOS it would otherwise read the entries under __MACOSX as part of the others.
  archive_read_set_options(handle, "zip:!mac-ext");
  if (const auto* bytes = std::get_if<Bytes>(&source)) {
    has_failed_ = archive_read_open_memory(handle, bytes->data(), bytes->size()) != ARCHIVE_OK;
  } else {
    constexpr size_t kBlock = 16'384;
    const auto& path = std::get<std::filesystem::path>(source);
    const auto open = [&](const auto* name) {
      if constexpr (sizeof *name == 1) {
        return archive_read_open_filename(handle, name, kBlock);
      } else {
        return archive_read_open_filename_w(handle, name, kBlock);
      }
    };
    has_failed_ = open(path.c_str()) != ARCHIVE_OK;
  }
}

std::optional<ArchiveHeader> ArchiveStream::next() {
  if (has_failed_) return std::nullopt;
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(handle_.get(), &entry);
  has_failed_ = status == ARCHIVE_FATAL || status == ARCHIVE_RETRY;
  if (has_failed_ || status == ARCHIVE_EOF) return std::nullopt;
  const wchar_t* name = archive_entry_pathname_w(entry);
  return ArchiveHeader{.name = name ? from_wide(name) : "",
                       .is_file = archive_entry_filetype(entry) == AE_IFREG,
                       .is_locked = archive_entry_is_encrypted(entry) != 0,
                       .size = archive_entry_size_is_set(entry)
                                   ? std::optional<uint64_t>(archive_entry_size(entry))
                                   : std::nullopt};
}

// Piece by piece, as the size that an entry claims may be a lie.
bool ArchiveStream::read(Bytes& bytes, size_t most) {
  constexpr size_t kPiece = size_t{1} << 18;
  for (la_ssize_t count = 1; count > 0 && bytes.size() < most;) {
    const size_t before = bytes.size();
    bytes.resize(before + std::min(kPiece, most - before));
    count = archive_read_data(handle_.get(), &bytes[before], bytes.size() - before);
    bytes.resize(before + std::max<la_ssize_t>(count, 0));
    if (count >= 0) continue;
    if (archive_errno(handle_.get()) == ENOMEM) throw std::bad_alloc();
    has_failed_ = true;
    return false;
  }
  return true;
}

bool ArchiveStream::needs_password() const {
  const char* cause = archive_error_string(handle_.get());
  return cause && fold_file_name(cause).find("encrypt") != std::string::npos;
}

bool ArchiveStream::has_only_unicode_names() const {
  const int format = archive_format(handle_.get());
  return format == ARCHIVE_FORMAT_7ZIP || format == ARCHIVE_FORMAT_RAR_V5;
}

}  // namespace odori
