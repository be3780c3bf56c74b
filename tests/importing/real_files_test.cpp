#include "base/files/file_io.h"
#include "base/percentile.h"
#include "formats/bvh/bvh.h"
#include "formats/fbx/fbx.h"
#include "tests/importing/imports.h"

namespace odori::test {
namespace {

bool is_imported(const std::filesystem::path& path) {
  return path.generic_string().find("/imported/") != std::string::npos;
}

float median_degrees_between(const Limb& limb, Dancing& one, Dancing& other) {
  std::vector<float> degrees;
  for (uint32_t frame = 0; frame < one.last_frame(); frame += 20)
    degrees.push_back(degrees_between(limb.way(one, frame), limb.way(other, frame)));
  return median_of(degrees);
}

TEST_F(RealFiles, EveryImportedBodyDancesAsLatWhiteDoes) {
  const Asset dance = load_asset(corpus / "motions/wavefile/wavefile_v2.vmd");
  Dancing usual(cast(load_asset(corpus / "models/lat-miku/Lat式ミクVer2.31_White.pmd"), dance));
  int bodies = 0;
  for (const std::filesystem::path& path : find({".vrm", ".glb", ".fbx"})) {
    const Asset asset = load_asset(path);
    if (!is_imported(path) || path.parent_path().filename() == "features" ||
        !std::holds_alternative<ModelPointer>(asset))
      continue;
    ++bodies;
    Dancing dancer(cast(asset, dance));
    for (const Limb& limb : kLimbs)
      EXPECT_LT(median_degrees_between(limb, usual, dancer), 10) << path << limb.from;
    // The first frame has both feet on the floor. A shoe that was modelled under it is lifted out.
    const float sunk = std::max(dancer.bound_model().fit->target.soles[0].depth(kNoRotation, {}), 0.0f);
    for (const char* toe : {"左つま先", "右つま先"}) EXPECT_NEAR(dancer.place(toe, 0).y, sunk, 0.1f) << path;
  }
  EXPECT_GE(bodies, 13);
}

TEST_F(RealFiles, TheTwinsOfBothVersionsDanceAlike) {
  const Asset dance = load_asset(corpus / "motions/wavefile/wavefile_v2.vmd");
  for (const std::string twin : {"godette/godette", "churoos/churoos"}) {
    const auto version = [&](const char* ending) {
      return cast(load_asset(corpus / ("imported/vrm/" + twin + ending)), dance);
    };
    EXPECT_LT(gap_between(version("-0.vrm"), version("-1.vrm"), {0, 500, 1000, 2000}), 0.01f) << twin;
  }
}

// The place is three-vrm's.
TEST_F(RealFiles, AVrmaPutsAHandWhereOtherPlayersDo) {
  for (const char* model : {"godette-0.vrm", "godette-1.vrm"}) {
    Dancing dancer(without_foot_locks(cast(load_asset(corpus / "imported/vrm/godette" / model),
                                           load_asset(corpus / "imported/vrma/pixiv/idle_loop.vrma"))));
    EXPECT_TRUE(near(dancer.place("左手首", 60), {0.468f, 7.082f, -0.013f}, 0.005f));
  }
}

// In the file's own axes and lengths.
glm::vec3 place_in_clip(ImportReader read, const std::filesystem::path& path, const char* name, Frame frame) {
  const Bytes bytes = read_file(path);
  Warnings warnings;
  const ImportedFile file = read(bytes, {}, warnings);
  const ImportedClip clip = file.read_clip(file, 0);
  glm::mat4 matrix(1);
  for (const NodeIndex node : path_down(file.nodes, kNone, index_of(file.nodes, name)))
    matrix *= clip.parent_from_node(node, frame / kFramesPerSecond);
  return origin_of(matrix);
}

// The places are three.js's.
TEST_F(RealFiles, BvhAndFbxMoveTheirOwnSkeletonsAsInOtherPlayers) {
  const std::filesystem::path files = corpus / "imported";
  EXPECT_TRUE(near(
      place_in_clip(read_bvh, files / "bvh/bandai-namco/dataset-1_dance-short_normal_001.bvh", "Hand_L", 300),
      {30.003f, 89.229f, -126.313f}, 0.05f));
  EXPECT_TRUE(near(place_in_clip(read_bvh, files / "bvh/cmu/12_01.bvh", "LeftHand", 30),
                   {3.428f, 13.128f, -9.688f}, 0.005f));
  EXPECT_TRUE(near(place_in_clip(read_bvh, files / "bvh/mocopi/jump.bvh", "l_hand", 100),
                   {16.025f, 72.248f, 15.61f}, 0.05f));
  EXPECT_TRUE(near(place_in_clip(read_fbx, files / "fbx/walk/walk.fbx", "LeftFoot", 30),
                   {5.686f, 13.575f, 134.278f}, 0.005f));
}

void expect_upright_on_the_floor(const ModelEntry& entry) {
  Dancing dancer(entry);
  const Model& body = entry.prepared->model();
  std::vector<float> soles;
  std::vector<float> leans;
  for (uint32_t frame = 0; frame <= dancer.last_frame(); frame += 1 + dancer.last_frame() / 12) {
    soles.push_back(lowest_of(skinned_mesh(body, dancer.pose(frame))));
    leans.push_back(degrees_between(dancer.place("頭", frame) - dancer.place("左足首", frame), kAxisY));
  }
  EXPECT_NEAR(median_of(soles), 0, 0.25f);
  EXPECT_LT(median_of(leans), 30);
}

TEST_F(RealFiles, EveryImportedMotionStandsOnTheFloorOnBodiesOfEverySize) {
  for (const char* model : {"models/lat-miku/Lat式ミクVer2.31_White.pmd", "imported/vrm/frit/frit-0.vrm"}) {
    const Asset dancer = load_asset(corpus / model);
    for (const std::filesystem::path& path : find({".bvh", ".vrma", ".fbx"})) {
      SCOPED_TRACE(model + path.string());
      const Asset motion = load_asset(path);
      // That one tips the whole body over, on purpose.
      if (std::holds_alternative<MotionPointer>(motion) && path.stem() != "hips_spine_twisting")
        expect_upright_on_the_floor(cast(dancer, motion));
    }
  }
}

}  // namespace
}  // namespace odori::test
