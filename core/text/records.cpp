#include "text/records.hpp"

#include <array>

#include "text/diagnostic.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/techniques.hpp"
#include "text/wording/variant/steps.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {
namespace {

/// Of an enumeration that ends with kLast.
template <auto kLast>
Names ids_through() {
  static const auto ids = [] {
    std::array<std::string_view, static_cast<std::size_t>(kLast) + 1> all;
    for (std::size_t k = 0; k < all.size(); ++k) all[k] = id_of(static_cast<decltype(kLast)>(k));
    return all;
  }();
  return ids;
}

constexpr Member kCellMember{"cell", kNumberType, "From 0, in reading order."};
constexpr Member kDigitMember{"digit", kNumberType};
constexpr Member kCellsMember{"cells", list_of(kNumberType)};

constexpr std::array kCandidateMembers{kCellMember, kDigitMember};
constexpr Shape kCandidateShape{"Candidate", kCandidateMembers};
Record candidate_record(Candidate candidate) {
  return record_of(kCandidateShape, candidate.cell, int{candidate.digit});
}

constexpr auto kUnitMembers = std::to_array<Member>({
    {"kind", one_of(ids_through<variant::UnitEntry::Kind::cage>)},
    {"index", kNumberType, "From 0."},
});
constexpr Shape kUnitShape{"Unit", kUnitMembers};
Record unit_record(Unit unit) {
  return record_of(kUnitShape, id_of(kind_of(unit)), index_of(unit));
}

constexpr std::array kHighlightMembers{
    kCellMember, kDigitMember, Member{"role", one_of(ids_through<HighlightRole::is_false>)}};
constexpr Shape kHighlightShape{"Highlight", kHighlightMembers};
Record highlight_record(const Highlight& highlight) {
  const auto [cell, digit] = highlight.candidate;
  return record_of(kHighlightShape, cell, int{digit}, id_of(highlight.role));
}

constexpr auto kLinkMembers = std::to_array<Member>({
    {"from", a(kCandidateShape)},
    {"to", a(kCandidateShape)},
    {"strong", kTruthType},
    {"chain", kNumberType},
});
constexpr Shape kLinkShape{"Link", kLinkMembers};
Record link_record(const Link& link) {
  return record_of(kLinkShape, candidate_record(link.from), candidate_record(link.to),
                   link.is_strong, link.chain);
}

constexpr auto kPartMembers = std::to_array<Member>({
    {"kind", one_of(ids_through<PartKind::cage>)},
    kCellsMember,
    {"digits", list_of(kNumberType)},
});
constexpr Shape kPartShape{"Part", kPartMembers};
Record part_record(const Part& part) {
  return record_of(kPartShape, id_of(part.kind), part.cells, part.digits);
}

constexpr auto kClaimMembers = std::to_array<Member>({
    kDigitMember,
    kCellsMember,
    {"true", kTruthType, "Whether one of the cells has the digit, or none has."},
    {"from", list_of(kNumberType), "The earlier claims that it follows from; none if assumed."},
    {"inner", or_absent(kNumberType), "The index of the inner step that gives it."},
    {"text", kTextType},
});
constexpr Shape kClaimShape{"Claim", kClaimMembers};

constexpr auto kCaseMembers = std::to_array<Member>({
    {"contradiction", or_null(a(kCandidateShape)), "Claimed both true and false."},
    {"claims", list_of(a(kClaimShape))},
});
constexpr Shape kCaseShape{"Case", kCaseMembers};
Record case_record(const Case& reasoning, const Terms& terms) {
  const auto claim_record = [&](const CaseClaim& claim) {
    return record_of(kClaimShape, int{claim.node.digit}, claim.node.cells, claim.is_true,
                     claim.premises, only_if(claim.inner.has_value(), claim.inner.value_or(0)),
                     claim_line(reasoning, claim, terms));
  };
  return record_of(
      kCaseShape,
      reasoning.contradiction ? Value(candidate_record(*reasoning.contradiction)) : nullptr,
      list_from(reasoning.claims, claim_record));
}

constexpr auto kInnerMembers = std::to_array<Member>({
    {"case", kNumberType},
    {"gone", list_of(a(kCandidateShape)), "It holds once its case has made these false."},
    {"step", a(kStepShape)},
});
constexpr Shape kInnerShape{"InnerStep", kInnerMembers};

constexpr Member kTechniqueMember{"technique", kTextType, "Its id; of a rating, the hardest."};
constexpr Member kNameMember{"name", kTextType, "That technique's name."};
constexpr Member kRatingMember{"rating", kNumberType, "On Sudoku Explainer's scale, such as 7.2."};
constexpr Member kLowerBoundMember{"lowerBound", kTruthType, "The true rating may be higher."};
constexpr Member kLevelMember{"level", one_of(level_names)};
constexpr Member kMarksMember{"marks", or_absent(list_of(kNumberType)),
                              "A number for each cell, in which bit d - 1 stands for digit d."};

constexpr auto kStepMembers = std::to_array<Member>({
    kTechniqueMember,
    kNameMember,
    kRatingMember,
    {"placements", list_of(a(kCandidateShape))},
    {"removals", list_of(a(kCandidateShape))},
    {"units", list_of(a(kUnitShape))},
    kCellsMember,
    {"candidates", list_of(a(kHighlightShape))},
    {"links", list_of(a(kLinkShape))},
    {"sentence", kTextType},
    {"details", list_of(kTextType), "Lines to show below the sentence."},
    {"parts", list_of(a(kPartShape)), "Cells that belong together."},
    {"cases", list_of(a(kCaseShape)), "Each assumption, with what follows from it."},
    {"inner", or_absent(list_of(a(kInnerShape))), "The steps that serve a nested chain as links."},
    {"grid", or_absent(kGridType), "With the option `boards`, this and `marks` are its board."},
    kMarksMember,
    {"lesson", or_absent(list_of(kTextType)), "For other rules: the lesson in their terms."},
});

constexpr auto kRatingMembers = std::to_array<Member>({
    kRatingMember,
    kLowerBoundMember,
    kLevelMember,
    kTechniqueMember,
    kNameMember,
    {"ep", or_null(kNumberType), "The hardest step up to the first placement, if it was reached."},
    {"ed", or_null(kNumberType), "The first step, likewise."},
});

constexpr std::array kExplanationMembers{kRatingMember, kLowerBoundMember,
                                         kLevelMember,  kTechniqueMember,
                                         kNameMember,   Member{"steps", list_of(a(kStepShape))}};

constexpr Member kGradeMember{"level", one_of(grade_names)};
constexpr std::array kGradeMembers{kGradeMember, kTechniqueMember, kNameMember};
constexpr std::array kGradedStepsMembers{kGradeMember, kTechniqueMember, kNameMember,
                                         Member{"steps", list_of(a(kStepShape))}};

constexpr auto kProgressMembers = std::to_array<Member>({
    {"entries", or_absent(kGridType), "The player's digits, with a blank for every other cell."},
    kMarksMember,
    {"marksArePuzzle", or_absent(kTruthType), "No notes: a solution must keep within the marks."},
    {"doubtful", or_absent(list_of(kNumberType)), "From a picture: cells that may be misread."},
});

Names severity_names() {
  static const std::array names{name_of(Severity::error), name_of(Severity::warning),
                                name_of(Severity::note)};
  return names;
}

constexpr auto kDiagnosticMembers = std::to_array<Member>({
    {"code", kTextType, "Such as 'row-count'. Unlike the message, it never changes."},
    {"severity", one_of(severity_names)},
    {"line", kNumberType, "From 1; 0 when it is about the whole input."},
    {"column", kNumberType, "From 1, in characters; 0 when it is about the whole line."},
    {"number", kNumberType, "Of the record that it is about, from 1; 0 for none."},
    {"message", kTextType},
});

/// The members that a rating and an explanation share, and then the rest.
template <typename... Rest>
Record rated_record(const Shape& shape, const Rating& rating, Language language, Rest... rest) {
  return record_of(shape, Tenths{rating.tenths}, rating.is_lower_bound, id_of(level_of(rating)),
                   id_of(rating.hardest), technique_name(rating.hardest, language),
                   std::move(rest)...);
}

/// The members that steps under any rules have alike, and then the rest.
template <typename AnyStep, typename... Rest>
Record drawn_record(const AnyStep& step, int tenths, List units, Language language, Rest... rest) {
  const Terms terms = terms_of(step, language);
  return record_of(
      kStepShape, id_of(step.technique), technique_name(step.technique, language), Tenths{tenths},
      list_from(step.placements, candidate_record), list_from(step.removals, candidate_record),
      std::move(units), numbers_in(step.cells), list_from(step.highlights, highlight_record),
      list_from(step.links, link_record), step_sentence(step, language),
      list_from(step_details(step, language), [](const std::string& line) { return line; }),
      list_from(parts_of(step), part_record),
      list_from(cases_of(step), [&terms](const Case& each) { return case_record(each, terms); }),
      std::move(rest)...);
}

}  // namespace

