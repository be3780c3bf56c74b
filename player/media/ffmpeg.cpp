#include "player/media/ffmpeg.h"

#include "base/files/file_io.h"
#include "base/os/files.h"
#include "base/os/places.h"
#include "base/problems.h"
#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

ChildProgram start_ffmpeg(std::vector<std::string> words, const std::filesystem::path& log) {
  words.insert(words.begin(), {"ffmpeg", "-nostdin", "-v", "error", "-y"});
  try {
    return {words, log};
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory)
      throw Error(tr_format("ffmpeg cannot be started: {}", describe_system_error(error.code())));
    const std::filesystem::path folder = helper_folder();
    if (folder.empty()) throw Error(tr("this needs the ffmpeg program, which was not found; install it"));
    throw Error(
        tr_format("this needs the ffmpeg program, which was not found; get ffmpeg.exe from ffmpeg.org, and "
                  "put it in {}",
                  path_to_text(folder)));
  }
}

}  // namespace

std::string ffmpeg_file(const std::filesystem::path& path) { return "file:" + path_bytes(path); }

Ffmpeg::Ffmpeg(std::vector<std::string> arguments)
    : program_(start_ffmpeg(std::move(arguments), scratch_ / "log")) {}

void Ffmpeg::write(ByteView bytes) {
  if (program_.write(bytes)) return;
  finish();
  throw Error(tr("ffmpeg stopped before the end"));
}

void Ffmpeg::finish() {
  constexpr size_t kLongestQuote = 400;
  if (program_.finish()) return;
  const Bytes log = read_start_of_file(scratch_ / "log", kLongestQuote);
  throw Error(log.empty() ? tr("ffmpeg failed")
                          : tr_format("ffmpeg failed: {}", printable(trim(as_text(log)))));
}

}  // namespace odori
