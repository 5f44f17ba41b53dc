#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "jobs/command.hpp"

namespace sudoku::testing {

using Givens = std::vector<internal::Given>;

/// A command with its options, as a library that wants text has it.
struct Planned {
  Planned(std::string_view name, const Givens& given)
      : request(options_of(*internal::command_named(name)), given, internal::Caller::writer) {
    if (!request.problem()) job = plan(*internal::command_named(name), request);
  }

  /// The piece's text, with all its parts.
  std::string run(internal::Piece& piece) const {
    REQUIRE_FALSE(request.problem());
    std::string text;
    work_on(job, job.work, piece);
    finish(piece, [&](internal::Piece& part) { return text += part.out.text(), true; });
    return text;
  }

  internal::Request request;
  internal::Job job;
};

}  // namespace sudoku::testing
