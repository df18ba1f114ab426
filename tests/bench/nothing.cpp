// Answers without reading, so that a round's time is all the kit's own.
#include <cstdio>

int main() {
  std::puts("0");
}
