#include <charconv>

#include "base/text.h"
#include "formats/mmd/emm.h"

namespace odori {
namespace {

// What "pmd2[5].show" says.
struct EmmSubject {
  int object = 0;
  MaterialIndex material = kNone;
  bool is_about_showing = false;
};

std::optional<EmmSubject> read_subject(std::string_view key) {
  if (!key.starts_with("pmd") && !key.starts_with("acs")) return std::nullopt;
  EmmSubject subject{.is_about_showing = key.ends_with(".show")};
  const auto read_number = [&](size_t at, int& number) {
    return std::from_chars(key.data() + at, key.data() + key.size(), number).ec == std::errc() && number >= 0;
  };
  const size_t bracket = key.find('[');
  if (!read_number(3, subject.object) ||
      (bracket != std::string_view::npos && !read_number(bracket + 1, subject.material)))
    return std::nullopt;
  return subject;
}

void take_assignment(std::string_view section, const EmmSubject& subject, std::string_view value,
                     EmmObject& object) {
  const std::string word = fold_file_name(value);
  if (section == "[object]") {
    object.path = value;
  } else if (subject.is_about_showing) {
    if (section == "[effect]" && word == "false") object.hidden.insert(subject.material);
  } else if (word.ends_with(".fx") || word.ends_with(".fxsub") || word.ends_with(".fxm")) {
    if (section == "[effect]") object.shaders[subject.material] = value;
    if (section.starts_with("[effect@al_emitterrt")) object.emitters[subject.material] = value;
  }
}

}  // namespace

std::vector<EmmObject> read_emm(ByteView bytes) {
  require_within(kSideFileLimit, mebibytes(bytes.size()));
  std::map<int, EmmObject> objects;
  std::string section;
  bool has_objects = false;
  for (const std::string& line : lines_of(decode_text_file(as_text(bytes)))) {
    if (line.starts_with('[')) section = fold_file_name(line);
    has_objects = has_objects || section == "[object]";
    const std::string_view text = line;
    const size_t equals = text.find('=');
    if (equals == std::string_view::npos) continue;
    if (const auto subject = read_subject(fold_file_name(trim(text.substr(0, equals)))))
      take_assignment(section, *subject, trim(text.substr(equals + 1)), objects[subject->object]);
    require_within(kEmmObjectLimit, objects.size());
  }
  if (!has_objects) throw Error(tr("it has no [Object] section, so it is no file of MikuMikuEffect's"));
  std::vector<EmmObject> list;
  for (auto& [number, object] : objects) {
    if (!object.path.empty()) list.push_back(std::move(object));
  }
  return list;
}

}  // namespace odori
