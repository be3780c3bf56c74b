#include "base/base64.h"
#include "base/limits.h"
#include "base/text.h"
#include "formats/fbx/fbx_objects.h"

namespace odori {
namespace {

class FbxMaterialReader {
 public:
  FbxMaterialReader(const FbxDocument& document, ImportedFile& file) : document_(document), file_(file) {
    // Only one of the videos that share a file has its contents.
    for (const FbxObject& object : document.objects) {
      if (object.is("Video") && !(*object.record)["Content"].text().empty())
        contents_.emplace(path_of(object), &(*object.record)["Content"]);
    }
  }

  Material read(const FbxObject& object) {
    const FbxProperties properties(*object.record);
    Material material{.name = object.name, .two_sided = true};
    MToon& mtoon = material.mtoon;
    for (const auto& [input, property] : object.inputs) {
      const std::string use = fold_file_name(decode_text_file(property));
      if (use == "diffusecolor" || use.ends_with("basecolor") || use.ends_with("color_map"))
        mtoon.maps[MToon::kBaseMap].texture = image_of(*input);
      if (use.starts_with("transparen")) mtoon.alpha_mode = AlphaMode::kMask;
    }
    // A texture takes the place of the colour.
    const bool has_texture = mtoon.maps[MToon::kBaseMap].texture != kNone;
    const glm::vec3 colour =
        has_texture ? glm::vec3(1)
                    : properties.vector("DiffuseColor", properties.vector("Diffuse", glm::vec3(0.8f)));
    const float opacity = properties.number("Opacity", 1);
    const bool is_glass = opacity > 0 && opacity < 1 && mtoon.alpha_mode == AlphaMode::kOpaque;
    if (is_glass) mtoon.alpha_mode = AlphaMode::kBlendWithDepth;
    mtoon.factors[MToon::kBase] =
        linear_from_srgb(glm::vec4(glm::clamp(colour, 0.0f, 1.0f), is_glass ? opacity : 1));
    shade_plainly(Lighting::kSoft, mtoon);
    return material;
  }

 private:
  static std::string path_of(const FbxObject& object) {
    for (const char* key : {"RelativeFilename", "FileName", "Filename"}) {
      if (const std::string_view path = (*object.record)[key].text(); !path.empty())
        return decode_text_file(path);
    }
    return "";
  }

  Bytes contents_of(const std::string& path) const {
    const auto content = contents_.find(path);
    if (content == contents_.end()) return {};
    Bytes bytes;
    for (const FbxValue& piece : content->second->values)
      std::ranges::copy(as_bytes(piece.text), std::back_inserter(bytes));
    return document_.records.is_text() ? from_base64(as_text(bytes)) : bytes;
  }

  TextureIndex image_of(const FbxObject& input) {
    const std::vector<const FbxObject*> layers = input.inputs_of("Texture");
    const FbxObject& texture = layers.empty() ? input : *layers.front();
    const std::vector<const FbxObject*> videos = texture.inputs_of("Video");
    const std::string path =
        path_of(!videos.empty() && contents_.contains(path_of(*videos.front())) ? *videos.front() : texture);
    if (path.empty()) return kNone;
    if (index_of(file_.images, path) == kNone) file_.images.push_back({path, contents_of(path)});
    require_within(kTextureLimit, file_.images.size(), N_("textures"));
    return index_of(file_.images, path);
  }

  const FbxDocument& document_;
  ImportedFile& file_;
  std::map<std::string, const FbxRecord*> contents_;  // By path.
};

}  // namespace

std::map<const FbxObject*, MaterialIndex> read_fbx_materials(const FbxDocument& document,
                                                             ImportedFile& file) {
  FbxMaterialReader reader(document, file);
  std::map<const FbxObject*, MaterialIndex> indices;
  for (const FbxObject& object : document.objects) {
    if (!object.is("Material")) continue;
    indices[&object] = count_of(file.materials);
    file.materials.push_back(reader.read(object));
    require_within(kMaterialLimit, file.materials.size() + 1, N_("materials"));
  }
  // For meshes that have none.
  const FbxRecord plain;
  file.materials.push_back(reader.read({&plain}));
  return indices;
}

}  // namespace odori
