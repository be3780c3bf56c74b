#include <algorithm>

#include "base/limits.h"
#include "formats/gltf/gltf_parts.h"
#include "formats/model/mend_numbers.h"

namespace odori {
namespace {

// A sampler of an animation: keys that each hold some numbers.
class Sampler {
 public:
  // Each key holds `elements` values of `width` numbers.
  Sampler(GltfFile& gltf, LenientJson sampler, size_t width, size_t elements = 1)
      : times_(gltf.floats(sampler["input"], 1)),
        values_(gltf.floats(sampler["output"], width)),
        size_(width * elements),
        is_stepped_(sampler["interpolation"].text() == "STEP"),
        is_cubic_(sampler["interpolation"].text() == "CUBICSPLINE") {
    if (times_.empty() || values_.size() < times_.size() * size_ * (is_cubic_ ? 3 : 1) ||
        !std::ranges::is_sorted(times_))
      throw Error(tr("a clip has keys without values, or out of order"));
  }

  Seconds end() const { return static_cast<Seconds>(times_.back()); }

  float number(Seconds at, size_t index) const { return number_in(interval_at(at), index); }

  glm::vec4 vector(Seconds at) const {
    const Interval interval = interval_at(at);
    return {number_in(interval, 0), number_in(interval, 1), number_in(interval, 2), number_in(interval, 3)};
  }

  glm::vec4 rotation(Seconds at) const {
    if (is_cubic_) return vector(at);
    const auto key = [&](size_t index) {
      glm::quat rotation(value(index, 3), value(index, 0), value(index, 1), value(index, 2));
      mend(rotation);
      return rotation;
    };
    const Interval interval = interval_at(at);
    const glm::quat rotation = slerp(key(interval.from), key(interval.to), interval.share);
    return {rotation.x, rotation.y, rotation.z, rotation.w};
  }

 private:
  struct Interval {
    size_t from;
    size_t to;
    float share;
  };

  Interval interval_at(Seconds at) const {
    const auto time = static_cast<float>(at);
    const auto after = static_cast<size_t>(std::ranges::upper_bound(times_, time) - times_.begin());
    const size_t from = std::max<size_t>(after, 1) - 1;
    if (after == 0 || after == times_.size() || is_stepped_) return {from, from, 0};
    return {from, after, (time - times_[from]) / (times_[after] - times_[from])};
  }

  // A cubic key has its value between its two tangents.
  float value(size_t key, size_t index, size_t third = 1) const {
    return values_[(is_cubic_ ? 3 * key + third : key) * size_ + index];
  }

  float number_in(const Interval& interval, size_t index) const {
    const auto& [from, to, t] = interval;
    if (!is_cubic_) return std::lerp(value(from, index), value(to, index), t);
    const float span = times_[to] - times_[from];
    return hermite(value(from, index), span * value(from, index, 2), value(to, index),
                   span * value(to, index, 0), t);
  }

  std::vector<float> times_;
  std::vector<float> values_;
  size_t size_;
  bool is_stepped_;
  bool is_cubic_;
};

struct AnimatedNode {
  glm::mat4 matrix_at(Seconds at) const {
    GltfTransform now = stored;
    if (translation) now.translation = translation->vector(at);
    if (rotation) now.rotation = rotation->rotation(at);
    if (scale) now.scale = scale->vector(at);
    return now.matrix();
  }

  GltfTransform stored;
  std::optional<Sampler> translation;
  std::optional<Sampler> rotation;
  std::optional<Sampler> scale;
};

class GltfClipReader {
 public:
  GltfClipReader(GltfFile& gltf, const ImportedFile& file, const GltfMorphs& morphs)
      : gltf_(gltf), file_(file), morphs_(morphs) {}