constinit const Shape kStepShape{"Step", kStepMembers};
constinit const Shape kRatingShape{"FullRating", kRatingMembers};
constinit const Shape kExplanationShape{"Explanation", kExplanationMembers};
constinit const Shape kGradeShape{"Grade", kGradeMembers};
constinit const Shape kGradedStepsShape{"GradedSteps", kGradedStepsMembers};
constinit const Shape kProgressShape{"Progress", kProgressMembers};
constinit const Shape kDiagnosticShape{"Diagnostic", kDiagnosticMembers};

Names level_names() { return ids_through<kLevels.back()>(); }

Names grade_names() {
  static const std::array<std::string_view, 5> names{"beginner", id_of(Level::easy),
                                                     id_of(Level::medium), id_of(Level::hard),
                                                     id_of(Level::diabolical)};
  return names;
}

Record step_record(const Step& step, Language language, const CandidateGrid* before) {
  List inner = list_from(inner_steps_of(step), [language](const InnerStep& each) {
    return record_of(kInnerShape, each.case_number, list_from(each.gone, candidate_record),
                     step_record(*each.step, language));
  });
  const bool is_nested = !inner.empty();
  return drawn_record(step, step.tenths, list_from(step.units, unit_record), language,
                      only_if(is_nested, std::move(inner)),
                      before != nullptr ? Value(before->digits()) : Absent{},
                      before != nullptr ? Value(candidates_of(*before)) : Absent{}, Absent{});
}

