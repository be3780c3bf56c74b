#include "formats/import/faces.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "formats/import/node_names.h"
#include "formats/model/standard_names.h"

namespace odori {
namespace {

struct UsualMorph {
  std::string_view name;
  MorphPanel panel;
  std::string_view preset;  // The VRM expression that it is.
  // The targets that it can be made from, best first, as plain_target_name() has them. + joins those that go
  // together.
  std::string_view targets;
  std::string_view stand_in;  // The morph that it copies if there are none of those.
  std::array<bool, 2> closes_eyes;
};

// VRM's happy, angry and sad move the whole face, and would fight the lips if MMD's brows drove them.
constexpr auto kUsualMorphs = std::to_array<UsualMorph>({
    {"あ", MorphPanel::kMouth, "aa", "fclmtha visemeaa vaa lipa moutha mtha aa a jawopen mouthopen"},
    {"い", MorphPanel::kMouth, "ih", "fclmthi visemei visemeih vih lipi mouthi mthi ih i"},
    {"う", MorphPanel::kMouth, "ou", "fclmthu visemeu visemeou vou lipu mouthu mthu ou u mouthpucker"},
    {"え", MorphPanel::kMouth, "ee", "fclmthe visemee ve lipe mouthe mthe ee e"},
    {"お", MorphPanel::kMouth, "oh", "fclmtho visemeo visemeoh voh lipo moutho mtho oh o mouthfunnel"},
    {"ワ", MorphPanel::kMouth, "", "fclmthjoy"},
    {"▲", MorphPanel::kMouth, "", "fclmthsorrow"},
    {"∧", MorphPanel::kMouth, "", "fclmthangry mouthfrownleft+mouthfrownright"},
    {"ん", MorphPanel::kMouth, "", "fclmthneutral visemepp"},
    {"にっこり", MorphPanel::kMouth, "", "fclmthfun mouthsmile mouthsmileleft+mouthsmileright"},
    {"にやり", MorphPanel::kMouth, "", "", "にっこり"},
    {"まばたき",
     MorphPanel::kEye,
     "blink",
     "fcleyeclose blink eyeclose eyeblinkleft+eyeblinkright eyesclosed blinkl+blinkr blinkleft+blinkright",
     "",
     {true, true}},
    {"ウィンク２",
     MorphPanel::kEye,
     "blinkLeft",
     "fcleyeclosel eyeblinkleft blinkl blinkleft",
     "",
     {true, false}},
    {"ｳｨﾝｸ２右",
     MorphPanel::kEye,
     "blinkRight",
     "fcleyecloser eyeblinkright blinkr blinkright",
     "",
     {false, true}},
    {"笑い", MorphPanel::kEye, "", "fcleyejoy eyesmile", "まばたき", {true, true}},
    {"ウィンク", MorphPanel::kEye, "", "fcleyejoyl", "ウィンク２", {true, false}},
    {"ウィンク右", MorphPanel::kEye, "", "fcleyejoyr", "ｳｨﾝｸ２右", {false, true}},
    {"びっくり", MorphPanel::kEye, "", "fcleyesurprised eyewideleft+eyewideright"},
    {"じと目", MorphPanel::kEye, "", "fcleyesorrow eyesquintleft+eyesquintright"},
    {"ｷﾘｯ", MorphPanel::kEye, "", "fcleyeangry"},
    {"にこり", MorphPanel::kBrow, "", "fclbrwfun"},
    {"困る", MorphPanel::kBrow, "", "fclbrwsorrow browinnerup"},
    {"怒り", MorphPanel::kBrow, "", "fclbrwangry browdownleft+browdownright"},
    {"上", MorphPanel::kBrow, "", "fclbrwsurprised browouterupleft+browouterupright"},
});

constexpr std::array<std::string_view, 4> kGazePresets{"lookLeft", "lookRight", "lookUp", "lookDown"};

// Without case, gaps, or what exporters put first: "Face.M_F00_000_Fcl_MTH_A" gives fclmtha, and "vrc.v_aa"
// vaa.
std::string plain_target_name(std::string_view name) {
  // Blender puts a side after a dot.
  if (const size_t dot = name.find_last_of(".:");
      dot != std::string_view::npos && (dot + 2 < name.size() || name.starts_with("blendShape")))
    name.remove_prefix(dot + 1);
  std::string plain;
  for (const std::string& word : words_of_name(name)) {
    if (word == "fcl") plain.clear();
    if (word != "vrc") plain += word;
  }
  return plain;
}

const UsualMorph* usual_morph_for(std::string_view preset) {
  const auto* found = std::ranges::find(kUsualMorphs, preset, &UsualMorph::preset);
  return found == kUsualMorphs.end() || preset.empty() ? nullptr : found;
}

class FaceBuilder {
 public:
  explicit FaceBuilder(Model& model) : model_(model) {
    for (MorphIndex index = 0; index < count_of(model.morphs); ++index)
      targets_.emplace(plain_target_name(model.morphs[index].name), index);
  }

