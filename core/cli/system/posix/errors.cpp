#include "cli/system/posix/errors.hpp"

#include <system_error>

namespace sudoku::internal {
namespace {

FileFault fault_of(int code) {
  switch (code) {
    case ENOENT:
    case ENOTDIR: return FileFault::missing;
    case EISDIR: return FileFault::folder;
    case EACCES:
    case EPERM: return FileFault::denied;
    case EROFS: return FileFault::read_only_disk;
    case ENOSPC:
    case EDQUOT: return FileFault::disk_full;
    case EFBIG: return FileFault::too_large;
    case ETXTBSY: return FileFault::in_use;
    case EPIPE: return FileFault::closed_pipe;
    case ELOOP: return FileFault::link_loop;
    case ENAMETOOLONG: return FileFault::bad_name;
    default: return FileFault::other;
  }
}

}  // namespace

void throw_file_error(FileAction action, const std::string& name, int code) {
  throw FileError({action, name, fault_of(code), std::generic_category().message(code)});
}

}  // namespace sudoku::internal
