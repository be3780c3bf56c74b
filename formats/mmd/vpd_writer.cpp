#include <fmt/format.h>

#include "base/code_page.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/mmd/vpd.h"

namespace odori {
namespace {

bool fits_in_vpd(const std::string& name) {
  return !name.empty() && name == trim(printable(name)) && name.find("//") == std::string::npos &&
         encode_exactly(name, CodePage::kCp932);
}

}  // namespace

Bytes write_vpd(const Motion& pose, Warnings& warnings) {
  std::vector<std::string> left_out;
  const auto is_written = [&](const auto& track) {
    if (!fits_in_vpd(track.name)) left_out.push_back(track.name);
    return fits_in_vpd(track.name) && !track.keys.empty();
  };
  std::string blocks;
  int bones = 0;
  for (const Track<BoneKey>& track : pose.bones) {
    if (!is_written(track)) continue;
    const auto& [q, t] = track.keys.front().value;
    blocks += fmt::format(
        "Bone{}{{{}\r\n  {:.6f},{:.6f},{:.6f};\t\t\t\t// trans x,y,z\r\n"
        "  {:.6f},{:.6f},{:.6f},{:.6f};\t\t// Quaternion x,y,z,w\r\n}}\r\n\r\n",
        bones++, track.name, t.x, t.y, t.z, q.x, q.y, q.z, q.w);
  }
  for (int morphs = 0; const Track<MorphKey>& track : pose.morphs) {
    if (is_written(track))
      blocks += fmt::format("Morph{}{{{}\r\n  {:.6f};\r\n}}\r\n\r\n", morphs++, track.name,
                            track.keys.front().weight);
  }
  if (!left_out.empty())
    warnings.push_back(tr_format("a VPD cannot name {}; left out", list_some(left_out, 6)));

  const bool has_plain_name = fits_in_vpd(pose.model_name) && pose.model_name.find(';') == std::string::npos;
  const std::string text = encode(fmt::format("Vocaloid Pose Data file\r\n\r\n{}.osm;\t\t// "
                                              "親ファイル名\r\n{};\t\t\t\t// 総ポーズボーン数\r\n\r\n{}",
                                              has_plain_name ? pose.model_name : "model", bones, blocks),
                                  CodePage::kCp932);
  return {text.begin(), text.end()};
}

}  // namespace odori
