#pragma once

#include "player/editor/session.h"
#include "player/export/exporter.h"
#include "player/runtime/stopwatch.h"

namespace odori {

struct UiState;

// Asks what to export, and then draws it between the window's own pictures.
class ExportDialog {
 public:
  void show(const UiState& ui);
  void close() { open_ = false; }
  bool is_open() const { return open_; }
  bool is_busy() const { return exporter_.has_value(); }

  void draw(UiState& ui);

 private:
  enum class Format : uint8_t { kMp4, kWebm, kGif, kPng };

  void start(const Session& session, const std::filesystem::path& path);
  void draw_choices(Frame last_frame);
  void draw_progress() const;
  void draw_buttons(UiState& ui);
  void shoot_for_a_while();

  bool open_ = false;
  Format format_ = Format::kMp4;
  ExportPlan plan_{.size = {1920, 1080}};
  glm::ivec2 range_{0};
  bool is_transparent_ = false;
  std::string outcome_;
  bool has_failed_ = false;
  Stopwatch since_start_;
  std::optional<Scene> scene_;
  std::optional<Exporter> exporter_;  // Of that scene.
};

}  // namespace odori
