// Arrays, strings, files and pictures become boards, and boards become arrays and strings.
#include <algorithm>
#include <utility>

#include "cli/picture/peek.hpp"
#include "jobs/command.hpp"
#include "jobs/pictures.hpp"
#include "python/bindings.hpp"
#include "python/boards.hpp"
#include "python/lines.hpp"
#include "python/watch.hpp"
#include "text/records.hpp"

namespace sudoku::internal::python {
namespace {

/// What the options `size`, `rules` and `lang` say, and the argument's name for messages.
class Intake {
 public:
  Intake(const nb::dict& options, std::string_view name) : name_(name) {
    Request request = request_from({&kLang, &kSize, &kRules}, options);
    assumed_ = assumed_by(request);
    language_ = request.language();
    if (request.problem()) refuse(*request.problem(), language_);
  }

  const Assumed& assumed() const { return assumed_; }
  Language language() const { return language_; }
  bool is_unruled() const { return assumed_ == Assumed{assumed_.size}; }
  bool may_be_classic() const {
    return is_unruled() && (assumed_.size == 0 || assumed_.size == kSide);
  }

  [[noreturn]] void fail(std::size_t index, const std::string& message) const {
    refuse(about(index, message));
  }
  [[noreturn]] void fail(std::size_t index, Diagnostic fault) const {
    fault.puzzle = 0;
    fail(index, describe(fault, language_));
  }

  variant::Position sound(std::size_t index, variant::Read read) const {
    if (const auto* fault = std::get_if<Diagnostic>(&read)) fail(index, *fault);
    return std::get<variant::Position>(std::move(read));
  }

  /// Of cells that came with this text for their rules, or with none.
  variant::Rules rules_of(std::size_t index, int size, std::string_view text) const {
    constexpr Phrase kNeedsDrawing{
        "cells alone cannot tell regions or cages; give each puzzle's own `rules`, or its line",
        "只有格子的数字无法表示区域或笼子；请给出每道题自己的 `rules`，或整行文本"};
    constexpr Phrase kOtherSize{"its rules are for another size", "其规则与盘面大小不符"};
    if (text.empty()) {
      if (assumed_.jigsaw || assumed_.killer) fail(index, say(kNeedsDrawing, language_));
      const variant::Rules rules{
          .size = size, .diagonal = assumed_.diagonal, .windoku = assumed_.windoku};
      return sound(index, variant::checked({rules, {}})).rules;
    }
    const std::string line =
        std::string(text) + ':' + std::string(static_cast<std::size_t>(size) * size, '.');
    const variant::Read read = variant::from_line(line);
    const auto* fault = std::get_if<Diagnostic>(&read);
    if (fault != nullptr && fault->code == DiagnosticCode::cell_count)
      fail(index, say(kOtherSize, language_));
    return sound(index, read).rules;
  }

  void add_text(std::string_view text, Boards& boards) const {
    constexpr Phrase kSeveralInOne{"this holds {0} puzzles, not one; parse() reads them all",
                                   "其中有 {0} 道题，而不是一道；parse() 可以全部读出"};
    if (may_be_classic() && boards.add_if_classic(text)) return;
    variant::Read line = variant::from_line(text);
    auto* const position = std::get_if<variant::Position>(&line);
    Assumed assumed = assumed_;
    if (position != nullptr && assumed.size == 0) assumed.size = position->rules.size;
    if (position != nullptr && is_unruled() && assumed.size == position->rules.size)
      return boards.add(std::move(*position));
    const Batch batch = read_text(text, Keep::positions, assumed);
    for (const Diagnostic& each : batch.diagnostics) {
      if (each.severity == Severity::warning) warn(boards.size(), each);
      if (each.severity != Severity::error) continue;
      // The reader may take a spoilt line for a title.
      const bool names_cell = each.code == DiagnosticCode::no_puzzle && position == nullptr &&
                              variant::size_with(text.size()) != 0;
      fail(boards.size(), names_cell ? std::get<Diagnostic>(line) : each);
    }
    if (batch.grids.size() != 1)
      fail(boards.size(), say(kSeveralInOne, language_, {std::to_string(batch.grids.size())}));
    boards.add_only(batch);
  }

 private:
  /// A name that ends in '[' is a batch's.
  std::string about(std::size_t index, const std::string& message) const {
    const bool is_batch = name_.ends_with('[');
    return describe(Problem{name_ + (is_batch ? std::to_string(index) + ']' : ""), message},
                    language_);
  }
  void warn(std::size_t index, Diagnostic remark) const {
    remark.puzzle = 0;
    const std::string message = about(index, describe(remark, language_));
    if (PyErr_WarnEx(PyExc_UserWarning, message.c_str(), 1) != 0) throw nb::python_error();
  }

