#include "player/analysis/report.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/base64.h"
#include "base/text.h"
#include "player/analysis/figure_display.h"
#include "player/analysis/verdict.h"

namespace odori {
namespace {

constexpr std::string_view kStyle = R"(
body{font:16px/1.45 system-ui,sans-serif;color:#23242c;background:#fff;max-width:66rem;margin:2rem auto;padding:0 1rem}
h1{margin-bottom:0}h2{margin-top:2.2rem}p,dd,figcaption{color:#555866}
.scroll{overflow-x:auto}table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}
th,td{padding:.25rem .5rem;text-align:right;border-bottom:1px solid #e2e3ea}th:first-child{text-align:left}
tbody th{font-weight:400}tbody tr:first-child>*{font-weight:700}
dl{display:grid;grid-template-columns:auto 1fr;gap:.1rem 1rem}dd{margin:0}
.side0{color:#a85505}.side1{color:#1a62c0}.both{color:#555866}
.grid{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(27rem,100%),1fr));gap:1rem}
figure{margin:0}img,svg{width:100%;display:block;border-radius:.4rem}svg{background:#f5f6f9}
polyline{fill:none;stroke:currentColor;stroke-width:1.1;stroke-linejoin:round;opacity:.85}
text{font-size:11px;fill:#555866}summary{cursor:pointer;font-weight:600;padding:.4rem 0}
)";

std::string escape(std::string_view text) {
  std::string html;
  for (const char c : printable(text)) {
    const bool is_markup = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return html;
}

template <typename Write>
std::string for_each_measure(Write write, size_t first = 0, size_t end = kMeasures.size()) {
  std::string html;
  for (size_t index = first; index < end; ++index)
    html += write(static_cast<Measure>(index), kMeasures[index]);
  return html;
}

// Of the measures from `first` up to `end`, with what each means.
std::string table_of(const Comparison& comparison, size_t first, size_t end) {
  const auto row_of = [&](const PartComparison& part) {
    const auto cells = [&](Measure measure, const MeasureName&) {
      std::string html;
      for (size_t side = 0; side < sides_of(measure); ++side)
        html += fmt::format("<td>{}</td>", format_figure(measure, part.figure(side, measure).value));
      return html;
    };
    return fmt::format("<tr><th>{}</th>{}</tr>\n", escape(part.name), for_each_measure(cells, first, end));
  };
  const auto title = [](Measure measure, const MeasureName& name) {
    return fmt::format(R"(<th colspan="{}">{}, {}</th>)", sides_of(measure), name.title, name.unit);
  };
  const auto sides = [&](Measure measure, const MeasureName&) -> std::string {
    if (sides_of(measure) == 1) return "<th></th>";
    return fmt::format(R"(<th class="side0">{}</th><th class="side1">{}</th>)",
                       title_of(comparison.compare_sides[0]), title_of(comparison.compare_sides[1]));
  };
  const auto meaning = [](Measure, const MeasureName& name) {
    return fmt::format("<dt>{}</dt><dd>{}</dd>", name.title, escape(name.meaning));
  };

  std::string rows = row_of(comparison.whole);
  for (const PartComparison& part : comparison.parts) rows += row_of(part);
  return fmt::format(
      R"(<div class="scroll"><table><thead><tr><th>Part</th>{}</tr><tr><th></th>{}</tr></thead>)"
      "\n<tbody>{}</tbody></table></div>\n<dl>{}</dl>\n",
      for_each_measure(title, first, end), for_each_measure(sides, first, end), rows,
      for_each_measure(meaning, first, end));
}

std::string verdicts_of(const Comparison& comparison) {
  std::string html;
  const auto add = [&](const PartComparison& part) {
    html +=
        fmt::format("<dt>{}</dt><dd>{}</dd>\n", escape(part.name), escape(judge(comparison, part).sentence));
  };
  add(comparison.whole);
  std::ranges::for_each(comparison.parts, add);
  return "<h2>Verdict</h2>\n<dl>" + html + "</dl>\n";
}

std::string plot_of(const Comparison& comparison, const PartComparison& part, Measure measure,
                    const MeasureName& name) {
  constexpr size_t kPoints = 240;
  const float top = plot_ceiling(part, measure);
  std::string lines;
  for (size_t side = 0; side < sides_of(measure); ++side) {
    const std::vector<float>& values = part.figure(side, measure).by_frame;
    lines += fmt::format(R"(<polyline class="{}" points=")",
                         sides_of(measure) == 1 ? "both" : fmt::format("side{}", side));
    for (size_t index = 0; index < kPoints; ++index)
      lines += fmt::format("{},{:.1f} ", 2 * index + 10,
                           104 - 84 * std::min(peak_of(values, index, kPoints) / top, 1.0f));
    lines += R"("/>)";
  }
  return fmt::format(
      R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 500 124" role="img" aria-label="{0} by frame">{1})"
      R"(<text x="10" y="14">{2} {3}</text><text x="10" y="119">frame {4}</text>)"
      R"(<text x="490" y="119" text-anchor="end">{5}</text></svg></figure>)"
      "\n",
      name.title, lines, format_figure(measure, top), name.unit, comparison.frames.first,
      comparison.frames.last);
}

std::string plots_of(const Comparison& comparison, const PartComparison& part) {
  return fmt::format("<details{}><summary>{}</summary><div class=\"grid\">\n{}</div></details>\n",
                     &part == &comparison.whole ? " open" : "", escape(part.name),
                     for_each_measure([&](Measure measure, const MeasureName& name) {
                       return plot_of(comparison, part, measure, name);
                     }));
}

}  // namespace

std::vector<ReportPicture> choose_pictures(const Comparison& comparison) {
  constexpr int kEachSide = 3;
  const std::vector<float>& apart = comparison.whole.figure(0, Measure::kDistance).by_frame;
  const auto furthest = std::ranges::max_element(apart);
  std::vector<ReportPicture> pictures{
      {static_cast<Frame>(comparison.frames.first + (furthest - apart.begin())),
       fmt::format("the two sides are furthest apart, by {:.1f} units", *furthest)}};
  for (const Marker& marker : comparison.markers) {
    if (marker.rank < kEachSide)
      pictures.push_back(
          {marker.frame,
           fmt::format("{}: {}", title_of(comparison.compare_sides[marker.side]), describe(marker)),
           marker.camera});
  }
  std::ranges::stable_sort(pictures, {}, &ReportPicture::frame);
  return pictures;
}

std::string write_report(const Comparison& comparison, std::string_view subject,
                         std::span<const ReportPicture> pictures) {
  const std::string_view first = title_of(comparison.compare_sides[0]);
  const std::string_view second = title_of(comparison.compare_sides[1]);
  std::string html = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
      "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\"><link rel=\"icon\" "
      "href=\"data:,\">\n"
      "<title>{0} against {1}: {2}</title><style>{3}</style></head><body>\n"
      "<h1><span class=\"side0\">{0}</span> against <span class=\"side1\">{1}</span></h1>\n<p>{2}, frames "
      "{4} to {5}</p>\n",
      first, second, escape(subject), kStyle, comparison.frames.first, comparison.frames.last);
  for (const std::string& warning : comparison.warnings)
    html += fmt::format("<p>Warning: {}</p>\n", escape(warning));
  html += table_of(comparison, 0, kVisibleFaultCount) + verdicts_of(comparison);
  if (!pictures.empty())
    html += "<h2>The worst frames</h2>\n<p>Red lines show where something goes through hair or cloth.</p>\n";
  html += "<div class=\"grid\">\n";
  for (const ReportPicture& picture : pictures) {
    html += fmt::format(
        "<figure><img alt=\"Frame {0}\" src=\"data:image/png;base64,{1}\"><figcaption>Frame {0}. "
        "{2}</figcaption></figure>\n",
        picture.frame, to_base64(picture.png), escape(picture.caption));
  }
  html += "</div>\n<h2>More figures</h2>\n" + table_of(comparison, kVisibleFaultCount, kMeasures.size());
  html += "<h2>Through the dance</h2>\n" + plots_of(comparison, comparison.whole);
  for (const PartComparison& part : comparison.parts) html += plots_of(comparison, part);
  return html + "</body></html>\n";
}

}  // namespace odori
