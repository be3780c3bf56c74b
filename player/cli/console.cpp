#include "player/cli/console.h"

#include <cerrno>
#include <cstdio>
#include <utility>

#include <fmt/core.h>
#include <unistd.h>

#include "formats/text.h"

namespace odori {

void print_result(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0) return;
  throw Error("the output cannot be written: " + std::generic_category().message(errno));
}

void print_error(std::string_view message) {
  // On a terminal, there may be a progress bar to wipe.
  fmt::print(stderr, "{}odori: {}\n", isatty(fileno(stderr)) ? "\r\x1B[K" : "", printable(message));
}

void print_note(std::string_view message) { print_error(message); }

void print_warnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) print_error("warning: " + warning);
}

ProgressBar::ProgressBar(size_t total) : total_(total), enabled_(total > 1 && isatty(fileno(stderr))) {}

ProgressBar::~ProgressBar() {
  if (enabled_) std::fputs("\r\x1B[K", stderr);
}

void ProgressBar::show(size_t done) {
  constexpr size_t kWidth = 40;
  const size_t percent = 100 * done / total_;
  if (!enabled_ || std::exchange(shown_percent_, percent) == percent) return;
  const double taken = watch_.elapsed();
  const auto left = static_cast<int64_t>(taken * static_cast<double>(total_ - done) /
                                         static_cast<double>(std::max<size_t>(done, 1)));
  fmt::print(stderr, "\r[{:<{}}] {} of {}, {}:{:02} left\x1B[K", std::string(kWidth * done / total_, '#'),
             kWidth, done, total_, left / 60, left % 60);
}

}  // namespace odori
