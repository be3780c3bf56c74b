#include "player/project/saving/pose_csv.h"
#include "player/runtime/frame_list.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

std::vector<Frame> frames_of(std::string_view text, double per_second = 30) {
  const FrameList list = FrameList::parse(text, 3, per_second);
  std::vector<Frame> frames(list.size());
  for (size_t index = 0; index < list.size(); ++index) frames[index] = list[index];
  return frames;
}

TEST(FrameList, IncludesBothEnds) {
  EXPECT_THAT(frames_of("1:2", 60), testing::ElementsAre(1, 1.5, 2));
  EXPECT_THAT(frames_of("2:"), testing::ElementsAre(2, 3));
  EXPECT_THAT(frames_of("9, 0.5,9"), testing::ElementsAre(9, 0.5, 9));
  EXPECT_EQ(frames_of("0.1:0.3", 300).size(), 3U);
}

TEST(FrameList, RejectsWhatIsNotAFrame) {
  for (const char* text : {"", "a", "-1", "1,", "5:2", "1:2:3", "nan", "1e99"}) {
    EXPECT_NE(error_from([&] { frames_of(text); }), "") << text;
  }
}

TEST(FrameList, NumbersPicturesSoThatRangesJoin) {
  EXPECT_EQ(FrameList::parse("10:20", 0, 60).number(1), 21);
  EXPECT_EQ(FrameList::parse("10,20", 0, 60).number(1), 20);
  EXPECT_EQ(FrameList::parse("10,10.2", 0, 60).number(1), 1);
}

TEST(PoseCsv, NamesStayPlainText) {
  EXPECT_EQ(csv_field("左足"), "左足");
  EXPECT_EQ(csv_field("a,\"b\"\n"), "\"a,\"\"b\"\" \"");
  EXPECT_EQ(csv_field("=1+1"), "'=1+1");
}

TEST(PoseCsv, HasSixDecimalsAndOneSpellingForEachValue) {
  Model model;
  add_bone(model, "a", {});
  Pose pose(model);
  pose.model_from_bone[0] = {{-1, 0, 0, 0}, {1.5f, -1e-8f, -2}};
  std::string csv;
  append_bone_rows(100, model, pose, csv);
  append_camera_row(0.5, {}, csv);
  EXPECT_EQ(csv,
            "100,a,1.500000,0.000000,-2.000000,0.000000,0.000000,0.000000,1.000000\n"
            "0.5,-45.000000,0.000000,10.000000,0.000000,0.000000,0.000000,0.000000,30.000000\n");
}

TEST(FrameList, OfPicturesJoinsAtAnyRate) {
  for (const double rate : {60.0, 30.0, 25.0, 24.0, 29.97, 144.0}) {
    const FrameList whole = FrameList::pictures_of({0, 59}, rate);
    size_t next = 0;
    for (const FrameRange range : {FrameRange{0, 9}, {10, 29}, {30, 59}}) {
      const FrameList part = FrameList::pictures_of(range, rate);
      for (size_t index = 0; index < part.size(); ++index, ++next) {
        EXPECT_EQ(part.number(index), whole.number(next)) << rate;
        EXPECT_EQ(part[index], whole[next]) << rate;
      }
    }
    EXPECT_EQ(next, static_cast<size_t>(std::ceil(2 * rate))) << rate;
  }
}

}  // namespace
}  // namespace odori::test
