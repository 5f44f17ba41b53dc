#include "text/explain/explain.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/techniques.hpp"

namespace sudoku::internal {
namespace {

// Every string here comes from the catalogue, which holds nothing that JSON must escape.
std::string quoted(std::string_view text) { return '"' + std::string(text) + '"'; }

template <typename Items, typename Write>
void append_array(std::string& out, std::string_view key, const Items& items, Write write) {
  out += ',' + quoted(key) + ":[";
  for (const auto& item : items) {
    if (out.back() != '[') out += ',';
    out += write(item);
  }
  out += ']';
}

std::string candidate_members(Candidate candidate) {
  return "\"cell\":" + std::to_string(candidate.cell) +
         ",\"digit\":" + std::to_string(candidate.digit);
}

std::string candidate_json(Candidate candidate) { return '{' + candidate_members(candidate) + '}'; }

std::string unit_json(Unit unit) {
  return "{\"kind\":" + quoted(id_of(kind_of(unit))) +
         ",\"index\":" + std::to_string(index_of(unit)) + '}';
}

std::string highlight_json(const Highlight& highlight) {
  return '{' + candidate_members(highlight.candidate) +
         ",\"role\":" + quoted(id_of(highlight.role)) + '}';
}

std::string link_json(const Link& link) {
  return "{\"from\":" + candidate_json(link.from) + ",\"to\":" + candidate_json(link.to) +
         ",\"strong\":" + (link.is_strong ? "true" : "false") +
         ",\"chain\":" + std::to_string(link.chain) + '}';
}

std::string technique_members(Technique technique, Language language) {
  return "\"technique\":" + quoted(id_of(technique)) +
         ",\"name\":" + quoted(technique_name(technique, language));
}

std::string number_json(int number) { return std::to_string(number); }

std::string part_json(const Part& part) {
  std::string out = "{\"kind\":" + quoted(id_of(part.kind));
  append_array(out, "cells", part.cells, number_json);
  append_array(out, "digits", part.digits, number_json);
  return out + '}';
}

std::string claim_json(const Case& reasoning, const CaseClaim& claim, Language language) {
  std::string out = "{\"digit\":" + number_json(claim.node.digit);
  append_array(out, "cells", claim.node.cells, number_json);
  out += claim.is_true ? ",\"true\":true" : ",\"true\":false";
  append_array(out, "from", claim.premises, number_json);
  if (claim.inner) out += ",\"inner\":" + number_json(*claim.inner);
  return out + ",\"text\":" + quoted(claim_line(reasoning, claim, language)) + '}';
}

std::string case_json(const Case& reasoning, Language language) {
  std::string out = "{\"contradiction\":";
  out += reasoning.contradiction ? candidate_json(*reasoning.contradiction) : "null";
  append_array(out, "claims", reasoning.claims,
               [&](const CaseClaim& claim) { return claim_json(reasoning, claim, language); });
  return out + '}';
}

/// The standard walk has `parts` and `cases` only in nested steps, since its bytes are relied on.
enum class Members : std::uint8_t { standard, all };

std::string step_json(const Step& step, Language language, Members members) {
  std::string out = '{' + technique_members(step.technique, language);
  out += ",\"rating\":" + format_tenths(step.tenths);
  append_array(out, "placements", step.placements, candidate_json);
  append_array(out, "removals", step.removals, candidate_json);
  append_array(out, "units", step.units, unit_json);
  append_array(out, "cells", step.cells, number_json);
  append_array(out, "candidates", step.highlights, highlight_json);
  append_array(out, "links", step.links, link_json);
  out += ",\"sentence\":" + quoted(step_sentence(step, language));
  append_array(out, "details", step_details(step, language), quoted);
  const std::vector<InnerStep> inner = inner_steps_of(step);
  if (members == Members::all || step.is_for_player || !inner.empty()) {
    append_array(out, "parts", parts_of(step), part_json);
    append_array(out, "cases", cases_of(step),
                 [language](const Case& reasoning) { return case_json(reasoning, language); });
  }
  if (inner.empty()) return out + '}';
  append_array(out, "inner", inner, [language](const InnerStep& each) {
    std::string json = "{\"case\":" + number_json(each.case_number);
    append_array(json, "gone", each.gone, candidate_json);
    return json + ",\"step\":" + step_json(*each.step, language, Members::all) + '}';
  });
  return out + '}';
}

void append_hardest_members(std::string& out, const Rating& rating, Language language) {
  out += "\"rating\":" + format_tenths(rating.tenths);
  out += rating.is_lower_bound ? ",\"lowerBound\":true" : ",\"lowerBound\":false";
  out += ",\"level\":" + quoted(id_of(level_of(rating)));
  out += ',' + technique_members(rating.hardest, language);
}

}  // namespace

void append_step_json(std::string& out, const Step& step, Language language) {
  out += step_json(step, language, Members::all);
}

void append_rating_json_members(std::string& out, const Rating& rating, Language language) {
  append_hardest_members(out, rating, language);
  const auto tenths_json = [](int tenths) {
    return tenths == kNotReached ? "null" : format_tenths(tenths);
  };
  out += ",\"ep\":" + tenths_json(rating.to_first_placement);
  out += ",\"ed\":" + tenths_json(rating.first_step);
}

void append_explanation_json(std::string& out, const Grid& puzzle, const Explanation& explanation,
                             Language language) {
  out += "{\"puzzle\":" + quoted(to_line(puzzle)) + ',';
  append_hardest_members(out, explanation.rating, language);
  append_array(out, "steps", explanation.steps, [language](const Step& step) {
    return step_json(step, language, Members::standard);
  });
  out += '}';
}

}  // namespace sudoku::internal
