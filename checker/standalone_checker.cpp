#include "checker/protocol.hpp"

int main(int argc, char** argv) {
  return maze::checker::standalone_main(MAZE_PROTOCOL, argc, argv);
}
