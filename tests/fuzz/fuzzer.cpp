// odori_fuzzer --target=NAME --seeds=FOLDER [LIBFUZZER OPTIONS] FOLDER
// What libFuzzer calls. It passes over the options with two dashes.
#include <algorithm>

#include "base/files/file_io.h"
#include "base/problems.h"
#include "tests/fuzz/targets.h"

namespace {

const odori::test::FuzzTarget* chosen = nullptr;

std::string_view option(std::span<char*> arguments, std::string_view start) {
  const auto found =
      std::ranges::find_if(arguments, [&](std::string_view word) { return word.starts_with(start); });
  return found == arguments.end() ? "" : *found + start.size();
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer names these.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  const std::span arguments(*argv, *argc);
  for (const odori::test::FuzzTarget& target : odori::test::fuzz_targets()) {
    if (target.name == option(arguments, "--target=")) chosen = &target;
  }
  if (!chosen) throw odori::Error("--target=NAME names no target");
  const std::filesystem::path folder = option(arguments, "--seeds=");
  if (folder.empty()) return 0;
  for (int number = 0; const odori::Bytes& seed : chosen->make_seeds())
    odori::write_file(folder / ("seed-" + std::to_string(number++)), seed);
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  chosen->try_input({data, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
