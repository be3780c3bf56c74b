#include "player/project/saving/look_file.h"

#include "base/files/file_io.h"
#include "base/json/json_settings.h"
#include "base/text.h"
#include "formats/archive/archive.h"
#include "player/look/look_settings.h"
#include "player/project/opening/file_search.h"
#include "player/project/saving/safe_output.h"

namespace odori {
namespace {

void describe_effect(auto& fields, const auto& effect, auto& group) {
  describe_table(fields, std::tuple_cat(std::tuple(effect.toggle), effect.settings), group);
}

}  // namespace

bool has_picture_extension(std::string_view name) {
  return std::ranges::any_of(std::array{".png", ".jpg", ".jpeg", ".webp", ".bmp", ".tga"},
                             [&](const char* extension) { return has_extension(name, extension); });
}

Attachment attach_file(const std::filesystem::path& path) {
  return std::make_shared<AttachedFile>(AttachedFile{path, ArchiveCache().read(path)});
}

Look read_look(const JsonValue& saved, const std::function<Attachment(const std::string&)>& find) {
  Look look;
  for_each_effect(look, [&](const auto& effect, auto& group) {
    const std::optional<JsonValue> found = saved.find(effect.key);
    if (!found) return;
    const FieldReader fields(*found);
    describe_effect(fields, effect, group);
    if constexpr (requires { group.file; }) {
      if (const auto name = found->find("file")) group.file = find(name->text());
    }
  });
  return look;
}

void write_look(FieldWriter& fields, const Look& look,
                const std::function<std::string(const std::filesystem::path&)>& name_of) {
  for_each_effect(look, [&](const auto& effect, const auto& group) {
    fields.object(effect.key, [&](FieldWriter& saved) {
      describe_effect(saved, effect, group);
      if constexpr (requires { group.file; }) {
        if (group.file) saved.text("file", name_of(group.file->path));
      }
    });
  });
}

bool is_look_file(const std::filesystem::path& path) {
  return has_extension(path_to_text(path), kLookExtension);
}

Look load_look(const std::filesystem::path& path, Warnings& warnings) {
  const Bytes bytes = read_file(path);
  try {
    JsonText json(as_text(bytes));
    const JsonValue file = json.root();
    file.require("format").choice({&kLookFormat, 1});
    file.require("version").require_version_up_to(kLookVersion);
    FileSearch search(path.parent_path(), {}, {});
    const Look look = read_look(file, [&](const std::string& name) {
      const std::optional<FoundFile> found = search.find(name);
      if (!found) throw Error(tr_format("it needs {}; put that file beside it", printable(name)));
      return attach_file(found->path);
    });
    for (const std::string& warning : json.unread_keys())
      warnings.push_back(about_file(path.filename(), warning));
    return look;
  } catch (const Error& error) {
    throw Error(about_file(path, error.what()));
  }
}

Warnings save_look(const Project& project, const std::filesystem::path& path) {
  require_safe_output(path, OutputKind::kLook, project);
  // Whoever is given the look should not need a file that it does not use.
  Look look = project.picture.look;
  if (!look.picture.on) look.picture.file.reset();
  if (!look.lut.on) look.lut.file.reset();

  Warnings notes;
  FieldWriter fields;
  fields.text("format", std::string(kLookFormat));
  fields.number("version", kLookVersion, 1, kLookVersion);
  write_look(fields, look, [&](const std::filesystem::path& file) {
    notes.push_back(about_file(
        path.filename(), tr_format("if you pass it on, pass {} on with it", path_to_text(file.filename()))));
    return relative_name(file, path.parent_path());
  });
  if (const auto backup = save_json(path, fields.finish() + '\n')) notes.push_back(describe_backup(*backup));
  return notes;
}

}  // namespace odori
