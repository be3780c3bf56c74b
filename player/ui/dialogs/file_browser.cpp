#include "player/ui/dialogs/file_browser.h"

#include <algorithm>
#include <cstdlib>

#include "base/os/files.h"
#include "base/os/places.h"
#include "base/text.h"
#include "formats/archive/archive.h"
#include "formats/format_table.h"
#include "formats/mmd/pmm.h"
#include "player/media/video.h"
#include "player/project/saving/look_file.h"
#include "player/project/saving/scene_file.h"
#include "player/ui/app/gui.h"
#include "player/ui/widgets/theme.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

// What the extension suggests, or nothing. Opening goes by content.
std::string_view kind_by_extension(std::string_view name, std::string_view saved) {
  if (!saved.empty() && !has_extension(name, saved)) return "";
  if (saved == ".png") return tr("picture");
  if (!saved.empty() && video_kind_of(path_from_text(name))) return tr("video");
  for (const SettingsNames& names : kSettingsKinds) {
    if (has_extension(name, names.extension)) return tr(names.title);
  }
  if (has_extension(name, kLookExtension)) return tr("look");
  if (has_extension(name, kSceneExtension)) return tr("scene");
  if (has_extension(name, kProjectExtension)) return tr("project");
  if (has_archive_extension(name)) return tr("archive");
  if (has_extension(name, ".mp4")) return tr("sound");
  const Format* format = format_by_extension(name);
  return format ? std::array{tr("model"), tr("accessory"), tr("motion"), tr("pose"),
                             tr("sound")}[static_cast<size_t>(format->kind)]
                : "";
}

// The same for a dialog that asks for one kind of file.
std::string_view listed_kind_by_extension(std::string_view name, FileBrowser::Listed listed) {
  if (listed == FileBrowser::Listed::kVoices) {
    if (has_extension(name, ".lab") || has_extension(name, ".txt")) return tr("labels");
    return kind_by_extension(name, "") == tr("sound") ? tr("sound") : "";
  }
  if (listed == FileBrowser::Listed::kLooks) return has_extension(name, kLookExtension) ? tr("look") : "";
  if (listed == FileBrowser::Listed::kLuts && has_extension(name, kCubeExtension)) return tr("LUT");
  return has_picture_extension(name) ? tr("picture") : "";
}

// As a shell or a file manager writes it: perhaps in quotes, or from the home folder.
std::filesystem::path typed_path(std::string_view text) {
  text = trim(text);
  if (text.size() >= 2 && text.front() == text.back() && (text.front() == '"' || text.front() == '\'')) {
    text = text.substr(1, text.size() - 2);
  }
  if (!home_folder().empty() && (text == "~" || text.starts_with("~/")))
    return home_folder() += path_from_text(text.substr(1));
  return path_from_text(text);
}

}  // namespace

void FileBrowser::ask_to_open(const char* title, std::function<void(const Paths&)> then, Listed listed) {
  listed_ = listed;
  show(title, std::nullopt, std::move(then));
}

void FileBrowser::ask_to_save(const char* title, std::string_view extension,
                              std::function<void(const std::filesystem::path&)> then) {
  listed_ = Listed::kSceneFiles;
  show(title, extension, [then = std::move(then)](const Paths& paths) { then(paths.front()); });
}

void FileBrowser::suggest_name(std::string_view name) {
  typed_ = {};
  if (name.size() < typed_.size()) std::ranges::copy(name, typed_.begin());
}

void FileBrowser::show(const char* title, std::optional<std::string_view> saved_as,
                       std::function<void(const Paths&)> then) {
  title_ = title;
  saved_as_ = saved_as;
  then_ = std::move(then);
  draw_row_ = nullptr;
  open_ = true;
  home_ = home_folder();
  drives_ = drives();
  std::error_code absent;
  enter(std::filesystem::is_directory(folder_, absent) ? folder_ : ".");
}

void FileBrowser::enter(const std::filesystem::path& folder) {
  std::error_code error;
  folder_ = real_path(folder);
  folder_text_ = printable(path_to_text(folder_));
  entries_.clear();
  for (std::filesystem::directory_iterator found(folder_, error), end; !error && found != end;
       found.increment(error)) {
    const std::string name = printable(path_to_text(found->path().filename()));
    std::error_code broken_link;
    const bool is_folder = found->is_directory(broken_link);
    std::string_view kind;
    if (!is_folder)
      kind = listed_ == Listed::kSceneFiles ? kind_by_extension(name, saved_as_.value_or(""))
                                            : listed_kind_by_extension(name, listed_);
    if (!all_files_ && (name.starts_with('.') || (!is_folder && kind.empty()))) continue;
    entries_.push_back({found->path(), {is_folder ? name + "/" : name, std::string(kind)}, is_folder});
  }
  std::ranges::sort(entries_, {}, [](const Entry& entry) {
    return std::pair(!entry.is_folder, fold_file_name(entry.label.name));
  });
  problem_ = error ? tr_format("This folder cannot be read: {}", describe_system_error(error)) : "";
  about_to_replace_.clear();
  typed_ = {};
  focus_name_ = true;
}

