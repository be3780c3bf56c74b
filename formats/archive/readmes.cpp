#include "formats/archive/readmes.h"

#include <algorithm>
#include <map>

#include "base/code_page.h"
#include "base/files/file_io.h"
#include "base/os/files.h"
#include "base/text.h"
#include "formats/archive/archive.h"

namespace odori {
namespace {

constexpr size_t kLongestReadme = size_t{64} * 1024;
constexpr size_t kMostReadmes = 6;

// One that is too long ends at a line, as half a character would make UTF-8 look like CP932.
std::string text_of_readme(ByteView start) {
  const std::string_view text = as_text(start);
  const bool is_utf16 = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  return decode_text_file(text.size() < kLongestReadme || is_utf16 ? text : text.substr(0, text.rfind('\n')));
}

// The first few by name. `read` gives the start of a file.
template <typename File>
std::vector<Readme> read_readmes(const std::multimap<std::string, File>& files, auto read) {
  std::vector<Readme> readmes;
  for (const auto& [name, file] : files) {
    try {
      if (readmes.size() < kMostReadmes) readmes.push_back({name, text_of_readme(read(file))});
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the model does without.
    }
  }
  return readmes;
}

std::vector<Readme> readmes_in_archive(const ArchivedFile& model) {
  Archive& archive = *model.archive;
  std::multimap<std::string, size_t> files;
  for (const size_t file : archive.files()) {
    const std::string name = path_to_text(path_from_text(archive.usual_name(file)).filename());
    if (has_extension(name, ".txt") &&
        (archive.find_beside(model.file, name) == file || archive.find(name) == file))
      files.emplace(name, file);
  }
  return read_readmes(files, [&](size_t file) { return archive.read(file, kLongestReadme); });
}

std::vector<Readme> readmes_in_folder(const std::filesystem::path& folder) {
  std::multimap<std::string, std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = path_to_text(entry->path().filename());
    if (has_extension(name, ".txt")) files.emplace(name, entry->path());
  }
  return read_readmes(
      files, [](const std::filesystem::path& file) { return read_start_of_file(file, kLongestReadme); });
}

}  // namespace

std::vector<Readme> find_readmes(const std::filesystem::path& model) {
  if (std::error_code absent; std::filesystem::is_regular_file(model, absent))
    return readmes_in_folder(real_path(model.parent_path()));
  try {
    ArchiveCache archives;
    const std::optional<ArchivedFile> inner = archives.locate(model);
    return inner ? readmes_in_archive(*inner) : std::vector<Readme>();
  } catch (const Error&) {
    return {};
  }
}

}  // namespace odori