Record step_record(const variant::Step& step, Language language,
                   const variant::CandidateBoard* before) {
  List units = list_from(step.units, [&table = *step.table](Unit unit) {
    return record_of(kUnitShape, id_of(table[unit].kind), table[unit].number);
  });
  const auto [look_for, follows] = step_lesson(step, language);
  const bool has_board = before != nullptr;
  return drawn_record(step, base_tenths(step.technique), std::move(units), language, Absent{},
                      has_board ? Value(variant::cells_text(before->digits())) : Absent{},
                      has_board
                          ? Value(Numbers(before->candidates().begin(), before->candidates().end()))
                          : Absent{},
                      List{look_for, follows});
}

Record rating_record(const Rating& rating, Language language) {
  const auto part = [](int tenths) { return tenths == kNotReached ? Value() : Tenths{tenths}; };
  return rated_record(kRatingShape, rating, language, part(rating.to_first_placement),
                      part(rating.first_step));
}

Record explanation_record(const Explanation& explanation, Language language) {
  const auto convert = [language](const Step& step) { return step_record(step, language); };
  return rated_record(kExplanationShape, explanation.rating, language,
                      list_from(explanation.steps, convert));
}

Record grade_record(const variant::Grade& grade, Language language) {
  return record_of(kGradeShape, grade_names()[static_cast<int>(grade.level)], id_of(grade.hardest),
                   technique_name(grade.hardest, language));
}

Record explanation_record(const variant::Grade& grade, const std::vector<variant::Step>& steps,
                          Language language) {
  Record record{&kGradedStepsShape, grade_record(grade, language).values};
  record.values.emplace_back(list_from(
      steps, [language](const variant::Step& step) { return step_record(step, language); }));
  return record;
}

Record progress_record(const Position& position, std::optional<CellSet> doubtful) {
  Numbers marks;
  for (const DigitSet set : position.marks) marks.push_back(static_cast<int>(set.bits()));
  return record_of(kProgressShape, only_if(position.entries != Grid{}, position.entries),
                   only_if(position.marks != PencilMarks{}, std::move(marks)),
                   only_if(position.marks_are_puzzle, true),
                   doubtful ? Value(numbers_in(*doubtful)) : Absent{});
}

Record progress_record(const variant::Position& position) {
  return record_of(
      kProgressShape, only_if(!position.entries.empty(), variant::cells_text(position.entries)),
      only_if(!position.marks.empty(), Numbers(position.marks.begin(), position.marks.end())),
      Absent{}, Absent{});
}

Record diagnostic_record(const Diagnostic& diagnostic, Language language) {
  return record_of(kDiagnosticShape, name_of(diagnostic.code), name_of(diagnostic.severity),
                   diagnostic.line, std::uint64_t{diagnostic.column}, diagnostic.puzzle,
                   describe(diagnostic, language));
}

Numbers candidates_of(const CandidateGrid& board) {
  Numbers sets(kCells);
  for (Cell cell = 0; cell < kCells; ++cell) {
    sets[cell] = static_cast<int>(board.candidates(cell).bits());
  }
  return sets;
}

}  // namespace sudoku::internal
