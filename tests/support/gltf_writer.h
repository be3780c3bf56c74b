#pragma once

#include <nlohmann/json.hpp>

#include "tests/support/performer.h"

namespace odori::test {

// A glTF file in the making, whose JSON a test may change at will.
struct Gltf {
  using Json = nlohmann::json;

  // Each of these returns an index.
  int add(const char* list, Json item);
  int add_view(ByteView bytes);
  int add_floats(const std::vector<float>& numbers, int width);
  int add_integers(const std::vector<uint32_t>& numbers, int width);

  // The performer's joints become the first nodes.
  void add_nodes(const Performer& performer);
  // Two seconds of its exercise.
  void add_exercise(const Performer& performer, const std::string& name, int frames = 61);

  Bytes as_glb() const;
  // Without a URI, the buffer is in the text.
  std::string as_text(const std::string& buffer_uri = "") const;

  Json json = {{"asset", {{"version", "2.0"}}}};
  Bytes buffer;
};

inline Gltf::Json json_of(const glm::vec3& vector) { return {vector.x, vector.y, vector.z}; }

// As VRM 1.0 and VRMA have it.
Gltf::Json humanoid_of(const Performer& performer);

Gltf vrma_of(const Performer& performer, int frames = 61);

// One triangle on one node, in the first material.
Gltf triangle_gltf();

}  // namespace odori::test
