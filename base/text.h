#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace odori {

bool is_ascii(std::string_view bytes);
bool is_utf8(std::string_view bytes);

// Decodes a text file in UTF-8 or CP932, or in UTF-16 with its byte order mark.
std::string decode_text_file(std::string_view bytes);

// Control characters become spaces, so that a name from a file stays on its line and cannot command a
// terminal.
std::string printable(std::string_view text);

// The form in which two file names are equal if Windows or macOS would take them for the same file:
// lower case, with kana and their voicing marks composed.
std::string fold_file_name(std::string_view name);

// Compares ignoring case. `extension` includes the dot and is lower case.
bool has_extension(std::string_view name, std::string_view extension);

std::string_view trim(std::string_view text);

// The pieces between the separators, trimmed. There is always at least one.
std::vector<std::string> split(std::string_view text, char separator);

// Trimmed. The lines may end as any system has them.
std::vector<std::string> lines_of(std::string_view text);

// The whole of `text` as a number, whatever the locale.
std::optional<double> parse_number(std::string_view text);

// A name that is not UTF-8 is taken for CP932, which is what unzipping a Japanese archive leaves.
std::string path_to_text(const std::filesystem::path& path);
std::filesystem::path path_from_text(std::string_view text);

}  // namespace odori
