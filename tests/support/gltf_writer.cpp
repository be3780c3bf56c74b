#include "tests/support/gltf_writer.h"

#include "base/base64.h"

namespace odori::test {
namespace {

template <typename Number>
int add_accessor(Gltf& gltf, const std::vector<Number>& numbers, int width, int type) {
  const int view =
      gltf.add_view({reinterpret_cast<const uint8_t*>(numbers.data()), numbers.size() * sizeof(Number)});
  return gltf.add("accessors",
                  {{"bufferView", view},
                   {"componentType", type},
                   {"count", numbers.size() / width},
                   {"type", std::array{"", "SCALAR", "VEC2", "VEC3", "VEC4", "MAT4"}[std::min(width, 5)]}});
}

}  // namespace

int Gltf::add(const char* list, Json item) {
  json[list].push_back(std::move(item));
  return static_cast<int>(json[list].size()) - 1;
}

int Gltf::add_view(ByteView bytes) {
  const int view =
      add("bufferViews", {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
  buffer.insert(buffer.end(), bytes.begin(), bytes.end());
  buffer.resize((buffer.size() + 3) / 4 * 4);
  json["buffers"][0]["byteLength"] = buffer.size();
  return view;
}

int Gltf::add_floats(const std::vector<float>& numbers, int width) {
  return add_accessor(*this, numbers, width, 5126);
}
int Gltf::add_integers(const std::vector<uint32_t>& numbers, int width) {
  return width == 1 ? add_accessor(*this, numbers, width, 5125)
                    : add_accessor(*this, std::vector<uint16_t>(numbers.begin(), numbers.end()), width, 5123);
}

void Gltf::add_nodes(const Performer& performer) {
  for (int index = 0; const Performer::Joint& joint : performer.joints) {
    const auto [rotation, place] = performer.stored(index);
    add("nodes", {{"name", joint.name},
                  {"translation", json_of(place)},
                  {"rotation", {rotation.x, rotation.y, rotation.z, rotation.w}}});
    if (joint.parent >= 0) json["nodes"][joint.parent]["children"].push_back(index);
    ++index;
  }
}

void Gltf::add_exercise(const Performer& performer, const std::string& name, int frames) {
  std::vector<float> times;
  while (std::ssize(times) < frames) times.push_back(static_cast<float>(times.size()) / 30);
  const int input = add_floats(times, 1);
  Json animation{{"name", name}};
  const auto add_channel = [&](int joint, const char* path, int output) {
    animation["channels"].push_back(
        {{"sampler", animation["samplers"].size()}, {"target", {{"node", joint}, {"path", path}}}});
    animation["samplers"].push_back({{"input", input}, {"output", output}});
  };
  for (int joint = 0; joint < std::ssize(performer.joints); ++joint) {
    if (performer.joints[joint].part.empty()) continue;
    std::vector<float> rotations;
    std::vector<float> places;
    for (int frame = 0; frame < frames; ++frame) {
      const auto [rotation, place] = performer.stored(joint, frame / 30.0);
      rotations.insert(rotations.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
      places.insert(places.end(), {place.x, place.y, place.z});
    }
    add_channel(joint, "rotation", add_floats(rotations, 4));
    if (performer.joints[joint].part == "hips") add_channel(joint, "translation", add_floats(places, 3));
  }
  add("animations", animation);
}

// The JSON is not padded, as in some real files.
Bytes Gltf::as_glb() const {
  const std::string text = json.dump();
  ByteWriter out;
  out.write_bytes(as_bytes("glTF"));
  out.write(std::array{2U, static_cast<uint32_t>(28 + text.size() + buffer.size()),
                       static_cast<uint32_t>(text.size())});
  out.write_bytes(as_bytes("JSON" + text));
  out.write(static_cast<uint32_t>(buffer.size()));
  out.write(std::array{'B', 'I', 'N', '\0'});
  out.write_bytes(buffer);
  return out.finish();
}

std::string Gltf::as_text(const std::string& buffer_uri) const {
  Json whole = json;
  whole["buffers"][0]["uri"] =
      buffer_uri.empty() ? "data:application/octet-stream;base64," + to_base64(buffer) : buffer_uri;
  return whole.dump(1);
}

Gltf::Json humanoid_of(const Performer& performer) {
  Gltf::Json bones;
  for (const Performer::Joint& joint : performer.joints) {
    if (!joint.part.empty()) bones[joint.part]["node"] = performer.find(joint.part);
  }
  return {{"humanBones", bones}};
}

Gltf vrma_of(const Performer& performer, int frames) {
  Gltf gltf;
  gltf.add_nodes(performer);
  gltf.add_exercise(performer, "", frames);
  gltf.json["extensions"]["VRMC_vrm_animation"] = {{"specVersion", "1.0"},
                                                   {"humanoid", humanoid_of(performer)}};
  return gltf;
}

Gltf triangle_gltf() {
  Gltf gltf;
  const Gltf::Json primitive{{"attributes", {{"POSITION", gltf.add_floats({0, 0, 0, 1, 0, 0, 0, 1, 2}, 3)}}},
                             {"material", gltf.add("materials", {{"name", "板"}})}};
  gltf.add("nodes", {{"mesh", gltf.add("meshes", {{"primitives", {primitive}}})}});
  return gltf;
}

}  // namespace odori::test
