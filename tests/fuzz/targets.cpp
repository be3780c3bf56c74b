#include "tests/fuzz/targets.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/code_page.h"
#include "base/files/file_io.h"
#include "formats/archive/pack.h"
#include "formats/archive/readmes.h"
#include "formats/bvh/bvh.h"
#include "formats/fbx/fbx.h"
#include "formats/gltf/gltf.h"
#include "formats/import/import_asset.h"
#include "formats/mmd/pmd.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "formats/mmd/vpd.h"
#include "formats/x/x.h"
#include "physics/settings/jiggle_file.h"
#include "player/animation/ik_settings_file.h"
#include "player/listening/timed_labels.h"
#include "player/media/dds.h"
#include "player/media/lut.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_file.h"
#include "player/runtime/viewpoint.h"
#include "tests/fuzz/numbers.h"
#include "tests/fuzz/playing.h"
#include "tests/support/avatar.h"
#include "tests/support/model_entries.h"
#include "tests/support/models.h"
#include "tests/support/pmm_writer.h"
#include "tests/support/samples.h"
#include "tests/support/skirt.h"
#include "tests/support/zips.h"

namespace odori::test {
namespace {

using Seeds = std::vector<Bytes>;

template <typename Value>
void require_finite(Value& value) {
  for (const float* number : numbers_of(value)) require(std::isfinite(*number), "what is read is finite");
}

Bytes in_utf16(std::string_view text) {
  return bytes_of(encode("\uFEFF" + std::string(text), CodePage::kUtf16Le));
}

template <Model (*kRead)(ByteView, Warnings&)>
void use_model(ByteView input) {
  Warnings warnings;
  Model model = kRead(input, warnings);
  require_finite(model);
  Model again;
  require(error_from([&] { again = read_pmx(write_pmx(model), warnings); }).empty(),
          "a model can be saved and read again");
  require(again.indices == model.indices && again.bodies == model.bodies,
          "a mended model needs no more mending");
}

template <Motion (*kRead)(ByteView, Warnings&)>
void use_motion(ByteView input) {
  Warnings warnings;
  Motion motion = kRead(input, warnings);
  require_finite(motion);
  require(last_frame(motion) <= kMaxFrame, "no key is past the limit");
  read_vmd(write_vmd(motion), warnings);
}

Seeds pmd_seeds() {
  Warnings lost;
  return {write_pmd(doll_model(), lost), write_pmd(kitchen_sink_model(), lost)};
}
Seeds pmx_seeds() { return {write_pmx(leg_model()), write_pmx(kitchen_sink_model())}; }
Seeds vmd_seeds() { return {write_vmd(sway_motion()), write_vmd(kitchen_sink_motion())}; }

Seeds vpd_seeds() {
  Warnings lost;
  const Bytes file = write_vpd(kitchen_sink_motion(), lost);
  return {file, in_utf16(decode(as_text(file), CodePage::kCp932))};
}

Seeds x_seeds() {
  return {bytes_of(kQuadX), binary_x(), compressed_x(as_bytes(kQuadX), "xof 0302tzip0064"),
          compressed_x(binary_x(), "xof 0303bzip0032")};
}

void use_dds(ByteView input) {
  const Image image = decode_dds(input);
  require(std::ssize(image.pixels) == int64_t{image.width} * image.height, "an image has all its pixels");
}

Seeds dds_seeds() {
  Seeds seeds;
  for (const char* code : {"", "DXT1", "DXT3", "DXT5"}) seeds.push_back(dds_file(code, Bytes(64, 0x5A)));
  Bytes numbered(64);
  numbered[0] = 71;
  seeds.push_back(dds_file("DX10", numbered));
  return seeds;
}

// The input is a whole archive, or lines: the name that a model has for its texture, its own name, and
// others' names.
void use_zip(ByteView input) {
  static const TemporaryFolder folder;
  const std::filesystem::path zip = folder.write("pack.zip", input);
  if (!looks_like_archive(input)) {
    std::istringstream lines{std::string(as_text(input))};
    Model model = scenery_model(1);
    std::getline(lines, model.textures.emplace_back());
    model.materials[0].texture = 0;
    std::vector<Zipped> files;
    for (std::string name; files.size() < 8 && std::getline(lines, name);)
      files.push_back({name, files.empty() ? write_pmx(model) : bytes_of("text")});
    write_zip(zip, files);
  }
  ArchiveCache archives;
  for (const std::filesystem::path& path : list_pack(zip, archives).assets) {
    require(path.lexically_normal().native().starts_with(zip.native()), "no name leads out of its zip");
    find_readmes(path);
    load_asset(path);
  }
}

Seeds zip_seeds() {
  const TemporaryFolder folder;
  const auto path =
      write_zip(folder.path() / "a.zip",
                {{"a/a.vmd", write_vmd({})}, {"b.x", binary_x()}, {"readme.txt", bytes_of("hi")}});
  const std::vector<Zipped> inner{{"b.x", binary_x()}};
  return {read_file(path),
          seven_zip_of(inner),
          rar4_of(inner),
          rar5_of(inner),
          zip_of({{"a.zip", zip_of(inner)}}),
          bytes_of("tex\\ガ.png\nモデル/a.pmx\nモデル/TEX/カ\u3099.png\n../readme.txt"),
          bytes_of("表\\顔.png\n" + encode("表/a.pmx\n表/表/顔.png\n説明.txt", CodePage::kCp932)),
          bytes_of("头发.png\n" + encode("模型.pmx\n头发.png", CodePage::kGbk))};
}

void pose_entry(const ModelEntry& entry, const SceneSettings& settings) {
  Scene scene({.models = {entry}}, settings, 1);
  scene.pose_at(1);
  for (const Transform& bone : scene.actors().front().pose().model_from_bone)
    require(std::isfinite(glm::length(bone.translation) + glm::length(bone.rotation)),
            "settings give a finite pose");
}

void use_swing_settings(ByteView input) {
  static const ModelEntry skirt = make_entry(asset_of(skirt_model({.chains = 4, .rows = 2})));
  const Model& model = skirt.prepared->model();
  const SwingSettingsText text = read_jiggle(as_text(input), model, *skirt.swing_settings);
  const std::string written = write_jiggle(text.settings, text.leftovers, model, *skirt.swing_settings);
  require(error_from([&] { read_jiggle(written, model, *skirt.swing_settings); }).empty(),
          "saved settings can be read");
  ModelEntry entry = skirt;
  entry.swing_settings = std::make_shared<SwingSettings>(text.settings);
  pose_entry(entry, {.physics = input.size() % 8 == 0 ? Physics::kAuto : Physics::kVerlet});
}

void use_rig(ByteView input) {
  static const ModelEntry leg = make_entry(asset_of(leg_model()), {asset_of(kitchen_sink_motion())});
  const SettingsText<IkSettings> text = read_ik_settings(as_text(input), leg.prepared->model());
  const std::string written = write_ik_settings(text.settings, text.leftovers, leg.prepared->model());
  require(error_from([&] { read_ik_settings(written, leg.prepared->model()); }).empty(),
          "saved settings can be read");
  ModelEntry entry = leg;
  entry.ik_settings = std::make_shared<IkSettings>(text.settings);
  pose_entry(entry, {.ik = {.solver = static_cast<IkSolver>(input.size() % 4)}});
}

// The two formats share all of their scanning.
void use_settings(ByteView input) {
  as_text(input).find("\"chains\"") == std::string_view::npos ? use_swing_settings(input) : use_rig(input);
}

Seeds settings_seeds() {
  return {bytes_of(kFirstJiggle), bytes_of(kFirstRig), bytes_of(encode(kFirstJiggle, CodePage::kCp932)),
          in_utf16(kFirstJiggle)};
}

void play_scene(const std::filesystem::path& path, const TemporaryFolder& folder) {
  const SavedScene saved = read_scene(path).scene;
  const std::filesystem::path copy = folder.write("show/b.odori", write_scene(saved, path));
  require(error_from([&] { read_scene(copy); }).empty(), "a saved scene can be read");
  Scene scene(saved.project, saved.project.settings, 1);
  scene.pose_at(1);
  for (const CameraMode mode : {CameraMode::kMotion, CameraMode::kFollow, CameraMode::kPath,
                                scene.last_frame() < 300 ? CameraMode::kAuto : CameraMode::kFree})
    scene.views(Viewpoint({mode}).aim(scene, 1, 1));
}

void use_scene(ByteView input) {
  static const TemporaryFolder folder;
  if (!std::filesystem::exists(folder.path() / "show")) write_first_scenes_files(folder);
  play_scene(folder.write("show/a.odori", input), folder);
}

void use_pmm(ByteView input) {
  Warnings warnings;
  Pmm project = read_pmm(input, warnings);
  require_finite(project.view);
  for (PmmObject& model : project.models) {
    static const Model doll = doll_model();
    if (lacks_track_names(model.motion)) name_tracks(doll, model.motion);
    require_finite(model.motion);
    require(last_frame(model.motion) <= kMaxFrame, "no key is past the limit");
    require(std::ranges::is_sorted(model.links, {}, &PmmLink::frame), "links are in order");
  }
}

Seeds pmm_seeds() { return {kitchen_sink_show(1).written(), kitchen_sink_show(2).written()}; }

// The input is one of MMD's projects, or else a file that lies beside one.
void use_project(ByteView input) {
  static const TemporaryFolder folder;
  if (!std::filesystem::exists(folder.path() / "show")) {
    folder.write("show/UserFile/Model/doll.pmx", write_pmx(doll_model()));
    folder.write("show/UserFile/Accessory/prop.x", binary_x());
  }
  if (looks_like_vac(input)) load_asset(folder.write("show/UserFile/Accessory/a.vac", input));
  static const Bytes usual = kitchen_sink_show(2).written();
  folder.write("show/a.emm", looks_like_pmm(input) ? as_bytes(kSampleEmm) : input);
  play_scene(folder.write("show/a.pmm", looks_like_pmm(input) ? input : usual), folder);
}

Seeds project_seeds() {
  return {kitchen_sink_show(1).written(), kitchen_sink_show(2).written(), bytes_of(kSampleEmm),
          bytes_of(kLeekVac)};
}

Seeds scene_seeds() {
  return {bytes_of(kFirstScene),
          bytes_of(R"({"format": "odori scene", "version": 1, "models": [{"file": "mic.pmx"}]})"),
          bytes_of(R"({"format": "odori scene", "version": 1, "models": [{"file": "mic.pmx", "scenery": false,
 "fixes": [{"from": 0, "to": 3, "fade": 2, "pose": [{"bone": "床", "move": [1, 0, 0]}]}],
 "face": {"blink": true, "lookAtCamera": true, "lips": {"source": "a", "seconds": 1, "vowels": [{"vowel": "a", "from": 0, "to": 1}]}}}],
 "camerawork": {"shots": [{"start": 0, "dancer": 0, "from": {"span": 0.3}}, {"start": 9}], "keys": [{"frame": 0}, {"frame": 9, "eye": [5, 5, 5]}]}})")};
}

