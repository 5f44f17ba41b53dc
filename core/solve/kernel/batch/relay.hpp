#pragma once

#include <cstdint>

namespace sudoku::internal::kernel {

/// When several lanes share a puzzle, each runs one leg of the search that a lone lane would have
/// made. This keeps the legs in that lane's order, and tallies the guesses as it would have:
///
///     first leg  <->  leg  <->  last leg      (finished legs)
///      guesses      guesses     guesses        guesses_after
///
/// A leg's guesses include those of the finished legs just before it, so the first leg's are the
/// lone lane's own. A template on V only so that each build has its own copy.
template <typename V>
class Relay {
 public:
  void start(int lane) { legs_[lane] = {kNone, kNone, 0, 0}; }
  bool is_first(int lane) const { return legs_[lane].earlier == kNone; }
  std::int64_t& guesses(int lane) { return legs_[lane].guesses; }

  int first_leg(int lane) const {
    while (!is_first(lane)) lane = legs_[lane].earlier;
    return lane;
  }

  /// `helper` takes over the end of this lane's leg.
  void split(int lane, int helper) {
    Leg& leg = legs_[lane];
    legs_[helper] = {lane, leg.later, 0, leg.guesses_after};
    if (leg.later != kNone) legs_[leg.later].earlier = helper;
    leg.later = helper;
    leg.guesses_after = 0;
  }

  /// Makes this leg the last. Returns the lanes that ran later ones, a bit for each.
  unsigned drop_later_legs(int lane) {
    unsigned dropped = 0;
    for (int at = legs_[lane].later; at != kNone; at = legs_[at].later) dropped |= 1U << at;
    // Not written needlessly: finish() reads both links as one word, and would wait for the store.
    if (dropped != 0) legs_[lane].later = kNone;
    legs_[lane].guesses_after = 0;
    return dropped;
  }

  /// Returns the guesses of the whole search if no other leg is left, else 0.
  std::int64_t finish(int lane) {
    const Leg& leg = legs_[lane];
    const std::int64_t guesses = leg.guesses + leg.guesses_after;
    if (leg.earlier == kNone && leg.later == kNone) return guesses;
    if (leg.earlier != kNone) legs_[leg.earlier].later = leg.later;
    if (leg.later == kNone) {
      legs_[leg.earlier].guesses_after = guesses;
    } else {
      legs_[leg.later].earlier = leg.earlier;
      legs_[leg.later].guesses += guesses;
    }
    return 0;
  }

 private:
  static constexpr int kNone = -1;

  struct Leg {
    int earlier;
    int later;
    std::int64_t guesses;
    std::int64_t guesses_after;  // 0 in all but the last leg
  };

  Leg legs_[V::kLanes];
};

}  // namespace sudoku::internal::kernel
