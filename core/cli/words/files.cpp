#include "cli/words/files.hpp"

namespace sudoku::internal {
namespace {

Phrase cause_of(const FileProblem& problem) {
  switch (problem.fault) {
    case FileFault::missing:
      if (problem.action == FileAction::read) return {"no such file", "文件不存在"};
      return {"its folder does not exist", "所在的文件夹不存在"};
    case FileFault::folder: return {"it is a folder", "这是一个文件夹"};
    case FileFault::not_a_file: return {"it is not an ordinary file", "这不是普通文件"};
    case FileFault::denied:
      if (problem.action == FileAction::read) return {"permission denied", "没有权限"};
      return {"permission denied for the file or its folder", "没有该文件或其文件夹的写入权限"};
    case FileFault::read_only_disk: return {"the disk is read-only", "磁盘是只读的"};
    case FileFault::disk_full: return {"no space left on the disk", "磁盘空间不足"};
    case FileFault::too_large: return {"the file would be too large", "文件过大"};
    case FileFault::in_use:
      return {"it is open in another program; close it there and try again",
              "文件正被另一个程序使用，请关闭后重试"};
    case FileFault::closed_pipe: return {"the pipe was closed", "管道已关闭"};
    case FileFault::link_loop: return {"too many levels of symbolic links", "符号链接层数过多"};
    case FileFault::bad_name: return {"not a usable file name", "文件名无效"};
    case FileFault::other: break;
  }
  return {problem.detail, problem.detail};
}

Phrase failure_of(const FileProblem& problem) {
  const bool reading = problem.action == FileAction::read;
  if (problem.name == "-") {
    return reading ? Phrase{"cannot read standard input: {1}", "无法读取标准输入：{1}"}
                   : Phrase{"cannot write standard output: {1}", "无法写入标准输出：{1}"};
  }
  return reading ? Phrase{"cannot read '{0}': {1}", "无法读取“{0}”：{1}"}
                 : Phrase{"cannot write '{0}': {1}", "无法写入“{0}”：{1}"};
}

}  // namespace

std::string describe(const FileProblem& problem, Language language) {
  return say(failure_of(problem), language,
             {printable(problem.name), cause_of(problem).in(language)});
}

}  // namespace sudoku::internal
