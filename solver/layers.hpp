// Breadth-first search from T, a whole layer at a time, with one bit per cell.
//
// Three tricks make a layer cost about fifty vector instructions:
//
// Folding. Colour the grid like a chessboard. Each step changes colour, so a layer lies on one
// colour and uses only every second bit of a row. Row r + 28, shifted by one column, fills the
// gaps of row r, and the whole layer fits 28 words. The neighbours of a word's cells are still
// that word shifted left and right, and the words before and after it.
//
// Striping. Word w is lane w / 7 of vector w % 7. The words before and after are then simply the
// vectors before and after; only the first and last vector need their lanes rotated.
//
// No visited set. With two colours, a neighbour of layer d is in layer d - 1 or d + 1. So layer
// d + 1 is the open neighbours of layer d, less layer d - 1.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "maze/maze.hpp"
#include "solver/instruction_set.hpp"

namespace maze::solver {

/// A set of cells of one colour.
struct alignas(32) Layer {
  static constexpr int lanes = 4;
  static constexpr int vectors = 7;
  static constexpr int fold = lanes * vectors;
  static_assert(2 * fold >= max_size + 2, "the grid and a border must fit two folds");

  /// Where the cells of one row are.
  struct RowPlace {
    std::uint8_t word;
    std::uint8_t first_bit;
  };

  /// Rows and columns from -1 to max_size have a place, so that no step needs a bounds check.
  static RowPlace place(int row) {
    static constexpr auto places = [] {
      std::array<RowPlace, max_size + 2> table{};
      for (int bordered = 0; bordered < max_size + 2; ++bordered) {
        const int word = bordered % fold;
        table[bordered] = {static_cast<std::uint8_t>(word % vectors * lanes + word / vectors),
                           static_cast<std::uint8_t>(1 + bordered / fold)};
      }
      return table;
    }();
    return places[row + 1];
  }

  /// `cell` must have this layer's colour.
  [[nodiscard]] bool contains(Cell cell) const {
    const RowPlace at = place(cell.row);
    return (words[at.word] >> (at.first_bit + cell.col) & 1U) != 0;
  }

  std::array<std::uint64_t, fold> words;
};

class LayerSearch {
 public:
  explicit LayerSearch(InstructionSet instructions);

  /// Grows layers from T until one holds S, and returns its number; nothing if none does.
  std::optional<int> search(const Maze& maze);

  /// The cells at `distance` from T, for any distance up to the last search's result.
  [[nodiscard]] const Layer& layer(int distance) const { return (*layers_)[distance + 1]; }

 private:
  /// An empty layer before T's, one for each cell, and room to notice late that none is left.
  using Layers = std::array<Layer, max_size * max_size + 16>;

  InstructionSet instructions_;
  std::unique_ptr<Layers> layers_;
};

}  // namespace maze::solver
