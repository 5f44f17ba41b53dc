#include "logic/cases.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal {
namespace {

template <typename Set>
std::vector<int> members_of(Set set) {
  std::vector<int> members;
  for (const int member : set) members.push_back(member);
  return members;
}

ClaimNode node_of(Cell cell, Digit digit) { return {digit, {cell}}; }
Part part_of(PartKind kind, CellSet cells, DigitSet digits) {
  return {kind, members_of(cells), members_of(digits)};
}

/// Adds a claim that follows from an earlier one by a weak link.
void add_ruled_out(Case& reasoning, const ClaimNode& node, int premise) {
  const ClaimNode& cause = reasoning.claims[premise].node;
  CaseClaim claim{node, false, {premise}};
  CellSet both;
  for (const Cell cell : cause.cells) both.insert(cell);
  for (const Cell cell : node.cells) both.insert(cell);
  if (cause.digit == node.digit) claim.unit = unit_holding(both);
  reasoning.claims.push_back(std::move(claim));
}

int last_of(const Case& reasoning) { return static_cast<int>(reasoning.claims.size()) - 1; }

int place_of(const Fact& fact, const std::vector<InnerStep>& inner) {
  const auto gives_it = [&](const InnerStep& other) { return other.step == fact.lemma.get(); };
  return static_cast<int>(std::find_if(inner.begin(), inner.end(), gives_it) - inner.begin());
}

Case case_of(const Chain& chain, const std::vector<InnerStep>& inner) {
  Case reasoning;
  for (const Fact& fact : chain) {
    const auto [cell, digit] = fact.candidate;
    reasoning.claims.push_back({node_of(cell, digit), fact.is_true, fact.premises, fact.unit});
    if (fact.lemma) reasoning.claims.back().inner = place_of(fact, inner);
    if (fact.candidate == chain.back().candidate && fact.is_true != chain.back().is_true) {
      reasoning.contradiction = fact.candidate;
    }
  }
  return reasoning;
}

Case case_along(const std::vector<StrongLink>& links, bool is_loop) {
  Case reasoning{{{claim_node(links.front().from), false}}};
  for (const StrongLink& link : links) {
    if (&link != &links.front())
      add_ruled_out(reasoning, claim_node(link.from), last_of(reasoning));
    CaseClaim claim{claim_node(link.to), true, {last_of(reasoning)}};
    if (link.kind == LinkKind::unit) claim.unit = link.unit;
    if (link.kind == LinkKind::set) claim.set = link.set;
    reasoning.claims.push_back(std::move(claim));
  }
  const ChainNode& first = links.front().from;
  if (is_loop) add_ruled_out(reasoning, claim_node(first), last_of(reasoning));
  if (first == links.back().to) reasoning.contradiction = {first.cells.first(), first.digit};
  return reasoning;
}

struct Cases {
  std::vector<Case> operator()(const Forcing& forcing) const {
    std::vector<Case> cases;
    for (const Chain& chain : forcing.chains) cases.push_back(case_of(chain, inner));
    return cases;
  }

  std::vector<Case> operator()(const Wing& wing) const {
    std::vector<Case> cases;
    for (const auto [cell, digit] : wing.ends) {
      Case& reasoning = cases.emplace_back(Case{{{node_of(wing.pivot, digit), true}}});
      add_ruled_out(reasoning, node_of(cell, digit), 0);
      reasoning.claims.push_back({node_of(cell, wing.shared), true, {1}});
    }
    if (wing.pivot_digits.contains(wing.shared)) {
      cases.push_back({{{node_of(wing.pivot, wing.shared), true}}});
    }
    return cases;
  }

  std::vector<Case> operator()(const Alternating& chain) const {
    std::vector<Case> cases{case_along(chain.links, chain.is_loop())};
    if (!chain.is_loop()) return cases;
    std::vector<StrongLink> backwards(chain.links.rbegin(), chain.links.rend());
    for (StrongLink& link : backwards) std::swap(link.from, link.to);
    cases.push_back(case_along(backwards, true));
    return cases;
  }

  std::vector<Case> operator()(const Colouring& colouring) const {
    Case first = case_of(colouring.spread);
    if (colouring.clash) {
      const Cell other = (*colouring.clash)[1];
      add_ruled_out(first, node_of(other, colouring.digit), 0);
      first.contradiction = {other, colouring.digit};
      return {first};
    }
    Case second = first;
    for (CaseClaim& claim : second.claims) claim.is_true = !claim.is_true;
    return {first, second};
  }

  std::vector<Case> operator()(const auto&) const { return {}; }

  std::vector<InnerStep> inner;
};

struct Parts {
  std::vector<Part> operator()(const Fish& fish) const {
    if (fish.fins.empty()) return {};
    return {part_of(PartKind::fin, fish.fins, DigitSet::of(fish.digit))};
  }

  std::vector<Part> operator()(const DeadlyPattern& deadly) const {
    if (deadly.filled.empty()) return {};
    return {part_of(PartKind::filled, deadly.filled, deadly.digits)};
  }

  std::vector<Part> operator()(const Alternating& chain) const {
    std::vector<Part> parts;
    const auto add = [&parts](const Part& part) {
      if (std::find(parts.begin(), parts.end(), part) == parts.end()) parts.push_back(part);
    };
    const bool cells_are_sets =
        technique == Technique::als_xz || technique == Technique::als_xy_wing;
    for (const StrongLink& link : chain.links) {
      if (link.kind == LinkKind::set || cells_are_sets) {
        add(part_of(PartKind::set, link.set.cells, link.set.digits));
        continue;
      }
      for (const ChainNode& node : {link.from, link.to}) {
        if (has_several(node.cells))
          add(part_of(PartKind::group, node.cells, DigitSet::of(node.digit)));
      }
    }
    return parts;
  }

  std::vector<Part> operator()(const Colouring& colouring) const {
    const DigitSet digit = DigitSet::of(colouring.digit);
    return {part_of(PartKind::colour, colouring.colours[0], digit),
            part_of(PartKind::colour, colouring.colours[1], digit)};
  }

  std::vector<Part> operator()(const SueDeCoq& sets) const {
    return {part_of(PartKind::set, sets.crossing, sets.crossing_digits),
            part_of(PartKind::set, sets.line.cells, sets.line.digits),
            part_of(PartKind::set, sets.box.cells, sets.box.digits)};
  }

  std::vector<Part> operator()(const auto&) const { return {}; }

  Technique technique;
};

}  // namespace

ClaimNode claim_node(const ChainNode& node) { return {node.digit, members_of(node.cells)}; }

std::vector<InnerStep> inner_steps_of(const Step& step) {
  std::vector<InnerStep> inner;
  const auto* forcing = std::get_if<Forcing>(&step.reason);
  for (std::size_t number = 0; forcing != nullptr && number < forcing->chains.size(); ++number) {
    const Chain& chain = forcing->chains[number];
    for (const Fact& fact : chain) {
      if (!fact.lemma || place_of(fact, inner) < static_cast<int>(inner.size())) continue;
      inner.push_back({fact.lemma.get(), static_cast<int>(number), {}});
      for (const int premise : fact.premises) {
        if (!chain[premise].is_true) inner.back().gone.push_back(chain[premise].candidate);
      }
    }
  }
  return inner;
}

Case case_of(const Chain& chain) { return case_of(chain, {}); }

std::vector<Case> cases_of(const Step& step) {
  return std::visit(Cases{inner_steps_of(step)}, step.reason);
}

std::vector<Part> parts_of(const Step& step) {
  return std::visit(Parts{step.technique}, step.reason);
}

}  // namespace sudoku::internal
