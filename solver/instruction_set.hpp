// The solver's hot loops are compiled twice and chosen at run time, so one binary runs anywhere.
#pragma once

#if defined(__x86_64__)
#define MAZE_TARGET_AVX2 [[gnu::target("avx2,bmi,bmi2")]]
#else
#define MAZE_TARGET_AVX2
#endif

namespace maze::solver {

enum class InstructionSet { portable, avx2 };

inline InstructionSet best_instruction_set() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2")) {
    return InstructionSet::avx2;
  }
#endif
  return InstructionSet::portable;
}

}  // namespace maze::solver
