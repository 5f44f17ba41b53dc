#include "text/wording/variant/steps.hpp"

#include <algorithm>

#include "text/wording/player/lessons.hpp"
#include "text/wording/player/phrases.hpp"
#include "text/wording/player/sentences.hpp"
#include "text/wording/steps.hpp"
#include "text/wording/steps_phrases.hpp"
#include "text/wording/variant/phrases.hpp"
#include "text/wording/variant/sums.hpp"

namespace sudoku::internal::variant {
namespace {

/// Why a step holds, in the sentences of the classic game wherever it has them.
class Arguing {
 public:
  Arguing(const Step& step, const Terms& terms) : step_(step), terms_(terms) {}

  Argument operator()(const Single& single) const {
    const Candidate placed = step_.placements.front();
    if (step_.technique != Technique::cage_remainder) {
      return {single_sentence(step_.technique, placed, single.unit, terms_)};
    }
    return {cage_opening(*single.unit, {{placed.cell}, placed.digit}, step_, terms_)};
  }

  Argument operator()(const Confined& confined) const {
    std::string text = terms_.say(confined.cover ? step_phrases::kLock : variant_phrases::kInSight,
                                  {terms_.unit(confined.base), terms_.digit(confined.digit),
                                   terms_.either(confined.places), terms_.unit(confined.cover)});
    if (confined.cover) return {text};
    std::vector<std::string> lines;
    for (const Candidate removed : step_.removals)
      lines.push_back(sight(removed.cell, confined.places));
    return lines.size() == 1 ? Argument{terms_.then(text, lines.front())} : Argument{text, lines};
  }

  Argument operator()(const LockedSet& set) const {
    return {terms_.say(set_phrase(step_.technique), {terms_.unit(set.house), terms_.all(set.cells),
                                                     terms_.all(each_digit(set.digits))})};
  }

  Argument operator()(const LineFish& fish) const {
    return {terms_.say(step_phrases::kFish, {terms_.units(fish.bases), terms_.digit(fish.digit),
                                             terms_.units(fish.covers)})};
  }

  Argument operator()(const PivotWing& wing) const {
    const auto [first, second] = wing.ends;
    return {terms_.say(
        step_phrases::kWing,
        {terms_.cell(wing.pivot), terms_.either(each_digit(wing.pivot_digits)),
         terms_.digit(first.digit), terms_.cell(first.cell), terms_.digit(second.digit),
         terms_.cell(second.cell), terms_.digit(wing.shared), terms_.either(wing.holders())})};
  }

  Argument operator()(const Inferences& chain) const {
    const Chain& facts = chain.facts;
    switch (step_.technique) {
      case Technique::skyscraper: return two_links(player_phrases::kSkyscraper, facts);
      case Technique::two_string_kite: return two_links(player_phrases::kKite, facts);
      case Technique::turbot_fish: return two_links(player_phrases::kTurbotFish, facts);
      case Technique::w_wing:
        return with_ends(
            terms_.say(player_phrases::kWWing, {digit(facts[0]), digit(facts[1]), cell(facts[0]),
                                                cell(facts.back()), terms_.unit(facts[3].unit)}),
            facts);
      case Technique::x_chain: return end_to_end(player_phrases::kXChain, facts);
      case Technique::xy_chain: return end_to_end(player_phrases::kXyChain, facts);
      case Technique::aic: return end_to_end(player_phrases::kAic, facts);
      default:
        return {terms_.say(player_phrases::kForcedContradiction,
                           {claim(facts[0]), cell(facts.back()), digit(facts.back())}),
                case_lines(cases_of(step_), terms_)};
    }
  }

  Argument operator()(const CageSum& sum) const { return why(sum, step_, terms_); }
  Argument operator()(const Balance& balance) const { return why(balance, step_, terms_); }

  Argument operator()(const Leftovers& leftovers) const {
    const std::string from = terms_.all(leftovers.from());
    const std::string to = terms_.all(leftovers.to());
    const std::string law = terms_.say(variant_phrases::kLeftovers,
                                       {terms_.units(leftovers.overhang.houses),
                                        terms_.units(leftovers.overhang.others), from, to});
    if (!leftovers.present) {
      return {
          terms_.then(law, terms_.say(variant_phrases::kLeftoversLack,
                                      {terms_.either(each_digit(leftovers.absent)), from, to}))};
    }
    const auto [cell, digit] = *leftovers.present;
    const std::string needed =
        terms_.say(variant_phrases::kLeftoversHave, {terms_.digit(digit), terms_.cell(cell)});
    return {terms_.then(terms_.then(law, needed), confinement(digit, leftovers.places, terms_))};
  }

