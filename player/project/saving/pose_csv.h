// The tables that `odori pose` prints. Each function appends whole lines to `csv`.
#pragma once

#include <string>
#include <string_view>

#include "formats/model/motion.h"
#include "player/animation/pose.h"

namespace odori {

inline constexpr std::string_view kBoneCsvHeader = "frame,bone,x,y,z,qx,qy,qz,qw\n";
inline constexpr std::string_view kMorphCsvHeader = "frame,morph,weight\n";
inline constexpr std::string_view kCameraCsvHeader = "frame,distance,x,y,z,rx,ry,rz,fov\n";

// Quoted where CSV needs it. Text that a spreadsheet would run as a formula gets an apostrophe first.
std::string csv_field(std::string_view text);

void append_bone_rows(Frame frame, const Model& model, const Pose& pose, std::string& csv);
void append_morph_rows(Frame frame, const Model& model, const Pose& pose, std::string& csv);
void append_camera_row(Frame frame, const Camera& camera, std::string& csv);

}  // namespace odori
