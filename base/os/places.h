// Where this system keeps things. A folder is empty if the user has none.
#pragma once

#include <filesystem>
#include <vector>

namespace odori {

std::filesystem::path home_folder();
// Under these, each program makes a folder of its own.
std::filesystem::path data_folder();
std::filesystem::path preferences_folder();

// Beside the program, where ChildProgram looks first. Empty on a system whose programs come from packages.
std::filesystem::path helper_folder();

// Empty where all files hang from one root.
std::vector<std::filesystem::path> drives();

// Where a font with Japanese in it may be, the best first. ODORI_FONT leads.
std::vector<std::filesystem::path> japanese_font_files();

}  // namespace odori
