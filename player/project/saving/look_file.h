// A look as JSON: in a .look file of its own, or as part of a scene.
#pragma once

#include <functional>

#include "base/json/json_fields.h"
#include "player/project/project.h"

namespace odori {

inline constexpr int kLookVersion = 1;
inline constexpr std::string_view kLookFormat = "odori look";
inline constexpr std::string_view kLookExtension = ".look";
inline constexpr std::string_view kCubeExtension = ".cube";

bool has_picture_extension(std::string_view name);

// Throws an Error that names the file.
Attachment attach_file(const std::filesystem::path& path);

// `find` gets the name of each picture or LUT. It returns null if that is lost.
Look read_look(const JsonValue& saved, const std::function<Attachment(const std::string&)>& find);
void write_look(FieldWriter& fields, const Look& look,
                const std::function<std::string(const std::filesystem::path&)>& name_of);

// By its extension.
bool is_look_file(const std::filesystem::path& path);

// Both throw an Error that names the file. Saving returns what the user should be told.
Look load_look(const std::filesystem::path& path, Warnings& warnings);
Warnings save_look(const Project& project, const std::filesystem::path& path);

}  // namespace odori
