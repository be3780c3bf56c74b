#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <glm/vec2.hpp>

#include "base/setting.h"

namespace odori {

// The first three are in the order of VideoKind.
enum class ExportFormat : uint8_t { kMp4, kWebm, kGif, kPng };
inline constexpr std::array<std::string_view, 4> kExportFormatWords{"mp4", "webm", "gif", "png"};
inline constexpr std::array<const char*, 4> kExportFormatLabels{"MP4", "WebM", "GIF", N_("PNG pictures")};

// Each member has a row in the table below, which says what it is for.
struct ExportSettings {
  ExportFormat format = ExportFormat::kMp4;  // Only for the window. A command goes by the name of its output.
  std::optional<glm::ivec2>
      size;                   // Until it is set, the window suggests 1920x1080 and a command uses 1280x720.
  std::optional<double> fps;  // Until it is set, it depends on the format.
  int supersampling = 1;
  int shutter_samples = 1;
  int hold = 1;
  bool is_transparent = false;

  bool operator==(const ExportSettings&) const = default;
};

inline constexpr std::tuple kExportSettings{
    Setting{&ExportSettings::format, OneOf{kExportFormatWords, kExportFormatLabels}, "format", nullptr,
            N_("Format"), N_("Video sites take MP4. The others can be transparent")},
    Setting{&ExportSettings::size, PixelSize{}, "size", "size", N_("Size"),
            N_("Width and height, in pixels")},
    Setting{&ExportSettings::fps, NumberRange{0.01, 1000, "%g"}, "fps", "fps", N_("Frame rate"),
            N_("Pictures a second. The usual rate is 60 for a video, 25 for a GIF and 30 for PNG pictures")},
    Setting{&ExportSettings::supersampling, NumberRange{1, 4, "%d"}, "supersample", "supersample",
            N_("Supersampling"), N_("Draw this many times as large, and shrink. Smoother, and much slower")},
    Setting{&ExportSettings::shutter_samples, NumberRange{1, 32, "%d"}, "motionBlur", "motion-blur",
            N_("Motion blur"), N_("Blend this many moments into each picture. That many times slower")},
    Setting{&ExportSettings::hold, NumberRange{1, 30, "%d"}, "hold", "hold", N_("Hold"),
            N_("Keep each pose for this many frames. 2 or 3 looks like anime")},
    Setting{&ExportSettings::is_transparent, Toggle{}, "transparent", "transparent",
            N_("Transparent background"), N_("Leave the background out of the export")},
};

}  // namespace odori
