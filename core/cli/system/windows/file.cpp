#include "cli/system/file.hpp"

#include "cli/system/windows/support.hpp"

namespace sudoku::internal {
namespace {

File duplicate_standard(DWORD which, FileAction action) {
  HANDLE copy = nullptr;
  if (!DuplicateHandle(GetCurrentProcess(), GetStdHandle(which), GetCurrentProcess(), &copy, 0,
                       FALSE, DUPLICATE_SAME_ACCESS)) {
    throw_file_error(action, "-");
  }
  return {reinterpret_cast<File::Handle>(copy), "-"};
}

void refuse_folder(const std::string& name, FileAction action) {
  const DWORD attributes = GetFileAttributesW(system_path(name).c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    throw_file_error(action, name, kErrorIsFolder);
  }
}

// NUL, CON and named pipes. Merely asking about a pipe would use up its connection.
bool names_device(const std::string& name) { return system_path(name).starts_with(LR"(\\.\)"); }

File open_existing(const std::string& name, FileAction action) {
  std::optional<File> file =
      try_open(name, action == FileAction::read ? GENERIC_READ : GENERIC_WRITE);
  if (!file) throw_file_error(action, name);
  return std::move(*file);
}

std::optional<BY_HANDLE_FILE_INFORMATION> information_of(const File& file) {
  BY_HANDLE_FILE_INFORMATION information{};
  if (GetFileType(handle_of(file)) != FILE_TYPE_DISK ||
      !GetFileInformationByHandle(handle_of(file), &information)) {
    return std::nullopt;
  }
  return information;
}

std::uint64_t from_halves(DWORD high, DWORD low) { return (std::uint64_t{high} << 32U) | low; }

}  // namespace

std::optional<FileId> file_id_of(const std::string& name) {
  const std::optional<File> file = try_open(name, FILE_READ_ATTRIBUTES);
  return file ? file->id() : std::nullopt;
}

File::~File() {
  if (handle_ != kClosed) CloseHandle(handle_of(*this));
}

File File::open_to_read(const std::string& name) {
  if (name == "-") return duplicate_standard(STD_INPUT_HANDLE, FileAction::read);
  if (!names_device(name)) refuse_folder(name, FileAction::read);
  return open_existing(name, FileAction::read);
}

std::optional<File> File::open_stream(const std::string& name) {
  if (name == "-") return duplicate_standard(STD_OUTPUT_HANDLE, FileAction::write);
  if (names_device(name)) return open_existing(name, FileAction::write);
  refuse_folder(name, FileAction::write);
  return std::nullopt;
}

std::size_t File::read(std::span<char> bytes) {
  DWORD count = 0;
  if (!ReadFile(handle_of(*this), bytes.data(), static_cast<DWORD>(bytes.size()), &count,
                nullptr) &&
      GetLastError() != ERROR_BROKEN_PIPE) {  // which is how a pipe ends
    throw_file_error(FileAction::read, name_);
  }
  return count;
}

// What cannot be asked, such as a console, counts as paused.
bool File::has_paused(int milliseconds) const {
  for (bool has_waited = milliseconds == 0;; has_waited = true) {
    DWORD waiting = 0;
    if (!PeekNamedPipe(handle_of(*this), nullptr, 0, nullptr, &waiting, nullptr)) {
      return GetLastError() != ERROR_BROKEN_PIPE;
    }
    if (waiting > 0 || has_waited) return waiting == 0;
    Sleep(static_cast<DWORD>(milliseconds));
  }
}

void File::write(std::string_view bytes) {
  if (!write_all(handle_of(*this), bytes)) throw_file_error(FileAction::write, name_);
}

void File::reserve(std::uint64_t offset, std::uint64_t size) const {
  FILE_ALLOCATION_INFO allocation{};
  allocation.AllocationSize.QuadPart = static_cast<LONGLONG>(offset + size);
  SetFileInformationByHandle(handle_of(*this), FileAllocationInfo, &allocation, sizeof allocation);
}

void File::truncate(std::uint64_t size) {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  if (!SetFileInformationByHandle(handle_of(*this), FileEndOfFileInfo, &end, sizeof end)) {
    throw_file_error(FileAction::write, name_);
  }
}

std::optional<std::uint64_t> File::size() const {
  const auto information = information_of(*this);
  if (!information) return std::nullopt;
  return from_halves(information->nFileSizeHigh, information->nFileSizeLow);
}

std::optional<FileId> File::id() const {
  const auto information = information_of(*this);
  if (!information) return std::nullopt;
  return FileId{information->dwVolumeSerialNumber,
                from_halves(information->nFileIndexHigh, information->nFileIndexLow)};
}

bool File::is_terminal() const { return is_console(handle_of(*this)); }

}  // namespace sudoku::internal
