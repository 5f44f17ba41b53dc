#include "jobs/files/generate_job.hpp"

#include "jobs/forms/form_reader.hpp"
#include "jobs/forms/generating.hpp"
#include "text/write/record_writer.hpp"

namespace sudoku::internal {
namespace {

constexpr RecordShape kDataSetShape{"puzzle,solution,givens,rating,level,technique"};

bool writes_data_set(const GenerateJob& job) {
  return job.request.product == Product::puzzles && job.style.format == Format::csv;
}

void write_data_set(const GeneratedChunk& chunk, RecordWriter out) {
  for (std::size_t k = 0; k < chunk.grids.size(); ++k) {
    const Rating& rating = chunk.ratings[k];
    out.row(chunk.grids[k],
            {to_line(chunk.solutions[k]), std::to_string(count_givens(chunk.grids[k])),
             to_string(rating), name_of(level_of(rating)), id_of(rating.hardest)});
  }
}

}  // namespace

Checked<GenerateJob> plan_generation(const Form& form, const GenerateRequest& request,
                                     bool with_key) {
  FormReader fields(form);
  const Checked<GenerateRequest> checked = generate_request_from(form, request);
  if (checked.problem) fields.refuse(*checked.problem);
  GenerateJob job{checked.value, fields.style(), with_key};
  job.request.with_ratings = writes_data_set(job);
  return fields.conclude(job);
}

std::uint64_t output_size(const GenerateJob& job) {
  if (writes_data_set(job)) return 0;
  const bool grids = job.request.product == Product::grids;
  const std::size_t heading = job.style.format == Format::csv
                                  ? kGridShape.heading.size() + text_of(job.style.newline).size()
                                  : 0;
  return heading +
         output_size(grids ? OutputKind::grids : OutputKind::puzzles, job.request.count, job.style);
}

void write_chunk(const GenerateJob& job, std::uint64_t index, const GeneratedChunk& chunk,
                 ChunkText& text) {
  text.records.clear();
  text.key.clear();
  const auto writer = [&](const RecordShape& shape, ByteBuffer& out) {
    return RecordWriter(shape, job.style, index == 0, out);
  };
  if (job.request.product == Product::grids) {
    writer(kGridShape, text.records).grids(chunk.grids);
    return;
  }
  if (writes_data_set(job)) {
    write_data_set(chunk, writer(kDataSetShape, text.records));
  } else {
    writer(kPuzzleShape, text.records).puzzles(chunk.grids);
  }
  if (job.with_key) writer(kAnswerShape, text.key).answers(chunk.grids, chunk.solutions, {});
}

}  // namespace sudoku::internal
