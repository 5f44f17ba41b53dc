#include "cli/system/replacement.hpp"

#include <cstring>
#include <functional>
#include <vector>

#include "cli/system/process.hpp"
#include "cli/system/windows/support.hpp"

namespace sudoku::internal {
namespace {

std::wstring path_of(const File& file) {
  std::wstring path(GetFinalPathNameByHandleW(handle_of(file), nullptr, 0, 0), L'\0');
  path.resize(
      GetFinalPathNameByHandleW(handle_of(file), path.data(), static_cast<DWORD>(path.size()), 0));
  return path;
}

std::wstring resolve(const std::string& name) {
  const std::optional<File> file = try_open(name, FILE_READ_ATTRIBUTES);
  if (!file && is_symbolic_link(name)) {  // it dangles, and must not be replaced itself
    throw_file_error(FileAction::write, name, ERROR_CANT_RESOLVE_FILENAME);
  }
  const std::wstring path = file ? path_of(*file) : L"";
  // Another run may just have moved the old file aside, and the path would be its new one.
  return path.empty() || file->id() != file_id_of(name) ? system_path(name) : path;
}

std::string folded(const std::wstring& path) {
  std::wstring upper = path;
  const int size = static_cast<int>(path.size());
  LCMapStringW(LOCALE_INVARIANT, LCMAP_UPPERCASE, path.data(), size, upper.data(), size);
  return to_utf8(upper);
}

// Virus scanners and other runs of this program hold a file for a moment. Returns the last error.
template <typename Attempt>
DWORD persist(Attempt attempt) {
  constexpr int kMostAttempts = 20;
  for (int attempts = 1; !attempt(); ++attempts) {
    const DWORD code = GetLastError();
    const bool may_pass = code == ERROR_SHARING_VIOLATION || code == ERROR_ACCESS_DENIED;
    if (!may_pass || attempts == kMostAttempts) return code;
    Sleep(25);
  }
  return ERROR_SUCCESS;
}

// Finds out before the work, not after it, that the old file is read-only or held open.
void check_replaceable(const std::string& name) {
  const DWORD code = persist([&] { return try_open(name, GENERIC_WRITE | DELETE).has_value(); });
  if (code != ERROR_SUCCESS && code != ERROR_FILE_NOT_FOUND) {
    throw_file_error(FileAction::write, name, code);
  }
}

// Empty if the file is missing or its file system has no permissions.
std::vector<char> permissions_of(const std::wstring& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> descriptor(size);
  if (!GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size)) {
    descriptor.clear();
  }
  return descriptor;
}

// While this is set, the system removes the file when it is closed, however the process ends.
bool set_doomed(const File& file, bool doomed) {
  FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(doomed)};
  return SetFileInformationByHandle(handle_of(file), FileDispositionInfo, &disposition,
                                    sizeof disposition) != 0;
}

File create_beside(const std::string& target, const std::string& name, std::string& temporary) {
  constexpr int kMostAttempts = 1000;
  check_replaceable(name);
  std::vector<char> permissions = permissions_of(to_wide(target));
  SECURITY_ATTRIBUTES security{sizeof security, permissions.empty() ? nullptr : permissions.data(),
                               FALSE};
  const std::string stem = target.substr(0, target.rfind('\\') + 1) + ".sudoku-" +
                           std::to_string(GetCurrentProcessId()) + '-';
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    temporary = stem + std::to_string(attempt) + ".tmp";
    HANDLE handle = CreateFileW(to_wide(temporary).c_str(), GENERIC_WRITE | DELETE, kShareAll,
                                &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle != INVALID_HANDLE_VALUE) {
      File file(reinterpret_cast<File::Handle>(handle), name);
      set_doomed(file, true);
      return file;
    }
    // A doomed file, such as this run's other output, answers "access denied".
    const DWORD code = GetLastError();
    const bool is_taken = code == ERROR_FILE_EXISTS || code == ERROR_DELETE_PENDING ||
                          (code == ERROR_ACCESS_DENIED && attempt == 0);
    if (!is_taken) throw_file_error(FileAction::write, name, code);
  }
  throw_file_error(FileAction::write, name, ERROR_FILE_EXISTS);
}

