// The plain generator that scripts/bench.sh measures against: a tree of 200,000 weighted vertices,
// from the seed in its argument.
#include <cstdio>
#include <random>
#include <string>

int main(int argc, char** argv) {
  std::mt19937_64 random(argc > 1 ? std::stoul(argv[1]) : 0);
  constexpr unsigned long vertices = 200'000;
  std::printf("%lu\n", vertices);
  for (unsigned long i = 1; i <= vertices; ++i)
    std::printf("%lu%c", 1 + random() % 1'000'000'000, i < vertices ? ' ' : '\n');
  for (unsigned long i = 2; i <= vertices; ++i) std::printf("%lu %lu\n", 1 + random() % (i - 1), i);
}
