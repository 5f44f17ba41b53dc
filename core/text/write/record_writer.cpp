#include "text/write/record_writer.hpp"

#include <array>
#include <cassert>
#include <charconv>
#include <string>
#include <utility>

#include "logic/rating.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {
namespace {

void put_quoted(std::string_view text, std::string_view escaped, std::string_view escape,
                ByteBuffer& out) {
  out.append('"');
  for (std::size_t at = 0; (at = text.find_first_of(escaped)) != std::string_view::npos;) {
    out.append(text.substr(0, at));
    out.append(escape);
    out.append(text.substr(at, 1));
    text.remove_prefix(at + 1);
  }
  out.append(text);
  out.append('"');
}

void put_number(std::uint64_t number, ByteBuffer& out) {
  std::array<char, 20> digits{};
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  out.append({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

/// A value as it stands in a column, which is also how JSON writes numbers and truths.
void put_plain(const Value& value, ByteBuffer& out) {
  if (const auto* number = value.as<std::uint64_t>()) return put_number(*number, out);
  if (const auto* text = value.as<std::string>()) return out.append(*text);
  if (const auto* truth = value.as<bool>()) return out.append(*truth ? "true" : "false");
  if (const auto* tenths = value.as<Tenths>()) return out.append(format_tenths(tenths->count));
  if (const auto* grid = value.as<Grid>()) write_cells(*grid, out);
}

// In quotes if it holds what a spreadsheet in some country parts columns or rows by.
void put_csv(const Value& value, ByteBuffer& out) {
  const auto* text = value.as<std::string>();
  const bool is_plain = text == nullptr || text->find_first_of(",;\"\t\r\n") == std::string::npos;
  is_plain ? put_plain(value, out) : put_quoted(*text, "\"", "\"", out);
}

void put_json(const Value& value, ByteBuffer& out);

void put_member(std::string_view name, const Value& value, ByteBuffer& out) {
  if (value.as<Absent>() != nullptr) return;
  if (out.view().back() != '{') out.append(',');
  out.append('"');
  out.append(name);
  out.append('"');
  out.append(':');
  put_json(value, out);
}

void put_members(const Shape* shape, std::span<const Value> values, ByteBuffer& out) {
  assert(values.empty() || values.size() == shape->members.size());
  for (std::size_t k = 0; k < values.size(); ++k)
    put_member(shape->members[k].name, values[k], out);
}

template <typename Items>
void put_array(const Items& items, ByteBuffer& out) {
  out.append('[');
  for (const auto& item : items) {
    if (&item != items.data()) out.append(',');
    put_json(item, out);
  }
  out.append(']');
}

// Texts come from the catalogue or through `printable`, so they are UTF-8 without controls.
void put_json(const Value& value, ByteBuffer& out) {
  if (const auto* text = value.as<std::string>()) return put_quoted(*text, "\"\\", "\\", out);
  if (const auto* list = value.as<List>()) return put_array(*list, out);
  if (const auto* numbers = value.as<Numbers>()) return put_array(*numbers, out);
  if (value.as<std::nullptr_t>() != nullptr) return out.append("null");
  if (const auto* record = value.as<Record>()) {
    out.append('{');
    put_members(record->shape, record->values, out);
    return out.append('}');
  }
  const bool is_quoted = value.as<Grid>() != nullptr;
  if (is_quoted) out.append('"');
  put_plain(value, out);
  if (is_quoted) out.append('"');
}

/// Numbers in straight columns, under a line with the rules if the numbers need them.
std::string rows_text(const variant::Position& position, std::string_view newline) {
  const variant::Rules& rules = position.rules;
  std::string text;
  if (needs_rules(rules, position.givens))
    text.append(rules_text(rules)).append(":").append(newline);
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    const Digit digit = position.givens[cell];
    if (rules.size > kSide && digit <= kSide) text += ' ';
    text += std::to_string(digit);
    text += (cell + 1) % rules.size == 0 ? newline : " ";
  }
  return text;
}

}  // namespace

std::string Lead::line() const {
  if (variant == nullptr) return to_line(*grid);
  return to_line(variant->position.rules, variant->position.givens, variant->names_size);
}

void RecordWriter::start(const Layout& layout, OutputStyle style, bool opens_file) {
  resume(opens_file);
  layout_ = layout;
  style_ = style;
  if (!opens_file || format() != Format::csv) return;
  for (const std::string_view name : column_names()) {
    text_.append(text_.empty() ? "" : ",");
    text_.append(name);
  }
  line({});
}

void RecordWriter::clear() {
  text_.clear();
  grids_.clear();
  variants_.clear();
  records_.clear();
}

void RecordWriter::resume(bool opens_file) {
  clear();
  opens_file_ = opens_file;
}

void RecordWriter::grids(std::span<const Grid> grids) {
  if (!keeps_values(grids)) write_grids(grids, style_, start_record(!grids.empty()), text_);
}

void RecordWriter::puzzles(std::span<const Grid> puzzles) {
  if (!keeps_values(puzzles)) write_puzzles(puzzles, style_, start_record(!puzzles.empty()), text_);
}

void RecordWriter::answers(std::span<const Grid> puzzles, std::span<const Grid> answers,
                           std::span<const std::uint8_t> found) {
  if (keeps_values(answers)) return;
  write_answers(puzzles, answers, found, style_, start_record(!puzzles.empty()), text_);
}

void RecordWriter::grid(const VariantRecord& grid) {
  if (format() == Format::values) {
    variants_.push_back({grids_.size(), grid.position, grid.names_size});
    grids_.emplace_back();
  } else if (format() == Format::grid) {
    paragraph(rows_text(grid.position, newline()));
  } else {
    write(&grid, nullptr, {});
  }
}

void RecordWriter::answer(const VariantRecord& puzzle, const variant::Digits* solution) {
  if (format() == Format::json || format() == Format::csv) {
    static constexpr std::array kMembers{Member{"solution", or_null(kGridType)}};
    static constexpr Shape kShape{"", kMembers};
    const Value cells = solution != nullptr ? Value(variant::cells_text(*solution)) : nullptr;
    return write(&puzzle, &kShape, {&cells, 1});
  }
  const variant::Position& position = puzzle.position;
  grid({0,
        {position.rules, solution != nullptr ? *solution : position.givens},
        puzzle.names_size && solution == nullptr});
}

void RecordWriter::row(Lead lead, std::initializer_list<Value> values) {
  format() == Format::values ? record(lead, {layout_.shape, values})
                             : write(lead, layout_.shape, values);
}

void RecordWriter::record(Lead lead, Record record) {
  if (!keeps_values({lead.grid, lead.grid != nullptr ? 1U : 0U})) {
    return write(lead, record.shape, record.values);
  }
  if (lead.variant != nullptr) grid(*lead.variant);
  records_.emplace_back(std::move(record));
}

void RecordWriter::gap() {
  if (format() == Format::json) {
    text_.append('{');
    put_member(layout_.lead, nullptr, text_);
    for (std::size_t k = 0; k < layout_.gap_members; ++k) {
      const Member& member = layout_.shape->members[k];
      put_member(member.name, member.type.is_list ? Value(List{}) : nullptr, text_);
    }
    line("}");
  } else if (format() == Format::csv) {
    for (std::size_t left = column_names().size(); left > 1; --left) text_.append("-,");
    line(kNoValue);
  } else if (layout_.text_gap.empty()) {
    constexpr Grid kEmpty{};
    grids({&kEmpty, 1});
  } else {
    if (layout_.has_paragraphs) paragraph({});
    line(layout_.text_gap);
  }
}

void RecordWriter::line(std::string_view text) {
  start_record();
  text_.append(text);
  text_.append(newline());
}

void RecordWriter::paragraph(std::string_view text) {
  if (!start_record()) text_.append(newline());
  text_.append(text);
}

void RecordWriter::write(Lead lead, const Shape* shape, std::span<const Value> values) {
  if (format() == Format::json) {
    text_.append('{');
    if (lead.grid != nullptr) put_member(layout_.lead, *lead.grid, text_);
    if (lead.variant != nullptr) put_member(layout_.lead, lead.line(), text_);
    put_members(shape, values, text_);
    text_.append('}');
    return line({});
  }
  if (lead.grid != nullptr) write_cells(*lead.grid, text_);
  if (lead.variant != nullptr) text_.append(lead.line());
  const bool is_csv = format() == Format::csv;
  for (const Value& value : values) {
    if (lead.is_there() || &value != values.data()) text_.append(is_csv ? ',' : '\t');
    is_csv ? put_csv(value, text_) : put_plain(value, text_);
  }
  line({});
}

std::vector<std::string_view> RecordWriter::column_names() const {
  std::vector<std::string_view> names;
  if (!layout_.lead.empty()) names.push_back(layout_.lead);
  if (layout_.columns) {
    names.insert(names.end(), layout_.columns->begin(), layout_.columns->end());
  } else if (layout_.shape != nullptr) {
    for (const Member& member : layout_.shape->members) names.push_back(member.name);
  }
  return names;
}

bool RecordWriter::keeps_values(std::span<const Grid> grids) {
  if (format() == Format::values) grids_.insert(grids_.end(), grids.begin(), grids.end());
  return format() == Format::values;
}

bool RecordWriter::start_record(bool is_written) {
  return std::exchange(opens_file_, opens_file_ && !is_written);
}

}  // namespace sudoku::internal
