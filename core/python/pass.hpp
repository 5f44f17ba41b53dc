#pragma once

#include <cstddef>
#include <functional>

#include "python/boards.hpp"
#include "python/watch.hpp"

namespace sudoku::internal::python {

/// How the caller wants a job run.
struct Running {
  std::size_t threads = 1;
  nb::object progress;
  Language language = Language::english;
};

/// Runs one of the job's two works on the boards, or on the job's own pieces if there are none.
/// `collect` gets the output in order, without the GIL. A job that writes text gets one board a
/// piece, each as a file of its own. No thread outlives the call, so a fork finds none.
/// `chore` runs with the GIL, often meanwhile and once at the end.
void pass(const Job& job, const Work& work, const Boards* boards, const Running& running,
          const Work& collect, const std::function<void()>& chore = {});

}  // namespace sudoku::internal::python