// The input is a look, or else a LUT.
void use_look(ByteView input) {
  static const TemporaryFolder folder;
  if (as_text(input).starts_with('{')) {
    Warnings warnings;
    load_look(folder.write("a.look", input), warnings);
    return;
  }
  const Lut lut = read_lut(input);
  require(std::ssize(lut.colours) == int64_t{lut.side} * lut.side * lut.side, "a LUT has all its colours");
}

Seeds look_seeds() {
  return {bytes_of(kFirstLook), bytes_of(cube_text(2, [](glm::vec3 colour) { return colour; })),
          bytes_of("LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 2\n0 0 0\n1 1 1")};
}

void use_labels(ByteView input) {
  const Lips lips = read_timed_labels(as_text(input));
  require(std::ranges::is_sorted(lips.syllables, {}, &Syllable::end), "syllables are in order");
  for (const float weight : vowel_weights(lips.syllables, 1))
    require(weight >= 0 && weight <= 1, "a mouth opens no more than fully");
}

Seeds label_seeds() {
  return {bytes_of("0 5000000 x^k-a+o=N\n5000000 20000000 o"), bytes_of("0.5\t1\tかー\n1\t1.25\tー")};
}

// Mutated bytes seldom make an awkward number, so the input can also ask for them.
struct PlayHeader {
  struct Spoiling {
    uint16_t number;
    uint16_t awkward;
  };