  void add_expression(ImportedExpression expression) {
    const UsualMorph* usual = usual_morph_for(expression.name);
    // An exporter writes every preset, whether its author filled it in or not.
    if (expression.shares.empty() && expression.rules.shifts.empty()) return;
    const auto way =
        static_cast<size_t>(std::ranges::find(kGazePresets, expression.name) - kGazePresets.begin());
    if (way < kGazePresets.size()) expression.rules.kind = ExpressionKind::kGaze;
    if (way < kGazePresets.size() && model_.gaze) model_.gaze->morphs[way] = count_of(model_.morphs);
    add(std::move(expression), usual);
  }

  void add_usual(const UsualMorph& usual) {
    if (index_of(model_.morphs, usual.name) != kNone) return;
    ImportedExpression expression{.shares = find_targets(usual.targets)};
    const auto copied =
        std::ranges::find(model_.expressions, index_of(model_.morphs, usual.stand_in), &Expression::morph);
    if (expression.shares.empty() && !usual.stand_in.empty() && copied != model_.expressions.end())
      expression = {"", std::get<GroupMorph>(model_.morphs[copied->morph].effect).entries, *copied};
    if (!expression.shares.empty() || !expression.rules.shifts.empty()) add(std::move(expression), &usual);
  }

  // Motions bind to the first morph of a name, which must be the expression and not the target that it
  // drives.
  void make_names_unique() {
    UniqueNames names;
    for (const Expression& expression : model_.expressions)
      model_.morphs[expression.morph].name = names.claim(model_.morphs[expression.morph].name);
    for (Morph& morph : model_.morphs) {
      if (std::holds_alternative<VertexMorph>(morph.effect)) morph.name = names.claim(morph.name);
    }
  }

 private:
  std::vector<MorphShare> find_targets(std::string_view choices) const {
    for (const std::string& choice : split(choices, ' ')) {
      std::vector<MorphShare> shares;
      for (const std::string& name : split(choice, '+')) {
        const auto [first, last] = targets_.equal_range(name);
        for (auto target = first; target != last && !name.empty(); ++target)
          shares.push_back({target->second});
      }
      if (!shares.empty()) return shares;
    }
    return {};
  }

  void add(ImportedExpression expression, const UsualMorph* usual) {
    Expression& rules = model_.expressions.emplace_back(std::move(expression.rules));
    rules.morph = count_of(model_.morphs);
    Morph& morph = model_.morphs.emplace_back(
        Morph{.name = expression.name, .effect = GroupMorph{std::move(expression.shares)}});
    if (rules.kind == ExpressionKind::kGaze) morph.panel = MorphPanel::kEye;
    if (!usual) return;
    morph.english_name = std::exchange(morph.name, usual->name);
    morph.panel = usual->panel;
    rules.closes_eyes = usual->closes_eyes;
    if (usual->closes_eyes[0] || usual->closes_eyes[1]) rules.kind = ExpressionKind::kBlink;
    if (usual->panel == MorphPanel::kMouth && !usual->preset.empty()) rules.kind = ExpressionKind::kMouth;
  }

  Model& model_;
  std::multimap<std::string, MorphIndex> targets_;  // By plain name.
};

}  // namespace

std::string mmd_name_of_expression(const std::string& name) {
  const UsualMorph* usual = usual_morph_for(name);
  return usual ? std::string(usual->name) : name;
}

void add_face(const ImportedFile& file, Model& model) {
  require_within(kMorphLimit, model.morphs.size() + file.expressions.size(), N_("morphs"));

  FaceBuilder builder(model);
  for (const ImportedExpression& expression : file.expressions) builder.add_expression(expression);
  for (const UsualMorph& usual : kUsualMorphs) builder.add_usual(usual);
  builder.make_names_unique();
}

}  // namespace odori
