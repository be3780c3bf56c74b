#include "player/ui/app/preferences.h"

#include "base/files/file_io.h"
#include "base/files/saved_file.h"
#include "base/json/json_fields.h"
#include "base/os/files.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {

namespace {

constexpr size_t kMostRecentFiles = 12;
constexpr std::array<std::string_view, 2> kLanguageWords{"en", "ja"};

void describe_preferences(auto& fields, auto& preferences) {
  fields.optional("window", preferences.size,
                  [](auto& inner, auto& size) { inner.numbers("size", size, 1, 16384); });
  fields.flag("maximised", preferences.is_maximised);
  fields.optional("panels", preferences.scale,
                  [](auto& inner, auto& scale) { inner.number("scale", scale, 0.5f, 4); });
  fields.word("language", preferences.language, kLanguageWords);
  fields.word("tab", preferences.tab, kTabWords);
  fields.number("samples", preferences.samples, 0, 16);
  fields.number("volume", preferences.volume, 0, 1);
}

Preferences read_preferences(std::string_view text, Leftovers& leftovers) {
  JsonText json(text);
  const JsonValue file = json.root();
  file.require("version").require_version_up_to(kPreferencesVersion);
  Preferences preferences;
  FieldReader fields(file);
  describe_preferences(fields, preferences);
  if (preferences.scale == 0) preferences.scale.reset();
  if (const auto folder = file.find("folder")) preferences.folder = path_from_text(folder->text());
  if (const auto folder = file.find("mmdFolder")) preferences.mmd_folder = path_from_text(folder->text());
  for (const JsonValue& path : file.items_of("recent"))
    preferences.recent_files.push_back(path_from_text(path.text()));
  leftovers = file.take_leftovers();
  return preferences;
}

std::string write_preferences(const Preferences& preferences) {
  FieldWriter fields;
  fields.json("version", std::to_string(kPreferencesVersion));
  describe_preferences(fields, preferences);
  fields.text("folder", path_to_text(preferences.folder));
  if (!preferences.mmd_folder.empty()) fields.text("mmdFolder", path_to_text(preferences.mmd_folder));
  std::vector<std::string> recent;
  recent.reserve(preferences.recent_files.size());
  for (const std::filesystem::path& path : preferences.recent_files)
    recent.push_back(json_string(path_to_text(path)));
  fields.list("recent", recent);
  return fields.finish() + '\n';
}

}  // namespace

void add_recent_file(const std::filesystem::path& path, Preferences& preferences) {
  const std::filesystem::path whole = whole_path(path);
  std::vector<std::filesystem::path>& recent = preferences.recent_files;
  std::erase(recent, whole);
  recent.insert(recent.begin(), whole);
  recent.resize(std::min(recent.size(), kMostRecentFiles));
}

PreferencesFile::PreferencesFile(const std::filesystem::path& folder)
    : path_(folder.empty() ? folder : folder / "window.json") {
  if (!time_of_writing(path_)) return;
  try {
    saved_ = read_preferences(as_text(read_file(path_)), leftovers_);
  } catch (const Error& error) {
    warnings_ = {about_file(
        path_,
        tr_format("{}; the window remembers nothing until this file is mended or deleted", error.what()))};
    path_.clear();
  }
}

void PreferencesFile::keep(const Preferences& preferences) {
  if (path_.empty() || saved_ == preferences) return;
  saved_ = preferences;
  std::error_code error;
  std::filesystem::create_directories(path_.parent_path(), error);
  try {
    save_json(path_, with_leftovers(write_preferences(preferences), leftovers_),
              OutputFile::IfBlocked::kDiscard);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a full disk must not stop the dance.
  }
}

}  // namespace odori
