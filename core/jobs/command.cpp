#include "jobs/command.hpp"

#include <algorithm>

#include "jobs/commands/shared.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {

namespace {

constexpr std::array kCommands{
    &kGridsCommand,   &kSolveCommand, &kPuzzlesCommand, &kCheckCommand,
    &kCountCommand,   &kRateCommand,  &kExplainCommand, &kHintCommand,
    &kConvertCommand, &kListCommand,  &kMinimalCommand, &kCanonicalCommand,
    &kAnalyseCommand, &kWalkCommand,  &kSurveyCommand,  &kTechniquesCommand};

constexpr std::array<std::string_view, 4> kRuleNames{"diagonal", "windoku", "jigsaw", "killer"};

// The libraries take puzzles that are read already, and have these in `parse`.
constexpr Option kSizeOfFile{.name = "size",
                             .flag = "--size",
                             .takes = Takes::number,
                             .placeholder = "N",
                             .scope = Scope::program,
                             .help = {"every puzzle has N cells in a row", "每道题每行都是 N 格"}};
constexpr Option kRulesOfFile{
    .name = "rules",
    .flag = "--rules",
    .takes = Takes::choices,
    .choices = choices_in<kRuleNames>,
    .scope = Scope::program,
    .help = {"every puzzle has these rules, which a plain grid cannot say",
             "每道题都有这些规则；普通盘面本身无法写明"}};

/// The format that each extension promises. Any other, such as txt, promises none.
constexpr auto kExtensions = std::to_array<std::array<std::string_view, 2>>({
    {" csv ", "csv"},
    {" json jsonl ndjson ", "json"},
    {" svg ", "svg"},
    {" sdm ", "line"},
    {" html htm ", "html"},
    {" pdf xml yaml yml rtf doc docx odt xls xlsx ods png jpg jpeg gif webp bmp"
     " zip gz bz2 xz zst 7z tar parquet npy npz pkl h5 db sqlite ",
     ""},
});

constexpr Phrase kBrowserMakesPdf{
    "a browser makes the .pdf file: write book.html, then open and print it, or run\n"
    "  chromium --headless --no-pdf-header-footer --print-to-pdf=book.pdf book.html",
    ".pdf 文件由浏览器生成：请先写出 book.html，再打开并打印，或运行\n"
    "  chromium --headless --no-pdf-header-footer --print-to-pdf=book.pdf book.html"};

}  // namespace

constinit const Option kOutput{
    .name = "output",
    .flag = "-o",
    .takes = Takes::output,
    .scope = Scope::program,
    .help = {"write there; '-' is standard output", "写入此路径；“-”表示标准输出"}};
constinit const Option kNewline{.name = "newline",
                                .flag = "--newline",
                                .takes = Takes::choice,
                                .choices = choices_in<kNewlineNames>,
                                .scope = Scope::writing,
                                .help = {"the line ending: lf, but crlf from sudoku.exe",
                                         "换行符：默认 lf，sudoku.exe 默认 crlf"}};
constinit const Option kThreads{
    .name = "threads",
    .flag = "--threads",
    .takes = Takes::number,
    .placeholder = "N",
    .limits = {1, 1024},
    .scope = Scope::program,
    .help = {"use at most N threads, not every core", "最多用 N 个线程，默认用所有核"}};
constinit const Option kQuiet{.name = "quiet",
                              .flag = "--quiet",
                              .scope = Scope::program,
                              .help = {"errors only: no seed, progress, notes or warnings",
                                       "只显示错误，不显示种子、进度、提示和警告"}};
constinit const Option kKeepGoing{.name = "keepGoing",
                                  .flag = "--keep-going",
                                  .scope = Scope::program,
                                  .help = {"skip the records that cannot be read, and do not stop",
                                           "跳过无法读取的记录，不要停止"}};
constinit const Option kKeepPlaces{
    .name = "keepPlaces",
    .flag = "--keep-places",
    .excludes = {"distinct", "without"},
    .scope = Scope::program,
    .help = {"the same, but write a gap for each", "同上，但为每条这样的记录留出空位"}};

constexpr Phrase kNoSuchSize{"expected 4, 6, 8, 9, 10, 12, 16 or 25, not '{0}'",
                             "应为 4、6、8、9、10、12、16 或 25，而不是“{0}”"};
