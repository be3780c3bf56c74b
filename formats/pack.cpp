#include "formats/pack.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "formats/file_finder.h"
#include "formats/file_io.h"
#include "formats/pmx.h"
#include "formats/text.h"
#include "formats/zip.h"
#include "os/files.h"

namespace odori {
namespace {

using Paths = std::vector<std::filesystem::path>;

// The folded file names of its models' textures. PMD's say nothing, as they are in the same unknown code
// page.
std::set<std::string> wanted_textures(const Zip& zip, std::span<const size_t> entries) {
  std::set<std::string> names;
  for (const size_t entry : entries) {
    if (!looks_like_pmx(zip.read(entry, kSniffedBytes))) continue;
    try {
      Warnings unheard;
      for (const std::string& texture : read_pmx(zip.read(entry), unheard).textures) {
        for (const std::string& tail : tails_of_path(texture)) names.insert(fold_file_name(tail));
      }
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): opening it will say what is wrong.
    }
  }
  return names;
}

// The one that finds most textures, and then has the fewest signs of being wrong: bytes that mean nothing,
// and the half-width katakana (EF BD in UTF-8), with no other kana (E3), that CP932 makes of other code
// pages.
CodePage best_code_page(const Zip& zip, std::span<const size_t> assets) {
  bool is_utf8_throughout = true;
  for (size_t entry = 0; entry < zip.size(); ++entry)
    is_utf8_throughout &= !has_undecoded(zip.name(entry, CodePage::kUtf8));
  if (is_utf8_throughout) return CodePage::kUtf8;
  const std::set<std::string> textures = wanted_textures(zip, assets);
  return std::ranges::max({CodePage::kCp932, CodePage::kGbk, CodePage::kCp949}, {}, [&](CodePage page) {
    std::array<int, 3> score{};
    for (size_t entry = 0; entry < zip.size(); ++entry) {
      const std::string name = zip.name(entry, page);
      for (const std::string& tail : tails_of_path(name)) score[0] += textures.contains(fold_file_name(tail));
      score[1] -= has_undecoded(name);
      score[2] -= page == CodePage::kCp932 && name.find("\xEF\xBD") != std::string::npos &&
                  name.find('\xE3') == std::string::npos;
    }
    return score;
  });
}

void list_zip(const std::filesystem::path& path, Paths& found) {
  const Zip zip(path);
  std::vector<size_t> assets;
  for (size_t entry = 0; entry < zip.size(); ++entry) {
    if (looks_like_asset(zip.read(entry, kSniffedBytes))) assets.push_back(entry);
  }
  const CodePage page = best_code_page(zip, assets);
  for (const size_t entry : assets) {
    const std::filesystem::path inner = path_from_text(zip.name(entry, page));
    // Such a name could be taken for a file outside the zip.
    if (std::ranges::count(inner, std::filesystem::path("..")) == 0)
      found.push_back(path / inner.relative_path());
  }
}

void list_folder(const std::filesystem::path& path, Paths& found) {
  constexpr int kMostFiles = 20'000;
  std::error_code error;
  int files = 0;
  for (std::filesystem::recursive_directory_iterator
           entry(path, std::filesystem::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    if (++files > kMostFiles)
      throw Error(about_file(
          path, fmt::format("this folder is over the limit of {} files; open one inside it", kMostFiles)));
    const std::string name = path_to_text(entry->path().filename());
    if (name.starts_with('.') || name == "__MACOSX") {
      entry.disable_recursion_pending();
    } else if (has_extension(name, ".zip") && is_zip_file(entry->path())) {
      list_zip(entry->path(), found);
    } else if (looks_like_asset(read_start_of_file(entry->path(), kSniffedBytes))) {
      found.push_back(entry->path());
    }
  }
  if (error) throw Error(about_file(path, "cannot be read: " + error.message()));
}

constexpr size_t kLongestReadme = size_t{64} * 1024;

void add_zipped_readmes(const PlaceInZip& place, std::vector<Readme>& readmes) {
  const Zip zip(place.zip);
  const std::optional<size_t> model = zip.find(place.inner);
  for (size_t entry = 0; model && entry < zip.size(); ++entry) {
    const std::string utf8 = zip.name(entry, CodePage::kUtf8);
    const std::string name = path_to_text(
        path_from_text(has_undecoded(utf8) ? zip.name(entry, CodePage::kCp932) : utf8).filename());
    if (has_extension(name, ".txt") && (zip.find_beside(*model, name) == entry || zip.find(name) == entry))
      readmes.push_back({name, decode_text_file(as_text(zip.read(entry, kLongestReadme)))});
  }
}

}  // namespace

bool is_pack(const std::filesystem::path& path) {
  std::error_code absent;
  return std::filesystem::is_directory(path, absent) || is_zip_file(path);
}

Paths list_pack(const std::filesystem::path& path) {
  constexpr size_t kMostAssets = 200;
  Paths found;
  is_zip_file(path) ? list_zip(path, found) : list_folder(path, found);
  if (found.empty()) throw Error(about_file(path, "there is no model, motion, pose or sound in it"));
  if (found.size() > kMostAssets)
    throw Error(about_file(
        path, fmt::format("it is over the limit of {} models, motions and sounds; open a part of it",
                          kMostAssets)));
  std::ranges::sort(found);
  return found;
}

std::vector<Readme> find_readmes(const std::filesystem::path& model) {
  constexpr size_t kMostReadmes = 6;
  std::vector<Readme> readmes;
  std::error_code error;
  if (const std::optional<PlaceInZip> place = place_in_zip(model)) {
    try {
      add_zipped_readmes(*place, readmes);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the model does without.
    }
  } else if (std::filesystem::is_regular_file(model, error)) {
    for (std::filesystem::directory_iterator entry(real_path(model.parent_path()), error), end;
         !error && entry != end && readmes.size() < kMostReadmes; entry.increment(error)) {
      const std::string name = path_to_text(entry->path().filename());
      if (has_extension(name, ".txt"))
        readmes.push_back(
            {name, decode_text_file(as_text(read_start_of_file(entry->path(), kLongestReadme)))});
    }
  }
  std::ranges::sort(readmes, {}, &Readme::name);
  readmes.resize(std::min(readmes.size(), kMostReadmes));
  return readmes;
}

}  // namespace odori
