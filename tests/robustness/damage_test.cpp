#include <random>
#include <utility>

#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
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

TEST(Damage, IsSeenIfItGetsPastTheReaders) {
  Model model = doll_model();
  model.vertices[0].position.x = kAwkwardNumbers[0];
  EXPECT_THROW(play_and_check(model, {}, 0), std::logic_error);
}

// Each of these numbers is within its own bounds.

TEST(Overflow, DoesNotComeOfMaterialMorphsThatMultiply) {
  Model model = doll_model();
  model.morphs[0].effect = MaterialMorph{
      std::vector(9, MaterialShift{.shading = {.ambient = glm::vec3(9e6f)}, .toon_tint = glm::vec4(9e6f)})};
  EXPECT_NO_THROW(play_and_check(model, {.morphs = {{.name = "あ", .keys = {{0, 1}}}}}, 0));
}

TEST(Overflow, DoesNotComeOfGroupsThatAddUp) {
  Model model = doll_model();
  model.morphs[0].effect = GroupMorph{std::vector(3000, MorphShare{1, 999})};
  model.morphs.push_back(
      {.effect = BoneMorph{std::vector(3000, BoneShift{kFootGoal, {.translation = glm::vec3(9e6f)}})}});
  EXPECT_NO_THROW(play_and_check(model, {.morphs = {{.name = "あ", .keys = {{0, 999}}}}}, 0));
}

TEST(Overflow, DoesNotComeOfAppendsThatSquareARoundingError) {
  Model model = leg_model();
  for (BoneIndex parent = kCentre; model.bones.size() < 60;) {
    const BoneIndex bone = add_bone(model, "", {1, 2, 3}, parent);
    model.bones[bone].append = {.source = std::exchange(parent, bone), .from_model_space = true};
  }
  EXPECT_NO_THROW(play_and_check(model, {.bones = {turned_track("センター", turn(33, kAxisX))}}, 0));
}

}  // namespace

}  // namespace odori::test
