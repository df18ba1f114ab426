#include <cstddef>
#include <cstdint>

#include "tests/fuzz/properties.hpp"

// The build makes one fuzzer of this file for each MAZE_PROPERTY.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  maze::fuzz::MAZE_PROPERTY({reinterpret_cast<const char*>(data), size});
  return 0;
}
