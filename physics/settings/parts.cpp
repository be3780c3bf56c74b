#include "physics/settings/parts.h"

#include <algorithm>

#include "physics/settings/part_names.h"

namespace odori {
namespace {

// See find_piece_leaders().
struct Piece {
  std::vector<SegmentIndex> segments;  // The first is a root.
  NameReading reading;
  int chains = 0;
  float longest = 0;  // Of its chains.
};

std::vector<Piece> find_pieces(const Model& model, const Chains& chains, std::span<const RingLink> links) {
  const std::vector<Segment>& segments = chains.segments;
  const std::vector<SegmentIndex> leaders = find_piece_leaders(chains, links);
  std::vector<Piece> pieces(segments.size());
  for (SegmentIndex index = 0; index < count_of(segments); ++index) {
    const Segment& segment = segments[index];
    Piece& piece = pieces[leaders[index]];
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

// Where a piece is, in the model's units. Depth is from the neck.
struct Placing {
  glm::vec3 root{0};   // The mean of its chains'.
  glm::vec3 reach{0};  // From there to their tips.
  float length = 0;
  int chains = 0;
};

std::string_view hair_at(const Placing& placing) {
  const glm::vec3 middle = placing.root + placing.reach / 2.0f;
  const bool is_at_side = std::abs(middle.x) > 0.7f;
  if (placing.reach.y > 0 && placing.length < 3) return is_at_side ? "ear" : "stray hair";
  if (placing.root.z < -0.3f) return is_at_side ? "sidelock" : "fringe";
  if (placing.chains > 2 || placing.length < 4) return "back hair";
  return is_at_side ? "twin tail" : "ponytail";
}

std::string_view clothing_at(const Placing& placing, bool is_on_hips) {
  const bool is_central = std::abs(placing.root.x) < 0.4f;
  const bool is_behind = placing.root.z > 0;
  if (placing.chains >= 3) return is_on_hips ? "skirt" : "cape";
  if (is_on_hips) return is_central && is_behind && placing.chains == 1 ? "tail" : "ribbon";
  if (is_behind) return "scarf";
  if (-placing.reach.z > std::abs(placing.reach.y)) return "chest";
  return is_central ? "tie" : "ribbon";
}

// For bones whose names say nothing. `alike` is the number of chains on the same bone whose names begin
// alike.
NameReading read_place(const Model& model, float unit, const Chains& chains, const Piece& piece, int alike) {
  const BoneIndex anchor = chains.segments[piece.segments.front()].anchor;
  const float middle = model.bones[model.humanoid.bone(HumanBone::kHead)].position.z;
  Placing placing{.length = piece.longest / unit, .chains = piece.chains};
  for (const SegmentIndex index : piece.segments) {
    const Segment& segment = chains.segments[index];
    const float share = 1 / (unit * static_cast<float>(piece.chains));
    if (segment.is_root()) placing.root += (segment.head - middle * kAxisZ) * share;
    placing.reach += (segment.tail - segment.head) * share;
  }
  const float across = placing.root.x + placing.reach.x / 2;
  Side side = across > 0 ? Side::kLeft : Side::kRight;
  if (std::abs(across) < 0.4f) side = Side::kMiddle;
  const auto hangs_from = [&](HumanBone part) {
    return anchor == model.humanoid.bone(part) || is_above(model, model.humanoid.bone(part), anchor);
  };
  if (is_in_arm(model, anchor)) return reading_of("sleeve", side);
  if (hangs_from(HumanBone::kHead)) return reading_of(hair_at(placing), side);
  placing.chains = alike;
  return reading_of(clothing_at(placing, !hangs_from(HumanBone::kSpine)), side);
}

Part part_for(const Model& model, const Skin& skin, const Chains& chains, std::span<const Piece> pieces,
              const Piece& piece) {
  const auto anchor_of = [&](const Piece& each) { return chains.segments[each.segments.front()].anchor; };
  NameReading reading = piece.reading;
  if (!reading.is_telling && anchor_of(piece) != kNone && model.humanoid.bone(HumanBone::kHead) != kNone) {
    int alike = 0;
    for (const Piece& other : pieces)
      alike += !other.reading.is_telling && anchor_of(other) == anchor_of(piece) &&
                       other.reading.noun.front() == reading.noun.front()
                   ? other.chains
                   : 0;
    reading = read_place(model, skin.unit, chains, piece, alike);
  }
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
  const std::vector<Piece> pieces = find_pieces(model, chains, swing_settings.links);
  for (const Piece& piece : pieces) {
    const Part part = part_for(model, skin, chains, pieces, piece);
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