bool rename_over(const File& file, const std::wstring& target) {
  const std::size_t name_size = target.size() * sizeof(wchar_t);
  std::vector<FILE_RENAME_INFO> request(2 + name_size / sizeof(FILE_RENAME_INFO));
  request[0].ReplaceIfExists = TRUE;
  request[0].FileNameLength = static_cast<DWORD>(name_size);
  std::memcpy(reinterpret_cast<char*>(request.data()) + offsetof(FILE_RENAME_INFO, FileName),
              target.data(), name_size);
  return SetFileInformationByHandle(handle_of(file), FileRenameInfo, request.data(),
                                    static_cast<DWORD>(request.size() * sizeof request[0])) != 0;
}

/// Keeps other runs that write the same path waiting while it lives.
class Turn {
 public:
  explicit Turn(const std::string& path) {
    const std::string name = "sudoku-" + std::to_string(std::hash<std::string>{}(path));
    mutex_ = CreateMutexW(nullptr, FALSE, to_wide(name).c_str());
    if (mutex_ != nullptr) {
      WaitForSingleObject(mutex_, static_cast<DWORD>(kLongestWaitForTurn.count()));
    }
  }
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn() {
    if (mutex_ == nullptr) return;
    ReleaseMutex(mutex_);
    CloseHandle(mutex_);
  }

 private:
  HANDLE mutex_;
};

// The permissions were checked at the start, so a refusal now means an open handle.
[[noreturn]] void throw_rename_error(const std::string& name, DWORD code) {
  throw_file_error(FileAction::write, name,
                   code == ERROR_ACCESS_DENIED ? ERROR_SHARING_VIOLATION : code);
}

// Overwrites nothing. Returns the error.
DWORD move_to_free_name(const std::string& from, const std::string& to) {
  return persist([&] { return MoveFileExW(to_wide(from).c_str(), to_wide(to).c_str(), 0) != 0; });
}

}  // namespace

std::string final_path_of(const std::string& name) { return folded(resolve(name)); }

bool is_symbolic_link(const std::string& name) {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(system_path(name).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return false;
  FindClose(search);
  return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
         found.dwReserved0 == IO_REPARSE_TAG_SYMLINK;
}

Replacement::Replacement(const std::string& name)
    : target_(to_utf8(resolve(name))), file_(create_beside(target_, name, temporary_)) {}

Replacement::~Replacement() {
  if (!is_committed_) set_doomed(file_, true);
}

void Replacement::commit() {
  const DWORD code = persist([this] {
    if (!set_doomed(file_, false)) return false;
    if (rename_over(file_, to_wide(target_))) return true;
    const DWORD cause = GetLastError();
    set_doomed(file_, true);
    SetLastError(cause);
    return false;
  });
  if (code != ERROR_SUCCESS) throw_rename_error(file_.name(), code);
  is_committed_ = true;
}

void Replacement::in_turn(const std::string& path, const std::function<void()>& work) {
  const Turn turn(folded(to_wide(path)));
  work();
}

// The old name always goes: a file that is open, as an input is, can be moved but not replaced.
std::string Replacement::keep_old(OldName /*old_name*/, const std::string& reserved) {
  const DWORD attributes = GetFileAttributesW(to_wide(target_).c_str());
  if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    throw_file_error(FileAction::write, file_.name(), kErrorIsFolder);
  }
  for (int number = 1; number <= kMostKept; ++number) {
    std::string kept = path_to_keep(number);
    if (folded(to_wide(kept)) == folded(to_wide(reserved))) continue;
    const DWORD code = move_to_free_name(target_, kept);
    if (code == ERROR_SUCCESS) return kept;
    if (code == ERROR_FILE_NOT_FOUND) return {};
    if (code != ERROR_ALREADY_EXISTS && code != ERROR_FILE_EXISTS) {
      throw_rename_error(file_.name(), code);
    }
  }
  throw_file_error(FileAction::write, file_.name(), ERROR_FILE_EXISTS);
}

void Replacement::bring_back(const std::string& kept) {
  // An open file cannot be replaced, so the new one first goes back to where it was.
  if (is_committed_ && rename_over(file_, to_wide(temporary_))) is_committed_ = false;
  if (!kept.empty()) move_to_free_name(kept, target_);
}

void Replacement::discard(const std::string& kept) {
  persist([&] { return DeleteFileW(to_wide(kept).c_str()) != 0; });
}

}  // namespace sudoku::internal
