#include "base/limits.h"

#include <fmt/format.h>

#include "base/translation.h"

namespace odori {

std::string describe_excess(const Limit& limit, uint64_t count) {
  return tr_format("{} {} are over the limit of {}", count, tr(limit.counted), limit.most);
}

void require_within(const Limit& limit, uint64_t count, std::string_view section) {
  if (count <= limit.most) return;
  throw OverLimit(
      fmt::format("{}{}{}", tr(section), section.empty() ? "" : ": ", describe_excess(limit, count)));
}

}  // namespace odori
