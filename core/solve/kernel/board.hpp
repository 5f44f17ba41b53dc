#pragma once

#include "solve/kernel/frame.hpp"

// A Board holds one position in each vector lane. A Frame is one of its columns:
//
//                    lane 0   lane 1   ...   lane 15
//                  +--------+--------+-----+--------+
//       cells[0]   |  mask  |  mask  |     |  mask  |   <- one vector (V)
//       cells[1]   |  mask  |  mask  |     |  mask  |
//         ...      |        |        |     |        |
//       cells[80]  |  mask  |  mask  |     |  mask  |
//                  +--------+--------+-----+--------+
//                   frames[0] frames[1]     frames[15]
//
// A triad is the three cells that a box shares with a row or a column:
//
//        a  b  c  -> across[0] = a | b | c
//        d  e  f  -> across[1]
//        g  h  i  -> across[2]
//        |  |  |
//        down[0] = a | d | g, down[1], down[2]
//
// V is one of the types in solve/lanes, which lanes/plain.cpp describes.
namespace sudoku::internal::kernel {

template <typename V>
struct Triads {
  V across[3];
  V down[3];
};

template <typename V>
struct Board {
  V cells[88];
  Triads<V> triads[9];  // of each box: the digits that each triad may still hold
};

inline constexpr int kBoxCorner[9] = {0, 3, 6, 27, 30, 33, 54, 57, 60};

/// The box's rows lie `pitch` apart.
template <int pitch, typename V>
SUDOKU_INLINE void gather_triads(const V* corner, Triads<V>& triads) {
  for (int i = 0; i < 3; ++i) {
    triads.across[i] = corner[pitch * i] | corner[pitch * i + 1] | corner[pitch * i + 2];
    triads.down[i] = corner[i] | corner[pitch + i] | corner[2 * pitch + i];
  }
}

/// Three perfect shuffles transpose each 8 x 8 block.
template <typename V>
SUDOKU_INLINE void transpose(V (&rows)[8]) {
  for (int stage = 0; stage < 3; ++stage) {
    V zipped[8];
    for (int i = 0; i < 4; ++i) {
      zipped[2 * i] = zip_low(rows[i], rows[i + 4]);
      zipped[2 * i + 1] = zip_high(rows[i], rows[i + 4]);
    }
    for (int i = 0; i < 8; ++i) rows[i] = zipped[i];
  }
}

template <typename V>
void load_board(Frame* const* frames, Board<V>& board) {
  for (int cell = 0; cell < kCells; cell += 8) {
    V block[8];
    for (int i = 0; i < 8; ++i) block[i] = V::load_eight(frames + i, cell);
    transpose(block);
    for (int i = 0; i < 8; ++i) board.cells[cell + i] = block[i];
  }
  for (int box = 0; box < 9; ++box)
    gather_triads<9>(board.cells + kBoxCorner[box], board.triads[box]);
}

template <typename V>
void save_board(const Board<V>& board, Frame* const* frames) {
  for (int cell = 0; cell < kCells; cell += 8) {
    V block[8];
    for (int i = 0; i < 8; ++i) block[i] = board.cells[cell + i];
    transpose(block);
    for (int i = 0; i < 8; ++i) block[i].store_eight(frames + i, cell);
  }
}

}  // namespace sudoku::internal::kernel
