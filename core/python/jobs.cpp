// Every declared command through one function, and the jobs of machine learning.
#include <utility>

#include "jobs/command.hpp"
#include "python/bindings.hpp"
#include "python/columns.hpp"
#include "python/lines.hpp"
#include "python/pass.hpp"

namespace sudoku::internal::python {
namespace {

/// All that a job gave, of which the caller picks what it needs.
struct Results {
  Boards grids;
  /// The answers to those.
  Boards key;
  /// In place of `grids`: their cells, as a list of strings.
  nb::object lines;
  List records;
  Columns columns;
  List texts;
  /// The puzzles that proved improper, and what is wrong with the first.
  std::vector<std::int64_t> improper;
  std::string first_improper;
  /// How many have more solutions than were listed.
  std::uint64_t cut = 0;
};

/// What to keep of a job's output. `grids` keeps the records too, as columns.
enum class Gather : std::uint8_t { grids, lines, columns, records, texts };

void gather(Gather what, Language language, Piece& piece, Results& results) {
  if (what == Gather::grids) {
    results.grids.add_all(piece.out);
    results.key.add_all(piece.key);
  }
  if (what == Gather::texts && !piece.out.text().empty())
    results.texts.emplace_back(piece.out.text());
  for (Value& record : piece.out.kept_records()) {
    what == Gather::records ? results.records.push_back(std::move(record))
                            : results.columns.add(*record.as<Record>());
  }
  if (piece.rest) return;
  results.cut += piece.tally.cut;
  for (const Improper& puzzle : piece.improper) {
    if (results.improper.empty()) results.first_improper = describe(puzzle, language);
    results.improper.push_back(static_cast<std::int64_t>(puzzle.number));
  }
}

Results results_of(const Job& job, const Boards* boards, Gather what, const Running& running,
                   std::span<const Shape* const> shapes = {}) {
  Results results;
  for (const Shape* shape : shapes) results.columns.declare(*shape);
  if (what == Gather::grids && boards != nullptr) results.grids.reserve(boards->size());
  LineMaker lines;
  const auto collect = [&](Piece& piece) {
    if (what == Gather::lines) lines.hand_in(piece.out);
    gather(what, running.language, piece, results);
  };
  pass(job, job.work, boards, running, collect,
       what == Gather::lines ? [&] { lines.catch_up(); } : std::function<void()>());
  results.lines = lines.made();
  return results;
}

/// `first` holds the puzzles of the option that takes some, if that is given.
Results run_command(const nb::str& name, const nb::dict& options, const Boards* boards,
                    const Boards* first, Gather what, const Running& running) {
  const Command& command = *command_named(text_in(name));
  Request request = request_from(options_of(command), options,
                                 what == Gather::texts ? Caller::writer : Caller::library);
  const Job job = request.problem() ? Job{} : plan(command, request);
  if (request.problem()) refuse(*request.problem(), running.language);
  if (job.first_input != nullptr)
    pass(job, job.prepare, first, {running.threads, nb::none(), running.language}, [](Piece&) {});
  return results_of(job, boards, what, running, command.shapes);
}

CellsOf cells_of(const Boards* boards) {
  if (boards == nullptr) return {};
  return [boards](std::uint64_t index) { return boards->cells(index); };
}

/// The answers are a tuple of strings or an array, with one that fits each puzzle.
nb::tuple score_answers(const Boards& puzzles, nb::handle answers, bool gives_reasons,
                        const Running& running) {
  std::vector<double> rewards(puzzles.size());
  Scoring scoring{{}, rewards, gives_reasons, running.language};
  std::vector<std::string_view> texts;
  CellArray cells;
  if (nb::isinstance<nb::tuple>(answers)) {
    for (const nb::handle text : answers) texts.push_back(text_in(text));
    scoring.answers = TextOf([&texts](std::uint64_t index) { return texts[index]; });
  } else {
    cells = nb::cast<CellArray>(answers);
    scoring.answers = CellsOf([first = cells.data(), width = cells.shape(1)](std::uint64_t index) {
      return std::span(first + index * width, width);
    });
  }
  const std::array shapes{&kScoreShape};
  Results results = results_of(scoring_job(scoring), &puzzles, Gather::columns, running, shapes);
  return nb::make_tuple(array_of(std::move(rewards)), std::move(results));
}

Results augment_boards(const Boards& puzzles, const Boards* solutions, std::uint64_t seed,
                       std::uint64_t copies, const Running& running) {
  return results_of(augmenting_job(seed, copies, cells_of(solutions)), &puzzles, Gather::grids,
                    running);
}

/// Two numbers for each puzzle.
nb::object kinds_of(const Boards& puzzles, const Boards* solutions, std::uint64_t seed,
                    bool by_solution, const Running& running) {
  std::vector<std::uint64_t> numbers(2 * puzzles.size());
  const std::span kinds(reinterpret_cast<KindNumbers*>(numbers.data()), puzzles.size());
  results_of(kinds_job(seed, by_solution, cells_of(solutions), kinds, running.language), &puzzles,
             Gather::columns, running);
  return array_of(std::move(numbers));
}

/// Each is freed as it is converted, since many explanations are large.
nb::list take_values(List& values) {
  nb::list list;
  for (Value& value : values) {
    heed_signals();
    list.append(value_to_python(std::exchange(value, {})));
  }
  return list;
}

}  // namespace

void bind_jobs(nb::module_& module) {
  nb::enum_<Gather>(module, "Gather")
      .value("grids", Gather::grids)
      .value("lines", Gather::lines)
      .value("columns", Gather::columns)
      .value("records", Gather::records)
      .value("texts", Gather::texts);
  nb::class_<Running>(module, "Running")
      .def(
          "__init__",
          [](Running* self, std::size_t threads, nb::object progress, bool is_chinese) {
            new (self) Running{threads, std::move(progress),
                               is_chinese ? Language::chinese : Language::english};
          },
          nb::arg(), nb::arg().none(), nb::arg());
  nb::class_<Results>(module, "Results")
      .def_ro("grids", &Results::grids)
      .def_ro("key", &Results::key)
      .def_ro("lines", &Results::lines)
      .def_ro("cut", &Results::cut)
      .def("first_improper", [](const Results& self) { return to_python(self.first_improper); })
      .def("improper", [](const Results& self) { return array_of(self.improper); })
      .def("take_records", [](Results& self) { return take_values(self.records); })
      .def("take_texts", [](Results& self) { return take_values(self.texts); })
      .def("take_columns", [](Results& self) { return self.columns.take(); });
  const nb::arg any;
  const auto or_none = nb::arg().none();
  module.def("run", &run_command, any, any, or_none, or_none, any, any);
  module.def("score", &score_answers);
  module.def("augment", &augment_boards, any, or_none, any, any, any);
  module.def("kinds", &kinds_of, any, or_none, any, any, any);
}

}  // namespace sudoku::internal::python
