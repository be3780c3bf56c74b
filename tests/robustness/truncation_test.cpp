// Files from outside MMD, cut short at every byte.
#include "formats/bvh/bvh.h"
#include "formats/fbx/fbx.h"
#include "formats/gltf/gltf.h"
#include "tests/support/gltf_writer.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

// Each cut must give an Error or a warning, unless it takes off nothing but the last `spare` bytes.
void expect_every_cut_to_be_noticed(ImportReader read, ByteView file, size_t spare = 0) {
  for (size_t size = 0; size <= file.size(); ++size) {
    const Bytes cut(file.begin(), file.begin() + static_cast<ptrdiff_t>(size));
    Warnings warnings;
    const bool is_noticed = !error_from([&] { read(cut, {}, warnings); }).empty() || !warnings.empty();
    if (size == file.size() || size + spare < file.size()) {
      ASSERT_EQ(is_noticed, size < file.size()) << size;
    }
  }
}

Performer stick_figure() {
  Performer performer(kMixamoNaming);
  performer.joints.resize(2);
  performer.joints[1].part = "head";
  return performer;
}

TEST(EveryTruncation, OfAGltfIsNoticed) {
  expect_every_cut_to_be_noticed(read_gltf, triangle_gltf().as_glb());
  expect_every_cut_to_be_noticed(read_gltf, vrma_of(stick_figure(), 2).as_glb());
  expect_every_cut_to_be_noticed(read_gltf, as_bytes(triangle_gltf().as_text()));
}

TEST(EveryTruncation, OfAnFbxIsNoticed) {
  for (const FbxStyle& style : {FbxStyle{.frames = 2},
                                {.version = 7400, .has_mesh = false, .frames = 2},
                                {.is_text = true, .has_mesh = false, .frames = 2}})
    expect_every_cut_to_be_noticed(read_fbx, write_fbx(stick_figure(), style), style.is_text ? 1 : 0);
}

// Nothing tells a last number that has lost its last digits.
TEST(EveryTruncation, OfABvhIsNoticed) {
  expect_every_cut_to_be_noticed(read_bvh, as_bytes(write_bvh(stick_figure(), {.frames = 3})), 7);
}

}  // namespace
}  // namespace odori::test
