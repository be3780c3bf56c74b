#include "player/demo/demo.h"

#include "base/files/file_io.h"
#include "player/cli/commands.h"

namespace odori {

void run_demo(const Options& options) {
  const std::vector<demo::File> files = demo::make_files();
  std::error_code error;
  // Before anything is written, so that a refusal leaves the folder as it was.
  for (const auto& [name, contents] : files) {
    const std::filesystem::path path = options.output / name;
    if (std::filesystem::exists(path, error)) require_writable(path);
    if (!options.force && std::filesystem::exists(path, error) && read_file(path) != contents) {
      throw Error(
          about_file(path, "a different file of this name exists; choose another folder, or add --force"));
    }
  }
  std::filesystem::create_directories(options.output, error);
  if (error) throw Error(about_file(options.output, "the folder cannot be made: " + error.message()));
  for (const auto& [name, contents] : files) write_file(options.output / name, contents);
}

}  // namespace odori
