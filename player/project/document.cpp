#include "player/project/document.h"

#include <algorithm>

#include "base/files/file_io.h"
#include "base/files/user_folders.h"
#include "base/os/files.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/settings_path.h"
#include "physics/settings/jiggle_file.h"
#include "player/animation/ik_settings_file.h"

namespace odori {

std::optional<SettingsKind> settings_kind_of(const std::filesystem::path& path) {
  for (const SettingsNames& names : kSettingsKinds) {
    if (has_extension(path_to_text(path), names.extension)) return names.kind;
  }
  return std::nullopt;
}

std::filesystem::path usual_settings_path(const ModelAsset& asset, SettingsKind kind) {
  return settings_path_for(asset.path, names_of(kind).extension);
}

void SettingsFile::take_path(const std::filesystem::path& path) {
  path_ = path;
  version_ = FileVersion::now(path);
}

void SettingsFile::note_problem(const Error& error) {
  problem_ = error.what();
  warnings_ = {tr_format("{}; the model's defaults are used", problem_)};
}

void SettingsFile::note_warnings(const Warnings& warnings, const std::filesystem::path& path) {
  for (const std::string& warning : warnings) {
    std::string line = about_file(path.filename(), warning);
    if (std::ranges::find(warnings_, line) == warnings_.end()) warnings_.push_back(std::move(line));
  }
}

void SettingsFile::forget_warnings() {
  problem_.clear();
  warnings_.clear();
}

template <>
SettingsText<SwingSettings> Document<SwingSettings>::parse(std::string_view text) const {
  return read_jiggle(text, asset_->model, *defaults_);
}

template <>
std::string Document<SwingSettings>::text_of(const SwingSettings& settings) const {
  return write_jiggle(settings, leftovers_, asset_->model, *defaults_);
}

template <>
SettingsText<IkSettings> Document<IkSettings>::parse(std::string_view text) const {
  return read_ik_settings(text, asset_->model);
}

template <>
std::string Document<IkSettings>::text_of(const IkSettings& settings) const {
  return write_ik_settings(settings, leftovers_, asset_->model);
}

template <typename Settings>
Document<Settings>::Document(std::shared_ptr<const ModelAsset> asset, Settings defaults,
                             const std::filesystem::path& path)
    : asset_(std::move(asset)),
      defaults_(std::make_shared<Settings>(std::move(defaults))),
      saved_(defaults_) {
  take_path(path);
  if (!time_of_writing(path)) return;
  try {
    open(path);
  } catch (const Error& error) {
    note_problem(error);
  }
}

template <typename Settings>
SettingsText<Settings> Document<Settings>::read(const std::filesystem::path& path) const {
  const Bytes bytes = read_file(path);
  try {
    return parse(as_text(bytes));
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
}

template <typename Settings>
void Document<Settings>::open(const std::filesystem::path& path) {
  SettingsText<Settings> text = read(path);
  saved_ = std::make_shared<Settings>(std::move(text.settings));
  leftovers_ = std::move(text.leftovers);
  has_unsaved_leftovers_ = false;
  take_path(path);
  forget_warnings();
  note_warnings(text.warnings, path);
}

template <typename Settings>
auto Document<Settings>::borrow(const std::filesystem::path& path) -> Pointer {
  SettingsText<Settings> text = read(path);
  note_warnings(text.warnings, path);
  return std::make_shared<Settings>(std::move(text.settings));
}

template <typename Settings>
auto Document<Settings>::adopt(std::string_view text) -> Pointer {
  for (Leftover& leftover : parse(text).leftovers) {
    if (std::ranges::find(leftovers_, leftover) != leftovers_.end()) continue;
    // Of two values for one key, the first is written.
    leftovers_.insert(leftover.key ? leftovers_.begin() : leftovers_.end(), std::move(leftover));
    has_unsaved_leftovers_ = true;
  }
  return settings_in(text);
}

template <typename Settings>
auto Document<Settings>::carry_over(const Document& earlier, const Pointer& settings) const -> Pointer {
  return earlier.has_saved(settings) && !earlier.has_unsaved_leftovers_
             ? saved_
             : settings_in(earlier.text_of(*settings));
}

template <typename Settings>
auto Document<Settings>::settings_in(std::string_view text) const -> Pointer {
  const Pointer settings = std::make_shared<Settings>(parse(text).settings);
  return has_saved(settings) ? saved_ : settings;
}

template <typename Settings>
void Document<Settings>::succeed(const Document& earlier, const Pointer& settings) {
  if (earlier.has_saved(settings) && !earlier.has_unsaved_leftovers_) return;
  has_unsaved_leftovers_ = earlier.has_unsaved_leftovers_;
  leftovers_ = parse(earlier.text_of(*settings)).leftovers;
  take_version(earlier.version());  // They still lack what another program may have written since.
}

template <typename Settings>
void Document<Settings>::require_writable(const std::filesystem::path& path) const {
  std::error_code absent;
  if (std::filesystem::is_regular_file(path, absent) && std::filesystem::file_size(path, absent) > 0) {
    try {
      read(path);
    } catch (const Error& error) {
      throw Error(
          tr_format("{}; it was not overwritten: mend it, move it, or choose another name", error.what()));
    }
  }
  if (path.parent_path() == own_data_folder())
    std::filesystem::create_directories(path.parent_path(), absent);
  odori::require_writable(path);
}

template <typename Settings>
Warnings Document<Settings>::save(const Pointer& settings, const std::filesystem::path& path) {
  require_writable(path);
  const std::optional<std::filesystem::path> backup = save_json(path, text_of(*settings));
  has_unsaved_leftovers_ = false;
  saved_ = settings;
  take_path(path);
  if (!problem().empty()) forget_warnings();
  return backup ? Warnings{describe_backup(*backup)} : Warnings{};
}

template class Document<SwingSettings>;
template class Document<IkSettings>;

}  // namespace odori