// Returns true if the user chooses the folder itself.
bool FileBrowser::draw_location() {
  if (button("Up")) enter(folder_.parent_path());
  if (!home_.empty()) {
    ImGui::SameLine();
    if (button("Home folder")) enter(home_);
  }
  for (const std::filesystem::path& drive : drives_) {
    ImGui::SameLine();
    if (ImGui::Button(path_to_text(drive.root_name()).c_str())) enter(drive);
  }
  bool takes_folder = false;
  if (!saved_as_) {
    ImGui::SameLine();
    takes_folder = button("Open this folder");
  }
  ImGui::SameLine();
  wrapped_text(folder_text_);
  return takes_folder;
}

void FileBrowser::choose(Entry& entry, bool besides_others) {
  for (Entry& other : entries_) other.chosen = other.chosen && besides_others;
  entry.chosen = !entry.chosen;
  typed_ = {};
}

// Returns true on a double click.
bool FileBrowser::draw_entries() {
  bool double_clicked = false;
  const float footer = (problem_.empty() ? 2.0f : 3.0f) * ImGui::GetFrameHeightWithSpacing();
  ImGui::PushID(folder_text_.c_str());  // Each folder keeps its own scrolling.
  ImGui::BeginChild("entries", {0, -footer}, true);
  for (Entry& entry : entries_) {
    ImGui::PushID(&entry);
    if (selectable_label(entry.label, entry.chosen)) {
      double_clicked = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
      choose(entry, ImGui::GetIO().KeyCtrl && !double_clicked && !saved_as_);
    }
    ImGui::PopID();
  }
  if (entries_.empty()) faint_text(tr("There is nothing to choose in this folder."));
  ImGui::EndChild();
  ImGui::PopID();
  return double_clicked;
}

// Returns true if the user confirms.
bool FileBrowser::draw_buttons() {
  const bool saving = saved_as_.has_value();
  if (!problem_.empty()) {
    ImGui::PushStyleColor(ImGuiCol_Text, kWarningColour);
    plain_text(problem_);
    ImGui::PopStyleColor();
  }
  if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-FLT_MIN);
  Gui::need_glyphs(typed_.data());
  bool confirmed = ImGui::InputTextWithHint(
      "##name", saving ? tr("Name of the file") : tr("Type a path, or Ctrl+click several files"),
      typed_.data(), typed_.size(), ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
  name_item("name");
  if (checkbox("Show all files", all_files_)) enter(folder_);
  const ImVec2 size{em(5), 0};
  ImGui::SameLine(ImGui::GetContentRegionMax().x - 2 * size.x - ImGui::GetStyle().ItemSpacing.x);
  if (button("Cancel", size)) close();
  ImGui::SameLine();
  const char* save = about_to_replace_.empty() ? N_("Save") : N_("Replace");
  confirmed |= button(saving ? save : N_("Open"), size);
  confirmed |= Gui::is_enter_pressed();  // After a click in the list.
  return confirmed;
}

FileBrowser::Paths FileBrowser::confirm() {
  Paths paths;
  for (const Entry& entry : entries_) {
    if (entry.chosen) paths.push_back(entry.path);
  }
  if (typed_.front() != '\0') paths = {whole_path(typed_path(typed_.data()), folder_)};
  focus_name_ = true;
  if (paths.empty()) return {};

  std::error_code absent;
  std::filesystem::path& first = paths.front();
  if (std::filesystem::is_directory(first, absent)) {
    enter(first);
    return {};
  }
  if (saved_as_) {
    if (!has_extension(path_to_text(first), *saved_as_)) first += *saved_as_;
    if (std::filesystem::exists(first, absent) && std::exchange(about_to_replace_, first) != first) {
      problem_ = tr_format("{} exists. Replace it?", file_label(first));
      return {};
    }
  } else if (!std::filesystem::exists(first, absent) && !place_in_archive(first)) {
    problem_ = tr_format("There is no file {}", printable(path_to_text(first)));
    return {};
  }
  return paths;
}

void FileBrowser::draw() {
  if (!begin_dialog(title_, open_, {em(38), em(28)})) return;
  if (draw_row_) draw_row_();
  const bool takes_folder = draw_location();
  bool confirmed = draw_entries();
  confirmed |= draw_buttons();
  Paths paths;
  if (takes_folder) {
    paths = {folder_};
  } else if (confirmed) {
    paths = confirm();
  }
  if (!paths.empty()) {
    close();
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
  if (!paths.empty()) std::exchange(then_, {})(paths);
}

}  // namespace odori
