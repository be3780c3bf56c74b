// A model of version 1 has three tracks, and then its saved pose. Each track starts with one key at frame 0
// for every bone or morph, so a run of those bounds each count. Of the counts within the bounds, the right
// ones lead to a pose in which every bone has a quaternion of unit length.
#include <cmath>

#include "formats/mmd/pmm_layout.h"

namespace odori::pmm {
namespace {

constexpr size_t kBoneKeyBytes = 57;
constexpr size_t kQuaternionInKey = 40;
constexpr size_t kMorphKeyBytes = 17;
constexpr size_t kDisplayKeyBytes = 14;  // And one for each chain.
constexpr size_t kPosedBoneBytes = 34;
constexpr size_t kQuaternionInPose = 12;
constexpr size_t kNowhere = SIZE_MAX / 2;

class CountSearch {
 public:
  explicit CountSearch(ByteView bytes) : bytes_(bytes) {}

  std::optional<Counts> run() {
    // Zeros after the last bone's key pass for more keys at frame 0, but have no quaternions.
    const size_t most = run_of_first_keys(0, kBoneKeyBytes, kBoneLimit.most);
    size_t likeliest = 0;
    while (likeliest < most && is_quaternion(likeliest * kBoneKeyBytes + kQuaternionInKey)) ++likeliest;
    for (size_t bones = likeliest; bones <= most && !is_over(); ++bones) try_bones(bones);
    for (size_t bones = likeliest; bones-- > 0 && !is_over();) try_bones(bones);
    return 2 * best_score_ > best_.bones ? std::optional(best_) : std::nullopt;
  }

 private:
  template <typename Value>
  std::optional<Value> peek(size_t at) const {
    if (at > bytes_.size() || bytes_.size() - at < sizeof(Value)) return std::nullopt;
    return ByteReader(bytes_.subspan(at)).read<Value>();
  }

  bool is_quaternion(size_t at) const {
    return std::abs(glm::length(peek<glm::vec4>(at).value_or(glm::vec4(0))) - 1) < 0.05f;
  }
  bool is_flag(size_t at) const { return peek<uint8_t>(at).value_or(2) <= 1; }
  bool is_over() const { return work_ > kMostWork || (best_score_ > 0 && best_score_ == best_.bones); }

  size_t run_of_first_keys(size_t at, size_t key_bytes, size_t most) {
    size_t count = 0;
    while (count < most && peek<uint32_t>(at + count * key_bytes) == 0U) ++count;
    work_ += count;
    return count;
  }

  // Where a track ends that starts `at`.
  size_t end_of_track(size_t at, size_t heads, size_t key_bytes) const {
    at += heads * key_bytes;
    const std::optional<uint32_t> others = peek<uint32_t>(at);
    if (!others || *others > bytes_.size() / key_bytes) return kNowhere;
    return at + 4 + *others * (4 + key_bytes);
  }

  // Where zeros would pass for either, the model is more likely shown than hidden.
  void try_bones(size_t bones) {
    for (const uint8_t visible : {1, 0}) try_morphs(bones, visible);
  }

  void try_morphs(size_t bones, uint8_t visible) {
    const size_t morph_track = end_of_track(0, bones, kBoneKeyBytes);
    for (size_t morphs = run_of_first_keys(morph_track, kMorphKeyBytes, kMorphLimit.most) + 1;
         morphs-- > 0 && !is_over(); ++work_) {
      const size_t display_track = end_of_track(morph_track, morphs, kMorphKeyBytes);
      if (peek<uint32_t>(display_track) != 0U || peek<uint8_t>(display_track + kKeyHeadBytes) != visible)
        continue;
      for (size_t chains = 0;
           chains <= bones && is_flag(display_track + kKeyHeadBytes + 1 + chains) && !is_over(); ++chains)
        judge({bones, morphs, chains}, end_of_track(display_track, 1, kDisplayKeyBytes + chains));
    }
  }

  void judge(const Counts& counts, size_t pose) {
    constexpr size_t kMostMisses = 8;
    size_t score = 0;
    for (size_t bone = 0; bone < counts.bones && bone - score < kMostMisses; ++bone, ++work_)
      score += is_quaternion(pose + bone * kPosedBoneBytes + kQuaternionInPose);
    ++work_;
    if (score * std::max<size_t>(best_.bones, 1) <= best_score_ * counts.bones) return;
    best_score_ = score;
    best_ = counts;
  }

  // A real model takes a few thousand steps.
  static constexpr size_t kMostWork = 500'000;

  ByteView bytes_;
  Counts best_;
  size_t best_score_ = 0;
  size_t work_ = 0;
};

}  // namespace

std::optional<Counts> infer_counts(ByteView keys) { return CountSearch(keys).run(); }

}  // namespace odori::pmm
