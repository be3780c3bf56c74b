// What the files of a user's settings for a model have in common. They are JSON, in which bones go by name.
#pragma once

#include <map>

#include "base/json/json_fields.h"
#include "base/problems.h"
#include "formats/model/model.h"

namespace odori {

// Entries as JSON text, by the name of their list.
using EntryLists = std::map<std::string, std::vector<std::string>>;

template <typename Settings>
struct SettingsText {
  Settings settings;
  Leftovers leftovers;
  Warnings warnings;
};

// The second bone with a name is "name #2".
class BoneNames {
 public:
  explicit BoneNames(const Model& model);

  const std::string& name(BoneIndex bone) const { return names_[bone]; }
  // As JSON.
  std::string quoted(BoneIndex bone) const;

  // kNone if there is no such bone, which report_vanished() then tells of.
  BoneIndex find(const std::string& name);
  void report_vanished(Warnings& warnings) const;

 private:
  std::vector<std::string> names_;
  std::map<std::string, BoneIndex> bones_;
  std::vector<std::string> vanished_;
};

std::string json_triple(const glm::vec3& vector);

// One entry a line, so that the file can be read, searched and compared. The lists come in `order`.
std::string write_settings(std::string_view comment, std::vector<std::string> members, EntryLists lists,
                           const Leftovers& leftovers, std::initializer_list<const char*> order);

}  // namespace odori
