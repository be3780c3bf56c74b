#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <glm/vec2.hpp>

#include "base/setting.h"
#include "formats/model/motion.h"

namespace odori {

inline constexpr glm::ivec2 kUsualExportSize{1920, 1080};

// The first three are in the order of VideoKind.
enum class ExportFormat : uint8_t { kMp4, kWebm, kGif, kPng };
inline constexpr std::array<std::string_view, 4> kExportFormatWords{"mp4", "webm", "gif", "png"};
inline constexpr std::array<const char*, 4> kExportFormatLabels{"MP4", "WebM", "GIF", N_("PNG pictures")};

enum class ExportQuality : uint8_t { kSmall, kHigh, kBest };
inline constexpr std::array<std::string_view, 3> kExportQualityWords{"small", "high", "best"};
inline constexpr std::array<const char*, 3> kExportQualityLabels{N_("Small file"), N_("High"), N_("Best")};

// Each member but the frames has a row in the table below, which says what it is for.
struct ExportSettings {
  ExportFormat format = ExportFormat::kMp4;  // Only for the window. A command goes by the name of its output.
  // Until it is set, the window suggests 1920x1080 and a command uses 1280x720.
  std::optional<glm::ivec2> size;
  std::optional<double> fps;  // Until it is set, it depends on the format.
  int supersampling = 1;
  int shutter_samples = 1;
  int hold = 1;
  bool is_transparent = false;
  ExportQuality quality = ExportQuality::kHigh;
  float fade_in = 0;
  float fade_out = 0;
  std::optional<FrameRange> frames;  // Until they are set, it is the whole dance.

  bool operator==(const ExportSettings&) const = default;
};

inline constexpr std::tuple kExportSettings{
    Setting{&ExportSettings::format, OneOf{kExportFormatWords, kExportFormatLabels}, "format", nullptr,
            N_("Format"), N_("Video sites take MP4. The others can be transparent")},
    Setting{&ExportSettings::size, PixelSize{}, "size", "size", N_("Size"),
            N_("Width and height, in pixels")},
    Setting{&ExportSettings::fps, NumberRange{0.01, 1000, "%g"}, "fps", "fps", N_("Frame rate"),
            N_("Pictures a second. The usual rate is 60 for a video, 25 for a GIF and 30 for PNG pictures")},
    Setting{&ExportSettings::quality, OneOf{kExportQualityWords, kExportQualityLabels}, "quality", "quality",
            N_("Quality"), N_("Of an MP4 or a WebM. High is enough for video sites")},
    Setting{&ExportSettings::supersampling,
            NumberRange{.least = 1, .most = 4, .format = "%dx", .least_is_off = true}, "supersample",
            "supersample", N_("Supersampling"),
            N_("Draw this many times as large, and shrink. Smoother, and much slower")},
    Setting{&ExportSettings::shutter_samples,
            NumberRange{.least = 1, .most = 32, .format = "%d", .least_is_off = true}, "motionBlur",
            "motion-blur", N_("Motion blur"),
            N_("Blend this many moments into each picture. That many times slower")},
    Setting{&ExportSettings::hold, NumberRange{.least = 1, .most = 30, .format = "%d", .least_is_off = true},
            "hold", "hold", N_("Hold poses"),
            N_("Keep each pose for this many frames. 2 or 3 looks like anime")},
    Setting{&ExportSettings::fade_in, NumberRange{.most = 10, .format = "%.1f s", .least_is_off = true},
            "fadeIn", "fade-in", N_("Fade in"), N_("Seconds for the picture and the sound to come up")},
    Setting{&ExportSettings::fade_out, NumberRange{.most = 10, .format = "%.1f s", .least_is_off = true},
            "fadeOut", "fade-out", N_("Fade out"), N_("Seconds for the picture and the sound to go down")},
    Setting{&ExportSettings::is_transparent, Toggle{}, "transparent", "transparent",
            N_("Transparent background"), N_("Leave the background out of the export")},
};

}  // namespace odori
