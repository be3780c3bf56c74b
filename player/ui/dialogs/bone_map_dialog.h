#pragma once

#include "player/project/model_entry.h"
#include "player/ui/widgets/labels.h"

namespace odori {

struct App;

// Shows which of an imported model's nodes are the parts of its body, and saves the user's corrections.
class BoneMapDialog {
 public:
  // The model must have a bone map.
  void show(const ModelAsset& asset);
  void close() { is_open_ = false; }
  bool is_open() const { return is_open_; }
  void draw(App& app);

 private:
  void draw_row(BodyPart part);

  bool is_open_ = false;
  std::filesystem::path model_;
  BoneMap map_;
  std::vector<BoneIndex> nodes_;
  std::vector<Label> labels_;  // By node.
};

}  // namespace odori
