#include "text/wording/player/sentences.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "text/wording/places.hpp"
#include "text/wording/player/phrases.hpp"

namespace sudoku::internal {
namespace {

using namespace player_phrases;
using std::to_string;

class ChainSentence {
 public:
  ChainSentence(const Alternating& chain, const Terms& terms)
      : chain_(chain), links_(chain.links), terms_(terms), digit_(to_string(chain.first().digit)) {}

  std::string text(Technique technique) const {
    using enum Technique;
    if (technique == als_xz || technique == als_xy_wing) return terms_.then(sets(), by_sets());
    if (chain_.is_loop()) return terms_.say(kClosedLoop, {route(), loop_results()});
    switch (technique) {
      case skyscraper: return two_links(kSkyscraper, unit_holding(joint()));
      case two_string_kite: return two_links(kKite, kSeats[joint().first()].units[0]);
      case turbot_fish: return two_links(kTurbotFish, unit_holding(joint()));
      case empty_rectangle: return two_links(kEmptyRectangle, unit_holding(joint()));
      case w_wing: return w_wing_text();
      case remote_pair:
        return terms_.say(kRemotePair, {digit_, to_string(links_[0].to.digit), route(),
                                        cells(chain_.first()), cells(chain_.last())});
      case x_chain: return from_end_to_end(kXChain);
      case xy_chain: return from_end_to_end(kXyChain);
      default: return from_end_to_end(kAic);
    }
  }

 private:
  std::string cells(const ChainNode& node) const { return terms_.either(node.cells); }
  std::string unit(Unit unit) const { return terms_.unit(unit); }
  /// The cells of the first weak link.
  CellSet joint() const { return links_[0].to.cells | links_[1].from.cells; }

  /// The chain's cells, each once, in its order.
  std::string route() const {
    std::vector<std::string> names;
    CellSet named;
    for (const StrongLink& link : links_) {
      for (const CellSet part : {link.from.cells, link.to.cells}) {
        for (const Cell cell : part - named) names.push_back(cell_name(cell));
        named |= part;
      }
    }
    return terms_.all(names);
  }

  std::string ends() const {
    return chain_ends(claim_node(chain_.first()), claim_node(chain_.last()), terms_);
  }

  std::string from_end_to_end(const Phrase& phrase) const {
    const std::string start = terms_.claim(claim_node(chain_.first()), false);
    const std::string end = terms_.claim(claim_node(chain_.last()), true);
    return terms_.then(terms_.say(phrase, {start, end, digit_, route()}), ends());
  }

  std::string two_links(const Phrase& phrase, Unit between) const {
    const int kind = static_cast<int>(kind_of(links_[0].unit));
    const Unit last_line = units_of(chain_.last().cells.first())[kind];
    return terms_.then(
        terms_.say(phrase, {digit_, unit(links_[0].unit), unit(links_[1].unit),
                            cells(links_[0].from), cells(links_[0].to), cells(links_[1].from),
                            cells(links_[1].to), unit(between), unit(last_line)}),
        ends());
  }

  std::string w_wing_text() const {
    return terms_.then(
        terms_.say(kWWing, {digit_, to_string(links_[0].to.digit), cells(chain_.first()),
                            cells(chain_.last()), unit(links_[1].unit)}),
        ends());
  }

  std::string loop_results() const {
    std::vector<std::string> results;
    for (const auto& [one, other] : chain_.loop_results) {
      if (one.digit == other.digit) {
        results.push_back(terms_.claim(claim_node({one.digit, one.cells | other.cells}), true));
        continue;
      }
      const DigitSet digits = DigitSet::of(one.digit) | DigitSet::of(other.digit);
      results.push_back(
          terms_.say({"{0} is {1}", "{0} 是 {1}"}, {cells(one), terms_.either(digits)}));
    }
    return terms_.clauses(results);
  }

  std::string sets() const {
    std::vector<std::string> names;
    std::string letter = "A";
    for (const StrongLink& link : links_) {
      names.push_back(
          terms_.say(kSet, {letter, terms_.all(link.set.cells), terms_.all(link.set.digits)}));
      ++letter[0];
    }
    return terms_.say(kAlmostLocked, {terms_.all(names)});
  }

  std::string by_sets() const {
    const std::string first = to_string(links_[0].to.digit);
    if (chain_.is_loop()) return terms_.say(kAlsXzTwice, {digit_, first, loop_results()});
    return terms_.then(terms_.say(links_.size() == 2 ? kAlsXz : kAlsXyWing,
                                  {digit_, first, to_string(links_[1].to.digit)}),
                       ends());
  }

