#include "jobs/book_options.hpp"

#include "jobs/commands/making.hpp"

namespace sudoku::internal::book {

constinit const Option kTitle{.name = "title",
                              .flag = "--title",
                              .takes = Takes::text,
                              .placeholder = "TEXT",
                              .scope = Scope::writing,
                              .help = {"the book's title", "题册的标题"}};
constinit const Option kPaper{.name = "paper",
                              .flag = "--paper",
                              .takes = Takes::text,
                              .placeholder = "SIZE",
                              .scope = Scope::writing,
                              .help = {"a4 by default; letter, a5, 6x9in, 170x240mm and so on",
                                       "默认 a4；也可以是 letter、a5、6x9in、170x240mm 等"}};
constinit const Option kPerPage{.name = "perPage",
                                .flag = "--per-page",
                                .takes = Takes::number,
                                .placeholder = "1|2|4|6",
                                .scope = Scope::writing,
                                .help = {"by default, as many as leave room to write",
                                         "每页题数；默认在便于书写的前提下尽量多"}};
constinit const Option kInLargeType{
    .name = "largePrint",
    .flag = "--large-print",
    .scope = Scope::writing,
    .help = {"large boards and type, in the key too", "大字版，答案也一样"}};
constinit const Option kEasiestFirst{.name = "easiestFirst",
                                     .flag = "--easiest-first",
                                     .scope = Scope::writing,
                                     .help = {"sort the puzzles", "由易到难排列"}};
constinit const Option kStyle{.name = "style",
                              .flag = "--style",
                              .takes = Takes::choice,
                              .choices = choices_in<kStyleNames>,
                              .scope = Scope::writing,
                              .help = {"up to 24 puzzles make a worksheet by default",
                                       "练习纸或书；默认 24 道题以内为练习纸"}};
constinit const Option kShow{
    .name = "show",
    .flag = "--show",
    .takes = Takes::choices,
    .placeholder = "PARTS",
    .choices = choices_in<kPartNames>,
    .scope = Scope::writing,
    .help = {"add any of title-page, rules, sections, names, levels, ratings, key, answer-pages, "
             "page-numbers, command",
             "加上这些部分： title-page, rules, sections, names, levels, ratings, key, "
             "answer-pages, page-numbers, command"}};
constinit const Option kHide{.name = "hide",
                             .flag = "--hide",
                             .takes = Takes::choices,
                             .placeholder = "PARTS",
                             .choices = choices_in<kPartNames>,
                             .scope = Scope::writing,
                             .help = {"leave out any of those", "去掉其中的某些部分"}};
constinit const Option kMargin{
    .name = "margin",
    .flag = "--margin",
    .takes = Takes::text,
    .placeholder = "LENGTH",
    .scope = Scope::writing,
    .help = {"on every side, such as 12mm or 0.5in", "四周的页边距，如 12mm 或 0.5in"}};
constinit const Option kGutter{.name = "gutter",
                               .flag = "--gutter",
                               .takes = Takes::text,
                               .placeholder = "LENGTH",
                               .scope = Scope::writing,
                               .help = {"more margin at the spine", "装订一侧另加的边距"}};
constinit const Option kMade{.name = "made", .scope = Scope::page};
constinit const Option kAsPlayed{.name = "asPlayed", .scope = Scope::page};
constinit const Option kFileName{.name = "fileName", .takes = Takes::text, .scope = Scope::page};

namespace {

/// Stands for a file's name, which is nobody's business on paper.
constexpr std::string_view kAnyFile = "FILE";

void refuse_as_predicate(Request& request, const Option& option, const Phrase& phrase,
                         std::initializer_list<std::string_view> arguments = {}) {
  Problem problem = request.problem_with(option, phrase, arguments);
  problem.is_predicate = true;
  request.refuse(std::move(problem));
}

std::string read_title(Request& request) {
  constexpr std::ptrdiff_t kLongestTitle = 100;
  constexpr Phrase kTooLong{"expected at most {0} characters", "最多只能有 {0} 个字符"};
  std::string title = printable(request.text(kTitle).value_or(""));
  const auto starts_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; };
  if (std::count_if(title.begin(), title.end(), starts_character) > kLongestTitle)
    request.refuse(request.problem_with(kTitle, kTooLong, {std::to_string(kLongestTitle)}));
  return title;
}

void read_lengths(Request& request, Design& design) {
  constexpr Phrase kNotAPaper{
      "expected a3, a4, a5, a6, b5, letter, legal, or a size such as 6x9in or 170x240mm with sides "
      "from 90 to 1200 mm, not '{0}'",
      "应为 a3、a4、a5、a6、b5、letter、legal，或 6x9in、170x240mm 这样的尺寸（边长 90 到 1200 "
      "毫米），而不是“{0}”"};
  constexpr Phrase kNotALength{"expected a length such as 12mm or 0.5in, not '{0}'",
                               "应为 12mm 或 0.5in 这样的长度，而不是“{0}”"};
  constexpr Phrase kNoRoom{"this leaves less than 60 mm of the paper for the puzzles",
                           "这样留给题目的宽度或高度不足 60 毫米"};
  const auto read = [&](const Option& option, auto parse, const Phrase& complaint) {
    const std::optional<std::string> text = request.text(option);
    const auto value = text ? parse(*text) : std::nullopt;
    if (text && !value) request.refuse(request.problem_with(option, complaint, {quote_of(*text)}));
    return value;
  };
  design.paper = read(kPaper, read_paper, kNotAPaper).value_or(Paper{});
  design.margin = read(kMargin, read_length, kNotALength);
  design.gutter = read(kGutter, read_length, kNotALength);
  if (!leaves_room(design))
    request.refuse(
        request.problem_with(design.gutter > design.margin ? kGutter : kMargin, kNoRoom));
}

void read_parts(Request& request, Design& design) {
  constexpr Phrase kShownToo{"'{0}' cannot be both shown and hidden", "“{0}”不能既显示又隐藏"};
  constexpr Phrase kNeedsPart{"'{0}' needs '{1}', which is hidden", "“{0}”需要“{1}”，但后者已隐藏"};
  for (const std::uint64_t part : request.choices(kShow)) design.shows[part] = true;
  for (const std::uint64_t part : request.choices(kHide)) {
    if (design.shows[part])
      request.refuse(request.problem_with(kHide, kShownToo, {kPartNames[part]}));
    design.shows[part] = false;
  }
  for (const auto& [part, needed] : {std::pair(Part::ratings, Part::levels),
                                     {Part::answer_pages, Part::key},
                                     {Part::answer_pages, Part::page_numbers}}) {
    const auto k = static_cast<std::size_t>(part);
    const auto other = static_cast<std::size_t>(needed);
    if (design.shows[k].value_or(false) && !design.shows[other].value_or(true))
      request.refuse(request.problem_with(kShow, kNeedsPart, {kPartNames[k], kPartNames[other]}));
  }
}

/// Double quotes mean the same to every shell, cmd and PowerShell too, as long as they hold none of
/// the signs that one of them expands or ends at. Else it takes a POSIX shell's single quotes.
std::string for_shell(std::string_view text) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos)
    return std::string(text);
  const auto has = [text](std::string_view sign) {
    return text.find(sign) != std::string_view::npos;
  };
  if (text.find_first_of("\"$`\\!%") == std::string_view::npos && !has("“") && !has("”"))
    return '"' + std::string(text) + '"';
  std::string quoted = "'";
  for (const char byte : text) byte == '\'' ? quoted += "'\\''" : quoted += byte;
  return quoted + '\'';
}

