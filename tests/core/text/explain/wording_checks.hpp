#pragma once

#include <doctest/doctest.h>

#include <string>

#include "text/records.hpp"
#include "text/wording/places.hpp"
#include "text/wording/steps.hpp"
#include "text/write/record_writer.hpp"

namespace sudoku::testing {

inline bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

inline void check_wording(const internal::Step& step, internal::Language language) {
  std::string text = step_sentence(step, language);
  CAPTURE(text);
  for (const auto& candidates : {step.placements, step.removals}) {
    for (const internal::Candidate candidate : candidates)
      CHECK(has(text, internal::cell_name(candidate.cell)));
  }
  CHECK(text.ends_with(language == internal::Language::chinese ? "。" : "."));

  std::string details;
  for (const std::string& line : step_details(step, language)) details += line;
  for (const internal::Link& link : details.empty() ? std::vector<internal::Link>() : step.links) {
    CHECK(has(details, internal::cell_name(link.to.cell)));
  }
  // No slot is left open or filled with nothing, and JSON has nothing to escape.
  text += details;
  CHECK(text.find_first_of("{}\"\\\n") == std::string::npos);
  for (const std::string_view gap : {"  ", " ,", " .", " ，", " 。", "， "}) {
    CHECK_FALSE(has(text, gap));
  }
}

inline std::string json_of(internal::Record record, const internal::Grid* puzzle = nullptr) {
  internal::RecordWriter out;
  out.start({}, {internal::Format::json}, true);
  out.record(puzzle, std::move(record));
  return std::string(out.text().substr(0, out.text().size() - 1));
}

}  // namespace sudoku::testing
