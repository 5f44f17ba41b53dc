#pragma once

#include <cstdint>

#include "jobs/forms/form.hpp"
#include "jobs/generating.hpp"
#include "text/write/writer.hpp"

// For the front ends that generate into a file. The output is the chunks' text joined in order.
namespace sudoku::internal {

struct GenerateJob {
  GenerateRequest request;
  OutputStyle style;
  /// Whether puzzles come with their answer key.
  bool with_key = false;
};

/// Reads format and newline, and completes the request as generate_request_from does.
Checked<GenerateJob> plan_generation(const Form& form, const GenerateRequest& request,
                                     bool with_key);

/// The bytes in the whole output, without the key; 0 where that depends on the puzzles.
std::uint64_t output_size(const GenerateJob& job);

/// Reuse one: write_chunk replaces its content and keeps its memory.
struct ChunkText {
  ByteBuffer records;
  ByteBuffer key;
};

/// `chunk` is what make_chunk gave for `index`.
void write_chunk(const GenerateJob& job, std::uint64_t index, const GeneratedChunk& chunk,
                 ChunkText& text);

}  // namespace sudoku::internal
