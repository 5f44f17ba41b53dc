#include "logic/rating.hpp"

namespace sudoku::internal {

std::string format_tenths(int tenths) {
  return std::to_string(tenths / 10) + '.' + static_cast<char>('0' + tenths % 10);
}

std::string to_string(const Rating& rating) {
  return format_tenths(rating.tenths) + (rating.is_lower_bound ? "+" : "");
}

std::string format_part(const Rating& rating, int tenths) {
  return tenths == kNotReached ? to_string(rating) : format_tenths(tenths);
}

std::string to_forum_string(const Rating& rating) {
  return "ED=" + to_string(rating) + '/' + format_part(rating, rating.to_first_placement) + '/' +
         format_part(rating, rating.first_step);
}

Level level_of(const Rating& rating) {
  for (const Level level : kLevels) {
    if (rating.tenths <= range_of(level).high) return level;
  }
  return Level::diabolical;
}

std::string_view id_of(Level level) {
  constexpr std::array<std::string_view, kLevels.size()> kIds{"easy", "medium", "hard",
                                                              "diabolical"};
  return kIds[static_cast<int>(level)];
}

std::optional<Level> level_with_id(std::string_view id) {
  for (const Level level : kLevels) {
    if (id_of(level) == id) return level;
  }
  return std::nullopt;
}

}  // namespace sudoku::internal
