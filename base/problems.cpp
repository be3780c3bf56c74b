#include "base/problems.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"

namespace odori {

std::string describe_failure(const std::exception& failure) {
  return dynamic_cast<const std::bad_alloc*>(&failure) ? "there is not enough memory" : failure.what();
}

std::string about_file(const std::filesystem::path& path, std::string_view message) {
  return printable(fmt::format("{}: {}", path_to_text(path), message));
}

std::string describe_item(std::string_view kind, int64_t index, std::string_view name) {
  if (name.empty()) return fmt::format("{} {}", kind, index);
  return fmt::format("{} {} \"{}\"", kind, index, printable(name));
}

std::string list_some(const std::vector<std::string>& names, size_t most) {
  std::string list;
  for (size_t index = 0; index < std::min(most, names.size()); ++index) {
    list += (index == 0 ? "" : ", ") + printable(names[index]);
  }
  if (names.size() > most) list += fmt::format(" and {} more", names.size() - most);
  return list;
}

void RepairLog::add(std::string_view item, std::string_view fault, std::string_view detail) {
  constexpr size_t kExamples = 4;
  auto found = std::ranges::find(faults_, fault, &Fault::text);
  if (found == faults_.end()) found = faults_.insert(found, {.text = std::string(fault)});
  if (++found->count > kExamples) return;
  found->examples.push_back(detail.empty() ? std::string(item) : fmt::format("{} ({})", item, detail));
}

void RepairLog::append_to(Warnings& warnings) const {
  for (const Fault& fault : faults_) {
    const size_t unnamed = fault.count - fault.examples.size();
    warnings.push_back(fmt::format("{}{}: {}", list_some(fault.examples, fault.examples.size()),
                                   unnamed > 0 ? fmt::format(" and {} more", unnamed) : "", fault.text));
  }
}

}  // namespace odori
