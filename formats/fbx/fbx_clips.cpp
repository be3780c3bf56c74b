#include <bit>
#include <set>

#include "base/limits.h"
#include "formats/fbx/fbx_objects.h"

namespace odori {
namespace {

constexpr double kTicksASecond = 46'186'158'000;

class FbxCurve {
 public:
  FbxCurve(FbxRecords& records, const FbxRecord& record) : times_(records.array(record["KeyTime"])) {
    const std::vector<double> values = records.array(record["KeyValueFloat"]);
    if (times_.empty() || values.size() < times_.size() || !std::ranges::is_sorted(times_))
      throw Error(tr("a clip has keys without values, or out of order"));
    for (size_t key = 0; key < times_.size(); ++key) {
      times_[key] /= kTicksASecond;
      keys_.push_back({as_float(values[key])});
    }
    read_attributes(records, record);
  }

  const std::vector<Seconds>& times() const { return times_; }

  float at(Seconds time) const {
    const auto after = static_cast<size_t>(std::ranges::upper_bound(times_, time) - times_.begin());
    const Key& from = keys_[std::max<size_t>(after, 1) - 1];
    if (after == 0 || after == times_.size() || (from.flags & kConstant) != 0) return from.value;
    const Seconds span = times_[after] - times_[after - 1];
    const auto t = static_cast<float>((time - times_[after - 1]) / span);
    if ((from.flags & kCubic) == 0) return std::lerp(from.value, keys_[after].value, t);
    return hermite(from.value, as_float(span) * from.slopes[0], keys_[after].value,
                   as_float(span) * from.slopes[1], t);
  }

 private:
  enum Flag : uint8_t { kConstant = 2, kCubic = 8 };

  struct Key {
    float value = 0;
    int64_t flags = 0;
    glm::vec2 slopes{0};  // As it leaves, and as it reaches the next key.
  };

  // Each attribute is for a run of keys. A text file has the bits of each slope, written as an integer.
  void read_attributes(FbxRecords& records, const FbxRecord& record) {
    const std::vector<double> flags = records.array(record["KeyAttrFlags"]);
    const std::vector<double> data = records.array(record["KeyAttrDataFloat"]);
    const std::vector<double> runs = records.array(record["KeyAttrRefCount"]);
    const auto slope = [&](double stored) {
      const bool is_bits = records.is_text() && std::abs(stored) > 1e6 && std::abs(stored) <= INT32_MAX;
      const float value = is_bits ? std::bit_cast<float>(static_cast<int32_t>(stored)) : as_float(stored);
      return std::abs(value) < 1e7f ? value : 0;
    };
    auto key = keys_.begin();
    for (size_t run = 0; run < std::min({flags.size(), data.size() / 4, runs.size()}); ++run) {
      for (int64_t left = as_index(runs[run]); left > 0 && key != keys_.end(); --left, ++key)
        *key = {key->value,
                std::max<int64_t>(as_index(flags[run]), 0),
                {slope(data[4 * run]), slope(data[4 * run + 1])}};
    }
  }

  std::vector<Seconds> times_;
  std::vector<Key> keys_;
};

struct FbxAnimatedNode {
  glm::mat4 exactly_at(Seconds at) const {
    FbxTransform::Values values = transform.stored;
    for (const auto& [slot, curve] : curves) values[slot / 3][slot % 3] = curve.at(at);
    return transform.matrix_with(values);
  }

  // Where every frame is keyed, the angles may jump to another spelling of the same rotation. Between such
  // keys only the rotations themselves can be blended.
  glm::mat4 matrix_at(Seconds at) const {
    constexpr Seconds kLongestFrame = 0.05;
    const auto after = std::ranges::upper_bound(turn_times, at);
    glm::mat4 matrix = exactly_at(at);
    if (after == turn_times.begin() || after == turn_times.end() || *after - after[-1] > kLongestFrame)
      return matrix;
    const glm::quat blended = slerp(rotation_of(exactly_at(after[-1])), rotation_of(exactly_at(*after)),
                                    static_cast<float>((at - after[-1]) / (*after - after[-1])));
    const glm::vec4 origin = matrix[3];
    matrix = matrix_of({blended * glm::conjugate(rotation_of(matrix))}) * matrix;
    matrix[3] = origin;
    return matrix;
  }

