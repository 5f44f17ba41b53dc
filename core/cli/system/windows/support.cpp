#include "cli/system/windows/support.hpp"

#include <algorithm>
#include <array>

#include "cli/system/process.hpp"

namespace sudoku::internal {
namespace {

FileFault fault_of(DWORD code) {
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: return FileFault::missing;
    case kErrorIsFolder: return FileFault::folder;
    case ERROR_ACCESS_DENIED: return FileFault::denied;
    case ERROR_WRITE_PROTECT: return FileFault::read_only_disk;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return FileFault::disk_full;
    case ERROR_FILE_TOO_LARGE: return FileFault::too_large;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return FileFault::in_use;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA: return FileFault::closed_pipe;
    case ERROR_CANT_RESOLVE_FILENAME: return FileFault::link_loop;
    case ERROR_INVALID_NAME:
    case ERROR_FILENAME_EXCED_RANGE: return FileFault::bad_name;
    default: return FileFault::other;
  }
}

std::string system_message(DWORD code) {
  std::array<wchar_t, 512> text{};
  const DWORD length = FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
      nullptr, code, 0, text.data(), static_cast<DWORD>(text.size()), nullptr);
  return to_utf8({text.data(), length}) + '(' + std::to_string(code) + ')';
}

template <typename Text, typename Write>
bool write_in_pieces(Text text, std::size_t largest_piece, Write write) {
  while (!text.empty()) {
    DWORD written = 0;
    if (!write(text.data(), static_cast<DWORD>(std::min(text.size(), largest_piece)), &written)) {
      return false;
    }
    text.remove_prefix(written);
  }
  return true;
}

}  // namespace

void throw_file_error(FileAction action, const std::string& name, DWORD code) {
  throw FileError({action, name, fault_of(code), system_message(code)});
}

std::wstring to_wide(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

std::string from_wide(std::wstring_view text, UINT code_page) {
  std::string bytes(text.size() * 3, '\0');
  bytes.resize(WideCharToMultiByte(code_page, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

std::string to_utf8(std::wstring_view text) { return from_wide(text, CP_UTF8); }

std::wstring system_path(const std::string& name) {
  const std::wstring given = to_wide(name);
  std::wstring path(GetFullPathNameW(given.c_str(), 0, nullptr, nullptr), L'\0');
  path.resize(
      GetFullPathNameW(given.c_str(), static_cast<DWORD>(path.size()), path.data(), nullptr));
  if (path.empty()) return given;
  if (path.starts_with(LR"(\\?\)") || path.starts_with(LR"(\\.\)")) return path;
  return path.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + path.substr(1) : LR"(\\?\)" + path;
}

std::optional<File> try_open(const std::string& name, DWORD access) {
  HANDLE handle = CreateFileW(system_path(name).c_str(), access, kShareAll, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_SEQUENTIAL_SCAN, nullptr);
  if (handle == INVALID_HANDLE_VALUE) return std::nullopt;
  return File(reinterpret_cast<File::Handle>(handle), name);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode) != 0;
}

bool write_all(HANDLE handle, std::string_view bytes) {
  if (is_console(handle)) {
    const std::wstring wide = to_wide(bytes);
    return write_in_pieces(std::wstring_view(wide), 8192, [&](auto data, DWORD size, DWORD* done) {
      return WriteConsoleW(handle, data, size, done, nullptr);
    });
  }
  return write_in_pieces(bytes, std::size_t{1} << 24U, [&](auto data, DWORD size, DWORD* done) {
    return WriteFile(handle, data, size, done, nullptr);
  });
}

}  // namespace sudoku::internal
