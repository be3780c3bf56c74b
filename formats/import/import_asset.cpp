#include "formats/import/import_asset.h"

#include <algorithm>

#include "base/files/file_io.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/import/body_finder.h"
#include "formats/import/import_model.h"
#include "formats/import/import_motion.h"
#include "formats/import/node_names.h"
#include "formats/model/human_body.h"
#include "formats/settings_path.h"

namespace odori {
namespace {

BoneMap bone_map_of(const ImportedFile& file, const std::filesystem::path& path, Warnings& warnings) {
  BoneMap map{.found = file.humanoid ? *file.humanoid : find_body(file)};
  map.chosen = map.found;
  UniqueNames names;
  for (const Node& node : file.nodes) map.nodes.push_back(names.claim(node.name));

  const std::filesystem::path corrections = settings_path_for(path, kBoneMapExtension);
  if (!time_of_writing(corrections)) return map;
  Warnings notes;
  try {
    read_corrections(as_text(read_file(corrections)), map, notes);
  } catch (const Error& error) {
    notes.push_back(tr_format("{}; the model's defaults are used", error.what()));
  }
  for (const std::string& note : notes) warnings.push_back(about_file(corrections.filename(), note));
  return map;
}

// With the # before each, and nothing in them that a path cannot have.
std::vector<std::string> clip_suffixes(const ImportedFile& file) {
  require_within(kClipLimit, file.clip_names.size());
  std::vector<std::string> suffixes;
  UniqueNames names;
  for (const std::string& name : file.clip_names) {
    std::string plain = printable(trim(name));
    std::ranges::replace_if(
        plain, [](char c) { return std::string_view("#/\\:|*?<>\"").find(c) != std::string_view::npos; },
        '_');
    suffixes.push_back('#' + names.claim(plain.empty() ? fmt::to_string(suffixes.size() + 1) : plain));
  }
  return suffixes;
}

class AssetImporter {
 public:
  AssetImporter(ImportedFile file, const std::filesystem::path& path, Warnings warnings)
      : file_(std::move(file)),
        path_(split_at_clip(path).first),
        warnings_(std::move(warnings)),
        map_(bone_map_of(file_, path_, warnings_)),
        suffixes_(clip_suffixes(file_)) {}

  bool has_mesh() const { return !file_.meshes.empty(); }

  std::shared_ptr<ModelAsset> model() {
    auto asset =
        std::make_shared<ModelAsset>(ModelAsset{path_, *format_by_extension(file_.extension), warnings_});
    if (file_.name.empty()) file_.name = path_to_text(path_.stem());
    asset->model = import_model(file_, map_.chosen, asset->warnings);
    asset->bone_map = map_;
    for (ImportedImage& image : file_.images)
      asset->textures.push_back(image.bytes.empty() ? TextureSource(TextureUnused{})
                                                    : std::move(image.bytes));
    if (suffixes_.empty()) return asset;
    try {
      asset->first_clip = motion(0, path_of_clip(0));
      asset->clips = all_clips();
    } catch (const Error& error) {
      asset->warnings.push_back(tr_format("its animation is left out: {}", error.what()));
    }
    return asset;
  }

  std::shared_ptr<const MotionAsset> first_motion() const {
    if (suffixes_.empty()) throw Error(tr("it has neither a mesh nor an animation"));
    if (suffixes_.size() == 1) return motion(0, path_);
    const std::shared_ptr<MotionAsset> asset = motion(0, path_of_clip(0));
    asset->clips = all_clips();
    return asset;
  }

  // By its name, or by its number from 1.
  std::shared_ptr<const MotionAsset> named_motion(const std::string& suffix) const {
    auto clip = static_cast<size_t>(std::ranges::find(suffixes_, suffix) - suffixes_.begin());
    for (size_t number = 1; clip == suffixes_.size() && number <= suffixes_.size(); ++number) {
      if (suffix == fmt::format("#{}", number)) clip = number - 1;
    }
    if (suffixes_.empty()) throw Error(tr("it has no clips"));
    if (clip == suffixes_.size())
      throw Error(tr_format("it has no such clip, but it has {}", list_some(suffixes_, 100)));
    return motion(clip, path_of_clip(clip));
  }

 private:
  std::filesystem::path path_of_clip(size_t clip) const {
    return std::filesystem::path(path_) += path_from_text(suffixes_[clip]);
  }

  std::vector<std::filesystem::path> all_clips() const {
    std::vector<std::filesystem::path> paths;
    while (paths.size() < suffixes_.size()) paths.push_back(path_of_clip(paths.size()));
    return paths;
  }

  std::shared_ptr<MotionAsset> motion(size_t clip, const std::filesystem::path& path) const {
    auto asset = std::make_shared<MotionAsset>(
        MotionAsset{path, *format_by_extension(file_.extension), has_mesh() ? Warnings() : warnings_});
    asset->format.kind = FormatKind::kMotion;
    asset->motion = import_motion(file_, map_.chosen, clip, asset->warnings);
    return asset;
  }

  ImportedFile file_;
  std::filesystem::path path_;
  Warnings warnings_;
  BoneMap map_;
  std::vector<std::string> suffixes_;  // By clip.
};

}  // namespace

ImportedAsset import_asset(ImportedFile file, const std::filesystem::path& path, Warnings warnings) {
  AssetImporter importer(std::move(file), path, std::move(warnings));
  if (const std::string suffix = split_at_clip(path).second; !suffix.empty())
    return importer.named_motion(suffix);
  if (importer.has_mesh()) return importer.model();
  return importer.first_motion();
}

}  // namespace odori
