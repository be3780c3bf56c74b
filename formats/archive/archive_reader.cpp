#include "formats/archive/archive_reader.h"

#include <algorithm>

#include "base/code_page.h"
#include "base/problems.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

using Names = ArchiveStream::Names;
using Route = ArchiveStream::Route;

constexpr uint64_t kMebibyte = 1 << 20;
constexpr const char* kNeedsPassword =
    N_("it needs a password; unpack the archive with that, and open the folder");

// Of an entry that does not say, by unpacking it. It stops soon after the limit.
uint64_t measure_entry(ArchiveStream& stream, uint64_t earlier_bytes) {
  uint64_t size = 0;
  for (Bytes piece; earlier_bytes + size <= kUnpackedLimit.most * kMebibyte; piece.clear()) {
    const bool is_intact = stream.read(piece, kMebibyte);
    size += piece.size();
    if (!is_intact || piece.empty()) break;
  }
  return size;
}

// libarchive takes a backslash for a separator, even where it is the second byte of a character such as 表. A
// slash is never part of a character, so nothing is lost by making them all backslashes.
std::string stored_bytes(const std::string& name, CodePage page) {
  std::string bytes = encode(name, page);
  std::ranges::replace(bytes, '/', '\\');
  return bytes;
}

}  // namespace

ArchiveReader::ArchiveReader(ArchiveSource source, ArchiveTotals& totals)
    : source_(std::move(source)), listing_(list(Route::kByDirectory, totals)) {
  if (!listing_.problem.empty()) {
    Listing rescued = list(Route::kFromTheStart, totals);
    if (rescued.entries.size() > entries().size()) {
      rescued.problem = listing_.problem;
      listing_ = std::move(rescued);
    }
    if (entries().empty()) throw Error(problem());
  }
  totals = listing_.totals;
  if (!listing_.has_only_unicode_names) recover_stored_names();
}

ArchiveReader::Listing ArchiveReader::list(Route route, ArchiveTotals totals) const {
  Listing listing{route};
  ArchiveStream stream(source_, Names::kPreferUnicode, route);
  for (size_t position = 0; const std::optional<ArchiveHeader> header = stream.next(); ++position) {
    const uint64_t size =
        header->size || header->is_locked ? header->size.value_or(1) : measure_entry(stream, totals.bytes);
    totals.bytes += std::min(size, UINT64_MAX / 2);
    require_within(kUnpackedLimit, mebibytes(totals.bytes));
    require_within(kArchiveEntryLimit, ++totals.files);
    // Some tools store a folder as an empty file.
    const bool is_file = header->is_file && (size > 0 || path_from_text(header->name).has_extension());
    if (is_file && !header->name.empty())
      listing.entries.push_back({header->name, "", size, header->is_locked, position});
  }
  listing.totals = totals;
  listing.has_only_unicode_names = stream.has_only_unicode_names();
  if (stream.has_failed())
    listing.problem = stream.needs_password()
                          ? tr(kNeedsPassword)
                          : tr("this archive is damaged or incomplete; download it again");
  return listing;
}

// A name that comes out the same whatever code page libarchive is told of must be in Unicode.
void ArchiveReader::recover_stored_names() {
  if (std::ranges::all_of(entries(), is_ascii, &ArchiveEntry::unicode_name)) return;
  ArchiveStream stream(source_, Names::kAsStored, listing_.route);
  for (size_t position = 0; ArchiveEntry & entry : listing_.entries) {
    std::optional<ArchiveHeader> header;
    for (; position <= entry.position; ++position) header = stream.next();
    if (!header || header->name == entry.unicode_name) continue;
    entry.stored_name = stored_bytes(header->name, CodePage::kCp437);
    if (stored_bytes(entry.unicode_name, CodePage::kLatin1) == entry.stored_name) entry.unicode_name.clear();
  }
}

Bytes ArchiveReader::unpack(const ArchiveEntry& entry, size_t most) {
  if (entry.is_locked) throw Error(tr(kNeedsPassword));
  const auto require_within_limit = [](uint64_t size) {
    if (mebibytes(size) > kFileLimit.most)
      throw Error(tr_format("cannot be read: {}", describe_excess(kFileLimit, mebibytes(size))));
  };
  require_within_limit(std::min<uint64_t>(entry.size, most));
  if (!stream_ || stream_->has_failed() || position_ > entry.position) {
    stream_.emplace(source_, Names::kAsStored, listing_.route);
    position_ = 0;
  }
  ArchiveStream& stream = *stream_;
  for (; position_ <= entry.position; ++position_) stream.next();
  // Asking for one byte more than there are makes it check the sum at the end.
  Bytes bytes;
  if (!stream.has_failed() && stream.read(bytes, std::min<uint64_t>(most, entry.size + 1)) &&
      bytes.size() == std::min<uint64_t>(most, entry.size))
    return bytes;
  require_within_limit(entry.size);
  throw Error(stream.needs_password() ? tr(kNeedsPassword)
                                      : tr("it is damaged, or packed in an unusual way; download the archive "
                                           "again, or unpack it and open the folder"));
}

Bytes ArchiveReader::read(size_t entry, size_t most) {
  for (; listing_.has_only_unicode_names && first_unseen_ <= entry; ++first_unseen_) {
    const ArchiveEntry& passed = entries()[first_unseen_];
    if (mebibytes(kept_bytes_ + passed.size) > kFileLimit.most) continue;
    try {
      kept_.emplace(first_unseen_, unpack(passed, SIZE_MAX));
      kept_bytes_ += passed.size;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): it fails again if it is ever asked for.
    }
  }
  const auto kept = kept_.find(entry);
  if (kept == kept_.end()) return unpack(entries()[entry], most);
  const ByteView start = ByteView(kept->second).first(std::min(most, kept->second.size()));
  return {start.begin(), start.end()};
}

}  // namespace odori
