#include "base/os/child_program.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/os/places.h"
#include "base/os/windows/win32.h"

namespace odori {
namespace {

// As CommandLineToArgvW() reads it: backslashes are special only before a quote.
std::wstring in_quotes(std::wstring_view word) {
  std::wstring quoted = L"\"";
  size_t backslashes = 0;
  for (const wchar_t c : word) {
    if (c == L'"') quoted.append(backslashes + 1, L'\\');
    backslashes = c == L'\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, L'\\') + L'"';
}

// Left to itself, Windows would also look in the working folder, which may be a download.
std::wstring find_program(const std::wstring& name) {
  const std::wstring folders = helper_folder().native() + L';' + environment_variable(L"PATH");
  return fetch_string([&](wchar_t* text, DWORD room) {
    return SearchPathW(folders.c_str(), name.c_str(), L".exe", room, text, nullptr);
  });
}

}  // namespace

ChildProgram::ChildProgram(const std::vector<std::string>& words, const std::filesystem::path& log) {
  constexpr DWORD kPipeBytes = 1 << 20;
  const std::wstring program = find_program(to_wide(words.front()));
  if (program.empty()) throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
  std::wstring line;
  for (const std::string& word : words) line += in_quotes(to_wide(word)) + L' ';

  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  if (!CreatePipe(&reading, &writing, nullptr, kPipeBytes)) throw std::system_error(last_win32_error());
  Win32Handle our_end(writing);
  const Win32Handle its_end(reading);
  const Win32Handle errors(CreateFileW(log.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE,
                                       nullptr, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr));
  for (HANDLE handle : {its_end.get(), errors.get()})
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = its_end.get(),
                       .hStdOutput = errors.get(),
                       .hStdError = errors.get()};
  PROCESS_INFORMATION child{};
  const auto start = [&] {
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr,
                        nullptr, &startup, &child))
      throw std::system_error(last_win32_error());
    process_ = std::bit_cast<intptr_t>(child.hProcess);
  };
  cleanup_.emplace(start, [this] {
    if (TerminateProcess(std::bit_cast<HANDLE>(process_), 1))
      WaitForSingleObject(std::bit_cast<HANDLE>(process_), INFINITE);
  });
  CloseHandle(child.hThread);
  input_ = std::bit_cast<intptr_t>(our_end.release());
}

ChildProgram::~ChildProgram() {
  if (process_ == -1) return;
  TerminateProcess(std::bit_cast<HANDLE>(process_), 1);
  finish();
}

bool ChildProgram::write(std::span<const uint8_t> bytes) const {
  for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written)) {
    const auto count = static_cast<DWORD>(std::min<size_t>(bytes.size(), MAXDWORD));
    if (!WriteFile(std::bit_cast<HANDLE>(input_), bytes.data(), count, &written, nullptr)) return false;
  }
  return true;
}

bool ChildProgram::finish() {
  if (process_ == -1) return false;
  CloseHandle(std::bit_cast<HANDLE>(std::exchange(input_, -1)));
  WaitForSingleObject(std::bit_cast<HANDLE>(process_), INFINITE);
  cleanup_.reset();
  const Win32Handle process(std::bit_cast<HANDLE>(std::exchange(process_, -1)));
  DWORD status = 1;
  return GetExitCodeProcess(process.get(), &status) && status == 0;
}

}  // namespace odori
