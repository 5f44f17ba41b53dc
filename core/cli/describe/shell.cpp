// The manual page and the completion.

#include "cli/describe/describe.hpp"
#include "cli/words/help.hpp"

namespace sudoku::internal {
namespace {

constexpr Language kEnglish = Language::english;

constexpr std::string_view kManualOpening =
    R"(.TH SUDOKU 1 "" "sudoku )" SUDOKU_VERSION R"(" "User Commands"
.SH NAME
sudoku \- generate, solve, rate and check Sudoku
.SH SYNOPSIS
.B sudoku
.I command
.RI [ options ]
.br
.B sudoku
.RI [ command ]
.B \-\-help
.br
.B sudoku \-\-version
.SH DESCRIPTION
.I FILE
may hold puzzles in any common layout, or be a PNG or JPEG picture.
A name of
.B \-
is standard input or output.
A record that is not whole is an error, and keeps its number.
.PP
A file is replaced only when the new one is whole.
A run that replaces its own input keeps that beside it, and says under what name.
.SH COMMANDS
)";

constexpr std::string_view kManualClosing = R"(.SH EXIT STATUS
.TP
.B 0
Done.
.TP
.B 1
The output is written, but a puzzle had no answer or a list was cut short unasked, a record was
skipped, or the check failed.
.TP
.B 2
Wrong arguments, unreadable input, a request that cannot be met, or a failed write.
No file was changed, except the report of a
.B \-\-check
whose puzzle file is at fault.
.SH ENVIRONMENT
.TP
.BR LC_ALL ", " LC_MESSAGES ", " LANG
Messages are in Chinese if the first of these that is set starts with zh.
.TP
.B SUDOKU_KERNEL
The instruction set to use: plain, sse2, avx2, avx512 or neon.
All give the same output.
.SH FILES
.TP
.I share/sudoku/index.html
In the packages: the same tools as a page that works offline.
.SH EXAMPLES
.nf
sudoku \-n 20 \-m hard \-o puzzles.txt
sudoku \-s puzzles.txt
sudoku \-\-check sudoku.txt \-\-puzzles puzzles.txt
.fi
)";

std::string in_roff(std::string_view text) {
  std::string escaped;
  for (const char character : text) {
    escaped += character == '-'    ? "\\-"
               : character == '~'  ? "\\(ti"
               : character == '\'' ? "\\(aq"
                                   : std::string(1, character);
  }
  return escaped;
}

std::string manual_entries(const std::vector<const Option*>& options, const Command& command) {
  std::string text;
  for (const Option* option : options) {
    text += ".TP\n.B " + in_roff(usage_of(*option, kEnglish)) + '\n' +
            in_roff(help_of(*option, command, kEnglish)) + '\n';
  }
  return text;
}

/// The line of a `case` that offers the flag's values.
std::string completion_case(std::string_view flag, bool is_file, const Option* option) {
  std::string words;
  for (std::size_t k = 1; option != nullptr && k <= option->numbered; ++k)
    words += std::to_string(k) + ' ';
  if (option != nullptr && option->choices != nullptr) words += joined(option->choices(), " ");
  return "        " + std::string(flag) + ") " +
         (is_file ? "compopt -o default 2>/dev/null" : "words='" + words + '\'') + " ;;\n";
}

}  // namespace

std::string manual_page() {
  std::string page(kManualOpening);
  for (const Command* command : program_commands()) {
    page += ".SS sudoku " + in_roff(usage_of(*command, kEnglish)) + '\n' +
            in_roff(help_of(*command, kEnglish)) +
            (command->writes_file ? ", into\n.I sudoku.txt\n" : ", to standard output\n") +
            manual_entries(own_options(*command), *command);
  }
  return page + ".SH OPTIONS OF EVERY COMMAND\n" + manual_entries(general_options(), {}) +
         std::string(kManualClosing);
}

std::string bash_completion() {
  std::string cases;
  std::vector<std::string_view> commands;
  for (const Command* command : program_commands()) {
    commands.push_back(command->flag);
    cases += "    " + std::string(command->flag) + ")\n      case $before in\n" +
             completion_case(command->flag, command->topic != Topic::count, nullptr);
    std::vector<const Option*> options = own_options(*command);
    for (const Option* general : general_options()) options.push_back(general);
    std::vector<std::string_view> flags;
    for (const Option* option : options) {
      flags.push_back(option->flag);
      if (option->takes == Takes::nothing) continue;
      cases += completion_case(
          option->flag, option->takes == Takes::input || option->takes == Takes::output, option);
    }
    cases += "        *) words='" + joined(flags, " ") + " --help' ;;\n      esac\n      ;;\n";
  }
  return R"sh(# shellcheck shell=bash
# Bash completion for sudoku.
_sudoku() {
  local before=${COMP_WORDS[COMP_CWORD - 1]} command='' word words=''
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in )sh" +
         joined(commands, " | ") + R"sh() command=${command:-$word} ;; esac
  done
  case $command in
)sh" + cases +
         "    *) words='" + joined(commands, " ") + R"sh( --help --version' ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "${COMP_WORDS[COMP_CWORD]}")
}
complete -F _sudoku sudoku
)sh";
}

}  // namespace sudoku::internal
