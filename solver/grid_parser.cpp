#include "solver/grid_parser.hpp"

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace maze::solver {
namespace {

/// Bit c tells whether character c of a row is '.' or '#'. Bits past the row mean nothing.
struct RowMasks {
  std::uint64_t dots = 0;
  std::uint64_t walls = 0;
};

/// One bit for each of the eight bytes in `word` that equals `symbol`.
std::uint64_t matching_bytes(std::uint64_t word, char symbol) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  constexpr std::uint64_t low_seven = 0x7F * each_byte;
  const std::uint64_t difference = word ^ (each_byte * symbol);
  // Adding 0x7F carries into a byte's top bit unless its low seven bits are zero.
  const std::uint64_t top_bits = ~(((difference & low_seven) + low_seven) | difference | low_seven);
  // The product lines the eight top bits up in the highest byte.
  return (top_bits >> 7) * 0x0102040810204080 >> 56;
}

RowMasks classify_portable(const char* row, int size) {
  RowMasks masks;
  for (int col = 0; col < size; col += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, row + col, sizeof word);
    if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
    masks.dots |= matching_bytes(word, '.') << col;
    masks.walls |= matching_bytes(word, '#') << col;
  }
  return masks;
}

/// Dots and walls are classified in bulk; only the other characters, normally two, are looked at.
template <RowMasks (*Classify)(const char*, int)>
[[gnu::always_inline]] inline bool parse_grid(const char* text, Maze& maze) {
  const int size = maze.size();
  const std::uint64_t in_row = (std::uint64_t{1} << size) - 1;
  for (int row = 0; row < size; ++row, text += size + 1) {
    if (text[size] != '\n') return false;
    const RowMasks masks = Classify(text, size);
    maze.set_row_bits(row, masks.dots & in_row);
    for (std::uint64_t rest = in_row & ~(masks.dots | masks.walls); rest != 0; rest &= rest - 1) {
      const int col = std::countr_zero(rest);
      const bool first_start = text[col] == 'S' && maze.start() == Maze::nowhere;
      const bool first_target = text[col] == 'T' && maze.target() == Maze::nowhere;
      if (!first_start && !first_target) return false;
      maze.set_symbol({row, col}, text[col]);
    }
  }
  return maze.has_endpoints();
}

bool parse_portable(const char* text, Maze& maze) {
  return parse_grid<classify_portable>(text, maze);
}

#if defined(__x86_64__)
MAZE_TARGET_AVX2 inline std::uint64_t matching_32(const char* text, char symbol) {
  const __m256i bytes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(text));
  const __m256i matches = _mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(symbol));
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(matches));
}

MAZE_TARGET_AVX2 inline RowMasks classify_avx2(const char* row, int /*size*/) {
  static_assert(clean_grid_slack >= 64);
  return {matching_32(row, '.') | matching_32(row + 32, '.') << 32,
          matching_32(row, '#') | matching_32(row + 32, '#') << 32};
}

MAZE_TARGET_AVX2 bool parse_avx2(const char* text, Maze& maze) {
  return parse_grid<classify_avx2>(text, maze);
}
#endif

}  // namespace

CleanGridParser grid_parser([[maybe_unused]] InstructionSet instructions) {
#if defined(__x86_64__)
  if (instructions == InstructionSet::avx2) return parse_avx2;
#endif
  return parse_portable;
}

}  // namespace maze::solver