 private:
  std::string cell(const Fact& fact) const { return terms_.cell(fact.candidate.cell); }
  std::string digit(const Fact& fact) const { return terms_.digit(fact.candidate.digit); }
  std::string claim(const Fact& fact) const { return terms_.claim(fact.candidate, fact.is_true); }

  std::string sight(Cell from, const CellList& places) const {
    std::vector<std::string> seen;
    for (const Cell place : places) {
      const std::string shared = same_unit(step_.table->unit_holding(from, place), terms_);
      seen.push_back(terms_.say(variant_phrases::kThrough, {terms_.cell(place), shared}));
    }
    return terms_.say(variant_phrases::kSees, {terms_.cell(from), terms_.all(seen)});
  }

  Argument with_ends(const std::string& text, const Chain& facts) const {
    const auto node = [](Candidate end) { return ClaimNode{end.digit, {end.cell}}; };
    return {terms_.then(
        text, chain_ends(node(facts.front().candidate), node(facts.back().candidate), terms_))};
  }

  Argument two_links(const Phrase& phrase, const Chain& facts) const {
    return with_ends(
        terms_.say(phrase, {digit(facts[0]), terms_.unit(facts[1].unit), terms_.unit(facts[3].unit),
                            cell(facts[0]), cell(facts[1]), cell(facts[2]), cell(facts[3]),
                            terms_.unit(facts[2].unit)}),
        facts);
  }

  Argument end_to_end(const Phrase& phrase, const Chain& facts) const {
    CellList route;
    for (const Fact& fact : facts) {
      const Cell next = fact.candidate.cell;
      if (std::count(route.begin(), route.end(), next) == 0) route.push_back(next);
    }
    const std::string text = terms_.say(
        phrase, {claim(facts.front()), claim(facts.back()), digit(facts[0]), terms_.all(route)});
    return {with_ends(text, facts).sentence, case_lines(cases_of(step_), terms_)};
  }

  const Step& step_;
  const Terms& terms_;
};

/// Whether the lesson of the technique goes through rows, columns and boxes.
bool is_about_any_house(Technique technique) {
  using enum Technique;
  constexpr std::array kAboutHouses{last_value,  hidden_single, naked_single,  naked_pair,
                                    hidden_pair, naked_triple,  hidden_triple, naked_quad,
                                    hidden_quad, innies,        outies};
  return std::find(kAboutHouses.begin(), kAboutHouses.end(), technique) != kAboutHouses.end();
}

}  // namespace

std::string step_sentence(const Step& step, Language language) {
  const Terms terms = terms_of(step, language);
  std::string reason = std::visit(Arguing(step, terms), step.reason).sentence;
  const bool says_all =
      std::holds_alternative<Single>(step.reason) && step.technique != Technique::cage_remainder;
  return says_all ? reason
                  : terms.then(reason, effect_sentence(step.placements, step.removals, terms));
}

std::vector<std::string> step_details(const Step& step, Language language) {
  const Terms terms = terms_of(step, language);
  return std::visit(Arguing(step, terms), step.reason).details;
}

std::array<std::string, 2> step_lesson(const Step& step, Language language) {
  const Terms terms = terms_of(step, language);
  const UnitTable& table = *step.table;
  const auto [look_for, follows] = technique_lesson(step.technique, language);
  std::array lines{std::string(look_for), std::string(follows)};
  for (const auto& [box, region] : variant_phrases::kBoxToRegion) {
    const std::string_view word = box.in(language);
    for (std::string& line : lines) {
      for (std::size_t at = 0;
           table.has_regions() && (at = line.find(word)) != std::string::npos;) {
        line.replace(at, word.size(), region.in(language));
      }
    }
  }
  const auto add_for = [&](UnitEntry::Kind kind, const Phrase& phrase) {
    for (Unit unit = 0; unit < table.count(); ++unit) {
      if (table[unit].kind != kind || table[unit].number != 0) continue;
      lines[0] = terms.then(lines[0], terms.say(phrase));
    }
  };
  if (is_about_any_house(step.technique)) {
    add_for(UnitEntry::Kind::diagonal, variant_phrases::kDiagonalsToo);
    add_for(UnitEntry::Kind::window, variant_phrases::kWindowsToo);
  }
  if (step.technique == Technique::hidden_single || step.technique == Technique::naked_single ||
      step.technique == Technique::intersection) {
    add_for(UnitEntry::Kind::cage, variant_phrases::kCagesToo);
  }
  return lines;
}

}  // namespace sudoku::internal::variant
