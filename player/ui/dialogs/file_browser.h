#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "player/ui/widgets/labels.h"

namespace odori {

// A dialog for choosing files.
class FileBrowser {
 public:
  using Paths = std::vector<std::filesystem::path>;

  enum class Listed : uint8_t { kSceneFiles, kLooks, kPictures, kLuts, kVoices };

  // `then` is called from draw(), once the user has chosen. An existing file is chosen for saving only once
  // they have agreed to replace it.
  void ask_to_open(const char* title, std::function<void(const Paths&)> then,
                   Listed listed = Listed::kSceneFiles);
  // The name ends in `extension`, if there is one.
  void ask_to_save(const char* title, std::string_view extension,
                   std::function<void(const std::filesystem::path&)> then);
  // Each of these two follows one of those, and holds for that question alone.
  void suggest_name(std::string_view name);
  void add_row(std::function<void()> draw_row) { draw_row_ = std::move(draw_row); }
  void close() { open_ = false; }
  bool is_open() const { return open_; }

  const std::filesystem::path& folder() const { return folder_; }
  // The folder to show next time.
  void start_in(const std::filesystem::path& folder) { folder_ = folder; }

  void draw();

 private:
  struct Entry {
    std::filesystem::path path;
    Label label;
    bool is_folder = false;
    bool chosen = false;
  };

  void show(const char* title, std::optional<std::string_view> saved_as,
            std::function<void(const Paths&)> then);
  void enter(const std::filesystem::path& folder);
  bool draw_location();
  bool draw_entries();
  bool draw_buttons();
  void choose(Entry& entry, bool besides_others);
  Paths confirm();

  bool open_ = false;
  const char* title_ = "";
  std::optional<std::string_view> saved_as_;  // The extension, unless it opens.
  Listed listed_ = Listed::kSceneFiles;
  std::function<void(const Paths&)> then_;
  std::function<void()> draw_row_;
  std::filesystem::path home_;
  Paths drives_;
  std::filesystem::path folder_;
  std::string folder_text_;
  std::vector<Entry> entries_;
  std::array<char, 1024> typed_{};
  bool all_files_ = false;
  bool focus_name_ = false;
  std::string problem_;
  std::filesystem::path about_to_replace_;
};

}  // namespace odori
