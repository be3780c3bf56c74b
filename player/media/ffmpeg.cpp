#include "player/media/ffmpeg.h"

#include "base/files/file_io.h"
#include "base/os/files.h"
#include "base/os/places.h"
#include "base/problems.h"
#include "base/text.h"

namespace odori {
namespace {

ChildProgram start_ffmpeg(std::vector<std::string> words, const std::filesystem::path& log) {
  words.insert(words.begin(), {"ffmpeg", "-nostdin", "-v", "error", "-y"});
  try {
    return {words, log};
  } catch (const std::system_error& error) {
    if (error.code() != std::errc::no_such_file_or_directory)
      throw Error("ffmpeg cannot be started: " + error.code().message());
    const std::filesystem::path folder = helper_folder();
    if (folder.empty()) throw Error("this needs the ffmpeg program, which was not found; install it");
    throw Error(
        "this needs the ffmpeg program, which was not found; get ffmpeg.exe from ffmpeg.org, and put it in " +
        path_to_text(folder));
  }
}

}  // namespace

std::string ffmpeg_file(const std::filesystem::path& path) { return "file:" + path_bytes(path); }

Ffmpeg::Ffmpeg(std::vector<std::string> arguments)
    : program_(start_ffmpeg(std::move(arguments), scratch_ / "log")) {}

void Ffmpeg::write(ByteView bytes) {
  if (program_.write(bytes)) return;
  finish();
  throw Error("ffmpeg stopped before the end");
}

void Ffmpeg::finish() {
  constexpr size_t kLongestQuote = 400;
  if (program_.finish()) return;
  const Bytes log = read_start_of_file(scratch_ / "log", kLongestQuote);
  throw Error("ffmpeg failed" + (log.empty() ? "" : ": " + printable(trim(as_text(log)))));
}

}  // namespace odori
