#include <random>

#include "formats/pmx.h"
#include "formats/vmd.h"
#include "physics/choice.h"
#include "tests/fuzz/numbers.h"
#include "tests/fuzz/playing.h"
#include "tests/fuzz/targets.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

class EachFuzzTarget : public testing::TestWithParam<FuzzTarget> {};

TEST_P(EachFuzzTarget, TakesItsSeedsAndSurvivesDamageToThem) {
  std::mt19937 random(1);
  const std::vector<Bytes> seeds = GetParam().make_seeds();
  for (const Bytes& seed : seeds) EXPECT_EQ(error_from([&] { GetParam().use(seed); }), "");
  for (size_t trial = 0; trial < 100; ++trial) {
    Bytes input = seeds[trial % seeds.size()];
    for (size_t hit = 0; hit <= trial % 5; ++hit)
      input[random() % input.size()] = std::array{0x00, 0x7F, 0xFF, 0x39}[random() % 4];
    EXPECT_NO_THROW(GetParam().try_input(input)) << trial;
  }
}

INSTANTIATE_TEST_SUITE_P(Damage, EachFuzzTarget,
                         testing::ValuesIn(fuzz_targets().begin(), fuzz_targets().end()),
                         [](const auto& test) { return std::string(test.param.name); });

class EachAwkwardNumber : public testing::TestWithParam<float> {};

TEST_P(EachAwkwardNumber, NeverReachesAPoseOrAPicture) {
  for (size_t trial = 0; trial < 24; ++trial) {
    Model model = kitchen_sink_model();
    Motion motion = kitchen_sink_motion();
    std::vector<float*> numbers = numbers_of(model);
    std::ranges::copy(numbers_of(motion), std::back_inserter(numbers));
    // Each number has its turn, among a few dozen others.
    for (size_t index = trial / 2; index < numbers.size(); index += 12) *numbers[index] = GetParam();
    Warnings warnings;
    const auto physics = static_cast<uint8_t>(trial % 2 == 0 ? Physics::kBullet : Physics::kVerlet);
    EXPECT_NO_THROW(
        play_and_check(read_pmx(write_pmx(model), warnings), read_vmd(write_vmd(motion), warnings), physics))
        << trial;
  }
}

INSTANTIATE_TEST_SUITE_P(Damage, EachAwkwardNumber, testing::ValuesIn(kAwkwardNumbers));

}  // namespace

}  // namespace odori::test
