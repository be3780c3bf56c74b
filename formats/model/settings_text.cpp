#include "formats/model/settings_text.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/translation.h"

namespace odori {

BoneNames::BoneNames(const Model& model) {
  std::map<std::string, int> repeats;
  for (const Bone& bone : model.bones) {
    std::string name = bone.name;
    while (!bones_.emplace(name, count_of(names_)).second)
      name = bone.name + " #" + std::to_string(++repeats[bone.name] + 1);
    names_.push_back(name);
  }
}

std::string BoneNames::quoted(BoneIndex bone) const { return json_string(names_[bone]); }

BoneIndex BoneNames::find(const std::string& name) {
  if (const auto found = bones_.find(name); found != bones_.end()) return found->second;
  if (std::ranges::find(vanished_, name) == vanished_.end()) vanished_.push_back(name);
  return kNone;
}

void BoneNames::report_vanished(Warnings& warnings) const {
  if (vanished_.empty()) return;
  warnings.push_back(tr_format("the model has no bone {}; what is said of {} is set aside",
                               list_some(vanished_, 4), vanished_.size() == 1 ? tr("it") : tr("them")));
}

std::string json_triple(const glm::vec3& vector) {
  return fmt::format("[{}, {}, {}]", vector.x, vector.y, vector.z);
}

std::string write_settings(std::string_view comment, std::vector<std::string> members, EntryLists lists,
                           const Leftovers& leftovers, std::initializer_list<const char*> order) {
  for (const char* list : order) {
    members.push_back(lists[list].empty()
                          ? fmt::format(R"("{}": [])", list)
                          : fmt::format("\"{}\": [\n    {}\n  ]", list, fmt::join(lists[list], ",\n    ")));
  }
  return with_leftovers(fmt::format("// {}\n{{\n  {}\n}}\n", comment, fmt::join(members, ",\n  ")),
                        leftovers);
}

}  // namespace odori
