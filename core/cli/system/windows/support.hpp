#pragma once

#include <windows.h>

#include <string>
#include <string_view>

#include "cli/system/file.hpp"

namespace sudoku::internal {

/// Others may go on using, and even replace, a file that we only look at.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// ERROR_DIRECTORY_NOT_SUPPORTED, which MinGW's headers lack.
inline constexpr DWORD kErrorIsFolder = 336;

[[noreturn]] void throw_file_error(FileAction action, const std::string& name,
                                   DWORD code = GetLastError());

std::wstring to_wide(std::string_view utf8);
std::string from_wide(std::wstring_view text, UINT code_page);

/// Absolute, and in the form that is not held to 260 characters.
std::wstring system_path(const std::string& name);

/// Opens an existing file, folder or device. Empty on failure, with the cause in GetLastError().
std::optional<File> try_open(const std::string& name, DWORD access);

inline HANDLE handle_of(const File& file) { return reinterpret_cast<HANDLE>(file.handle()); }

/// A console takes UTF-16, whatever its code page; all else gets the bytes as they are.
bool write_all(HANDLE handle, std::string_view bytes);
bool is_console(HANDLE handle);

}  // namespace sudoku::internal
