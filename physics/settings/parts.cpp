#include "physics/settings/parts.h"

#include <algorithm>
#include <numeric>

#include "physics/settings/part_names.h"

namespace odori {
namespace {

// Segments that hang from one another or are linked: one piece of hair or cloth.
struct Piece {
  std::vector<SegmentIndex> segments;  // The first is a root.
  NameReading reading;
  int chains = 0;
  float longest = 0;  // Of its chains.
};

std::vector<Piece> find_pieces(const Model& model, const Chains& chains, std::span<const RingLink> links) {
  const std::vector<Segment>& segments = chains.segments;
  std::vector<SegmentIndex> leaders(segments.size());
  std::iota(leaders.begin(), leaders.end(), 0);
  const auto leader_of = [&](SegmentIndex index) {
    while (leaders[index] != index) index = leaders[index] = leaders[leaders[index]];
    return index;
  };
  const auto join = [&](SegmentIndex a, SegmentIndex b) {
    const auto [first, second] = std::minmax({leader_of(a), leader_of(b)});
    leaders[second] = first;
  };
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    if (segments[index].parent != kNone) join(index, segments[index].parent);
  }
  for (const RingLink& link : links) join(chains.segment_of[link.a], chains.segment_of[link.b]);

  std::vector<Piece> pieces(segments.size());
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    const Segment& segment = segments[index];
    Piece& piece = pieces[leader_of(index)];
    piece.segments.push_back(index);
    piece.longest = std::max(piece.longest, glm::distance(segment.tail, segments[segment.root].head));
    if (!segment.is_root()) continue;
    const NameReading reading = read_bone_name(model.bones[segment.bone]);
    if (piece.chains++ == 0) piece.reading = reading;
    if (reading.side != piece.reading.side) piece.reading.side = Side::kMiddle;
  }
  std::erase_if(pieces, [](const Piece& piece) { return piece.segments.empty(); });
  // Long things swing the most, and are what users look for first.
  std::ranges::stable_sort(pieces, std::greater{},
                           [](const Piece& piece) { return std::round(piece.longest * 10); });
  return pieces;
}

// Whatever it is called, a sheet that hangs from the hips is a skirt.
bool hangs_like_a_skirt(const Model& model, const Chains& chains, const Piece& piece) {
  const BoneIndex hips = model.humanoid.bone(HumanBone::kLowerBody);
  const BoneIndex anchor = chains.segments[piece.segments.front()].anchor;
  return hips != kNone && (anchor == hips || is_above(model, hips, anchor)) && piece.chains >= 3;
}

Part part_for(const Model& model, const Skin& skin, const Chains& chains, const Piece& piece) {
  NameReading reading = piece.reading;
  if (reading.noun == "hair" && reading.side != Side::kMiddle && piece.chains == 1 &&
      piece.longest > 5 * skin.unit) {
    reading.noun = "twin tail";
    reading.comes_in_pairs = true;
  }
  if (hangs_like_a_skirt(model, chains, piece)) reading.kind = PartKind::kSkirt;
  if (!reading.comes_in_pairs || reading.side == Side::kMiddle) return {reading.noun, reading.kind};
  return {(reading.side == Side::kLeft ? "left " : "right ") + reading.noun, reading.kind};
}

}  // namespace

void group_into_parts(const Model& model, const Skin& skin, const Chains& chains,
                      SwingSettings& swing_settings) {
  swing_settings.bones.resize(chains.segments.size());
  for (const Piece& piece : find_pieces(model, chains, swing_settings.links)) {
    const Part part = part_for(model, skin, chains, piece);
    if (index_of(swing_settings.parts, part.name) == kNone) swing_settings.parts.push_back(part);
    const PartIndex index = index_of(swing_settings.parts, part.name);
    for (const SegmentIndex slot : piece.segments) {
      const Segment& segment = chains.segments[slot];
      swing_settings.bones[slot] = {
          segment.bone, index, preset_values(swing_settings.parts[index].kind, segment.along, skin.unit)};
    }
  }
}

}  // namespace odori
