#pragma once

#include <cstring>

#include "solve/kernel/rules.hpp"

// A Board holds one position in each vector lane:
//
//                    lane 0   lane 1   ...   lane 15
//                  +--------+--------+-----+--------+
//       cells[0]   |  mask  |  mask  |     |  mask  |   <- one vector (V)
//       cells[1]   |  mask  |  mask  |     |  mask  |
//         ...      |        |        |     |        |
//       cells[80]  |  mask  |  mask  |     |  mask  |
//                  +--------+--------+-----+--------+
//
// Between rounds it is flipped: each block of 8 cells by 8 lanes is transposed, so that one lane's
// position can be copied in or out eight cells at a time.
//
// The triads of a box:
//
//        a  b  c  -> across[0] = a | b | c
//        d  e  f  -> across[1]
//        g  h  i  -> across[2]
//        |  |  |
//        down[0] = a | d | g, down[1], down[2]
namespace sudoku::internal::kernel {

template <typename V>
struct Triads {
  V across[3];
  V down[3];
};

/// What is known of a box, and where its cells and neighbours are. Pointers leave the processor no
/// address to work out.
template <typename V>
struct Box {
  Triads<V> digits;  // that each triad may still hold
  Triads<V> closed;  // how many of its cells the middle sweep found closed
  V in_two_cells;    // the digits that the last sweep found in two cells or more
  V* corner;
  const Box* beside[2];  // in its band
  const Box* along[2];   // in its stack
  V* row_claims;         // in the Board, from its first row on
  V* column_claims;
};

template <typename V>
struct Board {
  V cells[kPaddedCells]{};
  Box<V> boxes[9];      // by place_in_sweep
  V row_claims[kSide];  // each line's part of its cells' claims
  V column_claims[kSide];

  Board() {
    for (int band = 0; band < 3; ++band) {
      for (int stack = 0; stack < 3; ++stack) {
        Box<V>& box = boxes[place_in_sweep(band, stack)];
        box.corner = cells + cell_at(3 * band, 3 * stack);
        for (int i = 0; i < 2; ++i) {
          box.beside[i] = boxes + place_in_sweep(band, stack + 1 + i);
          box.along[i] = boxes + place_in_sweep(band + 1 + i, stack);
        }
        box.row_claims = row_claims + 3 * band;
        box.column_claims = column_claims + 3 * stack;
      }
    }
  }
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
};

/// The box's rows lie `pitch` apart.
template <int pitch, typename V>
SUDOKU_INLINE void gather_triads(const V* corner, Triads<V>& triads) {
  for (int i = 0; i < 3; ++i) {
    triads.across[i] = corner[pitch * i] | corner[pitch * i + 1] | corner[pitch * i + 2];
    triads.down[i] = corner[i] | corner[pitch + i] | corner[2 * pitch + i];
  }
}

/// Three perfect shuffles transpose each block.
template <typename V>
SUDOKU_INLINE void flip(Board<V>& board) {
  for (V* block = board.cells; block != board.cells + kPaddedCells; block += 8) {
    V rows[8];
    for (int i = 0; i < 8; ++i) rows[i] = block[i];
    for (int stage = 0; stage < 3; ++stage) {
      V zipped[8];
      for (int i = 0; i < 4; ++i) {
        zipped[2 * i] = zip_low(rows[i], rows[i + 4]);
        zipped[2 * i + 1] = zip_high(rows[i], rows[i + 4]);
      }
      for (int i = 0; i < 8; ++i) rows[i] = zipped[i];
    }
    for (int i = 0; i < 8; ++i) block[i] = rows[i];
  }
}

// Said to be a vector, or the WebAssembly compiler copies it in halves.
#ifdef __GNUC__
using EightCells = Mask __attribute__((vector_size(16)));
#else
using EightCells = Mask[8];
#endif

SUDOKU_INLINE void copy_eight_cells(void* to, const void* from) {
  EightCells cells;
  std::memcpy(&cells, from, sizeof cells);
  std::memcpy(to, &cells, sizeof cells);
}

/// One lane's position in a flipped board.
template <typename V>
class FlippedLane {
 public:
  FlippedLane(Board<V>& board, unsigned lane)
      : first_(reinterpret_cast<unsigned char*>(&board.cells[lane % 8]) +
               lane / 8 * sizeof(EightCells)) {}

  SUDOKU_INLINE void load(const Frame& frame) {
    for (Cell cell = 0; cell < kCells; cell += 8) copy_eight_cells(at(cell), frame.cells + cell);
  }
  SUDOKU_INLINE void store(Frame& frame) const {
    for (Cell cell = 0; cell < kCells; cell += 8) copy_eight_cells(frame.cells + cell, at(cell));
  }
  Mask get(Cell cell) const {
    Mask mask = 0;
    std::memcpy(&mask, at(cell), sizeof mask);
    return mask;
  }
  void set(Cell cell, Mask mask) { std::memcpy(at(cell), &mask, sizeof mask); }
  SUDOKU_INLINE void get_run(Cell first, Mask* masks) const {
    for (int i = 0; i < kRunCells; i += 8) copy_eight_cells(masks + i, at(first + i));
  }
  SUDOKU_INLINE void set_run(Cell first, const Mask* masks) {
    for (int i = 0; i < kRunCells; i += 8) copy_eight_cells(at(first + i), masks + i);
  }

 private:
  unsigned char* at(unsigned cell) const {
    return first_ + cell / 8 * 8 * sizeof(V) + cell % 8 * sizeof(Mask);
  }

  unsigned char* first_;
};

}  // namespace sudoku::internal::kernel
