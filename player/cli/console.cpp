#include "player/cli/console.h"

#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/os/console.h"
#include "base/text.h"

namespace odori {

namespace {

// To the start of the line, and wipe it.
constexpr std::string_view kWipeLine = "\r\x1B[K";

// There is nowhere left to say that it failed.
void write_to_errors(std::string_view text) { std::ignore = write_text(Stream::kErrors, text); }

}  // namespace

void print_result(std::string_view text) {
  if (const std::error_code error = write_text(Stream::kOutput, text))
    throw Error("the output cannot be written: " + error.message());
}

void print_note(std::string_view message) {
  // On a terminal, there may be a progress bar.
  write_to_errors(
      fmt::format("{}odori: {}\n", is_terminal(Stream::kErrors) ? kWipeLine : "", printable(message)));
}

void print_notes(const Warnings& notes) {
  for (const std::string& note : notes) print_note(note);
}

void print_warnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) print_note("warning: " + warning);
}

ProgressBar::ProgressBar(size_t total) : total_(total), enabled_(total > 1 && is_terminal(Stream::kErrors)) {}

ProgressBar::~ProgressBar() {
  if (enabled_) write_to_errors(kWipeLine);
}

void ProgressBar::show(size_t done) {
  constexpr size_t kWidth = 40;
  const size_t percent = 100 * done / total_;
  if (!enabled_ || std::exchange(shown_percent_, percent) == percent) return;
  const double taken = watch_.elapsed();
  const auto left = static_cast<int64_t>(taken * static_cast<double>(total_ - done) /
                                         static_cast<double>(std::max<size_t>(done, 1)));
  write_to_errors(fmt::format("\r[{:<{}}] {} of {}, {}:{:02} left\x1B[K",
                              std::string(kWidth * done / total_, '#'), kWidth, done, total_, left / 60,
                              left % 60));
}

}  // namespace odori
