#include "player/project/saving/camerawork_file.h"

#include "player/project/saving/adjustments_file.h"
#include "player/project/saving/scene_fields.h"

namespace odori {
namespace {

void describe_setup(auto& fields, auto& setup) {
  fields.number("span", setup.span, 0.05f, 20);
  fields.number("side", setup.side_degrees, -360, 360);
  fields.number("down", setup.down_degrees, -80, 80);
}

void describe_shot(auto& fields, auto& shot) {
  fields.number("start", shot.start, 0, kMaxFrame);
  fields.number("dancer", shot.dancer, kNone, kMostSceneModels);
  fields.object("from", [&](auto& inner) { describe_setup(inner, shot.from); });
  fields.object("to", [&](auto& inner) { describe_setup(inner, shot.to); });
  fields.number("fov", shot.fov_degrees, 1, 125);
  fields.optional("view", shot.view, [](auto& inner, auto& view) { describe_camera(inner, view); });
}

void describe_path_key(auto& fields, auto& key) {
  fields.number("frame", key.frame, 0, kMaxFrame);
  fields.numbers("eye", key.eye, -kFurthestSaved, kFurthestSaved);
  fields.numbers("target", key.target, -kFurthestSaved, kFurthestSaved);
  describe_table(fields, kPathKeySettings, key);
}

void describe_camerawork(auto& fields, auto& camerawork) {
  describe_table(fields, std::tuple(kReframeSetting), camerawork);
  describe_table(fields, std::tuple(kCameraStyleSetting), camerawork.automatic);
  fields.number("seed", camerawork.automatic.seed, 0, kLargestSeed);
  fields.flag("edited", camerawork.automatic.is_edited);
}

template <typename Item, typename Describe>
std::vector<Item> read_in_order(const JsonValue& saved, const char* list, const char* key,
                                uint32_t Item::*frame, Describe describe) {
  std::vector<Item> items;
  for (const JsonValue& item : saved.items_of(list)) {
    const JsonValue number = item.require(key);
    const FieldReader fields(item);
    describe(fields, items.emplace_back());
    if (items.size() > 1 && items.back().*frame <= items[items.size() - 2].*frame)
      number.fail(tr("must be later than the one before"));
  }
  return items;
}

}  // namespace

Camerawork read_camerawork(const JsonValue& saved) {
  Camerawork camerawork;
  FieldReader fields(saved);
  describe_camerawork(fields, camerawork);
  camerawork.automatic.shots =
      read_in_order(saved, "shots", "start", &Shot::start, describe_shot<const FieldReader, Shot>);
  camerawork.path =
      read_in_order(saved, "keys", "frame", &PathKey::frame, describe_path_key<const FieldReader, PathKey>);
  return camerawork;
}

void write_camerawork(FieldWriter& fields, const Camerawork& camerawork) {
  describe_camerawork(fields, camerawork);
  fields.list("shots", objects_of(camerawork.automatic.shots,
                                  [](FieldWriter& saved, const Shot& shot) { describe_shot(saved, shot); }));
  fields.list("keys", objects_of(camerawork.path, [](FieldWriter& saved, const PathKey& key) {
                describe_path_key(saved, key);
              }));
}

}  // namespace odori