  std::string name_;
  Assumed assumed_;
  Language language_;
};

/// The cells are checked already. `rules` has no text, one for all, or one for each.
Boards boards_of_cells(const CellArray& cells, const nb::list& rules, const nb::dict& options,
                       const nb::str& name) {
  const Intake intake(options, text_in(name));
  const std::size_t width = cells.shape(1);
  const int size = variant::size_with(width);
  const bool is_each = rules.size() > 1;
  variant::Rules shared;
  if (!is_each) shared = intake.rules_of(0, size, rules.size() == 0 ? "" : text_in(rules[0]));
  if (!is_each && shared.is_classic())
    return Boards(std::span(reinterpret_cast<const Grid*>(cells.data()), cells.shape(0)));
  Boards boards;
  for (std::size_t k = 0; k < cells.shape(0); ++k) {
    heed_signals();
    const Digit* const first = cells.data() + k * width;
    boards.add(
        {is_each ? intake.rules_of(k, size, text_in(rules[k])) : shared, {first, first + width}});
  }
  return boards;
}

/// `as_text` takes an item that is not a plain str, and its index.
Boards boards_of_texts(const nb::list& items, const nb::callable& as_text, const nb::dict& options,
                       const nb::str& name) {
  const Intake intake(options, text_in(name));
  Boards boards;
  boards.reserve(items.size());
  const bool may_be_classic = intake.may_be_classic();
  for (std::size_t k = 0; k < items.size(); ++k) {
    if (k % kLinesBetweenSignals == 0) heed_signals();
    if (may_be_classic && boards.add_if_classic(ascii_in(PyList_GET_ITEM(items.ptr(), k))))
      continue;
    heed_signals();
    nb::object item = items[k];
    if (!PyUnicode_CheckExact(item.ptr()) || !PyUnicode_IS_ASCII(item.ptr()))
      item = as_text(item, k);
    intake.add_text(text_in(item), boards);
  }
  return boards;
}

nb::list lines_of(const Boards& boards, bool with_rules) {
  nb::list lines;
  append_lines(boards, with_rules, lines);
  return lines;
}

nb::list rules_of_each(const Boards& boards) {
  nb::list rules;
  for (std::size_t k = 0; boards.has_variants() && k < boards.size(); ++k)
    rules.append(to_python(boards.rules(k)));
  return rules;
}

/// One for all, if they are classic.
nb::object widths_of(const Boards& boards) {
  std::vector<std::int16_t> widths(boards.has_variants() ? boards.size() : 1, kCells);
  for (std::size_t k = 0; boards.has_variants() && k < boards.size(); ++k)
    widths[k] = static_cast<std::int16_t>(boards.cells(k).size());
  return array_of(std::move(widths));
}

nb::list with_candidates(const Boards& boards) {
  nb::list indices;
  for (const FullRecord& record : boards.full_records()) {
    if (record.position.marks_are_puzzle) indices.append(record.index);
  }
  return indices;
}

/// The boards, each one's number, the progress of some by index, and the diagnostics.
nb::tuple reading_of(Batch batch, Language language) {
  nb::dict progress;
  for (const auto& [index, position, doubtful] : batch.full_records)
    progress[nb::int_(index)] = value_to_python(progress_record(position, doubtful));
  for (const VariantRecord& other : batch.variants) {
    if (other.position.entries.empty() && other.position.marks.empty()) continue;
    progress[nb::int_(other.index)] = value_to_python(progress_record(other.position));
  }
  nb::list diagnostics;
  for (const Diagnostic& each : batch.diagnostics) {
    const nb::object record = value_to_python(diagnostic_record(each, language));
    record["is_fatal"] = is_fatal(each.code);
    diagnostics.append(record);
  }
  const nb::object numbers = array_of(std::move(batch.numbers));
  return nb::make_tuple(Boards(std::move(batch)), numbers, progress, diagnostics);
}

nb::tuple read_bytes(const nb::bytes& bytes, const nb::dict& options) {
  constexpr std::size_t kAtOnce = 4096;
  const Intake intake(options, "");
  const std::string_view file(bytes.c_str(), bytes.size());
  Batch all;
  Watch watch;
  watch.run([&] {
    Input input = peek(bytes_in(file), file.size());
    if (auto* const picture = std::get_if<Batch>(&input)) return void(all = std::move(*picture));
    PuzzleSource source(std::get<ByteSource>(input), AtFault::go_on, {}, Keep::positions,
                        intake.assumed());
    for (Batch batch; !source.exhausted() && watch.goes_on();) {
      source.take(kAtOnce, batch);
      move_records(batch, 0, batch.grids.size(), all);
      all.diagnostics.insert(all.diagnostics.end(), batch.diagnostics.begin(),
                             batch.diagnostics.end());
    }
  });
  return reading_of(std::move(all), intake.language());
}

nb::tuple read_pixels(const CellArray& rows, std::int64_t width, const nb::dict& options) {
  constexpr Phrase kNoPixels{"expected 1 to 4 channels, and 1 to {0} pixels",
                             "应有 1 到 4 个通道、1 到 {0} 个像素"};
  const Intake intake(options, "source");
  const std::optional<Pixels> pixels =
      checked_pixels({rows.data(), rows.size()}, width, static_cast<std::int64_t>(rows.shape(0)));
  if (!pixels)
    intake.fail(0, say(kNoPixels, intake.language(), {with_separators(kMaxPicturePixels)}));
  Batch batch;
  Watch().run([&] { batch = batch_of(read_picture(*pixels)); });
  return reading_of(std::move(batch), intake.language());
}

}  // namespace

void bind_inputs(nb::module_& module) {
  nb::class_<Boards>(module, "Boards")
      .def("__len__", &Boards::size)
      .def("cells",
           [](nb::handle self) { return array_of(nb::cast<Boards&>(self).joined_cells(), self); })
      .def("widths", &widths_of)
      .def("rules", &rules_of_each)
      .def("lines", &lines_of)
      .def("with_candidates", &with_candidates)
      .def("repeated", &Boards::repeated)
      .def("played", &Boards::played);
  module.def("boards_of_cells", &boards_of_cells, nb::arg().noconvert(), nb::arg(), nb::arg(),
             nb::arg(), nb::keep_alive<0, 1>());
  module.def("boards_of_texts", &boards_of_texts);
  module.def("read_bytes", &read_bytes);
  module.def("read_pixels", &read_pixels);
}

}  // namespace sudoku::internal::python
