// Ways to break one side of a dancer, and what the doctor must say of each.
#pragma once

#include "tests/doctor/broken_dancer.h"

namespace odori::test {

struct Breakage {
  const char* name;
  const char* verdict;  // Severity and code.
  const char* bone;     // Without its side.
  void (*apply)(Dancer&);
};

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name.
inline void PrintTo(const Breakage& breakage, std::ostream* out) { *out << breakage.name; }

inline void give_skin_to(Dancer& dancer, const std::string& from, const std::string& to) {
  for (Vertex& vertex : dancer.model.vertices)
    std::ranges::replace(vertex.bones, dancer.bone(from), dancer.bone(to));
}

inline void put_hair_in_the_head(Dancer& dancer) {
  std::vector<RigidBody>& bodies = dancer.model.bodies;
  RigidBody& head = *std::ranges::find(bodies, index_of(dancer.model.bones, "頭"), &RigidBody::bone);
  RigidBody& hair = *std::ranges::find(bodies, dancer.bone("横髪1"), &RigidBody::bone);
  hair.position = head.position + 0.3f * (hair.position - head.position);
  hair.mask |= 1 << head.group;
  head.mask |= 1 << hair.group;
}

inline constexpr auto kBreakages = std::to_array<Breakage>({
    {"EffectorIsTheToe", "error ik-wrong-effector", "足ＩＫ",
     [](Dancer& d) { d.chain().effector = d.bone("つま先"); }},
    {"EffectorIsTheKnee", "error ik-wrong-effector", "足ＩＫ",
     [](Dancer& d) { d.chain().effector = d.bone("ひざ"); }},
    {"EffectorIsADBone", "error ik-wrong-effector", "足ＩＫ",
     [](Dancer& d) { d.chain().effector = d.bone("足首D"); }},
    {"ToeEffectorIsTheAnkle", "warning ik-wrong-effector", "つま先ＩＫ",
     [](Dancer& d) { d.chain("つま先ＩＫ").effector = d.bone("足首"); }},
    {"LinksReversed", "warning ik-link-order", "足ＩＫ",
     [](Dancer& d) { std::ranges::reverse(d.chain().links); }},
    {"LinkIsAnArm", "error ik-link-not-ancestor", "足ＩＫ",
     [](Dancer& d) { d.chain().links[1].bone = d.bone("腕"); }},
    {"LinkIsADBone", "error ik-link-not-ancestor", "足ＩＫ",
     [](Dancer& d) { d.chain().links[0].bone = d.bone("ひざD"); }},
    {"AnkleHangsFromThigh", "error ik-link-not-ancestor", "ひざ",
     [](Dancer& d) { d.at("足首").parent = d.bone("足"); }},
    {"ThighIsNoLink", "error ik-link-missing", "足", [](Dancer& d) { d.chain().links.pop_back(); }},
    {"OneIteration", "error ik-few-iterations", "足ＩＫ", [](Dancer& d) { d.chain().iterations = 1; }},
    {"FiveIterations", "warning ik-few-iterations", "足ＩＫ", [](Dancer& d) { d.chain().iterations = 5; }},
    {"TinyStep", "error ik-small-step", "足ＩＫ", [](Dancer& d) { d.chain().step_radians = 0.01f; }},
    {"NoKneeLimit", "error knee-limit-missing", "ひざ", [](Dancer& d) { d.chain().links[0].limits.reset(); }},
    {"KneeLimitReversed", "error knee-limit-reversed", "ひざ",
     [](Dancer& d) {
       d.chain().links[0].limits = {-kKneeLimits.upper, -kKneeLimits.lower};
     }},
    {"KneeLimitOnZ", "error knee-limit-wrong", "ひざ",
     [](Dancer& d) {
       d.chain().links[0].limits = {{0, 0, -kPi}, {0, 0, 0}};
     }},
    {"KneeBehind", "warning knee-behind-line", "ひざ",
     [](Dancer& d) {
       d.at("ひざ").position.z = (d.at("足").position.z + d.at("足首").position.z) / 2 + 0.5f;
     }},
    {"ThighHeld", "error thigh-limit", "足", [](Dancer& d) { d.chain().links[1].limits = AngleLimits{}; }},
    {"LegOnUpperBody", "warning leg-parent", "足",
     [](Dancer& d) { d.at("足").parent = index_of(d.model.bones, "上半身"); }},
    {"GoalOnTheFloor", "warning ik-goal-misplaced", "足ＩＫ",
     [](Dancer& d) { d.at("足ＩＫ").position.y = 0; }},
    {"NameUsedTwice", "warning name-repeated", "ひざ",
     [](Dancer& d) { d.at("足先EX").name = d.side + "ひざ"; }},
    {"GoalRidesOnCentre", "warning ik-goal-parent", "足ＩＫ",
     [](Dancer& d) { d.at("足ＩＫ").parent = index_of(d.model.bones, "センター"); }},
    {"ToeGoalStays", "warning ik-goal-parent", "つま先ＩＫ",
     [](Dancer& d) { d.at("つま先ＩＫ").parent = kNone; }},
    {"NoChain", "error leg-without-ik", "足ＩＫ",
     [](Dancer& d) { std::erase(d.model.ik_chains, IkChain(d.chain())); }},
    {"ThighOnAFixedAxis", "warning leg-fails-pose", "足ＩＫ",
     [](Dancer& d) { d.at("足").fixed_axis = kAxisY; }},
    {"HalfWidthIk", "error name-wrong-width", "足IK",
     [](Dancer& d) { d.at("足ＩＫ").name = d.side + "足IK"; }},
    {"OtherSpelling", "error name-not-standard", "肘", [](Dancer& d) { d.at("ひじ").name = d.side + "肘"; }},
    {"UnknownGoalName", "error name-not-standard", "Bone42",
     [](Dancer& d) { d.at("足ＩＫ").name = d.side + "Bone42"; }},
    {"SkinLeftOnTheThigh", "warning bone-without-weights", "ひざ",
     [](Dancer& d) { give_skin_to(d, "ひざD", "足D"); }},
    {"DBoneCopiesNothing", "error d-bone-astray", "ひざD", [](Dancer& d) { d.at("ひざD").append.reset(); }},
    {"DBoneCopiesBackwards", "error d-bone-astray", "ひざD",
     [](Dancer& d) { d.at("ひざD").append = {d.bone("ひざ"), -1}; }},
    {"DBoneDisplaced", "error d-bone-astray", "ひざD", [](Dancer& d) { d.at("ひざD").position.y += 1.5f; }},
    {"AnkleDBoneOnTheThigh", "error d-bone-astray", "足首D",
     [](Dancer& d) { d.at("足首D").parent = d.bone("足D"); }},
    {"ToeGoalMisplaced", "warning ik-goal-misplaced", "つま先ＩＫ",
     [](Dancer& d) { d.at("つま先ＩＫ").position.x += 1; }},
    {"ToeChainLinksTheKnee", "warning ik-link-extra", "つま先ＩＫ",
     [](Dancer& d) { d.chain("つま先ＩＫ").links.push_back({d.bone("ひざ")}); }},
    {"HandOnTheUpperArm", "warning arm-parent", "手首",
     [](Dancer& d) { d.at("手首").parent = d.bone("腕"); }},
    {"ElbowSkipsItsTwist", "warning arm-parent", "ひじ",
     [](Dancer& d) { d.at("ひじ").parent = d.bone("腕"); }},
    {"TwistAboutTheWrongAxis", "warning twist-axis-wrong", "腕捩",
     [](Dancer& d) { d.at("腕捩").fixed_axis = kAxisZ; }},
    {"HairInTheHead", "warning bodies-overlap", "横髪1", put_hair_in_the_head},
});

}  // namespace odori::test