/// With what parts it from its flag.
std::string value_of(const Option& option, const Request& request) {
  switch (option.takes) {
    case Takes::nothing: return {};
    case Takes::number: return ' ' + std::to_string(request.number(option));
    case Takes::range: {
      const auto [least, most] = *request.range(option);
      return ' ' + shown_for(option, least) + '~' + shown_for(option, most);
    }
    case Takes::choices: {
      std::vector<std::string_view> names;
      for (const std::uint64_t choice : request.choices(option))
        names.push_back(option.choices()[choice]);
      return ' ' + joined(names, ",");
    }
    case Takes::input: return " OTHER_" + std::string(kAnyFile);
    default: {
      const std::string text = printable(*request.text(option));
      return (text.starts_with('-') ? '=' : ' ') + for_shell(text);
    }
  }
}

}  // namespace

bool is_wanted(Request& request, const Option& format) {
  constexpr Phrase kOnlyForBooks{"is for books: add -o book.html, or --format html",
                                 "只适用于题册：请加上 -o book.html 或 --format html"};
  constexpr Phrase kOnlyForHtml{"is for the format html", "只适用于 html 格式"};
  constexpr Phrase kHasOwnKey{"is not for books, which have their own key",
                              "不适用于题册，题册自带答案"};
  const bool is_book = format_for(request, format, kOutput) == kFormat;
  if (request.has(kSolutions) && (is_book || format_for(request, format, kSolutions) == kFormat))
    refuse_as_predicate(request, kSolutions, kHasOwnKey);
  for (const Option* option : kOptions) {
    if (is_book || !request.has(*option)) continue;
    refuse_as_predicate(request, *option,
                        request.caller() == Caller::program ? kOnlyForBooks : kOnlyForHtml);
  }
  return is_book;
}

Design read_design(Request& request, const Command& command) {
  Design design{.title = read_title(request),
                .language = request.language(),
                .is_large_print = request.has(kInLargeType),
                .puts_easiest_first = request.has(kEasiestFirst),
                .keeps_numbers = command.topic == Topic::puzzles,
                .groups_levels = request.choices(kLevel).size() > 1,
                .shows_games = request.has(kAsPlayed),
                .command = command_line(request, command, kAnyFile)};
  if (request.has(kStyle)) design.style = request.choice<Style>(kStyle);
  if (request.has(kPerPage)) {
    const std::uint64_t count = request.number(kPerPage);
    design.per_page = static_cast<int>(count);
    if (count != 1 && count != 2 && count != 4 && count != 6)
      request.refuse(
          request.problem_with(kPerPage, kNotAChoice, {std::to_string(count), "1, 2, 4, 6"}));
  }
  read_lengths(request, design);
  read_parts(request, design);
  return design;
}

std::vector<std::string> command_line(const Request& request, const Command& command,
                                      std::string_view file) {
  std::vector<std::string> items{"sudoku"};
  if (command.topic == Topic::puzzles)
    items.push_back(std::string(command.flag) + ' ' + for_shell(printable(file)));
  for (const Option* option : command.options) {
    // What only the program has says how it runs, and not what it makes.
    const bool matters =
        !option->flag.empty() && option->scope != Scope::program && option->name != "format";
    const bool is_given = request.has(*option) || option == &kSeed || option->flag == command.flag;
    if (matters && is_given)
      items.push_back(std::string(option->flag) + value_of(*option, request));
  }
  // Without it, the language would be that of the reader's system.
  items.push_back("--lang " +
                  std::string(kLanguageNames[static_cast<std::size_t>(request.language())]));
  items.emplace_back("-o book.html");
  return items;
}

}  // namespace sudoku::internal::book
