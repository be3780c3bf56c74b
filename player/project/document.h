// A user's settings for one model, as they stand on disk. Undo does not touch them.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "base/files/saved_file.h"
#include "base/translation.h"
#include "formats/asset.h"
#include "formats/model/settings_text.h"
#include "physics/settings/swing_settings.h"
#include "player/animation/ik_settings.h"

namespace odori {

enum class SettingsKind : uint8_t { kSwing, kIk };

struct SettingsNames {
  SettingsKind kind;
  const char* extension;
  const char* title;
  const char* scene_key;
};

// In the order of SettingsKind.
inline constexpr std::array<SettingsNames, 2> kSettingsKinds{
    {{SettingsKind::kSwing, ".jiggle", N_("swing settings"), "swingSettings"},
     {SettingsKind::kIk, ".rig", N_("IK settings"), "ikSettings"}}};

inline const SettingsNames& names_of(SettingsKind kind) { return kSettingsKinds[static_cast<size_t>(kind)]; }

// By its extension.
std::optional<SettingsKind> settings_kind_of(const std::filesystem::path& path);

// The part of a Document that is the same for every kind.
class SettingsFile {
 public:
  // Where saving writes. Empty for a model that came from no file.
  const std::filesystem::path& path() const { return path_; }

  // Why the file at path() could not be read, or nothing.
  const std::string& problem() const { return problem_; }
  const Warnings& warnings() const { return warnings_; }

  // Whether another program has written to path() since it was read or saved.
  bool has_changed_on_disk() const { return version_.is_outdated_by(path_); }
  const FileVersion& version() const { return version_; }
  // For settings that were made from an earlier version of the file than the one that has just been read.
  void take_version(FileVersion version) { version_ = std::move(version); }

 protected:
  void take_path(const std::filesystem::path& path);
  void note_problem(const Error& error);
  void note_warnings(const Warnings& warnings, const std::filesystem::path& path);
  void forget_warnings();

 private:
  std::filesystem::path path_;
  FileVersion version_;
  std::string problem_;
  Warnings warnings_;
};

// `Settings` is SwingSettings or IkSettings.
template <typename Settings>
class Document : public SettingsFile {
 public:
  using Pointer = std::shared_ptr<const Settings>;

  // Reads the file at `path`, if it is there. If it is broken, the defaults stand in for it.
  Document(std::shared_ptr<const ModelAsset> asset, Settings defaults, const std::filesystem::path& path);

  const Settings& defaults() const { return *defaults_; }

  // What was last read or written, or else the defaults.
  const Pointer& saved() const { return saved_; }
  bool has_saved(const Pointer& settings) const { return settings == saved_ || *settings == *saved_; }

  // Makes this the file. Throws an Error, and then changes nothing.
  void open(const std::filesystem::path& path);

  // Reads another file's settings, and adds its warnings. Throws an Error.
  Pointer borrow(const std::filesystem::path& path);

  // The settings in this text. They are saved() itself if they are no different. Throws an Error.
  Pointer settings_in(std::string_view text) const;

  // Reads the settings that a scene file holds. Their leftovers are kept from now on.
  Pointer adopt(std::string_view text);
  // Whether there are leftovers that the file does not have.
  bool has_unsaved_leftovers() const { return has_unsaved_leftovers_; }

  // Settings from the document of an earlier version of the model, going by the bones' names.
  Pointer carry_over(const Document& earlier, const Pointer& settings) const;
  // If they are unsaved, what they say of bones that have gone is set aside, as it is from a file.
  void succeed(const Document& earlier, const Pointer& settings);

  // Writes the settings, and makes `path` the file. It refuses to replace a file that it could not read, as
  // its author may yet mend it. Returns what the user should be told.
  Warnings save(const Pointer& settings, const std::filesystem::path& path);

  // Throws the Error that save() would, as far as can be told without writing.
  void require_writable(const std::filesystem::path& path) const;

  std::string text_of(const Settings& settings) const;

 private:
  SettingsText<Settings> parse(std::string_view text) const;
  SettingsText<Settings> read(const std::filesystem::path& path) const;

  std::shared_ptr<const ModelAsset> asset_;
  Pointer defaults_;
  Pointer saved_;
  Leftovers leftovers_;
  bool has_unsaved_leftovers_ = false;
};

template <>
std::string Document<SwingSettings>::text_of(const SwingSettings& settings) const;
template <>
std::string Document<IkSettings>::text_of(const IkSettings& settings) const;

using SwingSettingsPointer = Document<SwingSettings>::Pointer;
using IkSettingsPointer = Document<IkSettings>::Pointer;

// NAME.jiggle or NAME.rig, beside the model. For one in an archive or a read-only folder, it is in odori's
// own folder. Empty if the model came from no file.
std::filesystem::path usual_settings_path(const ModelAsset& asset, SettingsKind kind);

}  // namespace odori