  ImportedClip read(LenientJson animation) {
    for (const LenientJson channel : animation["channels"].items()) {
      if (index_into(file_.nodes, channel["target"]["node"]) != kNone)
        read_channel(channel["target"], animation["samplers"].item(channel["sampler"].index()));
    }
    for (const auto& [mesh, sampler] : weights_) {
      for (auto morph = morphs_.lower_bound({mesh, 0}); morph != morphs_.lower_bound({mesh, INT32_MAX});
           ++morph)
        add_morph_track(file_.morph_names[morph->second], sampler, morph->first.second);
    }
    read_vrma_face(vrma_of(gltf_));
    clip_.parent_from_node = [nodes = std::move(nodes_), &stored = file_.nodes](NodeIndex node, Seconds at) {
      const auto animated = nodes.find(node);
      return animated == nodes.end() ? stored[node].parent_from_node : animated->second.matrix_at(at);
    };
    return std::move(clip_);
  }

 private:
  void read_channel(LenientJson target, LenientJson sampler) {
    const LenientJson item = gltf_.require("nodes", target["node"]);
    const std::string_view path = target["path"].text();
    const Sampler* added = nullptr;
    if (path == "weights") {
      const int32_t mesh = item["mesh"].index();
      const auto targets =
          std::distance(morphs_.lower_bound({mesh, 0}), morphs_.lower_bound({mesh, INT32_MAX}));
      added = &weights_.try_emplace(mesh, gltf_, sampler, 1, targets).first->second;
    }
    for (const auto& [name, member] : {std::pair("translation", &AnimatedNode::translation),
                                       {"rotation", &AnimatedNode::rotation},
                                       {"scale", &AnimatedNode::scale}}) {
      if (path == name)
        added =
            &(nodes_.try_emplace(target["node"].index(), AnimatedNode{GltfTransform(item)}).first->second.*
              member)
                 .emplace(gltf_, sampler, 4);
    }
    if (added) clip_.length = std::max(clip_.length, added->end());
  }

  void add_morph_track(const std::string& name, const Sampler& sampler, size_t index) {
    if (index_of(clip_.morphs, name) != kNone) return;
    require_within(kKeyLimit, keys_ += clip_.last_frame() + 1, N_("morphs"));
    Track<MorphKey> track{.name = name};
    for (uint32_t frame = 0; frame <= clip_.last_frame(); ++frame)
      track.keys.push_back({frame, std::clamp(sampler.number(frame / kFramesPerSecond, index), 0.0f, 1.0f)});
    if (moves(track)) clip_.morphs.push_back(std::move(track));
  }

  const Sampler* translation_of(LenientJson node) const {
    const auto animated = nodes_.find(node.index());
    if (animated == nodes_.end()) return nullptr;
    const std::optional<Sampler>& translation = animated->second.translation;
    return translation ? &*translation : nullptr;
  }

  // An expression's weight is how far its node has moved along X.
  void read_vrma_face(LenientJson vrma) {
    if (!vrma) return;
    for (const char* group : {"preset", "custom"}) {
      for (const auto& [name, expression] : vrma["expressions"][group].members()) {
        if (const Sampler* sampler = translation_of(expression["node"])) add_morph_track(name, *sampler, 0);
      }
    }
    if (nodes_.contains(vrma["lookAt"]["node"].index())) clip_.gaze = vrma["lookAt"]["node"].index();
    clip_.moves_hips = translation_of(vrma["humanoid"]["humanBones"]["hips"]["node"]) != nullptr;
  }

  GltfFile& gltf_;
  const ImportedFile& file_;
  const GltfMorphs& morphs_;
  ImportedClip clip_;
  std::map<NodeIndex, AnimatedNode> nodes_;
  std::map<int32_t, Sampler> weights_;  // By mesh.
  uint64_t keys_ = 0;
};

}  // namespace

void list_gltf_clips(const std::shared_ptr<GltfFile>& gltf, const GltfMorphs& morphs, ImportedFile& file) {
  std::vector<LenientJson> animations = gltf->root()["animations"].items();
  std::erase_if(animations, [](LenientJson animation) { return animation["channels"].size() == 0; });
  for (const LenientJson animation : animations) file.clip_names.emplace_back(animation["name"].text());
  file.read_clip = [gltf, morphs, animations](const ImportedFile& own, size_t clip) {
    return GltfClipReader(*gltf, own, morphs).read(animations[clip]);
  };
}

}  // namespace odori
