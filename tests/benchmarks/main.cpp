// odori_benchmarks [--benchmark_...] [MODEL MOTION]
#include <iostream>

#include "player/demo/demo.h"
#include "tests/benchmarks/cases.h"
#include "tests/support/model_entries.h"

int main(int argc, char** argv) {
  using namespace odori;
  benchmark::Initialize(&argc, argv);
  try {
    const std::vector<std::filesystem::path> files(argv + 1, argv + argc);
    const Project project =
        assemble_project(files.empty() ? std::vector<Asset>{demo::make_dancer(), demo::make_dance()}
                                       : test::load_assets(files));
    if (project.models.size() != 1 || project.models.front().motions.empty())
      throw Error("usage: odori_benchmarks [--benchmark_...] [MODEL MOTION]");
    test::add_loading_cases(project);
    test::add_importing_cases();
    test::add_project_cases(project);
    test::add_frame_cases(project);
    test::add_scaling_cases(project);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
