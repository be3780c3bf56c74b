// Results go to standard output; everything else goes to standard error.
#pragma once

#include <cstddef>
#include <string_view>

#include "base/problems.h"
#include "player/runtime/stopwatch.h"

namespace odori {

// Throws an Error if it cannot be written, as to a full disk.
void print_result(std::string_view text);

// For errors too.
void print_note(std::string_view message);
void print_notes(const Warnings& notes);
void print_warnings(const Warnings& warnings);

// Shown only on a terminal, and wiped when it goes.
class ProgressBar {
 public:
  explicit ProgressBar(size_t total);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(size_t done);

 private:
  size_t total_;
  bool enabled_;
  Stopwatch watch_;
  size_t shown_percent_ = SIZE_MAX;
};

}  // namespace odori
