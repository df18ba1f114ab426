#include "harness/stress/stress.hpp"
#include "harness/workbench.hpp"

int main(int argc, char** argv) {
  const maze::ProgramInfo info{
      .name = "maze-stress",
      .usage =
          "[ROUNDS] [options]\n\n"
          "Tests a solution on ROUNDS generated inputs (default 1000), and shrinks the first\n"
          "failure to the smallest maze that shows it.",
      .example = "./stress.sh 1000 --solution my.cpp",
      .options = maze::harness::Workbench::with_options(
          {{"solution", "FILE", "C, C++, Python or Java source, or an executable (default: ours)"},
           {"flags", "\"FLAGS\"", "more compiler flags for it, separated by blanks"},
           {"sanitize", "", "build C and C++ with ASan and UBSan"},
           {"sandbox", "", "compile and run it inside bubblewrap"},
           {"seed", "S", "repeat a run (default: a fresh seed)"},
           {"duration", "SECONDS", "start no round after this long"},
           {"cases", "T", "mazes in each round"},
           {"size", "N|A..B", "their sizes"},
           {"shape", "NAME", "their shape; see maze-generator --help"},
           {"density", "P", "their share of walls, for the shape random"},
           {"exhaustive", "N", "test every valid maze from 2x2 up to NxN instead"},
           {"shard", "I/K", "run part I of K, counting from 1"},
           {"replay", "PATH", "rerun a saved failure or any input file instead"},
           {"out", "DIR", "where to save a failure (default: a new folder in stress-failures/)"},
           {"json", "FILE", "also write the result as JSON"},
           {"shrink-time", "SECONDS", "the budget for shrinking (default 10; 0 turns it off)"},
           {"generator", "FILE", "your own generator; its argument is the round's seed"},
           {"reference", "FILE", "your own correct solution"},
           {"checker", "FILE", "your own checker, with testlib's protocol"},
           {"jury-time-limit", "SECONDS", "CPU time for each of those three (default 10)"}}),
      .max_operands = 1};
  return maze::harness::run_harness_main(info, argc, argv, maze::harness::run_stress);
}
