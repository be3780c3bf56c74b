#include "formats/zip.h"

#include <algorithm>
#include <array>

#include <unzip.h>

#include "formats/file_finder.h"
#include "formats/file_io.h"
#include "formats/problems.h"
#include "formats/text.h"
#include "os/files.h"

namespace odori {
namespace {

constexpr unsigned kEncryptedFlag = 1;
constexpr unsigned kUtf8Flag = 1 << 11;

// Some Windows tools write backslashes.
std::string with_slashes(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return name.erase(0, name.find_first_not_of('/'));
}

// minizip's own way would fail on Windows for a name outside the system's code page.
unzFile open_zip(const std::filesystem::path& path) {
  zlib_filefunc64_def access{};
  fill_fopen64_filefunc(&access);
  // minizip-ng fills in nothing, and takes UTF-8.
  if (!access.zread_file) return unzOpen64(path_bytes(path).c_str());
  access.zopen64_file = [](void* /*opaque*/, const void* name, int /*mode*/) -> void* {
    return open_file(*static_cast<const std::filesystem::path*>(name), FileUse::kRead);
  };
  return unzOpen2_64(&path, &access);
}

}  // namespace

bool is_zip_file(const std::filesystem::path& path) {
  const Bytes start = read_start_of_file(path, 4);
  return as_text(start) == "PK\x03\x04" || as_text(start) == "PK\x05\x06";
}

std::optional<PlaceInZip> place_in_zip(const std::filesystem::path& path) {
  std::error_code absent;
  std::filesystem::path zip = path;
  while (zip.has_relative_path() && !std::filesystem::exists(zip, absent)) zip = zip.parent_path();
  if (zip == path || !is_zip_file(zip)) return std::nullopt;
  return PlaceInZip{zip, path_to_text(path).substr(path_to_text(zip).size() + 1)};
}

void Zip::Close::operator()(void* file) const { unzClose(file); }

Zip::Zip(std::filesystem::path path) : path_(std::move(path)), file_(open_zip(path_)) {
  if (!file_) throw Error(about_file(path_, "this zip archive is damaged or incomplete; download it again"));
  uint64_t listed = 0;
  uint64_t unpacked = 0;
  for (int status = unzGoToFirstFile(file_.get()); status == UNZ_OK; status = unzGoToNextFile(file_.get())) {
    unz_file_info64 info{};
    std::array<char, 1024> name{};
    if (unzGetCurrentFileInfo64(file_.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
        UNZ_OK)
      break;
    // minizip never unpacks more than an entry claims.
    unpacked += std::min<uint64_t>(info.uncompressed_size, UINT64_MAX / 2);
    require_within(kUnpackedLimit, mebibytes(unpacked), printable(path_to_text(path_)));
    require_within(kZipEntryLimit, ++listed, printable(path_to_text(path_)));
    const std::string_view stored = name.data();
    if (stored.ends_with('/') || stored.starts_with("__MACOSX/") || info.uncompressed_size == 0) continue;

    const uint64_t offset = unzGetOffset64(file_.get());  // Signed in minizip-ng.
    entries_.push_back({std::string(stored), (info.flag & kUtf8Flag) != 0, (info.flag & kEncryptedFlag) != 0,
                        offset, info.uncompressed_size});
  }
  index_names();
}

void Zip::index_names() {
  std::vector<std::pair<std::string, size_t>> less_likely;
  for (size_t entry = 0; entry < entries_.size(); ++entry) {
    const std::vector<std::string> readings = readings_of_name(entries_[entry].stored_name);
    if (!readings.empty()) by_name_.emplace(with_slashes(readings.front()), entry);
    for (const std::string& reading : readings) less_likely.emplace_back(with_slashes(reading), entry);
    // As it is listed, even if it makes sense in no code page.
    for (const CodePage page : {CodePage::kCp932, CodePage::kGbk, CodePage::kCp949})
      less_likely.emplace_back(fold_file_name(name(entry, page)), entry);
  }
  by_name_.insert(less_likely.begin(), less_likely.end());
}

std::string Zip::name(size_t entry, CodePage page) const {
  return with_slashes(decode(entries_[entry].stored_name, entries_[entry].is_utf8 ? CodePage::kUtf8 : page));
}

std::optional<size_t> Zip::find(std::string_view name) const {
  const auto found = by_name_.find(fold_file_name(name));
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<size_t> Zip::find_beside(size_t from, std::string_view written_path) const {
  // The folder is read the same way as the rest of the name will be.
  std::vector<std::string> names = readings_of_name(entries_[from].stored_name);
  names.push_back(name(from, CodePage::kCp932));
  for (const std::string& tail : tails_of_path(written_path)) {
    for (const std::string& own : names) {
      const std::filesystem::path folder = path_from_text(with_slashes(own)).parent_path();
      if (const auto found =
              find(path_to_text((folder / path_from_text(tail).relative_path()).lexically_normal())))
        return found;
    }
  }
  return std::nullopt;
}

Bytes Zip::read(size_t entry, size_t most) const {
  const auto failure = [&](std::string_view cause) {
    return Error(about_file(
        path_,
        printable(name(entry, is_utf8(entries_[entry].stored_name) ? CodePage::kUtf8 : CodePage::kCp932)) +
            " " + std::string(cause)));
  };
  if (entries_[entry].is_encrypted)
    throw failure("needs a password; unpack the zip with it, and open the folder");
  if (const uint64_t size = mebibytes(std::min<uint64_t>(entries_[entry].size, most)); size > kFileLimit.most)
    throw failure("cannot be read: " + describe_excess(kFileLimit, size));
  if (unzSetOffset64(file_.get(), entries_[entry].offset) != UNZ_OK ||
      unzOpenCurrentFile(file_.get()) != UNZ_OK)
    throw failure("is damaged, or packed in an unusual way; unpack the zip, and open the folder");
  // Piece by piece, as the size that it claims may be a lie.
  constexpr size_t kPiece = size_t{1} << 18;
  Bytes bytes;
  int count = 1;
  while (count > 0 && bytes.size() < most && bytes.size() <= entries_[entry].size) {
    const size_t before = bytes.size();
    bytes.resize(before + std::min({kPiece, most - before, entries_[entry].size + 1 - before}));
    count = unzReadCurrentFile(file_.get(), &bytes[before], static_cast<unsigned>(bytes.size() - before));
    bytes.resize(before + std::max(count, 0));
  }
  const bool is_intact = unzCloseCurrentFile(file_.get()) == UNZ_OK && count >= 0;

  if (!is_intact) throw failure("is damaged; download the zip again");
  return bytes;
}

}  // namespace odori