  uint8_t ways;
  uint8_t spoilings;
  std::array<Spoiling, 8> all_spoilings;
};

// The header is followed by a model, and that by a motion.
void use_for_play(ByteView input) {
  ByteReader in(input);
  const auto header = in.read<PlayHeader>();
  const ByteView files = in.take(in.bytes_left());
  const size_t split = std::min(as_text(files).rfind("Vocaloid Motion"), files.size());
  Warnings warnings;
  Model model = (looks_like_pmd(files) ? read_pmd : read_pmx)(files.first(split), warnings);
  Motion motion = read_vmd(files.subspan(split), warnings);

  std::vector<float*> numbers = numbers_of(model);
  std::ranges::copy(numbers_of(motion), std::back_inserter(numbers));
  for (size_t index = 0; !numbers.empty() && index < header.spoilings % (header.all_spoilings.size() + 1);
       ++index) {
    const auto [number, awkward] = header.all_spoilings[index];
    *numbers[number % numbers.size()] = kAwkwardNumbers[awkward % kAwkwardNumbers.size()];
  }
  play_and_check(read_pmx(write_pmx(model), warnings), read_vmd(write_vmd(motion), warnings), header.ways);
}

Seeds play_seeds() {
  Seeds seeds;
  for (const Bytes& model : {write_pmx(kitchen_sink_model()), pmd_seeds().front(),
                             write_pmx(bodiless_model()), write_pmx(skirt_model({.chains = 3, .rows = 2}))}) {
    for (const uint8_t ways : {0x01, 0x57, 0xAA, 0xFC}) {
      ByteWriter out;
      out.write(PlayHeader{ways, static_cast<uint8_t>(seeds.size())});
      out.write_bytes(model);
      out.write_bytes(write_vmd(kitchen_sink_motion()));
      seeds.push_back(out.finish());
    }
  }
  return seeds;
}