constinit const Option kSize{.name = "size",
                             .flag = "--size",
                             .takes = Takes::number,
                             .placeholder = "N",
                             .complaint = &kNoSuchSize,
                             .help = {"the cells in a row: 4, 6, 8, 9, 10, 12, 16 or 25",
                                      "每行的格数：4、6、8、9、10、12、16 或 25"}};
constinit const Option kRules{
    .name = "rules",
    .flag = "--rules",
    .takes = Takes::choices,
    .choices = choices_in<kRuleNames>,
    .help = {"more rules than the classic ones; commas between them", "变体规则，多条用逗号分隔"}};

Assumed assumed_in(const Request& request) {
  const std::uint64_t size = request.number(kSize);
  const bool is_size = size <= variant::kLargestSize && variant::size_with(size * size) != 0;
  std::array<bool, kRuleNames.size()> has{};
  for (const std::uint64_t rule : request.choices(kRules))
    has[static_cast<std::size_t>(rule)] = true;
  return {is_size ? static_cast<int>(size) : 0, has[0], has[1], has[2], has[3]};
}

Assumed assumed_by(Request& request) {
  const Assumed assumed = assumed_in(request);
  if (request.has(kSize) && assumed.size == 0) {
    request.refuse(
        request.problem_with(kSize, kNoSuchSize, {std::to_string(request.number(kSize))}));
  }
  return assumed;
}

std::span<const Command* const> all_commands() { return kCommands; }

const Command* command_named(std::string_view name) {
  const auto found = std::find_if(kCommands.begin(), kCommands.end(),
                                  [name](const Command* each) { return each->name == name; });
  return found == kCommands.end() ? nullptr : *found;
}

std::vector<const Option*> options_of(const Command& command) {
  std::vector<const Option*> options{&kLang};
  options.insert(options.end(), command.options.begin(), command.options.end());
  if (command.topic == Topic::puzzles && !command.flag.empty())
    options.insert(options.end(), {&kSizeOfFile, &kRulesOfFile});
  if (!command.flag.empty())
    options.insert(options.end(), {&kOutput, &kNewline, &kThreads, &kQuiet});
  return options;
}

Job plan(const Command& command, Request& request) {
  assumed_by(request);
  Job job = command.plan(request);
  if (job.classic_only.message.empty()) {
    job.classic_only =
        classic_only(request.caller() == Caller::program ? command.flag : command.name, request);
  }
  for (const Option* option : command.options) {
    if (option->name == "format" && job.style.format == Format::values)
      job.style = style_of(request, *option, kOutput);
  }
  return job;
}

Problem classic_only(std::string_view what, const Request& request) {
  constexpr Phrase kClassicOnly{"is for classic 9x9 Sudoku only, which puzzle {0} is not",
                                "只适用于标准 9×9 数独，而第 {0} 题不是"};
  return {std::string(what), std::string(kClassicOnly.in(request.language())), {}, true};
}

std::string format_for(Request& request, const Option& option, const Option& output) {
  if (const std::optional<std::string> given = request.text(option)) return *given;
  const Names formats = option.choices();
  const std::string name = in_lower_case(request.text(output).value_or(""));
  const std::size_t dot = name.rfind('.');
  const std::string extension = dot == std::string::npos ? "/" : name.substr(dot + 1);
  for (const auto& [extensions, format] : kExtensions) {
    if (extensions.find(' ' + extension + ' ') == std::string_view::npos) continue;
    if (std::find(formats.begin(), formats.end(), format) != formats.end())
      return std::string(format);
    const bool is_for_browser =
        extension == "pdf" && std::count(formats.begin(), formats.end(), "html") > 0;
    request.refuse(request.problem_with(output,
                                        is_for_browser ? kBrowserMakesPdf : kCannotWriteThat,
                                        {extension, joined(formats, ", ")}));
  }
  return std::string(option.usual ? formats[*option.usual] : "");
}

OutputStyle style_of(Request& request, const Option& option, const Option& output) {
  if (request.caller() == Caller::library) return {Format::values};
  const auto index =
      std::find(kGridFormats.begin(), kGridFormats.end(), format_for(request, option, output)) -
      kGridFormats.begin();
  // Any other format is laid out as lines of text, which its command writes.
  return {index < std::ssize(kGridFormats) ? static_cast<Format>(index) : Format::line,
          request.choice<Newline>(kNewline)};
}

}  // namespace sudoku::internal
