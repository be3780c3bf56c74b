#include "base/problems.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "base/translation.h"

namespace odori {

std::string describe_failure(const std::exception& failure) {
  return dynamic_cast<const std::bad_alloc*>(&failure) ? tr("there is not enough memory") : failure.what();
}

std::string describe_system_error(const std::error_code& error) {
  static constexpr auto kUsual = std::to_array<std::pair<std::errc, const char*>>({
      {std::errc::no_such_file_or_directory, N_("No such file or directory")},
      {std::errc::permission_denied, N_("Permission denied")},
      {std::errc::operation_not_permitted, N_("Operation not permitted")},
      {std::errc::no_space_on_device, N_("No space left on device")},
      {std::errc::read_only_file_system, N_("Read-only file system")},
      {std::errc::is_a_directory, N_("Is a directory")},
      {std::errc::not_a_directory, N_("Not a directory")},
      {std::errc::file_exists, N_("File exists")},
      {std::errc::filename_too_long, N_("File name too long")},
  });
  // Windows maps many errors to each of these, and its own words say more.
  for (const auto& [code, words] : kUsual) {
    if (error == code && error.message() == words) return tr(words);
  }
  return error.message();
}

std::string about_file(const std::filesystem::path& path, std::string_view message) {
  return printable(fmt::format("{}: {}", path_to_text(path), message));
}

std::string describe_item(std::string_view kind, int64_t index, std::string_view name) {
  if (name.empty()) return fmt::format("{} {}", tr(kind), index);
  return fmt::format("{} {} \"{}\"", tr(kind), index, printable(name));
}

std::string list_some(const std::vector<std::string>& names, size_t most) {
  std::string list;
  for (size_t index = 0; index < std::min(most, names.size()); ++index) {
    list += (index == 0 ? "" : ", ") + printable(names[index]);
  }
  return names.size() > most ? tr_format("{} and {} more", list, names.size() - most) : list;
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
    const std::string named = list_some(fault.examples, fault.examples.size());
    warnings.push_back(
        fmt::format("{}: {}", unnamed > 0 ? tr_format("{} and {} more", named, unnamed) : named, fault.text));
  }
}

}  // namespace odori