// As a model, if it is one, and with its first clip.
template <ImportReader kRead>
void use_imported(ByteView input) {
  Warnings warnings;
  const ImportedAsset asset =
      import_asset(kRead(
                       input, [](std::string_view /*path*/) { return std::nullopt; }, warnings),
                   "", {});
  const auto* model = std::get_if<std::shared_ptr<ModelAsset>>(&asset);
  const MotionPointer clip = model ? (*model)->first_clip : std::get<MotionPointer>(asset);
  static const Bytes dancer = avatar().as_glb();
  static const Model body = std::get<0>(import_asset(read_gltf(dancer, {}, warnings), "", {}))->model;
  play_and_check(model ? (*model)->model : body, clip ? clip->motion : kitchen_sink_motion(),
                 static_cast<uint8_t>(input.size() & 0x33));
}

Seeds gltf_seeds() {
  Gltf animated = avatar({.format = AvatarFormat::kPlainGltf, .has_rest_rotations = true});
  animated.add_exercise(avatar_skeleton(), "squat", 3);
  return {bytes_of(triangle_gltf().as_text()), avatar().as_glb(),
          avatar({.format = AvatarFormat::kVrm0}).as_glb(), animated.as_glb(),
          vrma_of(Performer(kMixamoNaming), 3).as_glb()};
}

Seeds fbx_seeds() {
  const Performer performer(kMixamoNaming);
  return {write_fbx(performer, {.frames = 2}),
          write_fbx(performer, {.version = 7400, .has_mesh = false, .frames = 2}),
          write_fbx(performer, {.is_text = true, .frames = 2})};
}

Seeds bvh_seeds() {
  Performer performer(kMixamoNaming);
  const std::string plain = write_bvh(performer, {.frames = 4, .rate = 5});
  performer.lay_bones_along_x();
  return {
      bytes_of(plain), in_utf16(plain),
      bytes_of(write_bvh(
          performer, {.frames = 4, .rate = 5, .mixes_rotation_orders = true, .places_every_joint = true}))};
}

constexpr auto kTargets = std::to_array<FuzzTarget>({{"pmd", use_model<read_pmd>, pmd_seeds},
                                                     {"pmx", use_model<read_pmx>, pmx_seeds},
                                                     {"vmd", use_motion<read_vmd>, vmd_seeds},
                                                     {"vpd", use_motion<read_vpd>, vpd_seeds},
                                                     {"x", use_model<read_x>, x_seeds},
                                                     {"gltf", use_imported<read_gltf>, gltf_seeds},
                                                     {"fbx", use_imported<read_fbx>, fbx_seeds},
                                                     {"bvh", use_imported<read_bvh>, bvh_seeds},
                                                     {"dds", use_dds, dds_seeds},
                                                     {"zip", use_zip, zip_seeds},
                                                     {"settings", use_settings, settings_seeds},
                                                     {"scene", use_scene, scene_seeds},
                                                     {"pmm", use_pmm, pmm_seeds},
                                                     {"project", use_project, project_seeds},
                                                     {"look", use_look, look_seeds},
                                                     {"labels", use_labels, label_seeds},
                                                     {"play", use_for_play, play_seeds}});

}  // namespace

void FuzzTarget::try_input(ByteView input) const {
  error_from([&] { use(input); });
}

std::span<const FuzzTarget> fuzz_targets() { return kTargets; }

}  // namespace odori::test
