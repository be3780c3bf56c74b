#pragma once

#include "player/export/export_plan.h"

namespace odori {

// Stands for all that an export's pictures depend on, down to the files that the project uses. It is empty
// while the project holds something that no scene file would, such as a cure that is being tried.
std::string fingerprint_of_export(const Project& project, const ExportPlan& plan, const FrameList& frames);

}  // namespace odori
