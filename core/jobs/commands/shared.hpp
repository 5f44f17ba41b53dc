#pragma once

#include <array>
#include <optional>
#include <string>

#include "jobs/command.hpp"
#include "logic/player/player_ladder.hpp"
#include "text/records.hpp"

// What several commands have in common.
namespace sudoku::internal {

extern const Command kGridsCommand, kSolveCommand, kPuzzlesCommand, kCheckCommand, kCountCommand,
    kRateCommand, kExplainCommand, kHintCommand, kConvertCommand, kListCommand, kMinimalCommand,
    kCanonicalCommand, kAnalyseCommand, kWalkCommand, kSurveyCommand, kTechniquesCommand;

inline constexpr Phrase kPuzzlesUnit{"{0} puzzle{1}", "{0} 道题"};

inline constexpr std::array<std::string_view, 2> kNewlineNames{"lf", "crlf"};
inline constexpr std::array<std::string_view, 4> kGridFormats{"grid", "line", "json", "csv"};
inline constexpr std::array<std::string_view, 3> kReportFormats{"line", "json", "csv"};

constexpr Option format_option(Names (*choices)(), std::optional<std::uint64_t> usual = 0) {
  return {.name = "format",
          .flag = "--format",
          .takes = Takes::choice,
          .choices = choices,
          .usual = usual,
          .scope = Scope::writing,
          .help = {"how to write it; a file's extension can say so too",
                   "输出格式，也可由文件的扩展名决定"}};
}
inline constexpr Option kGridFormat = format_option(choices_in<kGridFormats>);
inline constexpr Option kLineFormat = format_option(choices_in<kGridFormats>, 1);
inline constexpr Option kReportFormat = format_option(choices_in<kReportFormats>);

/// The format that `option` names, or else the one that the name of the file `output` promises.
std::string format_for(Request& request, const Option& option, const Option& output);
OutputStyle style_of(Request& request, const Option& option, const Option& output);

inline constexpr std::string_view kSoloFormat = "solo";
std::string solo_id(const Grid& puzzle);
/// The piece fails if Solo lacks the puzzle's rules.
void write_solo(const variant::Position& puzzle, std::uint64_t number, const Request& request,
                Piece& piece);

/// For Job::classic_only. `what` is a command or an option, as the caller spells it.
Problem classic_only(std::string_view what, const Request& request);

constexpr Option first_digit_option(std::optional<std::uint64_t> usual) {
  return {.name = "first",
          .flag = "--first",
          .takes = Takes::number,
          .placeholder = "D",
          .limits = {1, kSide},
          .usual = usual,
          .excludes = {"studentId"},
          .help = {"the top-left digit", "左上角的数字"}};
}
inline constexpr Option kStudentId{
    .name = "studentId",
    .flag = "--student-id",
    .takes = Takes::text,
    .placeholder = "ID",
    .help = {"the top-left digit is (the sum of its last two digits) mod 9 + 1",
             "左上角的数字为（学号后两位之和）mod 9 + 1"}};
/// From `first` or kStudentId; kBlank if there is neither, and no usual one.
Digit read_first_digit(Request& request, const Option& first);

Names technique_ids();
constexpr Option technique_option(std::string_view name, std::string_view flag, Phrase help,
                                  Names (*ids)() = technique_ids) {
  return {.name = name,
          .flag = flag,
          .takes = Takes::choice,
          .placeholder = "ID",
          .choices = ids,
          .help = help};
}
inline std::optional<Technique> read_technique(const Request& request, const Option& option) {
  if (!request.has(option)) return std::nullopt;
  return player_techniques()[request.number(option)];
}

inline constexpr std::array<std::string_view, 4> kOutcomeNames{"clash", "none", "one", "several"};
inline constexpr Type kVerdictType = one_of(choices_in<kOutcomeNames>);
inline std::string_view name_of(Outcome outcome) {
  return kOutcomeNames[static_cast<int>(outcome)];
}

inline constexpr auto kAnswerMembers = std::to_array<Member>({{"solution", or_null(kGridType)}});
inline constexpr Shape kAnswerShape{"Answer", kAnswerMembers};
inline constexpr Layout kAnswerLayout{.shape = &kAnswerShape};

/// Someone who gives a single puzzle wants to know why it is improper, and what would mend it.
/// `is_answered`: the output is a solution, and not the verdict.
void explain_lone_puzzle(Summary& summary, bool is_answered);

}  // namespace sudoku::internal
