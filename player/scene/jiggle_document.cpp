#include "player/scene/jiggle_document.h"

#include <algorithm>

#include "formats/file_io.h"
#include "formats/text.h"
#include "physics/jiggle/discovery.h"

namespace odori {
namespace {

std::optional<std::filesystem::file_time_type> time_of_writing(const std::filesystem::path& path) {
  std::error_code absent;
  const auto time = std::filesystem::last_write_time(path, absent);
  return absent ? std::nullopt : std::optional(time);
}

}  // namespace

bool is_jiggle_path(const std::filesystem::path& path) {
  return has_extension(path_to_text(path), ".jiggle");
}

JiggleDocument::JiggleDocument(std::shared_ptr<const ModelAsset> asset)
    : asset_(std::move(asset)),
      skin_(std::make_shared<Skin>(asset_->model)),
      defaults_(std::make_shared<Jiggle>(discover_jiggle(asset_->model, *skin_))),
      saved_(defaults_) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(asset_->path, absent)) return;
  path_ = std::filesystem::path(asset_->path).replace_extension(".jiggle");
  if (!std::filesystem::exists(path_, absent)) return;
  written_at_ = time_of_writing(path_);
  try {
    open(path_);
  } catch (const Error& error) {
    problem_ = error.what();
    warnings_ = {problem_ + "; the model's defaults are used"};
  }
}

JiggleText JiggleDocument::read(const std::filesystem::path& path) const {
  const Bytes bytes = read_file(path);
  try {
    return read_jiggle(as_text(bytes), asset_->model, *defaults_);
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
}

void JiggleDocument::open(const std::filesystem::path& path) {
  JiggleText text = read(path);
  saved_ = std::make_shared<Jiggle>(std::move(text.jiggle));
  set_aside_ = std::move(text.set_aside);
  path_ = path;
  written_at_ = time_of_writing(path);
  problem_.clear();
  warnings_.clear();
  note_warnings(text, path);
}

JigglePointer JiggleDocument::borrow(const std::filesystem::path& path) {
  JiggleText text = read(path);
  note_warnings(text, path);
  return std::make_shared<Jiggle>(std::move(text.jiggle));
}

void JiggleDocument::note_warnings(const JiggleText& text, const std::filesystem::path& path) {
  for (const std::string& warning : text.warnings) {
    std::string line = about_file(path.filename(), warning);
    if (std::ranges::find(warnings_, line) == warnings_.end()) warnings_.push_back(std::move(line));
  }
}

bool JiggleDocument::has_changed_on_disk() const {
  const auto time = time_of_writing(path_);
  return time && time != written_at_;
}

void JiggleDocument::require_writable(const std::filesystem::path& path) const {
  std::error_code absent;
  if (std::filesystem::is_regular_file(path, absent) && std::filesystem::file_size(path, absent) > 0) {
    try {
      read(path);
    } catch (const Error& error) {
      throw Error(std::string(error.what()) +
                  "; it was not overwritten: mend it, move it, or choose another name");
    }
  }
  odori::require_writable(path);
}

void JiggleDocument::save(const JigglePointer& jiggle, const std::filesystem::path& path) {
  require_writable(path);
  write_file(path, as_bytes(text_of(*jiggle)));
  saved_ = jiggle;
  path_ = path;
  written_at_ = time_of_writing(path);
  if (!std::exchange(problem_, {}).empty()) warnings_.clear();
}

}  // namespace odori