  FbxTransform transform;
  std::map<int, FbxCurve> curves;  // By three times the property, plus the axis.
  std::vector<Seconds> turn_times;
};

// Of a take's layers, the first with keys.
std::set<const FbxObject*> curve_nodes_of(const FbxObject& take) {
  std::set<const FbxObject*> keyed;
  for (const FbxObject* layer : take.inputs_of("AnimationLayer")) {
    for (const FbxObject* node : layer->inputs_of("AnimationCurveNode")) {
      if (!node->inputs_of("AnimationCurve").empty()) keyed.insert(node);
    }
    if (!keyed.empty()) break;
  }
  return keyed;
}

class FbxClipReader {
 public:
  FbxClipReader(FbxDocument& document, const FbxObject& take)
      : document_(document), keyed_(curve_nodes_of(take)) {}

  ImportedClip read(const ImportedFile& file) {
    for (const FbxObject& object : document_.objects) {
      for (const auto& [input, property] : object.inputs) {
        if (keyed_.contains(input)) read_curves(object, property, *input);
      }
    }
    // A take that was cut from a longer one starts at its first key.
    const Seconds start = first_ < 0 || first_ > 0.5 ? first_ : 0;
    ImportedClip clip{.length = std::max(last_ - start, 0.0)};
    require_within(kKeyLimit, weights_.size() * (clip.last_frame() + 1), N_("morphs"));
    for (const auto& [name, curve] : weights_) {
      Track<MorphKey> track{.name = name};
      for (uint32_t frame = 0; frame <= clip.last_frame(); ++frame)
        track.keys.push_back({frame, curve.at(start + frame / kFramesPerSecond) / 100});
      if (moves(track)) clip.morphs.push_back(std::move(track));
    }
    clip.parent_from_node = [nodes = std::move(nodes_), &file, start](NodeIndex node, Seconds at) {
      const auto animated = nodes.find(node);
      return animated == nodes.end() ? file.nodes[node].parent_from_node
                                     : animated->second.matrix_at(start + at);
    };
    return clip;
  }

 private:
  void read_curves(const FbxObject& target, std::string_view property, const FbxObject& curve_node) {
    const auto slot = static_cast<int>(std::ranges::find(FbxTransform::kProperties, property) -
                                       FbxTransform::kProperties.begin());
    const bool is_weight = target.is("Deformer", "BlendShapeChannel") && property == "DeformPercent";
    if (!is_weight && (target.node == kNone || slot == 3)) return;
    for (const auto& [input, channel] : curve_node.inputs) {
      const size_t axis =
          channel.empty() ? std::string_view::npos : std::string_view("XYZ").find(channel.back());
      if (!input->is("AnimationCurve") || (*input->record)["KeyTime"].name.empty() ||
          (!is_weight && axis > 2))
        continue;
      FbxCurve curve(document_.records, *input->record);
      first_ = std::min(first_, curve.times().front());
      last_ = std::max(last_, curve.times().back());
      if (is_weight) {
        weights_.emplace(morph_name_of(target), std::move(curve));
        continue;
      }
      FbxAnimatedNode& node =
          nodes_.try_emplace(target.node, FbxAnimatedNode{FbxTransform(*target.record)}).first->second;
      if (slot == 1 && curve.times().size() > node.turn_times.size()) node.turn_times = curve.times();
      node.curves.emplace(3 * slot + static_cast<int>(axis), std::move(curve));
    }
  }

  FbxDocument& document_;
  std::set<const FbxObject*> keyed_;
  std::map<NodeIndex, FbxAnimatedNode> nodes_;
  std::map<std::string, FbxCurve> weights_;
  Seconds first_ = std::numeric_limits<float>::max();
  Seconds last_ = std::numeric_limits<float>::lowest();
};

}  // namespace

void list_fbx_clips(const std::shared_ptr<FbxDocument>& document, ImportedFile& file) {
  std::vector<const FbxObject*> takes;
  for (uint64_t count = 0; const FbxObject& object : document->objects) {
    if (!object.is("AnimationStack")) continue;
    require_within(kClipLimit, ++count);
    if (curve_nodes_of(object).empty()) continue;
    takes.push_back(&object);
    file.clip_names.push_back(object.name);
  }
  file.read_clip = [document, takes](const ImportedFile& own, size_t clip) {
    return FbxClipReader(*document, *takes[clip]).read(own);
  };
}

}  // namespace odori
