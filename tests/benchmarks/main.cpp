// odori_benchmarks [--benchmark_...] [MODEL MOTION]
#include <iostream>

#include "player/demo/demo.h"
#include "tests/benchmarks/cases.h"
#include "tests/support/roles.h"

int main(int argc, char** argv) {
  using namespace odori;
  benchmark::Initialize(&argc, argv);
  try {
    const std::vector<std::filesystem::path> files(argv + 1, argv + argc);
    const Cast cast =
        assemble_cast(files.empty() ? std::vector<Asset>{demo::make_dancer(), demo::make_dance()}
                                    : test::load_assets(files));
    if (cast.roles.size() != 1 || cast.roles.front().motions.empty())
      throw Error("usage: odori_benchmarks [--benchmark_...] [MODEL MOTION]");
    test::add_loading_cases(cast);
    test::add_frame_cases(cast);
    test::add_scaling_cases(cast);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