  const Alternating& chain_;
  const std::vector<StrongLink>& links_;
  const Terms& terms_;
  std::string digit_;
};

}  // namespace

std::string chain_ends(const ClaimNode& first, const ClaimNode& last, const Terms& terms) {
  if (first == last) return terms.say(kBothEnds, {terms.claim(first, true)});
  if (first.digit != last.digit) {
    return terms.say(kEitherEnd, {terms.claim(first, true), terms.claim(last, true)});
  }
  std::vector<Cell> both;
  std::set_union(first.cells.begin(), first.cells.end(), last.cells.begin(), last.cells.end(),
                 std::back_inserter(both));
  return terms.say(both.size() == 2 ? kOneOfTwo : kOneOfMany,
                   {terms.digit(first.digit), terms.all(both)});
}

std::string why(const Alternating& chain, Technique technique, const Terms& terms) {
  return ChainSentence(chain, terms).text(technique);
}

std::string why(const Colouring& colouring, const Terms& terms) {
  const std::string digit = to_string(colouring.digit);
  const std::string colours = terms.say(
      kColours, {digit, terms.all(colouring.colours[0]), terms.all(colouring.colours[1])});
  if (!colouring.clash) return terms.then(colours, terms.say(kColourTrap, {digit}));
  const auto [one, other] = *colouring.clash;
  const Unit unit = unit_holding(CellSet::of(one) | CellSet::of(other));
  return terms.then(colours, terms.say(kColourClash, {digit, cell_name(one), cell_name(other),
                                                      terms.units(mask_of(unit))}));
}

std::string why(const SueDeCoq& sets, const Terms& terms) {
  const auto& [crossing, crossing_digits, line, box] = sets;
  const DigitSet twice = line.digits & box.digits;
  return terms.say(
      kSueDeCoq,
      {terms.all(crossing), terms.units(mask_of(line.unit)), terms.all(line.cells),
       terms.units(mask_of(box.unit)), terms.all(box.cells),
       to_string((crossing | line.cells | box.cells).size()),
       terms.all(crossing_digits | line.digits | box.digits), terms.all(line.digits),
       terms.all(box.digits), twice.empty() ? "" : terms.say(kButTwice, {terms.all(twice)})});
}

std::string why(const Forcing& forcing, const Terms& terms) {
  const Fact& start = forcing.chains.front().front();
  const Fact& end = forcing.chains.front().back();
  if (forcing.chains.size() == 1) {
    return terms.say(kForcedContradiction,
                     {terms.claim(start.candidate, start.is_true), cell_name(end.candidate.cell),
                      to_string(end.candidate.digit)});
  }
  CandidateSet cases;
  for (const Chain& chain : forcing.chains) cases.insert(chain.front().candidate);
  const auto say = [&](const Phrase& phrase) {
    return terms.say(phrase, {terms.either(cases.cells()), terms.either(cases.digits()),
                              terms.claim(end.candidate, end.is_true),
                              terms.units(mask_of(forcing.case_unit.value_or(0)))});
  };
  const Phrase& split = forcing.case_cells.empty() ? kForceEitherWay : kForceByCell;
  return terms.then(say(forcing.case_unit ? kForceByUnit : split), say(kCasesAgree));
}

std::string why_finned(const Fish& fish, const Terms& terms) {
  const Unit box = kSeats[fish.fins.first()].units[0];
  return terms.say(kFinnedFish,
                   {to_string(fish.digit), terms.units(fish.bases), terms.units(fish.covers),
                    terms.all(fish.fins), terms.units(mask_of(box))});
}

std::string avoidable_danger(const DeadlyPattern& rectangle, const Terms& terms) {
  return terms.say(kAvoidable, {terms.all(rectangle.cells), terms.all(rectangle.digits),
                                terms.all(rectangle.filled)});
}

std::string confined_escape(const DeadlyPattern& rectangle, const Terms& terms) {
  const auto [digit, lines, corners] = rectangle.confined;
  const CellSet beside = (rectangle.cells & cells_of(lines)) - corners;
  std::vector<std::string> line_names;
  for (const UnitKind kind : {UnitKind::row, UnitKind::column}) {
    const UnitMask alike = lines & mask_of(kind, kAllSlots);
    if (alike != 0) line_names.push_back(terms.units(alike));
  }
  return terms.say(
      rectangle.escape == Escape::crossed_digit ? kCrossedDigit : kHiddenCorner,
      {to_string(digit), terms.all(rectangle.digits - DigitSet::of(digit)), terms.all(line_names),
       terms.either(corners), terms.all(rectangle.cells - corners - beside), terms.all(beside)});
}

}  // namespace sudoku::internal
