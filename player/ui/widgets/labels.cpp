#include "player/ui/widgets/labels.h"

#include <algorithm>

#include "base/text.h"
#include "base/translation.h"

namespace odori {
namespace {

// Japanese=English, each with a bar after it.
constexpr std::string_view kGlossary =
    // Places.
    "左=left|右=right|前=front|後=back|後ろ=back|横=side|上=upper|下=lower|中=middle|先=tip|"
    // Bones that move others.
    "全ての親=root|操作中心=view centre|センター=centre|グルーブ=groove|親=parent|"
    "キャンセル=cancel|ダミー=prop holder|補助=helper|捩=twist|ＩＫ=IK|"
    // The body.
    "腰=waist|上半身=upper body|下半身=lower body|胸=chest|首=neck|頭=head|"
    "両目=both eyes|目=eye|眉=brow|口=mouth|舌=tongue|歯=teeth|耳=ear|"
    "肩=shoulder|腕=arm|ひじ=elbow|手首=wrist|手=hand|親指=thumb|人指=index finger|"
    "人差指=index finger|中指=middle finger|薬指=ring finger|小指=little finger|"
    "足=leg|ひざ=knee|足首=ankle|つま先=toe|"
    // What swings.
    "髪=hair|前髪=fringe|もみあげ=sidelock|アホ毛=stray hair|尻尾=tail|袖=sleeve|"
    "スカート=skirt|ｽｶｰﾄ=skirt|ネクタイ=tie|ﾈｸﾀｲ=tie|リボン=ribbon|ﾘﾎﾞﾝ=ribbon|"
    // Digits.
    "０=0|１=1|２=2|３=3|４=4|５=5|６=6|７=7|８=8|９=9|"
    // Morphs.
    "あ=a|い=i|う=u|え=e|お=o|ん=n|まばたき=blink|笑い=smile|ウィンク=wink|ｳｨﾝｸ=wink|"
    "困る=troubled|怒り=angry|真面目=serious|にこり=cheerful|にやり=grin|"
    "びっくり=surprised|じと目=glare|なごみ=calm|はぅ=squint|照れ=blush|涙=tears|"
    "瞳小=small pupils|";

struct Word {
  size_t length = 0;
  std::string_view english;
};

// The longest word that `text` starts with. A run of ASCII stands for itself.
Word first_word(std::string_view text) {
  const auto ascii =
      static_cast<size_t>(std::ranges::find_if(text, [](char c) { return (c & 0x80) != 0; }) - text.begin());
  Word best{ascii, text.substr(0, ascii)};
  for (std::string_view rest = kGlossary; !rest.empty(); rest.remove_prefix(rest.find('|') + 1)) {
    const size_t equals = rest.find('=');
    if (equals > best.length && text.starts_with(rest.substr(0, equals))) {
      best = {equals, rest.substr(equals + 1, rest.find('|') - equals - 1)};
    }
  }
  return best;
}

// Editors fill the English name with a placeholder or a copy, so the glossary comes first.
template <typename Item>
Label label_of(const Item& item) {
  if (language() == Language::kJapanese) return {printable(item.name)};
  std::string gloss = translate_name(item.name);
  if (gloss.empty()) gloss = printable(item.english_name);
  return {printable(item.name), gloss == item.name ? "" : gloss};
}

template <typename Item>
std::vector<Label> labels_of(const std::vector<Item>& items) {
  std::vector<Label> labels;
  labels.reserve(items.size());
  for (const Item& item : items) labels.push_back(label_of(item));
  return labels;
}

}  // namespace

std::string translate_name(std::string_view name) {
  std::string english;
  while (!name.empty()) {
    const Word word = first_word(name);
    if (word.length == 0) return "";
    english.append(english.empty() ? "" : " ").append(word.english);
    name.remove_prefix(word.length);
  }
  return printable(english);
}

std::string file_label(const std::filesystem::path& path) { return printable(path_to_text(path.filename())); }

SceneLabels label_project(const Project& project) {
  SceneLabels labels;
  for (const ModelEntry& entry : project.models) {
    const Model& model = entry.prepared->model();
    labels.models.push_back({label_of(model), file_label(entry.prepared->asset->path), labels_of(model.bones),
                             labels_of(model.morphs), labels_of(model.bodies), labels_of(model.materials)});
    for (int number = 1; Label & material : labels.models.back().materials) {
      if (trim(material.name).empty()) material.name = tr_format("Material {}", number);
      ++number;
    }
    if (model.name.empty()) labels.models.back().model.name = labels.models.back().file;
    if (is_lost(entry)) labels.models.back().model.gloss = tr("not found");
  }
  for (const auto& motion : all_motions(project))
    labels.motions[motion.file().get()] = {file_label(motion->path)};
  return labels;
}

}  // namespace odori
