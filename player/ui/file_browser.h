#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "player/ui/labels.h"

namespace odori {

// A dialog for choosing files.
class FileBrowser {
 public:
  enum class Purpose : uint8_t {
    kOpen,
    kAddDancer,
    kSavePicture,
    kSaveJiggle,
    kSaveRigging,
    kSavePose,
    kSaveBake,
    kMadeFor,
    kSaveMp4,
    kSaveWebm,
    kSaveGif,
    kSavePictures
  };

  void show(Purpose purpose);
  void close() { open_ = false; }
  bool is_open() const { return open_; }
  Purpose purpose() const { return purpose_; }

  // The folder to show next time.
  void start_in(const std::filesystem::path& folder) { folder_ = folder; }

  // Returns what the user chose, on the frame that they confirm it. An existing file is returned for saving
  // only once they have agreed to replace it.
  std::vector<std::filesystem::path> draw();

 private:
  struct Entry {
    std::filesystem::path path;
    Label label;
    bool is_folder = false;
    bool chosen = false;
  };

  void enter(const std::filesystem::path& folder);
  void draw_location();
  bool draw_entries();
  bool draw_buttons();
  void choose(Entry& entry, bool besides_others);
  std::vector<std::filesystem::path> confirm();

  bool open_ = false;
  Purpose purpose_ = Purpose::kOpen;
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
