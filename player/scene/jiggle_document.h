#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "formats/asset.h"
#include "physics/jiggle/jiggle_file.h"
#include "physics/jiggle/skin.h"

namespace odori {

using JigglePointer = std::shared_ptr<const Jiggle>;

// One model's swing settings as they stand on disk. Undo does not touch it.
class JiggleDocument {
 public:
  // Reads NAME.jiggle from beside the model, if it is there. If it is broken, the defaults stand in for it.
  explicit JiggleDocument(std::shared_ptr<const ModelAsset> asset);

  const std::shared_ptr<const Skin>& skin() const { return skin_; }
  const Jiggle& defaults() const { return *defaults_; }

  // Where save() writes. Empty for a model that came from no file.
  const std::filesystem::path& path() const { return path_; }

  // What was last read or written, or else the defaults.
  const JigglePointer& saved() const { return saved_; }

  // Why the file at path() could not be read, or nothing.
  const std::string& problem() const { return problem_; }
  const Warnings& warnings() const { return warnings_; }

  // Makes this the file. Throws an Error, and then changes nothing.
  void open(const std::filesystem::path& path);

  // Reads another file's settings, and adds its warnings. Throws an Error.
  JigglePointer borrow(const std::filesystem::path& path);

  // Whether another program has written to path() since it was read or saved.
  bool has_changed_on_disk() const;

  // As open(), for writing. It refuses to replace a file that it could not read, as its author may yet mend
  // it.
  void save(const JigglePointer& jiggle, const std::filesystem::path& path);

  // Throws the Error that save() would, as far as can be told without writing.
  void require_writable(const std::filesystem::path& path) const;

  std::string text_of(const Jiggle& jiggle) const {
    return write_jiggle(jiggle, set_aside_, asset_->model, *defaults_);
  }

 private:
  JiggleText read(const std::filesystem::path& path) const;
  void note_warnings(const JiggleText& text, const std::filesystem::path& path);

  std::shared_ptr<const ModelAsset> asset_;
  std::shared_ptr<const Skin> skin_;
  JigglePointer defaults_;
  JigglePointer saved_;
  std::filesystem::path path_;
  std::optional<std::filesystem::file_time_type> written_at_;
  SetAside set_aside_;
  std::string problem_;
  Warnings warnings_;
};

bool is_jiggle_path(const std::filesystem::path& path);

}  // namespace odori
