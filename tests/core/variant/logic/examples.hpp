#pragma once

#include <string_view>

#include "variant/notation/line.hpp"

namespace sudoku::internal::variant {

inline Position example(std::string_view line) { return std::get<Position>(from_line(line)); }

inline constexpr std::string_view kBeginnerSix = "2..1....35.2562.3.34.6.51...56.2...4";
inline constexpr std::string_view kEasyKiller =
    "4x4+killer=7A1B1.6A2A3.4A4B4.3B2B3.3C1D1.7C2C3.6C4D4.4D2D3:................";
inline constexpr std::string_view kMediumKiller =
    "6x6+killer=6A1B1.11A2A3.8A4A5A6.4B2B3.8B4B5.15B6C5C6.6C1C2C3.8C4D4.15D1D2D3.6D5D6E5.9E1F1."
    "5E2F2.7E3F3.6E4F4.12E6F5F6:....................................";
inline constexpr std::string_view kMediumTwelve =
    ".....A....785....7..A93....C..62....B5...9A....4...378..2.5B..8....3.....95.......1A1.4...365C"
    "...7.6..5.4.2.....C.....4..C1...9.8....BA.51...3..";
inline constexpr std::string_view kHardJigsaw =
    "6x6+jigsaw=aaabbbaacddbaccdbbeccdddeecfffeeefff:..6.........34...2...2............51";
inline constexpr std::string_view kHardKiller =
    "killer=14A1A2A3B2.12A4B4.10A5A6.14A7A8B8.19A9B9C9.10B1C1D1.22B3C3D3.15B5B6.12B7C7C8.10C2D2."
    "14C4D4D5.7C5C6.5D6D7.29D8D9E8E9F9.12E1E2.29E3F2F3G2G3.8E4F4.8E5F5.17E6E7.21F1G1H1."
    "17F6G4G5G6H6."
    "11F7F8G7.10G8H8.9G9H9I9.9H2I1I2.12H3H4.12H5I5.30H7I6I7I8.7I3I4:"
    ".................................................................................";

}  // namespace sudoku::internal::variant
